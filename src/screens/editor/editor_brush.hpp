#pragma once

#include "ghostreef/maze/draft.hpp"
#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/editor_view.hpp"

namespace ghostreef {

/// The editor's cursor and what it paints, worked with the mouse, the keys or a pad.
class EditorBrush {
public:
    EditorBrush(Draft& draft, Controls const& controls);

    void handle(WindowEvent const& event);

    /// `all_well` is shown while the map has no problem.
    void draw(Stage const& stage, std::string const& all_well);

    bool mirrored = false;

private:
    void choose(WindowEvent const& event);
    void use_keys(WindowEvent const& event);
    void use_mouse(WindowEvent const& event);
    [[nodiscard]] Tile inside(Tile tile) const;

    Draft& draft_;
    Controls const& controls_;
    int brush_ = 0;
    Tile cursor_;
    Tile focus_;    ///< The middle of the view, on a map that scrolls.
    Camera camera_; ///< As last drawn, which is what the mouse points at.
    bool dragging_ = false;
};

} // namespace ghostreef
