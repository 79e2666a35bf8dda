#include "doubles.hpp"

#include "ghostreef/game/steering.hpp"
#include "moves.hpp"
#include "risk.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int double_fading = 94;
constexpr auto double_risk = FadingRisk{double_fading};

} // namespace

void GreendyDoubles::watch(State const& state, Level const& level) {
    Life const& life = state.life;
    if (life.rush != 1 || are_out()) return;
    int const corners = static_cast<int>(level.maze().baits.size());
    bool const next_bait_is_certain = corners <= 2;
    if (next_bait_is_certain) return;

    Ghost const& greendy = *std::ranges::find(life.ghosts(), GhostName::greendy, &Ghost::name);
    count_ = std::min(corners - 1, most_doubles);
    for (int i = 0; i < count_; ++i) doubles_[i] = {greendy, (life.bait + 1 + i) % corners};
    age_ = 1;
}

Worth GreendyDoubles::walk(State const& state, Level const& level) {
    if (!are_out()) return 0;
    ++age_;
    Player const& player = state.life.player;
    Worth risk = 0;
    for (int i = count_ - 1; i >= 0; --i) {
        doubles_[i].walk(level, player.tile());
        if (in_contact(doubles_[i].position, player.position, level.maze())) {
            // The odds of each are a third or a half.
            risk += double_risk.after(age_ / beat_length(level)) / 2;
            doubles_[i] = doubles_[--count_];
        }
    }
    return risk;
}

void GreendyDoubles::Double::walk(Level const& level, Tile player) {
    Maze const& maze = level.maze();
    // The bait after next is so far off that any guess will do.
    if (rush == 1) bait = (bait + 2) % static_cast<int>(maze.baits.size());
    if (rush > 0) --rush;
    for (Units distance = speed(level); distance > 0; distance = advance(*this, distance, maze)) {
        if (!at_centre()) continue;
        if (rush == 0 && tile() == maze.baits[bait]) rush = level.rules().ghosts.greendy_rush;
        heading = choose_exit(level, player);
    }
}

Units GreendyDoubles::Double::speed(Level const& level) const {
    int const percent = rush > 0 ? level.rules().ghosts.greendy_rush_percent : 100;
    Units const full = level.difficulty().ghost_speed * percent / 100;
    bool const in_tunnel = level.maze().map.cells[tile()] == Cell::tunnel;
    return in_tunnel ? std::min(full, level.difficulty().tunnel_speed) : full;
}

Direction GreendyDoubles::Double::choose_exit(Level const& level, Tile player) const {
    DirectionSet const exits = level.maze().onward_exits(tile(), heading);
    if (exits.size() == 1) return exits[0];
    if (rush > 0) return best_exit(level, level.rules().ghosts.steering, tile(), exits, player);
    return best_exit(level, Steering::table, tile(), exits, level.maze().baits[bait]);
}

} // namespace ghostreef
