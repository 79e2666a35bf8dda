#pragma once

#include "ghostreef/game/fitting.hpp"
#include "ghostreef/maze/model/reef_tiles.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// What a Descent is made of. `assets/rules/descent.toml` explains each value.

/// A bit for each reef, set if it was left by its second shaft.
using Route = std::uint16_t;
inline constexpr int max_reefs = 16;

/// One depth of the run.
struct ReefPlan {
    std::string zone;
    Water water = Water::reef;
    GhostIds ghosts;
    int light = 0;
    ReefTiles tiles{};
};

/// What a shaft does to the reef below it.
struct Hazard : Label {
    int light = 0;
    int air = 0;
    int twins = 0;
    int currents = 0;
};

struct Submarine {
    std::string id;
    std::string name;
    std::string start; ///< One line for each of these two.
    std::string drawback;
    int lives = 1;
    std::string tool;
    std::vector<std::string> fittings{};
    int light = 0;
    // It is open once both are reached.
    int stars = 0;
    int depth = 0;
};

enum class Reward : std::uint8_t {
    passive,
    tool,
    hull,
    riches, ///< A fitting for one reef.
    surface,
};
inline constexpr std::array<std::string_view, 4> dealt_reward_names{"passive", "tool", "hull",
                                                                    "riches"};

struct DescentRules {
    int open_percent = 0;
    std::vector<ReefPlan> reefs;
    Map lair;
    std::vector<std::string> passives;
    std::vector<std::string> tools;
    std::string riches;
    std::vector<Reward> second_rewards;
    Label hull;
    Label surface;
    std::vector<Hazard> hazards;
    std::vector<Submarine> submarines;

    [[nodiscard]] int lair_level() const { return static_cast<int>(reefs.size()) + 1; }

    /// Whether that depth has a line to the surface.
    [[nodiscard]] bool ends_zone(int level) const {
        return level + 1 == lair_level() || reefs[level].zone != reefs[level - 1].zone;
    }
};

/// What leaving by a shaft brings. It points into the rules.
struct ShaftOffer {
    Reward kind = Reward::surface;
    Label const* reward = nullptr; ///< Null for a shaft that offers nothing.
    Hazard const* hazard = nullptr;
};

struct ShaftOffers {
    std::array<ShaftOffer, 3> shafts{}; ///< By their place in `Maze::shafts`.
    ShaftOffer arrival{};               ///< That of the shaft that led here.
};

} // namespace ghostreef
