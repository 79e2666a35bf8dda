#include "ghostreef/view/walls.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string_view>

// A wall tile's picture depends only on which of its eight neighbours are walls. Each pixel is
// coloured by its depth, the distance to the nearest open tile, and the neon line runs at one
// depth. Neighbours agree on the depth along their border, so any shape comes out seamless.

namespace ghostreef {
namespace {

/// In tiles. It leaves the corridors wide enough for sprites of one and a half.
constexpr float line_depth = 0.32F;
constexpr float line_width = 0.115F;

/// Which tiles of a three by three block are walls, a bit each.
struct Neighbourhood {
    unsigned bits = 0;

    static constexpr unsigned bit(int dx, int dy) { return 1U << ((dy + 1) * 3 + dx + 1); }
    [[nodiscard]] constexpr bool is_wall(int dx, int dy) const { return (bits & bit(dx, dy)) != 0; }
};

/// The depth of a point as one corner of its tile sees it. `across` and `down` are its distances
/// from the two sides that meet there.
float depth_from_corner(Neighbourhood walls, int dx, int dy, float across, float down) {
    bool const open_across = !walls.is_wall(dx, 0);
    bool const open_down = !walls.is_wall(0, dy);
    if (open_across && open_down) {
        // The end of a thin wall is a half circle; a bend has room for a wider arc.
        float const bend = walls.is_wall(-dx, -dy) ? 0.8F : 1.0F;
        float const radius = walls.is_wall(-dx, 0) && walls.is_wall(0, -dy) ? bend : 0.5F;
        if (across >= radius || down >= radius) return std::min(across, down);
        return radius - std::hypot(radius - across, radius - down);
    }
    if (open_across) return across;
    if (open_down) return down;
    return walls.is_wall(dx, dy) ? 1 : std::hypot(across, down);
}

float depth_at(Neighbourhood walls, float x, float y) {
    return std::min(
        {depth_from_corner(walls, -1, -1, x, y), depth_from_corner(walls, 1, -1, 1 - x, y),
         depth_from_corner(walls, -1, 1, x, 1 - y), depth_from_corner(walls, 1, 1, 1 - x, 1 - y)});
}

/// The line's edges lie on whole pixels, so that its straight parts are sharp.
struct Line {
    explicit Line(int tile_pixels)
        : tile(static_cast<float>(tile_pixels)),
          width(std::max(std::round(line_width * tile), 1.0F)),
          outer(std::max(std::round(line_depth * tile - width / 2), 0.0F)) {}

    float tile;
    float width;
    float outer;
};

Color shade(Line line, float depth, Color color) {
    float const from_middle = depth * line.tile - line.outer - line.width / 2;
    float const beside = std::abs(from_middle) - line.width / 2;
    float const near = std::clamp(1 - beside / std::max(line.outer, 1.0F), 0.0F, 1.0F);
    float const body = from_middle > 0 ? 0.11F : 0.0F;
    Color const glow = mix(ink::black, color, body + 0.42F * near * near);
    float const core = std::clamp(1 - std::abs(from_middle) / line.width, 0.0F, 1.0F);
    return mix(glow, mix(color, ink::white, 0.3F * core), std::clamp(0.5F - beside, 0.0F, 1.0F));
}

Image paint_piece(Neighbourhood walls, int tile_pixels, Color color) {
    Line const line{tile_pixels};
    Image piece{{tile_pixels, tile_pixels}, ink::black};
    auto const fraction = [&](int pixel) { return (static_cast<float>(pixel) + 0.5F) / line.tile; };
    for (int y = 0; y < tile_pixels; ++y) {
        for (int x = 0; x < tile_pixels; ++x) {
            piece[{x, y}] = shade(line, depth_at(walls, fraction(x), fraction(y)), color).argb();
        }
    }
    return piece;
}

Tile clamped_to(Maze const& maze, Tile tile) {
    return {std::clamp(tile.x, 0, maze.width() - 1), std::clamp(tile.y, 0, maze.height() - 1)};
}

/// Whether the player can stand on `tile` and the map's edge stops him going `side`.
bool is_stopped_by_edge(Maze const& maze, Tile tile, Direction side) {
    return maze.is_walkable(tile) && !maze.map.cells.contains(tile + offset(side)) &&
           !maze.exits(tile).contains(side);
}

/// Outside the grid, walls close the edges that do not wrap and carry on along a tunnel's mouth.
bool is_wall(Maze const& maze, Tile tile) {
    Tile const inside = clamped_to(maze, tile);
    if (inside == tile) return maze.map.cells[tile] == Cell::wall;
    for (Direction const out : all_directions) {
        if (inside + offset(out) != tile) continue;
        if (maze.is_walkable(inside)) return !maze.exits(inside).contains(out);
        Tile const along{offset(out).y, offset(out).x};
        auto const lines_mouth = [&](Tile mouth, Tile behind) {
            return maze.is_walkable(mouth) && !maze.map.cells.holds(behind, Cell::wall);
        };
        return lines_mouth(inside + along, inside - along) ||
               lines_mouth(inside - along, inside + along);
    }
    return squared_distance(inside, tile) == 2 && maze.is_walkable(inside);
}

Neighbourhood neighbourhood_of(Maze const& maze, Tile tile) {
    Neighbourhood walls;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            if (is_wall(maze, tile + Tile{dx, dy})) walls.bits |= Neighbourhood::bit(dx, dy);
        }
    }
    return walls;
}

/// A bar across the doorway, which reaches into the walls beside it as far as their line.
void paint_door(Image& image, Maze const& maze, Tile tile, Point corner, int tile_pixels) {
    auto const is_post = [&](Direction side) { return is_wall(maze, tile + offset(side)); };
    bool const upright = maze.house ? is_horizontal(maze.house->inward)
                                    : is_post(Direction::up) || is_post(Direction::down);
    Line const line{tile_pixels};
    int const before =
        is_post(upright ? Direction::up : Direction::left) ? static_cast<int>(line.outer) : 0;
    int const after =
        is_post(upright ? Direction::down : Direction::right) ? static_cast<int>(line.outer) : 0;
    int const length = before + tile_pixels + after;
    int const gap = (tile_pixels - static_cast<int>(line.width)) / 2;
    int const thickness = tile_pixels - 2 * gap;
    image.fill(upright ? Rect{corner.x + gap, corner.y - before, thickness, length}
                       : Rect{corner.x - before, corner.y + gap, length, thickness},
               ink::door);
}

} // namespace

int wall_margin(Maze const& maze) {
    for (int x = 0; x < maze.width(); ++x) {
        if (is_stopped_by_edge(maze, {x, 0}, Direction::up) ||
            is_stopped_by_edge(maze, {x, maze.height() - 1}, Direction::down))
            return 1;
    }
    for (int y = 0; y < maze.height(); ++y) {
        if (is_stopped_by_edge(maze, {0, y}, Direction::left) ||
            is_stopped_by_edge(maze, {maze.width() - 1, y}, Direction::right))
            return 1;
    }
    return 0;
}

Image paint_walls(Maze const& maze, int tile_pixels, Color color) {
    int const margin = wall_margin(maze);
    auto const corner_of = [&](Tile tile) {
        return Point{(tile.x + margin) * tile_pixels, (tile.y + margin) * tile_pixels};
    };
    Point const end = corner_of({maze.width() + margin, maze.height() + margin});
    Image image{{end.x, end.y}, ink::black};

    std::map<unsigned, Image> pieces;
    for (int y = -margin; y < maze.height() + margin; ++y) {
        for (int x = -margin; x < maze.width() + margin; ++x) {
            if (!is_wall(maze, {x, y})) continue;
            Neighbourhood const walls = neighbourhood_of(maze, {x, y});
            Image& piece = pieces[walls.bits];
            if (piece.pixels.empty()) piece = paint_piece(walls, tile_pixels, color);
            image.paste(piece, corner_of({x, y}));
        }
    }
    for (Tile const door : maze.map.cells.find_all(Cell::door)) {
        paint_door(image, maze, door, corner_of(door), tile_pixels);
    }
    return image;
}

std::size_t picture_version(Maze const& maze) {
    Grid<Cell> const& cells = maze.map.cells;
    if (cells.size() == 0) return 0;
    std::string_view const characters{reinterpret_cast<char const*>(&cells[{0, 0}]),
                                      static_cast<std::size_t>(cells.size())};
    return std::hash<std::string_view>{}(characters) +
           (std::size_t{opaque(maze.map.color).argb()} << 7U) + cells.width();
}

} // namespace ghostreef
