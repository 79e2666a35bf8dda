#include "ghostreef/store/rules/rules_file.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "migrations/old_rules.hpp"

namespace ghostreef {
namespace {

// The order of values, and the lengths of lists among them, are those of format 1.

void add_numbers(Hasher& hasher, std::span<int const> numbers) {
    hasher.add_all(numbers.size());
    for (int const number : numbers) hasher.add(number);
}

void add_old_cast(Hasher& hasher, OldCast const& cast, Units house_speed) {
    hasher.add_all(cast.tiles_ahead, cast.pincer_tiles, cast.shy_tiles, cast.dots_left, cast.rush,
                   cast.rush_percent, cast.anger);
    for (std::size_t role = 0; role < cast.from_level.size(); ++role) {
        hasher.add(cast.from_level[role]);
        if (role >= cast.corner_offsets.size()) continue;
        add_numbers(hasher, std::array{cast.corner_offsets[role].x, cast.corner_offsets[role].y});
    }
    hasher.add(house_speed);
    add_numbers(hasher, cast.dots_after_death);
    hasher.add_all(cast.stages.size());
    for (auto const& [from_level, dots, patience] : cast.stages) {
        hasher.add(from_level);
        add_numbers(hasher, dots);
        hasher.add(patience);
    }
}

// Each struct is taken apart by a binding, so that one with a new member no longer compiles here.

void add_behaviour(Hasher& hasher, Behaviour const& behaviour) {
    auto const& [id, from_level, start, seat, releases, corner, offset, scatter, chase, temper,
                 fears_flare, holds_back_frenzy, own_percent, body_length, later_phases] =
        behaviour;
    hasher.add(id);
    hasher.add_all(from_level, start, seat, releases.size());
    for (auto const [level, dots_eaten, after_death, dots_left] : releases) {
        hasher.add_all(level, dots_eaten, after_death, dots_left.value_or(-1));
    }
    hasher.add_all(corner, offset.x, offset.y);
    for (auto const [kind, tiles, partner] : {scatter, chase}) hasher.add_all(kind, tiles, partner);
    auto const [cause, length, speed_percent] = temper;
    hasher.add_all(cause, length, speed_percent, fears_flare, holds_back_frenzy);
    if (own_percent == 100 && body_length == 0) return;
    hasher.add_all(own_percent, body_length, later_phases.size());
    for (auto const [tiles, percent, target] : later_phases)
        hasher.add_all(tiles, percent, target.kind, target.tiles, target.partner);
}

void add_cast(Hasher& hasher, std::vector<Character> const& cast, Rules::HouseRules const& house) {
    hasher.add_all(cast.size());
    for (Character const& row : cast) add_behaviour(hasher, row);
    auto const& [speed, patience] = house;
    hasher.add_all(speed, patience.size());
    for (auto const [from_level, length] : patience) hasher.add_all(from_level, length);
}

void add_handling(Hasher& hasher, Rules::Player const& player, Rules::Ghosts const& ghosts) {
    auto const [reach, second_reach, late_turn, gain, gain_per_tick, stall, power_stall] = player;
    hasher.add_all(reach, second_reach, late_turn, gain, gain_per_tick, stall, power_stall);
    auto const [steering, corners, up_is_left, flash, homing_speed, wait, distance, bold] = ghosts;
    hasher.add_all(steering, corners, up_is_left, flash, homing_speed, wait, distance);
    if (bold != 0) hasher.add_all(-1, bold);
}

void add_rewards(Hasher& hasher, Rules::Points const& points, Rules::BonusRules const& bonus) {
    auto const& [dot, power_dot, ghosts, extra_life, last_dot] = points;
    hasher.add_all(dot, power_dot, extra_life);
    if (last_dot != 0) hasher.add_all(-1, last_dot);
    add_numbers(hasher, ghosts);
    auto const& [after_dots, stay] = bonus;
    hasher.add(stay);
    add_numbers(hasher, after_dots);
}

void add_difficulty(Hasher& hasher, Difficulty const& row) {
    auto const& [bonus, points, player, ghost, tunnel, frenzy, fright_player, fright_ghost, fright,
                 flashes] = row;
    add_numbers(hasher, std::array{static_cast<int>(bonus), points, player, ghost, tunnel,
                                   frenzy[0].dots, frenzy[0].speed, frenzy[1].dots, frenzy[1].speed,
                                   fright_player, fright_ghost, fright, flashes});
}

/// A common one is left out, so that rules keep their fingerprint when the game gains fittings.
void add_fitting(Hasher& hasher, Fitting const& fitting) {
    if (std::ranges::any_of(common_fittings(), [&](Fitting const& common) {
            return common.id == fitting.id && common.action == fitting.action &&
                   common.traits == fitting.traits;
        }))
        return;
    hasher.add(fitting.id);
    auto const [when, does, length, tiles, pearls, cost, shield, rest] =
        fitting.action.value_or(Action{});
    hasher.add_all(fitting.action.has_value(), when, does, length, tiles, pearls, cost, shield,
                   rest);
    auto const [magnet, wake, gain, speed, empty_lane, ghost_speed, points, charge, upstream, hides,
                shows_turns] = fitting.traits;
    hasher.add_all(magnet, wake, gain, speed, empty_lane, ghost_speed, points, charge, upstream,
                   hides, shows_turns);
}

void add_ids(Hasher& hasher, std::span<std::string const> ids) {
    hasher.add_all(ids.size());
    for (std::string const& id : ids) hasher.add(id);
}

void add_descent(Hasher& hasher, DescentRules const& descent) {
    auto const& [open_percent, reefs, lair, passives, tools, riches, second_rewards, hull, surface,
                 hazards, submarines] = descent;
    hasher.add_all(open_percent, reefs.size());
    for (int level = 1; auto const& [zone, water, ghosts, light, tiles] : reefs) {
        add_ids(hasher, ghosts);
        auto const [kelp, currents, whirlpools, buoys, vaults] = tiles;
        hasher.add_all(descent.ends_zone(level++), light, kelp, currents, whirlpools, buoys,
                       vaults);
    }
    hasher.add(map_id(lair));
    add_ids(hasher, passives);
    add_ids(hasher, tools);
    hasher.add(riches);
    for (Reward const kind : second_rewards) hasher.add_all(kind);
    for (Hazard const& hazard : hazards)
        hasher.add_all(hazard.light, hazard.air, hazard.twins, hazard.currents);
    for (Submarine const& submarine : submarines) {
        add_ids(hasher, std::array{submarine.id, submarine.tool});
        add_ids(hasher, submarine.fittings);
        hasher.add_all(submarine.lives, submarine.light);
    }
}

} // namespace

// Rules that format 1 could hold keep its fingerprint, so a file can be converted and keep its
// scores.
std::string fingerprint_of(Rules const& rules) {
    auto const& [lives, reference_dots, player, ghosts, house, points, bonus, pauses, cast, waves,
                 levels, fittings, descent] = rules;
    std::optional<OldCast> const old_cast = as_old_cast(rules);
    Hasher hasher;
    hasher.add_all(old_cast ? 1 : 2, lives, reference_dots);
    add_handling(hasher, player, ghosts);
    if (old_cast) {
        add_old_cast(hasher, *old_cast, house.speed);
    } else {
        add_cast(hasher, cast, house);
    }
    add_rewards(hasher, points, bonus);
    auto const [ready, ghost_eaten, dying, cleared] = pauses;
    hasher.add_all(ready, ghost_eaten, dying, cleared, waves.size());
    for (auto const& [from_level, lengths] : waves) {
        hasher.add(from_level);
        add_numbers(hasher, lengths);
    }
    hasher.add_all(levels.size());
    for (Difficulty const& row : levels) add_difficulty(hasher, row);
    for (Fitting const& fitting : fittings) add_fitting(hasher, fitting);
    if (descent) add_descent(hasher, *descent);
    return hasher.hex();
}

} // namespace ghostreef
