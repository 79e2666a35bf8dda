#pragma once

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/game/step.hpp"

#include <functional>
#include <memory>
#include <ostream>
#include <string_view>
#include <vector>

namespace ghostreef {

inline std::vector<Role> const six_roles{old::shark,  old::eel,   old::crab,
                                         old::shrimp, old::squid, old::puffer};

inline constexpr Input press_lamp{.lamp = true};

using SharedBoard = std::shared_ptr<Board const>;

Rules const& plain_rules();
Rules const& quirky_rules();

SharedBoard board_from(std::string_view map_text);
SharedBoard lagoon_board();
SharedBoard lagoon_board_with(std::vector<Role> const& roles);

/// A level just after READY, which a test may rearrange at will.
struct Scene {
    static constexpr Ticks never = -1;

    explicit Scene(SharedBoard board, Rules const& rules = plain_rules(), int number = 1,
                   Seating seating = Seating::alone);

    Life& life() { return state.life; }
    Player& player() { return state.life.player; }
    Ghost& ghost(Role role);

    /// `past` is the distance beyond the tile's centre.
    void put_player(Tile tile, Direction heading, Units past = 0);
    /// Out in the corridors, in scatter if it was in the house.
    Ghost& put_ghost(Role role, Tile tile, Direction heading, Units past = 0);
    /// Takes dots away unseen, the plain ones first.
    void leave_dots(int count);

    Events tick(Input input = {}, Input const& second = {});
    /// Pressed and released within one tick.
    Events tap(Direction direction);

    // These skip the pause after eating a ghost, so as to count ticks of play alone.
    void run(Ticks ticks);
    Ticks ticks_until(std::function<bool()> const& done, Ticks most = 3000);
    Ticks ticks_until(Role role, GhostMode mode);

    // The player spends a tick on each dot, and is then put back.
    void eat_dots(int count);
    Events eat_power_dot();

    /// Takes one tick, in which the ghost is brought to the player.
    Events meet(Role role);
    /// Plays on to the start of the next life's play.
    void die_of(Role role);

    Units player_pace();
    Units pace_of(Role role);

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
