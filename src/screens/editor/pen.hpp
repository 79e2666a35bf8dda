#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/view/editor/editor_kit.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// What the kit's tools do to a draft, whichever device works them. A shape takes two presses, or a
/// press and a release elsewhere, and changes nothing until then.
class Pen {
public:
    Pen(Draft& draft, Grid<Cell>& clipboard) : draft_(draft), clipboard_(clipboard) {}

    [[nodiscard]] Kit kit() const { return kit_; }
    void take(Kit kit);

    void press(Tile at, bool erases);
    void drag(Tile from, Tile to);
    void release(Tile at);

    /// The brush stops painting, and a shape that is begun waits for its second press.
    void lift() { is_painting_ = false; }

    /// Drops a shape that is begun, a paste and the selection.
    void cancel();

    /// Does the same if the map has shrunk from under them.
    void keep_to_map();

    void select_all();
    void copy(Tile cursor);
    void cut(Tile cursor);

    /// The copy follows the cursor until a press lays it.
    void paste();
    void reorient_copy(Reorientation how) { clipboard_ = reoriented(clipboard_, how); }

    [[nodiscard]] bool is_begun() const { return anchor_.has_value(); }
    [[nodiscard]] bool is_pasting() const { return is_pasting_; }
    [[nodiscard]] bool can_cancel() const { return anchor_ || selection_ || is_pasting_; }
    [[nodiscard]] bool can_paste() const { return clipboard_.size() > 0; }

    /// What would be copied.
    [[nodiscard]] std::optional<TileBox> selection(Tile cursor) const;

    /// The same, or else the bounds of the shape or paste that is under way.
    [[nodiscard]] std::optional<TileBox> extent(Tile cursor) const;

    /// What the next press would lay, unless it is only a stroke of the brush.
    [[nodiscard]] std::vector<Mark> preview(Tile cursor) const;

private:
    [[nodiscard]] Cell cell(bool erases) const;
    [[nodiscard]] Tool tool(bool erases) const;
    [[nodiscard]] std::vector<Mark> marks(Tile cursor, bool erases) const;
    [[nodiscard]] Symmetry symmetry_to_add(bool erases) const;
    void finish(Tile at, bool erases);
    void clear(TileBox box);

    Draft& draft_;
    Grid<Cell>& clipboard_;
    Kit kit_;
    std::optional<Tile> anchor_; ///< Where a shape or a selection was begun.
    std::optional<TileBox> selection_;
    bool erases_ = false; ///< The stroke or shape that is under way.
    bool is_painting_ = false;
    bool is_pasting_ = false;
};

} // namespace ghostreef
