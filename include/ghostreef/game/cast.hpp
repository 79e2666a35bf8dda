#pragma once

#include "ghostreef/game/units.hpp"
#include "ghostreef/maze/model/map.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// A ghost is a row of data. `assets/rules/six.toml` explains each value under the same name.

/// A row's place in the cast.
using Role = std::uint8_t;

enum class Look : std::uint8_t { shark, eel, crab, shrimp, squid, puffer, leviathan };
inline constexpr std::array<std::string_view, 7> look_names{"shark", "eel",    "crab",     "shrimp",
                                                            "squid", "puffer", "leviathan"};
inline constexpr std::array all_looks{Look::shark, Look::eel,    Look::crab,     Look::shrimp,
                                      Look::squid, Look::puffer, Look::leviathan};

constexpr int index_of(Look look) {
    return static_cast<int>(look);
}

enum class Start : std::uint8_t { inside, outside_left, outside_right };
inline constexpr std::array<std::string_view, 3> start_names{"inside", "outside-left",
                                                             "outside-right"};

enum class Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };
inline constexpr std::array<std::string_view, 4> corner_names{"top-left", "top-right",
                                                              "bottom-left", "bottom-right"};

/// How a ghost picks the tile that it heads for.
struct Target {
    enum class Kind : std::uint8_t {
        player,
        ahead,
        pincer,
        shy,
        corner,
        bait,
        random,
        patrol,
        shoal
    };

    Kind kind = Kind::player;
    int tiles = 0;
    Role partner = 0; ///< The other half of a pincer.

    friend constexpr bool operator==(Target, Target) = default;
};
inline constexpr std::array<std::string_view, 9> target_names{
    "player", "ahead", "pincer", "shy", "corner", "bait", "random", "patrol", "shoal"};

/// When a ghost leaves the house, from a level on.
struct Release {
    int from_level = 1;
    int dots_eaten = 0;
    int after_death = 0;
    /// With this it waits for nothing else, and neither stands in the queue nor loses patience.
    std::optional<int> dots_left{};

    friend constexpr bool operator==(Release, Release) = default;
};

/// What makes a ghost more dangerous.
struct Temper {
    enum class Cause : std::uint8_t { nothing, few_dots, bait, flare, key };

    /// The length of a mood that is meant never to end.
    static constexpr Ticks for_good = max_seconds * ticks_per_second;

    Cause cause = Cause::nothing;
    Ticks length = 0;
    int speed_percent = 100;

    /// Such a ghost chases while its mood lasts and at no other time, whatever the waves say.
    [[nodiscard]] constexpr bool is_timed() const {
        return cause == Cause::bait || cause == Cause::flare || cause == Cause::key;
    }

    friend constexpr bool operator==(Temper, Temper) = default;
};
inline constexpr std::array<std::string_view, 5> cause_names{"nothing", "few-dots", "bait", "flare",
                                                             "key"};

inline constexpr int max_ghost_length = 24;

/// What a long ghost becomes once its body has been bitten off.
struct GhostPhase {
    int length = 0;
    int speed_percent = 100;
    Target chase{};

    friend constexpr bool operator==(GhostPhase, GhostPhase) = default;
};

/// All of a row that bears on play.
struct Behaviour {
    std::string id{};
    int from_level = 1; ///< 0 for never.
    Start start = Start::inside;
    int seat = max_ghosts; ///< The order on the bench, for those that start inside.
    std::vector<Release> releases{Release{}};
    Corner corner = Corner::top_left;
    Tile corner_offset{};
    Target scatter{Target::Kind::corner};
    Target chase{};
    Temper temper{};
    bool fears_flare = true;
    bool holds_back_frenzy = false; ///< After a death, until it is out of the house.
    int speed_percent = 100;
    int length = 0; ///< Of its body, in tiles.
    std::vector<GhostPhase> later_phases{};

    friend bool operator==(Behaviour const&, Behaviour const&) = default;
};

/// A maker's own drawing of a ghost, facing right.
struct GhostPicture {
    std::string file; ///< As the rules name it.
    std::string png;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba; ///< Row by row, and not premultiplied.
};

struct Character : Behaviour {
    std::string name;
    Look look = Look::shark;
    Rgb color;
    std::string habit;                             ///< One line for How to play.
    std::vector<std::string> calls{};              ///< What announces each of `later_phases`.
    std::shared_ptr<GhostPicture const> picture{}; ///< In place of its look, but for its voice.

    friend bool operator==(Character const&, Character const&) = default;
};

} // namespace ghostreef
