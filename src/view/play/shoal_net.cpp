#include "ghostreef/view/play/shoal_net.hpp"

#include "ghostreef/game/steering.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// How much of a pixel a shape covers, if the pixel's middle lies this deep inside it.
float cover_at(float depth) {
    return std::clamp(depth + 0.5F, 0.0F, 1.0F);
}

/// Diamonds that run on into the next tile on every side.
Image paint_mesh(int side, Color color) {
    float const pitch = static_cast<float>(side) / (side < 18 ? 1.0F : 2.0F);
    float const twine = std::max(static_cast<float>(side) / 48, 0.5F);
    auto const off_twine = [pitch](int diagonal) {
        return std::abs(std::remainder(static_cast<float>(diagonal), pitch)) * 0.707F;
    };
    return paint_pixels({side, side}, [&](int x, int y) {
        float const cover = cover_at(twine - std::min(off_twine(x + y + 1), off_twine(x - y)));
        return color.with_alpha(static_cast<int>(40 + 190 * cover));
    });
}

Image paint_float(int radius, Color color) {
    int const half = radius + 2;
    float const rim = std::max(static_cast<float>(radius) / 6, 1.5F);
    return paint_pixels({2 * half, 2 * half}, [&](int x, int y) {
        float const depth =
            static_cast<float>(radius) -
            std::hypot(static_cast<float>(x - half) + 0.5F, static_cast<float>(y - half) + 0.5F);
        return mix(ink::abyss, color, cover_at(std::min(depth, rim - depth)))
            .with_alpha(static_cast<int>(255 * cover_at(depth + 1.5F)));
    });
}

/// From the first tile after `from` to the junction.
std::vector<Tile> corridor_of(Knot const& knot, Maze const& maze) {
    std::vector tiles{maze.neighbour(knot.from, knot.exit)};
    for (Direction heading = knot.exit; tiles.back() != knot.junction;) {
        heading = maze.onward_exits(tiles.back(), heading)[0];
        tiles.push_back(maze.neighbour(tiles.back(), heading));
    }
    return tiles;
}

} // namespace

void draw_mesh(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
               std::span<Knot const> net) {
    for (Knot const& knot : net) {
        Role const role = state.life.ghost_slots[knot.slot].role;
        Color const color = color_of(level.rules().cast, role, canvas.display_options);
        for (Tile const tile : corridor_of(knot, level.maze(state))) {
            Rect const square = camera.square(tile);
            if (!camera.shows(square.centre())) continue;
            canvas.picture(picture_name("mesh", camera.tile, color.argb()), 0, {square.x, square.y},
                           [&] { return paint_mesh(camera.tile, color); });
        }
    }
}

std::vector<Tile> way_to_knot(State const& state, Level const& level, Knot const& knot) {
    Board const& board = level.board(state);
    Ghost const& ghost = state.life.ghost_slots[knot.slot];
    Tile const next = tile_of_choice(ghost, board.maze);
    if (next == knot.from || std::ranges::count(corridor_of(knot, board.maze), next) > 0) return {};

    std::vector way{ghost.tile(), next};
    std::size_t const longest_way = 2 * board.maze.walkable.size();
    for (Direction heading = ghost.heading;
         way.back() != knot.junction && way.size() <= longest_way;) {
        heading = best_exit(board, Steering::table, way.back(),
                            board.maze.onward_exits(way.back(), heading), knot.junction);
        way.push_back(board.maze.neighbour(way.back(), heading));
    }
    return way;
}

void draw_knots(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
                std::span<Knot const> net) {
    int const radius = camera.tile * 3 / 5;
    for (Knot const& knot : net) {
        Point middle = camera.centre(knot.junction);
        // Two ghosts may close two ways into one junction. Their floats then lie side by side.
        auto const shares = [&](Knot const& other) { return other.junction == knot.junction; };
        if (std::ranges::count_if(net, shares) > 1) {
            Corridors const& corridors = level.board(state).corridors();
            Tile const aside = offset(corridors.beyond(knot.from, knot.exit).arrival, radius);
            middle = middle - Point{aside.x, aside.y};
        }
        if (!camera.shows(middle)) continue;
        Role const role = state.life.ghost_slots[knot.slot].role;
        Color const color = color_of(level.rules().cast, role, canvas.display_options);
        canvas.picture(picture_name("float", radius, color.argb()), 0,
                       middle - Point{radius + 2, radius + 2},
                       [&] { return paint_float(radius, color); });
        canvas.sprite(ghost_sprite(level.rules().cast[role], color, Direction::right, 0), middle,
                      radius * 9 / 5);
    }
}

} // namespace ghostreef
