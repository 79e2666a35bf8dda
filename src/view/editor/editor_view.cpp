#include "ghostreef/view/editor/editor_view.hpp"

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

Color color_of(Severity severity) {
    return severity == Severity::error ? ink::coral : ink::copper;
}

/// The tile is the first of two that mean one place between them, as in `PP`.
bool starts_pair(Grid<Cell> const& cells, Tile tile) {
    return cells.contains(tile) && is_scarce(cells[tile]) && !is_whirlpool(cells[tile]) &&
           cells.holds(tile + offset(Direction::right), cells[tile]);
}

Rect pixels_of_box(Camera const& camera, TileBox box) {
    return bounding_box(camera.square(box.first), camera.square(box.last));
}

void draw_grid_lines(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells) {
    Color const color = ink::soft.with_alpha(34);
    Rect const map = pixels_of_box(camera, {{}, {cells.width() - 1, cells.height() - 1}});
    for (int x = map.x; x <= map.right(); x += camera.tile)
        canvas.fill({x, map.y, 1, map.height}, color);
    for (int y = map.y; y <= map.bottom(); y += camera.tile)
        canvas.fill({map.x, y, map.width, 1}, color);
}

void draw_mirrors(Canvas& canvas, Camera const& camera, Rect map, Symmetry symmetry) {
    Color const color = ink::glow.with_alpha(140);
    Point const middle = map.centre();
    if (symmetry == Symmetry::left_right || symmetry == Symmetry::both_mirrors)
        canvas.fill({middle.x, map.y, 1, map.height}, color);
    if (symmetry == Symmetry::top_bottom || symmetry == Symmetry::both_mirrors)
        canvas.fill({map.x, middle.y, map.width, 1}, color);
    if (symmetry == Symmetry::half_turn) {
        canvas.fill(centred_on(middle, {camera.tile, 2}), ink::glow);
        canvas.fill(centred_on(middle, {2, camera.tile}), ink::glow);
    }
}

} // namespace

void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked,
                Rules const& rules) {
    std::vector<Tile> const& starts = checked.maze.ghost_starts;
    std::vector<Role> const roles = line_up(checked.maze, rules, 1);
    Grid<Cell> const cells = with_starts_told_apart(checked.maze.map.cells);
    draw_draft_scenery(canvas, camera, checked.maze);
    draw_grid_lines(canvas, camera, cells);
    cells.for_each_tile([&](Tile tile) {
        if (!camera.shows(camera.square(tile).centre())) return;
        auto const start = std::ranges::find(starts, tile);
        if (start != starts.end() && start - starts.begin() < std::ssize(roles)) {
            Role const role = roles[start - starts.begin()];
            canvas.sprite(ghost_sprite(rules.cast[role],
                                       color_of(rules.cast, role, canvas.display_options),
                                       Direction::right, 0),
                          camera.centre(tile), camera.cell());
        } else if (starts_pair(cells, tile)) {
            Spot const spot{tile, tile + offset(Direction::right)};
            draw_cell(canvas, cells[tile], camera.pixel(centre_of(spot)), camera.tile);
        } else if (!starts_pair(cells, tile + offset(Direction::left))) {
            draw_map_tile(canvas, camera, cells, tile, checked.maze.is_puzzle);
        }
    });
    for (Problem const& problem : checked.problems) {
        for (Tile const tile : problem.tiles) {
            if (!camera.shows(camera.centre(tile))) continue;
            canvas.fill(camera.square(tile), color_of(problem.severity).with_alpha(70));
            canvas.outline(camera.square(tile), 1, color_of(problem.severity));
        }
    }
}

void draw_preview(Canvas& canvas, Camera const& camera, std::span<Mark const> marks, Rgb coral) {
    for (auto const [tile, cell] : marks) {
        Rect const square = camera.square(tile);
        if (!camera.shows(square.centre())) continue;
        Color ground = ink::frame;
        if (cell == Cell::wall) ground = opaque(coral);
        if (cell == Cell::door) ground = ink::brass;
        if (cell == Cell::tunnel) ground = mix(ink::weed, ink::selection, 0.4F);
        canvas.fill(square, ground.with_alpha(is_floor(cell) ? 200 : 160));
    }
    for (auto const [tile, cell] : marks) {
        Point const centre = camera.centre(tile);
        if (camera.shows(centre)) draw_cell(canvas, cell, centre, camera.tile);
    }
}

void draw_selected_tiles(Canvas& canvas, Camera const& camera, TileBox box) {
    Rect const area = pixels_of_box(camera, box);
    canvas.fill(area, ink::brass.with_alpha(36));
    canvas.outline(area.inset(-1), std::max(camera.tile / 9, 2), ink::brass);
}

void draw_cursor(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile cursor,
                 Symmetry symmetry) {
    int const thickness = std::max(camera.tile / 9, 1);
    draw_mirrors(canvas, camera,
                 pixels_of_box(camera, {{}, {cells.width() - 1, cells.height() - 1}}), symmetry);
    for (Mark const image : images_of({cursor}, cells, symmetry))
        canvas.outline(camera.square(image.tile), thickness, ink::glow);
    canvas.outline(camera.square(cursor).inset(-thickness), thickness + 1, ink::white);
}

Remark remark_on(Problem const& problem) {
    if (problem.tiles.empty()) return {problem.message, color_of(problem.severity)};
    return {fmt::format("{},{}: {}", problem.tiles[0].x, problem.tiles[0].y, problem.message),
            color_of(problem.severity)};
}

void draw_remark(Stage const& stage, Remark const& remark, std::string const& place) {
    constexpr Rect box{editor_field.x, editor_field.bottom() + 4, editor_field.width - 2, 42};
    TextStyle style{remark.color, Align::left, TextSize::body, box.width - 120};
    if (stage.text_width(remark.text, style.size) > style.max_width) style.size = TextSize::small;
    bool const wraps = stage.text_width(remark.text, style.size) > style.max_width;

    stage.panel(box, ink::frame, ink::panel);
    stage.paragraph(remark.text, {box.x + 14, box.centre().y - (wraps ? 10 : 0)}, style, 2);
    stage.text(place, {box.right() - 14, box.centre().y}, {ink::soft, Align::right});
}

} // namespace ghostreef
