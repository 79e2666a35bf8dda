#include "ghostreef/view/play/lane_light.hpp"

#include "ghostreef/base/numbers.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

// The light is laid as one square on each corner where four tiles meet. Sixteen pictures then serve
// for every maze, and no pixel is blended twice.

namespace ghostreef {
namespace {

/// From the tile whose top left corner it is.
constexpr std::array<Tile, 4> tiles_at_corner{{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}}};
using CornerLanes = std::bitset<tiles_at_corner.size()>;

/// In tiles, from a point that is measured from the corner to the nearest lane there.
float distance_to_lanes(CornerLanes lanes, float x, float y) {
    float nearest = 1;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        if (!lanes[i]) continue;
        float const across = std::max(tiles_at_corner[i].x < 0 ? x : -x, 0.0F);
        float const down = std::max(tiles_at_corner[i].y < 0 ? y : -y, 0.0F);
        nearest = std::min(nearest, std::sqrt(across * across + down * down));
    }
    return nearest;
}

Image paint_lit_corner(CornerLanes lanes, LaneLight const& light, int tile) {
    // A wall's lip lies this far into its tile. The light is gone by the middle.
    constexpr float lip = 0.26F;
    auto const from_corner = [tile](int pixel) {
        int const offset = pixel - tile / 2;
        return (static_cast<float>(offset) + 0.5F) / static_cast<float>(tile);
    };
    return paint_pixels({tile, tile}, [&](int column, int row) {
        float const on_wall = distance_to_lanes(lanes, from_corner(column), from_corner(row));
        if (on_wall < lip) return mix(light.lane, light.edge, smoothstep(on_wall / lip));
        float const left = smoothstep((0.5F - on_wall) / (0.5F - lip));
        return light.edge.with_alpha(static_cast<int>(light.edge.alpha * left));
    });
}

/// Beyond the map's edge a tunnel goes on, and its light dies away.
bool is_lane(Maze const& maze, Camera const& camera, Tile tile) {
    if (camera.margin > 0) return maze.is_walkable(tile);
    return maze.is_walkable(
        {std::clamp(tile.x, 0, maze.width() - 1), std::clamp(tile.y, 0, maze.height() - 1)});
}

} // namespace

void draw_lane_light(Canvas& canvas, Camera const& camera, Maze const& maze, LaneLight const& light,
                     std::span<std::uint8_t const> strengths) {
    Tile const first = camera.tile_under(camera.visible.corner());
    Tile const last = camera.tile_under({camera.visible.right(), camera.visible.bottom()});
    Point const half{camera.tile / 2, camera.tile / 2};
    for (int y = first.y; y <= last.y + 1; ++y) {
        for (int x = first.x; x <= last.x + 1; ++x) {
            CornerLanes lanes;
            int strength = 0;
            for (std::size_t i = 0; i < lanes.size(); ++i) {
                Tile const tile = Tile{x, y} + tiles_at_corner[i];
                lanes[i] = is_lane(maze, camera, tile);
                if (maze.is_walkable(tile)) strength += strengths[maze.number(tile)];
            }
            if (strength == 0) continue;
            canvas.picture(
                picture_name(light.lane.argb(), light.edge.argb(), lanes.to_ulong()), camera.tile,
                camera.square({x, y}).corner() - half,
                [&] { return paint_lit_corner(lanes, light, camera.tile); },
                strength / static_cast<int>(lanes.count()));
        }
    }
}

} // namespace ghostreef
