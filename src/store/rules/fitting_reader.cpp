#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "rules/rule_values.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int most_fitting_rows = 100;
constexpr int most_effect_tiles = 40;
constexpr auto action_keys = std::to_array<std::string_view>(
    {"when", "does", "seconds", "tiles", "pearls", "cost", "shield_seconds", "rest_seconds"});

Ticks short_time(Field const& field) {
    return field.scaled(ticks_per_second, 1, longest_short_effect);
}

/// Or it would be called unknown, though other rows have it.
void refuse_idle_key(Field const& row, std::string_view key, std::string_view because_of) {
    if (auto const idle = row.find(key)) {
        idle->refuse(tr(R"('{}' has no use with {} = "{}"; remove it)", idle->name(), because_of,
                        row[because_of].text(longest_name)));
    }
}

void read_effect(Field const& row, Action& action) {
    using enum FittingEffect;
    action.does = static_cast<FittingEffect>(row["does"].choice(effect_names));
    if (action.does == stun || action.does == dash) {
        action.length = short_time(row["seconds"]);
    } else if (action.does != drill && action.does != charge) {
        action.length = seconds(row["seconds"]);
    } else {
        refuse_idle_key(row, "seconds", "does");
    }
    if (action.does == stun || action.does == ink) {
        action.tiles = row["tiles"].integer(0, most_effect_tiles);
    } else if (action.does == drill) {
        action.tiles = row["tiles"].integer(1, most_effect_tiles);
    } else if (action.does == flare) {
        if (auto const tiles = row.find("tiles"))
            action.tiles = tiles->integer(1, most_effect_tiles);
    } else {
        refuse_idle_key(row, "tiles", "does");
    }
}

std::optional<Action> read_action(Field const& row) {
    if (std::ranges::none_of(action_keys, [&](auto key) { return row.find(key).has_value(); }))
        return std::nullopt;
    Action action{static_cast<Trigger>(row["when"].choice(trigger_names))};
    read_effect(row, action);
    if (action.when == Trigger::run) {
        action.pearls = row["pearls"].integer(1, max_walkable);
    } else {
        refuse_idle_key(row, "pearls", "when");
    }
    action.cost = int{action.when == Trigger::press};
    if (auto const cost = row.find("cost")) action.cost = cost->integer(0, Lamp::steps);
    if (auto const shield = row.find("shield_seconds")) action.shield = short_time(*shield);
    if (auto const rest = row.find("rest_seconds"))
        action.rest = rest->scaled(ticks_per_second, 0, longest_rest);
    return action;
}

Traits read_traits(Field const& row) {
    Traits traits;
    for (auto const& [key, tiles] :
         {std::pair{"magnet_tiles", &traits.magnet_tiles}, {"wake_tiles", &traits.wake_tiles}}) {
        if (auto const field = row.find(key)) *tiles = field->integer(0, 10);
    }
    if (auto const gain = row.find("turn_gain_tiles"))
        traits.turn_gain = gain->scaled(tile_units, 0, tile_units);
    for (auto const& [key, percent] : {std::pair{"speed_percent", &traits.speed_percent},
                                       {"empty_lane_percent", &traits.empty_lane_percent},
                                       {"ghost_speed_percent", &traits.ghost_speed_percent},
                                       {"points_percent", &traits.points_percent},
                                       {"charge_percent", &traits.charge_percent}}) {
        if (auto const field = row.find(key)) *percent = field->integer(25, 400);
    }
    for (auto const& [key, flag] : {std::pair{"swims_upstream", &traits.swims_upstream},
                                    {"hides_in_kelp", &traits.hides_in_kelp},
                                    {"shows_turns", &traits.shows_turns}}) {
        if (auto const field = row.find(key)) *flag = field->boolean();
    }
    return traits;
}

} // namespace

std::string read_id(Field const& row, std::span<std::string const> taken) {
    Field const field = row["id"];
    std::string id = ascii_lowercase(field.text(longest_name));
    if (!is_ghost_id(id))
        field.refuse(
            tr("'{}' must be one word of a-z, 0-9, - and _, and not 'none'", field.name()));
    if (std::ranges::count(taken, id) > 0)
        field.refuse(tr("'{}' is that of an earlier row; give each its own", field.name()));
    return id;
}

std::string read_name(Field const& row) {
    Field const field = row["name"];
    std::string name = field.text(longest_name);
    if (trimmed(to_utf32(name)).empty()) field.refuse(tr("'{}' must not be empty", field.name()));
    return name;
}

Label read_label(Field const& row, std::string id) {
    row.expect_keys(std::to_array<std::string_view>({"name", "line", "look"}));
    return {std::move(id), read_name(row), row["line"].text(longest_line),
            static_cast<Emblem>(row["look"].choice(emblem_names))};
}

void add_fittings(Field const& tables, std::vector<Fitting>& fittings) {
    std::vector<std::string> ids;
    for (Field const& row : tables.items(1, most_fitting_rows)) {
        row.expect_keys(action_keys);
        Fitting fitting{read_label(row, ids.emplace_back(read_id(row, ids))), read_action(row),
                        read_traits(row)};
        if (auto const shape = row.find("shape"))
            fitting.shape = static_cast<HullShape>(shape->choice(hull_shape_names));
        // An unknown key is the likelier cause, and is refused later.
        if (!fitting.action && fitting.traits == Traits{} && !fitting.shape &&
            row.unread_keys().empty())
            row.refuse(tr("the fitting '{}' does nothing; give it 'when' and 'does', or a trait "
                          "such as 'magnet_tiles'",
                          fitting.id));
        auto const same = std::ranges::find(fittings, fitting.id, &Fitting::id);
        (same == fittings.end() ? fittings.emplace_back() : *same) = std::move(fitting);
    }
}

} // namespace ghostreef
