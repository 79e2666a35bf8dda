#pragma once

#include "ghostreef/game/units.hpp"
#include "ghostreef/maze/model/map.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ghostreef {

// A fitting is a row of data. `assets/rules/fittings.toml` explains each value.

/// A picture, by its place in `emblem_names`. The first `emblems_with_sound` have a sound too.
using Emblem = std::uint8_t;
inline constexpr auto emblem_names = std::to_array<std::string_view>(
    {"flash", "ink",    "decoy",     "dash",  "flare",    "drill",    "magnet",
     "keel",  "wake",   "periscope", "cloak", "fins",     "jet",      "siren",
     "chain", "dynamo", "backwash",  "bell",  "lifeline", "trapdoor", "chime",
     "hull",  "rich",   "surface",   "dark",  "thin-air", "twins",    "currents"});
inline constexpr int emblems_with_sound = 21;

/// How the first seat's submarine is drawn.
enum class HullShape : std::uint8_t { minnow, dart, auger, angler };
inline constexpr std::array<std::string_view, 4> hull_shape_names{"minnow", "dart", "auger",
                                                                  "angler"};

/// What players are shown of a fitting, a reward or a hazard.
struct Label {
    std::string id{};
    std::string name{};
    std::string line{};
    Emblem look = 0;
};

enum class Trigger : std::uint8_t {
    press,
    burst,
    near_miss,
    reverse,
    salvage,
    caught,
    passage, ///< Through the map's edge or a whirlpool.
    current,
    run,
};
inline constexpr std::array<std::string_view, 9> trigger_names{
    "press", "burst", "near-miss", "reverse", "salvage", "caught", "passage", "current", "run"};

enum class FittingEffect : std::uint8_t { stun, ink, decoy, dash, flare, drill, hold, charge };
inline constexpr std::array<std::string_view, 8> effect_names{"stun",  "ink",   "decoy", "dash",
                                                              "flare", "drill", "hold",  "charge"};

/// A stun, a dash and a shield are counted in a byte.
inline constexpr Ticks longest_short_effect = 4 * ticks_per_second;
inline constexpr Ticks longest_rest = 600 * ticks_per_second;

/// What a fitting does, and when.
struct Action {
    Trigger when = Trigger::press;
    FittingEffect does = FittingEffect::stun;
    Ticks length = 0;
    int tiles = 0;
    int pearls = 0;   ///< The length of the run that sets it off.
    int cost = 0;     ///< In steps of the lamp.
    Ticks shield = 0; ///< For which no ghost can catch the submarine.
    Ticks rest = 0;   ///< Before it can act again.

    friend constexpr bool operator==(Action, Action) = default;
};

/// What holds for as long as a fitting is carried.
struct Traits {
    int magnet_tiles = 0;
    int wake_tiles = 0;
    Units turn_gain = 0;
    int speed_percent = 100;
    int empty_lane_percent = 100;
    int ghost_speed_percent = 100;
    int points_percent = 100;
    int charge_percent = 100;
    bool swims_upstream = false;
    bool hides_in_kelp = false;
    bool shows_turns = false;

    friend constexpr bool operator==(Traits, Traits) = default;
};

struct Fitting : Label {
    std::optional<Action> action{};
    Traits traits{};
    std::optional<HullShape> shape{};

    [[nodiscard]] bool is_tool() const { return action && action->when == Trigger::press; }
};

/// All that is fitted in one level. It points into the rules, which must outlive it.
class Gear {
public:
    Gear() = default;

    /// The map's tool comes first. An id that `known` lacks is left out.
    Gear(Map const& map, std::span<Fitting const> known);

    [[nodiscard]] std::span<Fitting const* const> fittings() const {
        return std::span{fittings_}.first(count_);
    }
    [[nodiscard]] bool empty() const { return count_ == 0; }

    /// Null where there is no lamp.
    [[nodiscard]] Fitting const* tool() const {
        return acts_on(Trigger::press) ? fittings_[0] : nullptr;
    }

    /// Those of all the fittings: tiles add up, and percents multiply.
    [[nodiscard]] Traits const& traits() const { return traits_; }
    [[nodiscard]] HullShape shape() const { return shape_; }

    [[nodiscard]] bool acts_on(Trigger trigger) const { return (triggers_ & bit(trigger)) != 0; }

private:
    static constexpr unsigned bit(Trigger trigger) { return 1U << static_cast<unsigned>(trigger); }
    void add(Fitting const& fitting);

    std::array<Fitting const*, max_fittings + 1> fittings_{};
    int count_ = 0;
    unsigned triggers_ = 0;
    Traits traits_;
    HullShape shape_ = HullShape::minnow;
};

} // namespace ghostreef
