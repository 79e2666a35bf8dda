#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/game/descent_rules.hpp"
#include "ghostreef/game/input.hpp"
#include "ghostreef/game/motion.hpp"
#include "ghostreef/game/random.hpp"
#include "ghostreef/game/seating.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace ghostreef {

enum class Phase : std::uint8_t { ready, play, ghost_eaten, dying, cleared, game_over };

constexpr std::string_view name_of(Phase phase) {
    constexpr std::array<std::string_view, 6> names{"ready", "play",    "ghost-eaten",
                                                    "dying", "cleared", "game-over"};
    return names[static_cast<int>(phase)];
}

/// A turn that waits for the player to reach its tile.
struct Turn {
    Tile tile;
    Direction direction = Direction::up;

    friend constexpr bool operator==(Turn, Turn) = default;
};

/// The presses that are yet to be obeyed.
struct TurnBuffer {
    std::optional<Turn> turn;
    std::optional<Turn> second_turn;
    std::optional<Direction> early_press; ///< The last press of a pause, kept for when it ends.
    bool just_turned = false;             ///< At the centre that it is on, or has last left.

    void cancel_turns() { turn = second_turn = std::nullopt; }

    friend constexpr bool operator==(TurnBuffer const&, TurnBuffer const&) = default;
};

/// A submarine.
struct Player : Actor, TurnBuffer {
    Role caught_by = 0;      ///< While it is disabled.
    std::uint8_t shield = 0; ///< Ticks left in which no ghost can catch it,
    std::uint8_t dash = 0;   ///< and at full speed.
    Ticks stall = 0;
    Units gain = 0;     ///< What a queued turn has won and it has not yet been given.
    Ticks disabled = 0; ///< Ticks left in which the other of its crew can save it.

    friend constexpr bool operator==(Player const&, Player const&) = default;
};

/// A hunter's hold on a ghost.
struct GhostControl : TurnBuffer {
    std::optional<std::uint8_t> slot; ///< None while no ghost can be steered.
    DirectionList held;

    friend constexpr bool operator==(GhostControl const&, GhostControl const&) = default;
};

enum class GhostMode : std::uint8_t { house, scatter, chase, frightened, eaten };

constexpr std::string_view name_of(GhostMode mode) {
    constexpr std::array<std::string_view, 5> names{"house", "scatter", "chase", "frightened",
                                                    "eaten"};
    return names[static_cast<int>(mode)];
}

/// What a ghost's feet are doing. Only a roaming one is in the corridors.
enum class HouseState : std::uint8_t {
    roaming,
    waiting,  ///< On its seat.
    called,   ///< Free to go once the door is clear.
    leaving,  ///< From the house to the doorstep.
    entering, ///< Eaten, from the doorstep to the hall.
    resting,  ///< Eaten and on its start, on a map without a house.
};

/// Where a long ghost's body lies, and how much of it is left.
struct Body {
    std::uint64_t trail = 0; ///< Its heading into each centre, two bits each, the latest lowest.
    std::int16_t neck = 0;   ///< The number of the last centre that it passed.
    std::uint8_t laid = 0;   ///< How many centres the trail holds.
    std::uint8_t bitten = 0;
    std::uint8_t phase = 0; ///< It outlasts a lost life.

    [[nodiscard]] constexpr Direction heading_into(int piece) const {
        return static_cast<Direction>(trail >> (2 * piece) & 3U);
    }

    friend constexpr bool operator==(Body, Body) = default;
};

struct Ghost : Actor {
    std::uint8_t slot = 0; ///< Its place in the line-up.
    Role role = 0;
    GhostMode mode = GhostMode::house;
    HouseState house_state = HouseState::roaming;
    bool afraid = false; ///< Edible: frightened, or in the house and to come out frightened.
    bool must_reverse = false;
    std::uint8_t stun = 0; ///< Ticks left for which it is still and harmless.
    Ticks rest = 0;
    Ticks mood = 0; ///< Ticks left of its chase, after a bait or a flare has roused it.
    int bait = 0;   ///< Which of `Maze::baits` it wants, or has just eaten.
    int mark = 0;   ///< Which of `Maze::marks` its patrol makes for.
    Body body{};

    [[nodiscard]] constexpr bool is_deadly() const {
        return !afraid && mode != GhostMode::eaten && stun == 0;
    }

    friend constexpr bool operator==(Ghost const&, Ghost const&) = default;
};

/// The dots, keys and sonar buoys that are left, by `Maze::number`.
class DotSet {
public:
    void insert(int number) { words_[number / 64] |= bit(number); }
    void erase(int number) { words_[number / 64] &= ~bit(number); }

    [[nodiscard]] bool contains(int number) const {
        auto const place = static_cast<unsigned>(number); // Unsigned division is the quicker.
        return (words_[place / 64] >> (place % 64) & 1U) != 0;
    }
    [[nodiscard]] std::span<std::uint64_t const> words() const { return words_; }

    friend bool operator==(DotSet const&, DotSet const&) = default;

private:
    static std::uint64_t bit(int number) { return std::uint64_t{1} << (number % 64); }

    std::array<std::uint64_t, max_walkable / 64> words_{};
};

/// The charge that multiplies points, and is spent on a tool. A crew shares it.
struct Lamp {
    static constexpr int step_size = 90;
    static constexpr int steps = 3;
    /// Half a step more, so that the brightest is not lost at the first pause.
    static constexpr int most_charge = steps * step_size + step_size / 2;

    int charge = 0;
    int run = 0;    ///< Pearls in a row.
    Ticks idle = 0; ///< Since the last pearl, as far as that counts.
    Ticks near_miss_wait = 0;
    std::array<bool, most_seats> is_threatened{}; ///< By submarine, as of the last tick.

    [[nodiscard]] constexpr int step() const { return charge / step_size; }
    [[nodiscard]] constexpr int multiplier() const { return 1 + step(); }
    [[nodiscard]] constexpr bool is_brightest() const { return step() == steps; }

    friend constexpr bool operator==(Lamp const&, Lamp const&) = default;
};

/// What a fitting has left on a tile for a while.
struct Drop {
    Tile tile{};
    Ticks left = 0;

    friend constexpr bool operator==(Drop, Drop) = default;
};

/// All that a death resets. It is replaced as a whole, so nothing in it can outlive one.
struct Life {
    Player player;
    std::array<Ghost, max_ghosts> ghost_slots{};
    int ghost_count = 0;

    int wave = 0; ///< Even for scatter, odd for chase.
    Ticks wave_age = 0;
    int dots_eaten = 0;
    Ticks since_last_dot = 0;
    int ghosts_eaten = 0; ///< Since the last power dot.
    bool after_death = false;
    bool frenzy_held_back = false;
    bool is_bold = false; ///< The shafts are open, under rules that make the ghosts mind that.

    // Ticks left of each.
    Ticks fright = 0;
    Ticks bonus = 0;
    Ticks sonar = 0;
    Ticks air = 0;            ///< Always 0 on a map without the key.
    Ticks power_dot_wait = 0; ///< Until the power dots come back, where the goal is ghosts.

    Player mate;                ///< The second submarine of a crew.
    GhostControl ghost_control; ///< Only in a Hunt.
    Lamp lamp;                  ///< Only on a map that has one.
    Drop ink;
    Drop decoy;
    std::array<std::uint16_t, max_fittings + 1> rests{}; ///< Ticks left, by `Gear::fittings`.

    [[nodiscard]] Player& submarine(int seat) { return seat == 0 ? player : mate; }
    [[nodiscard]] Player const& submarine(int seat) const { return seat == 0 ? player : mate; }

    /// With no branch to mispredict. `test` also meets the empty slots.
    template <class Test>
    [[nodiscard]] constexpr bool any_slot(Test const& test) const {
        return std::apply([&](auto const&... ghost) { return (unsigned{test(ghost)} | ...) != 0; },
                          ghost_slots);
    }

    /// Those that play, in the order of the cast.
    [[nodiscard]] std::span<Ghost> ghosts() { return std::span{ghost_slots}.first(ghost_count); }
    [[nodiscard]] std::span<Ghost const> ghosts() const {
        return std::span{ghost_slots}.first(ghost_count);
    }

    friend bool operator==(Life const&, Life const&) = default;
};

/// Everything that changes during a game. A copy of it is a complete snapshot.
struct State {
    std::int64_t tick = 0;
    std::int64_t score = 0;
    Random random;
    int level = 1;
    int lives = 0; ///< The one being played included.
    Phase phase = Phase::ready;
    Seating seating = Seating::alone;
    std::uint8_t diver = 0; ///< The seat that has `life.player`: 1 in the second half of a Hunt.
    Ticks phase_age = 0;    ///< Ticks that have ended in this pause; 0 in play.
    int dots_left = 0;
    int keys_left = 0;        ///< The gates are open when there is none.
    int goal_progress = 0;    ///< Towards `goal_target`, where the goal is not all the dots.
    int first_half_level = 0; ///< Of a Hunt, once that half is over.
    std::int64_t first_half_score = 0;
    DotSet dots;
    Life life;
    Ticks half_age = 0; ///< Ticks of play in this half of a Hunt.
    Route route = 0;    ///< Of a Descent.

    [[nodiscard]] constexpr int seats() const { return seat_count(seating); }
    [[nodiscard]] constexpr bool has_mate() const { return ghostreef::has_mate(seating); }
    [[nodiscard]] constexpr bool has_hunter() const { return ghostreef::has_hunter(seating); }
    [[nodiscard]] constexpr bool is_hunter(int seat) const { return has_hunter() && seat != diver; }

    /// The one that the seat steers, or that it hunts.
    [[nodiscard]] Player const& submarine_for(int seat) const {
        return life.submarine(has_mate() ? seat : 0);
    }

    friend bool operator==(State const&, State const&) = default;
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) < 1536);

} // namespace ghostreef
