#pragma once

#include "editor/pen.hpp"
#include "ghostreef/platform/controls.hpp"

namespace ghostreef {

/// The editor's side: where the pen gets its tool, symmetry and tile, and the clipboard is worked.
class KitPanel {
public:
    KitPanel(Pen& pen, Controls const& controls) : pen_(pen), controls_(controls) {}

    void handle(WindowEvent const& event, Tile cursor);
    void step_brush(int notches);
    void draw(Stage const& stage, Tile cursor, Rgb coral) const;

private:
    void choose(WindowEvent const& event);
    bool reorient_copy(WindowEvent const& event);
    void use_clipboard(WindowEvent const& event, Tile cursor);

    Pen& pen_;
    Controls const& controls_;
    std::optional<Point> pointer_;
    Phrase help_ = tool_items.front().help; ///< About what was chosen last.
};

} // namespace ghostreef
