#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/game/state.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/rules/ghost_pictures.hpp"
#include "io/toml_fields.hpp"

#include <vector>

namespace ghostreef {

// The kinds of value that a rules file holds, each with its limits.

inline constexpr int most_rows = 1000;
inline constexpr int longest_name = 40;
inline constexpr int longest_line = 120;

inline Ticks seconds(Field const& field, Ticks least = 1) {
    return field.scaled(ticks_per_second, least, 3600 * ticks_per_second);
}

inline int dots(Field const& field) {
    return field.integer(0, max_walkable);
}

inline int first_level(Field const& field) {
    return field.integer(0, last_level);
}

inline int tiles_ahead(Field const& field) {
    return field.integer(0, max_map_side);
}

inline int shy_tiles(Field const& field) {
    return field.integer(0, 2 * max_map_side);
}

inline int rush_percent(Field const& field) {
    return field.integer(100, max_rush_percent);
}

inline Tile corner_offset(Field const& field) {
    std::vector<Field> const items = field.items(2, 2);
    return {items[0].integer(-max_map_side, max_map_side),
            items[1].integer(-max_map_side, max_map_side)};
}

/// Rows that each hold from a level on. `read_rest` makes one from its field and first level.
template <class ReadRest>
auto read_stages(Field const& field, ReadRest const& read_rest) {
    std::vector<decltype(read_rest(field, 1))> stages;
    for (Field const& row : field.items(1, most_rows)) {
        Field const first = row["from_level"];
        int const level = first.integer(1, last_level);
        if (stages.empty() && level != 1)
            first.refuse(tr("'{}' must be 1 in the first row", first.name()));
        if (!stages.empty() && level <= stages.back().from_level) {
            first.refuse(tr("'{}' must be higher than in the row before", first.name()));
        }
        stages.push_back(read_rest(row, level));
    }
    return stages;
}

// Of a table that has them.
std::string read_id(Field const& row, std::span<std::string const> taken);
std::string read_name(Field const& row);
Label read_label(Field const& row, std::string id);

/// Reads `[[fitting]]` tables. Each replaces one that is there with its id.
void add_fittings(Field const& tables, std::vector<Fitting>& fittings);

DescentRules read_descent(Field const& table, CastIds const& cast);

/// The first that the checker has for its lair.
std::optional<Problem> lair_warning(Field const& table, CastIds const& cast);

/// The `[[ghost]]` tables of a rules file.
std::vector<Character> read_cast(Field const& tables, PictureFinder const& pictures);

} // namespace ghostreef
