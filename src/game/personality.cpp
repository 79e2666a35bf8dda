#include "personality.hpp"

#include "ghostreef/game/step.hpp"

namespace ghostreef {
namespace {

using Target = std::optional<Tile>;

Tile ahead_of_player(State const& state, Level const& level, int tiles) {
    Player const& player = state.life.player;
    Tile const ahead = player.tile() + offset(player.heading, tiles);
    bool const also_left = player.heading == Direction::up && level.rules().ghosts.up_is_also_left;
    return also_left ? ahead + offset(Direction::left, tiles) : ahead;
}

Target player_himself(State const& state, Level const& /*level*/, Ghost const& /*ghost*/) {
    return state.life.player.tile();
}

Target own_corner(State const& /*state*/, Level const& level, Ghost const& ghost) {
    return level.entrant(ghost.name).corner;
}

Target corner_unless_frenzy(State const& state, Level const& level, Ghost const& ghost) {
    return frenzy_stage(state, level) > 0 ? player_himself(state, level, ghost)
                                          : own_corner(state, level, ghost);
}

Target ambush(State const& state, Level const& level, Ghost const& /*ghost*/) {
    return ahead_of_player(state, level, level.rules().ghosts.pinky_tiles_ahead);
}

Target pincer(State const& state, Level const& level, Ghost const& ghost) {
    Ghost const& partner = level.plays(GhostName::blinky) ? state.life.ghosts().front() : ghost;
    Tile const pivot = ahead_of_player(state, level, level.rules().ghosts.inky_tiles_ahead);
    return pivot + (pivot - partner.tile());
}

Target shy_approach(State const& state, Level const& level, Ghost const& ghost) {
    int const shy = level.rules().ghosts.clyde_shy_tiles;
    bool const far = squared_distance(ghost.tile(), state.life.player.tile()) >= shy * shy;
    return far ? player_himself(state, level, ghost) : own_corner(state, level, ghost);
}

Target bait(State const& state, Level const& level, Ghost const& /*ghost*/) {
    return bait_tile(state, level);
}

Target anywhere(State const& /*state*/, Level const& /*level*/, Ghost const& /*ghost*/) {
    return std::nullopt;
}

/// In the order of `GhostName`.
constexpr std::array<Personality, max_ghosts> personalities{{
    {.scatter = corner_unless_frenzy, .chase = player_himself},
    {.scatter = own_corner, .chase = ambush},
    {.scatter = own_corner, .chase = pincer},
    {.scatter = own_corner, .chase = shy_approach},
    {.scatter = bait, .chase = player_himself, .mood = &Life::rush, .scatters_by_table = true},
    {.scatter = anywhere, .chase = player_himself, .mood = &Life::anger, .fearless = true},
}};

} // namespace

Personality const& personality_of(GhostName name) {
    return personalities[index_of(name)];
}

int frenzy_stage(State const& state, Level const& level) {
    if (state.life.frenzy_held_back) return 0;
    auto const& [first, second] = level.difficulty().frenzy;
    if (state.dots_left <= second.dots) return 2;
    return state.dots_left <= first.dots ? 1 : 0;
}

std::optional<Tile> bait_tile(State const& state, Level const& level) {
    if (!level.plays(GhostName::greendy) || state.life.rush > 0) return std::nullopt;
    return level.maze().baits[state.life.bait];
}

} // namespace ghostreef
