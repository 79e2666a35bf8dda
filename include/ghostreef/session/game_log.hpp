#pragma once

#include "ghostreef/session/timeline.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ghostreef {

/// What happened in a game, and at which tick. It only watches, so it changes no hash.
class GameLog {
public:
    /// One level's share of the game.
    struct Dive {
        std::int64_t tick = 0; ///< At which it began.
        int dots = 0;
        std::vector<Role> newcomers; ///< Those that no earlier level had.
        std::optional<std::int64_t> cleared{};
        int diver = 0;     ///< Which half of a Hunt it is in.
        int dots_left = 0; ///< When it was cleared.

        friend bool operator==(Dive const&, Dive const&) = default;
    };

    struct Find {
        std::int64_t tick = 0;
        Bonus bonus = Bonus::bottle;

        friend bool operator==(Find, Find) = default;
    };

    /// A life that was lost.
    struct Loss {
        std::int64_t tick = 0;
        int level = 1;
        std::optional<Role> role; ///< Nobody, if the air ran out.
        Tile tile;

        friend bool operator==(Loss, Loss) = default;
    };

    /// As `game/near_miss.hpp` tells them.
    struct NearMiss {
        std::int64_t tick = 0;
        int submarine = 0;

        friend bool operator==(NearMiss, NearMiss) = default;
    };

    /// Covers the game up to the timeline's present tick, by playing its recording again.
    explicit GameLog(Timeline const& timeline);

    /// Call it after every new tick.
    void note(GameRun const& run, Events const& events);

    /// Forgets all that came later, for a game that has been rewound.
    void cut(GameRun const& run);

    [[nodiscard]] Dive const& dive_at(std::int64_t tick) const;
    [[nodiscard]] std::vector<Find> const& finds() const { return finds_; }
    [[nodiscard]] std::vector<Loss> const& losses() const { return losses_; }
    [[nodiscard]] int ghosts_eaten(std::int64_t first_tick, std::int64_t last_tick) const;
    [[nodiscard]] std::span<NearMiss const> near_misses(std::int64_t first_tick,
                                                        std::int64_t last_tick) const;

    [[nodiscard]] int rescues() const { return static_cast<int>(rescue_ticks_.size()); }

    /// The tick at which that of a Hunt began, if it has.
    [[nodiscard]] std::optional<std::int64_t> second_half() const;

    /// In the whole game, which has come to `now`; or in that half of a Hunt.
    [[nodiscard]] std::int64_t dots_eaten(State const& now) const;

    friend bool operator==(GameLog const&, GameLog const&) = default;

private:
    void begin_dive(State const& state, Level const& level);
    void note_near_miss(State const& state, Level const& level, Events const& events);

    std::vector<Dive> dives_;
    std::vector<Find> finds_;
    std::vector<Loss> losses_;
    std::vector<std::int64_t> ghost_ticks_; ///< One for each ghost that was eaten.
    std::vector<std::int64_t> rescue_ticks_;
    std::vector<NearMiss> near_misses_;
    std::array<bool, most_seats> is_threatened_{}; ///< By submarine, as of the last tick.
};

} // namespace ghostreef
