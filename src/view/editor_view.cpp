#include "ghostreef/view/editor_view.hpp"

#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ghostreef {
namespace {

Color color_of(Severity severity) {
    return severity == Severity::error ? ink::red : ink::amber;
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

void draw_brush(Stage const& stage, Cell cell, Rect button, Color wall) {
    if (cell == Cell::wall) {
        stage.panel(button.inset(8), mix(wall, ink::white, 0.2F), mix(ink::black, wall, 0.3F));
    } else if (cell == Cell::door) {
        stage.fill(centred_on(button.centre(), {22, 3}), ink::door);
    } else if (cell == Cell::floor) {
        stage.canvas().outline(stage.to_pixels(button.inset(10)), std::max(stage.to_pixels(1), 1),
                               ink::soft);
    } else {
        draw_cell(stage.canvas(), cell, stage.to_pixels(button.centre()), stage.to_pixels(16));
    }
}

} // namespace

void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked) {
    Maze const& maze = checked.maze;
    Grid<Cell> const& cells = maze.map.cells;
    draw_walls(canvas, camera, maze);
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
                    ink::cyan.with_alpha(140));
        canvas.outline(camera.square({maze.width() - 1 - cursor.x, cursor.y}), thickness,
                       ink::cyan);
    }
    canvas.outline(camera.square(cursor).inset(-thickness), thickness + 1, ink::white);
}

void draw_editor_foot(Stage const& stage, CheckedMap const& checked, Tile cursor, int brush,
                      std::string const& all_well) {
    Problem const* const problem = problem_to_show(checked, cursor);
    std::string message = problem == nullptr ? all_well : problem->message;
    if (problem != nullptr && !problem->tiles.empty())
        message = fmt::format("{},{}: {}", problem->tiles[0].x, problem->tiles[0].y, message);
    TextStyle style{problem == nullptr ? ink::green : color_of(problem->severity), Align::centre};
    bool const fits = stage.text_width(message, style.size) <= style.max_width;
    if (!fits) style.size = TextSize::small;
    stage.paragraph(message, {stage_middle, fits ? 489 : 483}, style, 2);

    stage.text(std::string{brushes[brush].name}, {10, 514}, {ink::yellow});
    stage.text(fmt::format("{},{}", cursor.x, cursor.y), {438, 514}, {ink::soft, Align::right});
    for (int i = 0; i < std::ssize(brushes); ++i) {
        draw_button(stage, brush_button(i), "", i == brush);
        draw_brush(stage, brushes[i].cell, brush_button(i), opaque(checked.maze.map.color));
        if (i >= 10) continue;
        stage.text(std::to_string((i + 1) % 10), brush_button(i).corner() + Point{3, 7},
                   {ink::cyan, Align::left, TextSize::small});
    }
}

} // namespace ghostreef
