#include "editor/editor_brush.hpp"

#include "steering.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {

namespace {

/// Empty floor if there is any, so that a first try of the brush spoils nothing.
Tile starting_tile(Maze const& maze) {
    auto const empty = std::ranges::find_if(
        maze.walkable, [&](Tile tile) { return maze.map.cells[tile] == Cell::floor; });
    return empty == maze.walkable.end() ? maze.player_start.first : *empty;
}

} // namespace

EditorBrush::EditorBrush(Draft& draft, Controls const& controls)
    : draft_(draft), controls_(controls), cursor_(starting_tile(draft.checked().maze)),
      focus_(cursor_) {}

void EditorBrush::handle(WindowEvent const& event) {
    cursor_ = inside(cursor_);
    choose(event);
    if (event.kind == WindowEvent::Kind::press && !event.control) use_keys(event);
    if (event.kind == WindowEvent::Kind::click || event.kind == WindowEvent::Kind::mouse_move)
        use_mouse(event);
}

void EditorBrush::draw(Stage const& stage, std::string const& all_well) {
    cursor_ = inside(cursor_);
    Maze const& maze = draft_.checked().maze;
    Canvas& canvas = stage.canvas();
    camera_ =
        frame_maze(maze, stage.to_pixels(editor_field), stage.to_pixels(32), centre_of(focus_));
    // At the map's ends the view stops short of the focus; scrolling back must act at once.
    focus_ = camera_.tile_under(camera_.visible.centre());
    canvas.fill({0, 0, canvas.size().width, canvas.size().height}, ink::night);
    canvas.clip(camera_.field);
    draw_draft(canvas, camera_, draft_.checked());
    draw_cursor(canvas, camera_, maze, cursor_, mirrored);
    canvas.clip(std::nullopt);
    draw_palette(stage, brush_, maze.map.color);
    draw_verdict(stage, draft_.checked(), cursor_, all_well);
}

void EditorBrush::choose(WindowEvent const& event) {
    constexpr int count = brushes.size();
    if (event.presses(Button::minds)) brush_ = cycled(brush_, event.shift ? -1 : 1, count);
    if (event.character >= U'0' && event.character <= U'9')
        brush_ = cycled(static_cast<int>(event.character - U'0'), -1, 10);
    for (int i = 0; i < count; ++i) {
        if (event.clicks(brush_button(i))) brush_ = i;
    }
    if (event.kind != WindowEvent::Kind::wheel) return;
    if (camera_.scrolls) {
        Tile const notches =
            event.shift ? Tile{event.wheel.y, 0} : Tile{event.wheel.x, event.wheel.y};
        focus_ = inside(focus_ + Tile{3 * notches.x, 3 * notches.y});
    } else {
        brush_ = std::clamp(brush_ + event.wheel.y, 0, count - 1);
    }
}

void EditorBrush::use_keys(WindowEvent const& event) {
    bool const erases = event.character == WindowEvent::delete_key || event.presses(Button::step);
    if ((erases || event.presses(Button::confirm)) && !event.repeat) {
        draft_.begin_stroke();
        draft_.paint(cursor_, cursor_, erases ? Cell::floor : brushes[brush_].cell,
                     mirrored ? Symmetry::left_right : Symmetry::none);
    }
    std::optional<Direction> const direction = direction_of(event.button);
    if (!direction) return;
    Tile const from = cursor_;
    cursor_ = inside(from + offset(*direction, event.shift ? 5 : 1));
    focus_ = cursor_;
    if (controls_.is_held(Button::confirm))
        draft_.paint(from, cursor_, brushes[brush_].cell,
                     mirrored ? Symmetry::left_right : Symmetry::none);
    if (controls_.is_held(Button::step))
        draft_.paint(from, cursor_, Cell::floor, mirrored ? Symmetry::left_right : Symmetry::none);
}

void EditorBrush::use_mouse(WindowEvent const& event) {
    Tile const tile = camera_.tile_under(event.pixel);
    bool const on_map = camera_.field.contains(event.pixel) && draft_.map().cells.contains(tile);
    Tile from = cursor_;
    if (event.kind == WindowEvent::Kind::click) {
        // A drag that began on a button or in a dialog paints nothing.
        dragging_ = on_map;
        draft_.begin_stroke();
        from = tile;
    }
    dragging_ = dragging_ && event.mouse != WindowEvent::Mouse::none;
    if (!on_map && (!dragging_ || camera_.scrolls)) return;
    cursor_ = inside(tile);
    if (dragging_)
        draft_.paint(from, cursor_,
                     event.mouse == WindowEvent::Mouse::left ? brushes[brush_].cell : Cell::floor,
                     mirrored ? Symmetry::left_right : Symmetry::none);
}

Tile EditorBrush::inside(Tile tile) const {
    Grid<Cell> const& cells = draft_.map().cells;
    return {std::clamp(tile.x, 0, cells.width() - 1), std::clamp(tile.y, 0, cells.height() - 1)};
}

} // namespace ghostreef
