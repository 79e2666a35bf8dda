#include "editor/pen.hpp"

namespace ghostreef {

void Pen::take(Kit kit) {
    if (kit == kit_) return;
    bool const changes_tool = kit.tool != kit_.tool;
    kit_ = kit;
    lift();
    if (changes_tool || (anchor_ && tool(erases_) == Tool::brush)) cancel();
}

void Pen::press(Tile at, bool erases) {
    lift();
    if (std::optional<TileBox> const box = selection(at); box && erases) {
        clear(*box);
    } else if ((is_pasting_ && erases) || (anchor_ && erases != erases_)) {
        cancel();
    } else if (is_pasting_ || anchor_ || tool(erases) == Tool::fill) {
        finish(at, erases);
    } else if (tool(erases) == Tool::brush) {
        erases_ = erases;
        is_painting_ = true;
        draft_.begin_stroke();
        drag(at, at);
    } else {
        erases_ = erases;
        anchor_ = at;
        selection_.reset();
    }
}

void Pen::drag(Tile from, Tile to) {
    if (is_painting_) draft_.paint(from, to, cell(erases_), kit_.symmetry);
}

void Pen::release(Tile at) {
    lift();
    if (anchor_ && at != *anchor_) finish(at, erases_);
}

void Pen::cancel() {
    anchor_.reset();
    selection_.reset();
    is_pasting_ = false;
    lift();
}

void Pen::keep_to_map() {
    Grid<Cell> const& cells = draft_.map().cells;
    if ((anchor_ && !cells.contains(*anchor_)) || (selection_ && !cells.contains(selection_->last)))
        cancel();
}

void Pen::select_all() {
    cancel();
    kit_.tool = Tool::select;
    selection_ = {{}, {draft_.map().cells.width() - 1, draft_.map().cells.height() - 1}};
}

void Pen::copy(Tile cursor) {
    selection_ = selection(cursor);
    if (!selection_) return;
    anchor_.reset();
    clipboard_ = copy_of(with_starts_told_apart(draft_.map().cells), *selection_);
}

void Pen::cut(Tile cursor) {
    copy(cursor);
    if (selection_) clear(*selection_);
}

void Pen::paste() {
    cancel();
    is_pasting_ = can_paste();
}

std::optional<TileBox> Pen::selection(Tile cursor) const {
    return anchor_ && kit_.tool == Tool::select ? box_between(*anchor_, cursor) : selection_;
}

std::optional<TileBox> Pen::extent(Tile cursor) const {
    if (is_pasting_)
        return TileBox{cursor, cursor + Tile{clipboard_.width() - 1, clipboard_.height() - 1}};
    return anchor_ ? box_between(*anchor_, cursor) : selection_;
}

std::vector<Mark> Pen::preview(Tile cursor) const {
    bool const erases = anchor_ && erases_;
    std::vector<Mark> const pending = marks(cursor, erases);
    return pending.empty() ? pending : spread(pending, draft_.map().cells, symmetry_to_add(erases));
}

Cell Pen::cell(bool erases) const {
    return erases ? Cell::floor : tile_traits[kit_.brush].cell;
}

Tool Pen::tool(bool erases) const {
    // With nothing selected, there is still the tile at the cursor to erase.
    bool const acts_as_brush = kit_.tool == Tool::select ? erases : is_scarce(cell(erases));
    return acts_as_brush ? Tool::brush : kit_.tool;
}

std::vector<Mark> Pen::marks(Tile cursor, bool erases) const {
    if (is_pasting_) return marks_of(clipboard_, cursor);
    Grid<Cell> const& cells = draft_.map().cells;
    if (tool(erases) == Tool::fill && cells[cursor] != cell(erases))
        return flood_marks(cells, {cursor, cell(erases)}, kit_.symmetry);
    std::vector<Tile> tiles;
    if (anchor_ && kit_.tool == Tool::line) tiles = line_between(*anchor_, cursor);
    if (anchor_ && kit_.tool == Tool::frame) tiles = rim_of(box_between(*anchor_, cursor));
    if (anchor_ && kit_.tool == Tool::block) tiles = area_of(box_between(*anchor_, cursor));
    return marks_on(tiles, cell(erases));
}

Symmetry Pen::symmetry_to_add(bool erases) const {
    // A flood's marks come with their images.
    return !is_pasting_ && tool(erases) == Tool::fill ? Symmetry::none : kit_.symmetry;
}

void Pen::finish(Tile at, bool erases) {
    std::optional<TileBox> const selected = selection(at);
    draft_.lay(marks(at, erases), symmetry_to_add(erases));
    cancel();
    selection_ = selected;
}

void Pen::clear(TileBox box) {
    draft_.lay(marks_on(area_of(box), Cell::floor), kit_.symmetry);
    cancel();
}

} // namespace ghostreef
