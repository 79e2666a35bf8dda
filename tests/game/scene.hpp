#pragma once

#include "ghostreef/game/step.hpp"

#include <functional>
#include <memory>
#include <ostream>
#include <string_view>
#include <vector>

namespace ghostreef {

using SharedBoard = std::shared_ptr<Board const>;

Rules const& plain_rules();
Rules const& quirky_rules();

SharedBoard board_from(std::string_view map_text);
SharedBoard lagoon_board();
SharedBoard lagoon_board_with(std::vector<GhostName> ghosts);

/// A level just after READY, which a test may rearrange at will.
struct Scene {
    static constexpr Ticks never = -1;

    explicit Scene(SharedBoard board, Rules const& rules = plain_rules(), int number = 1);

    Life& life() { return state.life; }
    Player& player() { return state.life.player; }
    Ghost& ghost(GhostName name);

    /// `past` is the distance beyond the tile's centre.
    void put_player(Tile tile, Direction heading, Units past = 0);
    /// Out in the corridors, in scatter if it was in the house.
    Ghost& put_ghost(GhostName name, Tile tile, Direction heading, Units past = 0);
    /// Takes dots away unseen, the plain ones first.
    void leave_dots(int count);

    Events tick(Input input = {});
    /// Pressed and released within one tick.
    Events tap(Direction direction);

    // These skip the pause after eating a ghost, so as to count ticks of play alone.
    void run(Ticks ticks);
    Ticks ticks_until(std::function<bool()> const& done, Ticks most = 3000);
    Ticks ticks_until(GhostName name, GhostMode mode);

    // The player spends a tick on each dot, and is then put back.
    void eat_dots(int count);
    Events eat_power_dot();

    /// Takes one tick, in which the ghost is brought to the player.
    Events meet(GhostName name);
    /// Plays on to the start of the next life's play.
    void die_of(GhostName name);

    Units player_pace();
    Units pace_of(GhostName name);

    Level level;
    State state;
    DirectionList held;
    bool invincible = true;
};

/// The lagoon, with the player standing still and eating nothing in the bottom left corner.
Scene lagoon_scene(Rules const& rules = plain_rules(), int number = 1,
                   SharedBoard board = lagoon_board());

std::ostream& operator<<(std::ostream& out, Tile tile);
std::ostream& operator<<(std::ostream& out, Position position);
std::ostream& operator<<(std::ostream& out, Direction direction);
std::ostream& operator<<(std::ostream& out, GhostMode mode);

} // namespace ghostreef
