#include "editor/drawing_board.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "input/human_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// Empty floor if there is any, so that a first try of the brush spoils nothing.
Tile starting_tile(Maze const& maze) {
    auto const empty = std::ranges::find_if(
        maze.walkable, [&](Tile tile) { return maze.map.cells[tile] == Cell::floor; });
    return empty == maze.walkable.end() ? maze.player_start.first : *empty;
}

/// The order of a patrol follows from where its marks lie, so it is shown.
void number_marks(Stage const& stage, Camera const& camera, std::span<Tile const> marks) {
    for (std::size_t index = 0; index < marks.size(); ++index) {
        Rect const square = camera.square(marks[index]);
        if (!camera.shows(square.centre())) continue;
        stage.text(
            std::to_string(index + 1), stage.from_pixels({square.right(), square.y}),
            {.align = Align::centre, .size = TextSize::small, .rim = Rim::dark, .may_grow = false});
    }
}

} // namespace

DrawingBoard::DrawingBoard(Draft& draft, Grid<Cell>& clipboard, Controls const& controls)
    : draft_(draft), controls_(controls), pen_(draft, clipboard),
      cursor_(starting_tile(draft.checked().maze)), focus_(cursor_) {}

std::vector<Hint> DrawingBoard::hints() const {
    auto const on_space = [](std::string const& action) {
        return Hint{{Button::confirm}, action, tr_in("key", "Space")};
    };
    Hint const move{arrow_buttons, tr("Move")};
    Hint const cancel{{Button::back}, tr("Cancel")};
    if (pen_.is_pasting()) {
        return {move,
                on_space(tr("Lay it down")),
                {{}, tr_in("a copy", "Turn"), "T"},
                {{}, tr_in("a copy", "Mirror"), "F"},
                {{}, tr_in("a copy", "Flip"), "V"},
                cancel};
    }
    if (pen_.selection(cursor_)) {
        return {move,
                on_space(pen_.is_begun() ? tr_in("editor", "Finish") : tr("Select anew")),
                {{}, tr("Copy"), "Ctrl+C"},
                {{}, tr("Cut"), "Ctrl+X"},
                {{}, tr("Paste"), "Ctrl+V"},
                {{Button::step}, tr_in("editor", "Clear"), tr_in("key", "Del")},
                cancel};
    }
    if (pen_.is_begun()) return {move, on_space(tr_in("editor", "Finish")), cancel};
    Tool const tool = pen_.kit().tool;
    if (tool == Tool::select)
        return {on_space(tr_in("editor", "Begin")), {{}, tr("Paste"), "Ctrl+V"}};
    return {on_space(tool == Tool::brush || tool == Tool::fill ? tr("Paint")
                                                               : tr_in("editor", "Begin")),
            {{Button::step}, tr("Erase"), tr_in("key", "Del")}};
}

void DrawingBoard::handle(WindowEvent const& event) {
    keep_to_map();
    panel_.handle(event, cursor_);
    switch (event.kind) {
    case WindowEvent::Kind::press: use_keys(event); break;
    case WindowEvent::Kind::click:
    case WindowEvent::Kind::mouse_move: use_mouse(event); break;
    case WindowEvent::Kind::release:
        if (std::exchange(dragging_, false)) pen_.release(cursor_);
        break;
    case WindowEvent::Kind::wheel: use_wheel(event); break;
    default: break;
    }
}

void DrawingBoard::draw(Stage const& stage, Remark const& remark, Rules const& rules) {
    keep_to_map();
    draw_map(stage, rules);
    panel_.draw(stage, cursor_, draft_.map().color);

    std::vector<Problem> const& problems = draft_.checked().problems;
    auto const here = std::ranges::find_if(problems, [this](Problem const& problem) {
        return std::ranges::count(problem.tiles, cursor_) > 0;
    });
    std::optional<TileBox> const box = pen_.extent(cursor_);
    draw_remark(stage, here == problems.end() ? remark : remark_on(*here),
                box ? fmt::format("{} × {}", box->width(), box->height())
                    : fmt::format("{},{}", cursor_.x, cursor_.y));
}

void DrawingBoard::keep_to_map() {
    cursor_ = inside(cursor_);
    pen_.keep_to_map();
}

void DrawingBoard::use_keys(WindowEvent const& event) {
    if (event.control) {
        pen_.lift();
        return;
    }
    if (event.presses(Button::back)) pen_.cancel();
    bool const erases = event.character == WindowEvent::delete_key || event.presses(Button::step);
    if ((erases || event.presses(Button::confirm)) && !event.repeat) pen_.press(cursor_, erases);
    std::optional<Direction> const direction = direction_of(event.button);
    if (!direction) return;
    Tile const from = cursor_;
    focus_ = cursor_ = inside(from + offset(*direction, event.shift ? 5 : 1));
    if (!controls_.is_held(Button::confirm) && !controls_.is_held(Button::step)) pen_.lift();
    pen_.drag(from, cursor_);
}

void DrawingBoard::use_mouse(WindowEvent const& event) {
    Tile const tile = camera_.tile_under(event.pixel);
    bool const on_map = camera_.field.contains(event.pixel) && draft_.map().cells.contains(tile);
    bool const clicks = event.kind == WindowEvent::Kind::click;
    // A drag that began on a button or in a dialog paints nothing.
    dragging_ = (clicks ? on_map : dragging_) && event.mouse != WindowEvent::Mouse::none;
    if (!on_map && (!dragging_ || camera_.scrolls)) return;
    Tile const from = std::exchange(cursor_, inside(tile));
    if (dragging_ && clicks) {
        pen_.press(cursor_, event.mouse == WindowEvent::Mouse::right);
    } else if (dragging_ && from != cursor_) {
        pen_.drag(from, cursor_);
    }
}

void DrawingBoard::use_wheel(WindowEvent const& event) {
    if (!camera_.scrolls) {
        panel_.step_brush(event.wheel.y);
        return;
    }
    Tile const notches = event.shift ? Tile{event.wheel.y, 0} : Tile{event.wheel.x, event.wheel.y};
    focus_ = inside(focus_ + Tile{3 * notches.x, 3 * notches.y});
}

void DrawingBoard::draw_map(Stage const& stage, Rules const& rules) {
    Maze const& maze = draft_.checked().maze;
    Canvas& canvas = stage.canvas();
    camera_ =
        frame_maze(maze, stage.to_pixels(editor_field), stage.to_pixels(32), centre_of(focus_));
    // At the map's ends the view stops short of the focus; scrolling back must act at once.
    focus_ = camera_.tile_under(camera_.visible.centre());
    canvas.fill({0, 0, canvas.size().width, canvas.size().height}, ink::night);
    canvas.clip(camera_.field);
    draw_draft(canvas, camera_, draft_.checked(), rules);
    number_marks(stage, camera_, maze.marks);
    draw_preview(canvas, camera_, pen_.preview(cursor_), maze.map.color);
    if (auto const box = pen_.is_pasting() ? pen_.extent(cursor_) : pen_.selection(cursor_))
        draw_selected_tiles(canvas, camera_, *box);
    draw_cursor(canvas, camera_, maze.map.cells, cursor_, pen_.kit().symmetry);
    canvas.clip(std::nullopt);
}

Tile DrawingBoard::inside(Tile tile) const {
    Grid<Cell> const& cells = draft_.map().cells;
    return {std::clamp(tile.x, 0, cells.width() - 1), std::clamp(tile.y, 0, cells.height() - 1)};
}

} // namespace ghostreef
