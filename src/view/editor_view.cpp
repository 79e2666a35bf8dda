#include "ghostreef/view/editor_view.hpp"
#include "ghostreef/view/cell_figures.hpp"

#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/scenery.hpp"
#include "ghostreef/view/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

Color color_of(Severity severity) {
    return severity == Severity::error ? ink::coral : ink::copper;
}

/// The tile is the first of two that mean one place between them, as in `PP`.
bool starts_pair(Grid<Cell> const& cells, Tile tile) {
    return cells.contains(tile) && (cells[tile] == Cell::player || cells[tile] == Cell::bonus) &&
           cells.holds(tile + offset(Direction::right), cells[tile]);
}

Problem const* problem_to_show(CheckedMap const& checked, Tile cursor) {
    for (Problem const& problem : checked.problems) {
        if (std::ranges::count(problem.tiles, cursor) > 0) return &problem;
    }
    if (!checked.ok()) return checked.first_error();
    return checked.problems.empty() ? nullptr : &checked.problems.front();
}

} // namespace

void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked) {
    Maze const& maze = checked.maze;
    Grid<Cell> const& cells = maze.map.cells;
    draw_draft_scenery(canvas, camera, maze);
    Color const grid = ink::soft.with_alpha(34);
    for (int x = 0; x <= maze.width(); ++x)
        canvas.fill({camera.square({x, 0}).x, camera.origin.y, 1, maze.height() * camera.tile},
                    grid);
    for (int y = 0; y <= maze.height(); ++y)
        canvas.fill({camera.origin.x, camera.square({0, y}).y, maze.width() * camera.tile, 1},
                    grid);

    cells.for_each_tile([&](Tile tile) {
        if (!camera.shows(camera.centre(tile)) ||
            starts_pair(cells, tile + offset(Direction::left)))
            return;
        Spot const spot{tile, starts_pair(cells, tile) ? tile + offset(Direction::right) : tile};
        draw_cell(canvas, cells[tile], camera.pixel(centre_of(spot)), camera.tile);
    });
    for (Problem const& problem : checked.problems) {
        for (Tile const tile : problem.tiles) {
            if (!camera.shows(camera.centre(tile))) continue;
            canvas.fill(camera.square(tile), color_of(problem.severity).with_alpha(70));
            canvas.outline(camera.square(tile), 1, color_of(problem.severity));
        }
    }
}

void draw_cursor(Canvas& canvas, Camera const& camera, Maze const& maze, Tile cursor,
                 bool mirrored) {
    int const thickness = std::max(camera.tile / 9, 1);
    if (mirrored) {
        canvas.fill({camera.origin.x + maze.width() * camera.tile / 2, camera.origin.y, 1,
                     maze.height() * camera.tile},
                    ink::glow.with_alpha(140));
        canvas.outline(camera.square({maze.width() - 1 - cursor.x, cursor.y}), thickness,
                       ink::glow);
    }
    canvas.outline(camera.square(cursor).inset(-thickness), thickness + 1, ink::white);
}

void draw_palette(Stage const& stage, int brush, Rgb coral) {
    constexpr int numbered = 10;
    stage.panel(editor_side, ink::frame, ink::panel);
    draw_selection(stage, brush_button(brush));
    for (int i = 0; i < std::ssize(brushes); ++i) {
        Rect const row = brush_button(i);
        int const y = row.centre().y;
        draw_cell_icon(stage, brushes[i].cell, centred_on({row.x + 24, y}, {32, 32}), 0, coral);
        stage.text(std::string{brushes[i].name}, {row.x + 50, y},
                   {i == brush ? ink::brass : ink::pearl});
        if (i < numbered)
            draw_key(stage, std::to_string((i + 1) % numbered), {row.right() - 30, y});
    }
}

void draw_verdict(Stage const& stage, CheckedMap const& checked, Tile cursor,
                  std::string const& all_well) {
    constexpr Rect box{editor_field.x, editor_field.bottom() + 4, editor_field.width - 2, 42};
    Problem const* const problem = problem_to_show(checked, cursor);
    std::string message = problem == nullptr ? all_well : problem->message;
    if (problem != nullptr && !problem->tiles.empty())
        message = fmt::format("{},{}: {}", problem->tiles[0].x, problem->tiles[0].y, message);
    TextStyle style{problem == nullptr ? ink::weed : color_of(problem->severity), Align::left,
                    TextSize::body, box.width - 110};
    if (stage.text_width(message, style.size) > style.max_width) style.size = TextSize::small;
    bool const wraps = stage.text_width(message, style.size) > style.max_width;

    stage.panel(box, ink::frame, ink::panel);
    stage.paragraph(message, {box.x + 14, box.centre().y - (wraps ? 10 : 0)}, style, 2);
    stage.text(fmt::format("{},{}", cursor.x, cursor.y), {box.right() - 14, box.centre().y},
               {ink::soft, Align::right});
}

} // namespace ghostreef
