#include "scenery/terrain.hpp"

#include "ghostreef/view/scenery/walls.hpp"
#include "scenery/raster/chance.hpp"

namespace ghostreef::scenery {
namespace {

constexpr int cave_length = 2;

template <class Visit>
void each_around(Tile tile, Visit const& visit) {
    for (int i = 0; i < 9; ++i) visit(tile + Tile{i % 3 - 1, i / 3 - 1});
}

Ground ground_in(Maze const& maze, Tile tile, Hollows hollows) {
    Ground const ground = ground_of(maze.map.cells[tile]);
    bool const is_water = ground == Ground::lane || ground == Ground::kelp;
    return is_water && hollows == Hollows::filled && !maze.is_walkable(tile) ? Ground::bedrock
                                                                             : ground;
}

/// The mound falls away on both sides of the map, down to the sea bed.
Ground ground_beyond(Size map, Tile tile) {
    float const out = real(std::max({-tile.x, tile.x - map.width + 1, 0}));
    float const slope = out * (0.3F + out * real(map.height) / 130) - 0.5F;
    float const bed = real(map.height) - 2.2F;
    float const bumps = noise({real(tile.x) * 0.45F, 3.5F}) * std::min(out * 0.3F, 1.6F);
    return real(tile.y) > std::min(slope, bed) + bumps ? Ground::bedrock : Ground::sea;
}

/// Beyond an edge tile lies a wall, or if it wraps, a cave in a knoll.
void close_edge(Terrain& terrain, Maze const& maze, Tile edge, Direction out) {
    if (!maze.is_walkable(edge)) return;
    if (!maze.adjoins(edge, out)) {
        each_around(edge, [&](Tile tile) {
            if (!maze.map.cells.contains(tile) && terrain[tile] != Ground::cave)
                terrain.set(tile, Ground::reef);
        });
        return;
    }
    Tile const along{offset(out).y, offset(out).x};
    for (int step = 1; step <= cave_length + 1; ++step) {
        int const half_width = is_horizontal(out) ? 1 : 2 * (cave_length + 1 - step) + 1;
        for (int side = -half_width; side <= half_width; ++side) {
            Tile const tile = edge + offset(out, step) + Tile{along.x * side, along.y * side};
            if (terrain[tile] == Ground::sea) terrain.set(tile, Ground::bedrock);
        }
        if (step <= cave_length) terrain.set(edge + offset(out, step), Ground::cave);
    }
}

/// The room behind the door, with the walls around it.
Wreck raise_wreck(Terrain& terrain, Maze const& maze, House const& house) {
    Grid<Cell> const& cells = maze.map.cells;
    Tile const hall = house.hall.first;
    Wreck wreck{{hall.x, hall.y, 1, 1},
                std::max({house.doorstep.second.y, house.hall.second.y, house.bench_start.second.y,
                          house.bench_end.second.y})};
    Grid<char> seen{cells.width(), cells.height()};
    for (std::vector<Tile> room{hall}; !room.empty();) {
        Tile const tile = room.back();
        room.pop_back();
        if (!cells.contains(tile) || seen[tile] != 0 || !is_floor(cells[tile])) continue;
        seen[tile] = 1;
        terrain.set(tile, Ground::hold);
        wreck.tiles = bounding_box(wreck.tiles, Rect{tile.x, tile.y, 1, 1}.inset(-1));
        each_around(tile, [&](Tile other) {
            if (!cells.contains(other) || cells[other] == Cell::wall)
                terrain.set(other, Ground::hull);
        });
        for (Direction const side : all_directions) room.push_back(tile + offset(side));
    }
    return wreck;
}

} // namespace

std::size_t Terrain::version(Rect tiles) const {
    std::size_t hash = 0;
    auto const add = [&hash](int value) { hash = combined(hash, value); };
    Rect const near = tiles.inset(-reach);
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) add(static_cast<int>((*this)[{x, y}]));
    }
    auto const [hull, lowest_seat] = wreck.value_or(Wreck{});
    for (int const value :
         {map.width, map.height, hull.x, hull.y, hull.width, hull.height, lowest_seat})
        add(value);
    return hash;
}

Terrain terrain_of(Maze const& maze, Rect tiles, Hollows hollows) {
    Terrain terrain{tiles, Ground::sea};
    terrain.map = {maze.width(), maze.height()};
    terrain.each_tile([&](Tile tile) {
        terrain.set(tile, maze.map.cells.contains(tile) ? ground_in(maze, tile, hollows)
                                                        : ground_beyond(terrain.map, tile));
    });
    each_edge(maze, [&](Tile edge, Direction out) { close_edge(terrain, maze, edge, out); });
    if (maze.house) terrain.wreck = raise_wreck(terrain, maze, *maze.house);
    return terrain;
}

} // namespace ghostreef::scenery
