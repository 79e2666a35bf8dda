#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/observation.hpp"
#include "observations/shares.hpp"

#include <algorithm>

namespace ghostreef {
namespace planes {

enum Plane : std::uint8_t {
    walls,
    gates,
    kelp,
    whirlpools,
    exits,
    pearls = exits + 4,
    flares,
    keys,
    buoys,
    salvage,
    submarine,
    ghosts,
    frightened,
    headings,
    fright = headings + 4,
    sonar,
    air,
    count
};

} // namespace planes

std::vector<std::string> plane_names() {
    return {"walls",        "gates",         "kelp",   "whirlpools", "exit_up",    "exit_left",
            "exit_down",    "exit_right",    "pearls", "flares",     "keys",       "buoys",
            "salvage",      "submarine",     "ghosts", "frightened", "heading_up", "heading_left",
            "heading_down", "heading_right", "fright", "sonar",      "air"};
}

void write_planes(TurnGame const& game, int seat, Frame frame, float* out) {
    using namespace planes;
    State const& state = game.state();
    Life const& life = state.life;
    Maze const& maze = game.level().lanes(state);
    if (maze.width() > frame.width || maze.height() > frame.height)
        throw UserError{"this level's maze is larger than the planes"};
    std::ptrdiff_t const area = std::ptrdiff_t{frame.width} * frame.height;
    auto const at = [&](int plane, Tile tile) -> float& {
        return out[plane * area + (tile.y * frame.width + tile.x)];
    };

    std::fill_n(out, area, 1.F);
    std::fill_n(out + area, (count - 1) * area, 0.F);
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        DirectionSet const ways = maze.exits(tile);
        at(walls, tile) = 0;
        for (Direction const way : all_directions)
            at(exits + index_of(way), tile) = static_cast<float>(ways.contains(way));
        auto const is_left = static_cast<float>(state.dots.contains(number));
        switch (maze.map.cells[tile]) {
        case Cell::dot: at(pearls, tile) = is_left; break;
        case Cell::power_dot: at(flares, tile) = is_left; break;
        case Cell::key: at(keys, tile) = is_left; break;
        case Cell::sonar: at(buoys, tile) = is_left; break;
        case Cell::gate: at(gates, tile) = static_cast<float>(ways.empty()); break;
        case Cell::tunnel: at(kelp, tile) = 1; break;
        case Cell::whirlpool: at(whirlpools, tile) = 1; break;
        case Cell::second_whirlpool: at(whirlpools, tile) = 0.5F; break;
        default: break;
        }
    }

    auto const place = [&](int plane, Tile tile, Direction heading) {
        at(plane, tile) = at(headings + index_of(heading), tile) = 1;
    };
    Choice const own = game.viewpoint(seat);
    if (!own.ghost) place(submarine, own.tile, own.heading);
    if (own.ghost || state.has_mate()) {
        Player const& other = life.submarine(own.ghost ? 0 : 1 - std::max(seat, 0));
        place(submarine, other.tile(), other.heading);
        if (!own.ghost && other.tile() != own.tile) at(submarine, other.tile()) = 0.5F;
    }
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        int const plane = ghost.mode == GhostMode::frightened ? frightened : ghosts;
        place(plane, ghost.tile(), ghost.heading);
        for (Tile const piece : BodyTiles{game.level(), ghost}) at(plane, piece) = 1;
    }
    if (own.ghost) at(submarine, own.tile) = std::max(at(submarine, own.tile), 0.5F);
    if (life.bonus > 0) at(salvage, maze.bonus.first) = 1;
    for (auto const& [plane, left] :
         {std::pair{fright, life.fright}, {sonar, life.sonar}, {air, life.air}}) {
        if (left > 0) std::fill_n(out + plane * area, area, timer_share(left));
    }
}

} // namespace ghostreef
