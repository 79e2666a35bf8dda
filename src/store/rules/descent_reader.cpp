#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "rules/rule_values.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int most_of_a_tile = 12;

/// With one from each shaft, they stay within `max_fittings`.
constexpr int most_starting_fittings = max_fittings - max_reefs;

int count_in(Field const& row, std::string_view key, int most) {
    std::optional<Field> const field = row.find(key);
    return field ? field->integer(0, most) : 0;
}

std::string id_among(Field const& field, std::span<std::string const> known) {
    std::string id = ascii_lowercase(field.text(longest_name));
    if (std::ranges::count(known, id) == 0)
        field.refuse(
            tr("'{}' has '{}', which is not one of {}", field.name(), id, fmt::join(known, ", ")));
    return id;
}

std::vector<std::string> ids_among(Field const& list, std::span<std::string const> known,
                                   int most) {
    std::vector<std::string> ids;
    for (Field const& item : list.items(0, most)) ids.push_back(id_among(item, known));
    return ids;
}

std::vector<std::string> fittings_among(Field const& list, std::span<std::string const> known,
                                        int most) {
    std::vector<std::string> ids = ids_among(list, known, most);
    for (std::string const& id : ids) {
        if (std::ranges::count(ids, id) > 1)
            list.refuse(tr("'{}' has '{}' twice; remove one", list.name(), id));
    }
    return ids;
}

ReefPlan read_reef(Field const& row, CastIds const& cast) {
    return {row["zone"].text(longest_name),
            static_cast<Water>(row["water"].choice(water_names)),
            ids_among(row["ghosts"], cast.all, max_ghosts),
            count_in(row, "light", max_light),
            {count_in(row, "kelp", most_of_a_tile), count_in(row, "currents", most_of_a_tile),
             count_in(row, "whirlpools", 2), count_in(row, "buoys", most_of_a_tile),
             count_in(row, "vaults", most_of_a_tile)}};
}

CheckedMap checked_lair(Field const& field, CastIds const& cast) {
    constexpr int longest = (max_map_side + 2) * (max_map_side + 20);
    return read_map(field.prose(longest), {}, cast);
}

Map read_lair(Field const& field, CastIds const& cast) {
    CheckedMap checked = checked_lair(field, cast);
    if (Problem const* const error = checked.first_error())
        field.refuse(tr("'{}' is no sound map: at its line {}, {}", field.name(), error->place.line,
                        error->message));
    if (checked.maze.is_puzzle)
        field.refuse(tr("'{}' is a puzzle; remove its 'E', or write 'goal: exit'", field.name()));
    if (!checked.maze.map.lamp.empty() || !checked.maze.map.fittings.empty())
        field.refuse(tr("'{}' can have no 'lamp' or 'fittings', since the submarine brings its "
                        "own; remove them",
                        field.name()));
    return std::move(checked.maze.map);
}

Hazard read_hazard(Field const& row, std::string id) {
    return {read_label(row, std::move(id)), count_in(row, "light", max_light),
            count_in(row, "air", max_seconds), count_in(row, "twins", max_ghosts),
            count_in(row, "currents", most_of_a_tile)};
}

Submarine read_submarine(Field const& row, std::string id, CastIds const& cast) {
    row.expect_keys(std::to_array<std::string_view>({"start", "stars", "light", "lives"}));
    Submarine submarine{std::move(id),
                        read_name(row),
                        row["start"].text(longest_line),
                        row["drawback"].text(longest_line),
                        row["lives"].integer(1, 99),
                        id_among(row["tool"], cast.tools)};
    if (auto const fittings = row.find("fittings"))
        submarine.fittings = fittings_among(*fittings, cast.passives, most_starting_fittings);
    submarine.light = count_in(row, "light", max_light);
    submarine.stars = count_in(row, "stars", most_rows);
    submarine.depth = count_in(row, "depth", max_reefs + 1);
    return submarine;
}

} // namespace

DescentRules read_descent(Field const& table, CastIds const& cast) {
    constexpr int most_listed = 100;
    DescentRules descent;
    descent.open_percent = table["open_percent"].integer(1, 100);
    for (Field const& row : table["reefs"].items(1, max_reefs))
        descent.reefs.push_back(read_reef(row, cast));
    descent.lair = read_lair(table["lair"], cast);
    descent.passives = fittings_among(table["passives"], cast.passives, most_listed);
    descent.tools = fittings_among(table["tools"], cast.tools, most_listed);
    descent.riches = id_among(table["riches"], cast.passives);
    for (Field const& kind : table["second_rewards"].items(1, most_listed))
        descent.second_rewards.push_back(static_cast<Reward>(kind.choice(dealt_reward_names)));
    descent.hull = read_label(table["hull"], "hull");
    descent.surface = read_label(table["surface"], "surface");

    std::vector<std::string> ids;
    for (Field const& row : table["hazard"].items(2, most_listed))
        descent.hazards.push_back(read_hazard(row, ids.emplace_back(read_id(row, ids))));
    ids.clear();
    for (Field const& row : table["submarine"].items(1, most_listed))
        descent.submarines.push_back(
            read_submarine(row, ids.emplace_back(read_id(row, ids)), cast));
    return descent;
}

std::optional<Problem> lair_warning(Field const& table, CastIds const& cast) {
    Field const lair = table["lair"];
    std::vector<Problem> const problems = checked_lair(lair, cast).problems;
    if (problems.empty()) return std::nullopt;
    return Problem{Severity::warning, lair.place(),
                   tr("in '{}', at its line {}, {}", lair.name(), problems.front().place.line,
                      problems.front().message)};
}

} // namespace ghostreef
