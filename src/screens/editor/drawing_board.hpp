#pragma once

#include "editor/kit_panel.hpp"
#include "ghostreef/view/editor/editor_view.hpp"
#include "screen.hpp"

namespace ghostreef {

/// The map in the editor, with the cursor that the mouse, the keys or a pad move over it.
class DrawingBoard {
public:
    DrawingBoard(Draft& draft, Grid<Cell>& clipboard, Controls const& controls);

    /// Whether going back drops something here, before it opens the menu.
    [[nodiscard]] bool can_cancel() const { return pen_.can_cancel(); }
    [[nodiscard]] std::vector<Hint> hints() const;
    void handle(WindowEvent const& event);

    /// A problem at the cursor is shown in place of the `remark`.
    void draw(Stage const& stage, Remark const& remark, Rules const& rules);

private:
    void keep_to_map();
    void use_keys(WindowEvent const& event);
    void use_mouse(WindowEvent const& event);
    void use_wheel(WindowEvent const& event);
    void draw_map(Stage const& stage, Rules const& rules);
    [[nodiscard]] Tile inside(Tile tile) const;

    Draft& draft_;
    Controls const& controls_;
    Pen pen_;
    KitPanel panel_{pen_, controls_};
    Tile cursor_;
    Tile focus_;    ///< The middle of the view, on a map that scrolls.
    Camera camera_; ///< As last drawn, which is what the mouse points at.
    bool dragging_ = false;
};

} // namespace ghostreef
