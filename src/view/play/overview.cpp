#include "ghostreef/view/play/overview.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <functional>
#include <string_view>

namespace ghostreef {
namespace {

/// A pixel for each tile.
Image paint_overview(State const& state, Maze const& maze, LitLanes const& lit) {
    constexpr Color lane = mix(ink::selection, ink::frame, 0.4F);
    Image chart{{maze.width(), maze.height()}, ink::night.with_alpha(225)};
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        bool const is_left = state.dots.contains(number);
        bool const is_prize = is_left && maze.map.cells[tile] != Cell::dot;
        if (maze.map.light > 0 && !is_prize && !lit.contains(state, maze, number)) continue;
        Color const plain = is_left ? ink::faint : lane;
        chart[{tile.x, tile.y}] = (is_prize ? ink::brass : plain).argb();
    }
    return chart;
}

Image enlarged(Image const& chart, int times) {
    Image large{{chart.size.width * times, chart.size.height * times}, ink::black.with_alpha(0)};
    for (int y = 0; y < large.size.height; ++y) {
        for (int x = 0; x < large.size.width; ++x) large[{x, y}] = chart[{x / times, y / times}];
    }
    return large;
}

} // namespace

Rect overview_area(Stage const& stage, Camera const& camera, Maze const& maze, Position figure) {
    int const cell = std::max(
        std::min(stage.to_pixels(140) / maze.width(), stage.to_pixels(110) / maze.height()), 1);
    Rect const room = camera.field.inset(stage.to_pixels(8));
    Rect area{room.right() - cell * maze.width(), room.y, cell * maze.width(),
              cell * maze.height()};
    if (area.inset(-3 * camera.tile).contains(camera.pixel(figure)))
        area.y = room.bottom() - area.height;
    return area;
}

void draw_overview(Stage const& stage, Camera const& camera, Rect area, State const& state,
                   Level const& level, LitLanes const& lit) {
    Canvas& canvas = stage.canvas();
    Maze const& maze = level.maze();
    int const cell = area.width / maze.width();
    int const line = std::max(stage.to_pixels(1), 1);
    Image const chart = paint_overview(state, maze, lit);
    std::size_t const version = std::hash<std::string_view>{}(
        {reinterpret_cast<char const*>(chart.pixels.data()), 4 * chart.pixels.size()});
    canvas.outline(area.inset(-line), line, ink::frame);
    canvas.picture(picture_name("overview", area.width, area.height), version, area.corner(),
                   [&] { return enlarged(chart, cell); });

    auto const on_chart = [&](Point pixel) {
        Point const in_maze = pixel - camera.origin;
        return area.corner() +
               Point{in_maze.x * cell / camera.tile, in_maze.y * cell / camera.tile};
    };
    Point const first = on_chart(camera.field.corner());
    Point const last = on_chart({camera.field.right(), camera.field.bottom()});
    canvas.outline(intersection({first.x, first.y, last.x - first.x, last.y - first.y}, area), line,
                   ink::soft.with_alpha(150));

    auto const mark = [&](Position position, int side, Color rim, Color color) {
        Rect const square = centred_on(on_chart(camera.pixel(position)), {side, side});
        canvas.fill(square.inset(-line), rim);
        canvas.fill(square, color);
    };
    for (Tile const shaft : maze.shafts)
        mark(centre_of(shaft), 4 * line, shafts_are_open(state, maze) ? ink::glow : ink::soft,
             ink::night);
    if (state.life.bonus > 0) mark(centre_of(maze.bonus), 2 * line, ink::brass, ink::night);
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        Color const color = ghost.afraid
                                ? frightened_color
                                : color_of(level.rules().cast, ghost.role, canvas.display_options);
        for (Tile const tile : BodyTiles{level, ghost})
            canvas.fill({area.x + tile.x * cell, area.y + tile.y * cell, cell, cell}, color);
        mark(ghost.position, 4 * line, ink::night, color);
    }
    for (int index = 0; index < submarine_count(state); ++index) {
        mark(state.life.submarine(index).position, 4 * line, ink::white,
             seat_color(owner_of(state, index)));
    }
}

} // namespace ghostreef
