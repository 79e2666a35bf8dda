#include "ghostreef/store/rules_file.hpp"

#include "ghostreef/maze/text.hpp"
#include "toml_fields.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

constexpr int rules_format = 1;
constexpr int most_points = 100'000'000;
constexpr int most_rows = 1000;
constexpr std::array<std::string_view, 11> top_keys{"format", "lives",  "reference_dots", "levels",
                                                    "waves",  "pacman", "ghosts",         "house",
                                                    "points", "fruit",  "pauses"};

Ticks seconds(Field const& field, Ticks least = 1) {
    return field.scaled(ticks_per_second, least, 3600 * ticks_per_second);
}

Units tiles(Field const& field, Units most) {
    return field.scaled(tile_units, 0, most);
}

Units speed(Field const& field) {
    return field.integer(1, max_speed);
}

int dots(Field const& field) {
    return field.integer(0, max_walkable);
}

int points(Field const& field) {
    return field.integer(0, most_points);
}

ReleaseDots release_dots(Field const& field) {
    std::vector<Field> const items = field.items(3, 3);
    return {dots(items[0]), dots(items[1]), dots(items[2])};
}

/// Rows that each hold from a level on. `read_rest` makes one from its field and first level.
template <class ReadRest>
auto read_stages(Field const& field, ReadRest const& read_rest) {
    std::vector<decltype(read_rest(field, 1))> stages;
    for (Field const& row : field.items(1, most_rows)) {
        Field const first = row["from_level"];
        int const level = first.integer(1, last_level);
        if (stages.empty() && level != 1) first.refuse("must be 1 in the first row");
        if (!stages.empty() && level <= stages.back().from_level) {
            first.refuse("must be higher than in the row before");
        }
        stages.push_back(read_rest(row, level));
    }
    return stages;
}

Difficulty read_difficulty(Field const& row) {
    std::vector<Field> const column = row.called("a row of levels").items(13, 13);
    return {
        .bonus = static_cast<Bonus>(column[0].called("fruit").choice(bonus_names)),
        .bonus_points = points(column[1].called("fruit points")),
        .player_speed = speed(column[2].called("pacman speed")),
        .ghost_speed = speed(column[3].called("ghost speed")),
        .tunnel_speed = speed(column[4].called("tunnel speed")),
        .frenzy =
            {{{dots(column[5].called("elroy 1 dots")), speed(column[6].called("elroy 1 speed"))},
              {dots(column[7].called("elroy 2 dots")), speed(column[8].called("elroy 2 speed"))}}},
        .fright_player_speed = speed(column[9].called("fright pacman speed")),
        .fright_ghost_speed = speed(column[10].called("fright ghost speed")),
        .fright = seconds(column[11].called("fright seconds"), 0),
        .flashes = column[12].called("flashes").integer(0, 100),
    };
}

Waves read_waves(Field const& row, int from_level) {
    Waves waves{from_level, {}};
    for (Field const& length : row["seconds"].items(0, most_rows)) {
        waves.lengths.push_back(seconds(length));
    }
    return waves;
}

Rules::Player read_player(Field const& table) {
    return {
        .turn_reach = tiles(table["turn_reach_tiles"], max_map_side * tile_units),
        .second_turn_reach = tiles(table["second_turn_tiles"], max_map_side * tile_units),
        .late_turn = tiles(table["late_turn_tiles"], max_late_turn),
        .turn_gain = tiles(table["turn_gain_tiles"], tile_units),
        .gain_per_tick = table["turn_gain_speed"].integer(1, max_gain_per_tick),
        .dot_stall = table["dot_stall_ticks"].integer(0, ticks_per_second),
        .power_dot_stall = table["power_dot_stall_ticks"].integer(0, ticks_per_second),
    };
}

Rules::Ghosts read_ghosts(Field const& file) {
    Field const shared = file["ghosts"];
    Rules::Ghosts ghosts{
        .steering = static_cast<Steering>(shared["steering"].choice(steering_names)),
        .walkable_corners = shared["walkable_corners"].boolean(),
        .up_is_also_left = shared["up_is_also_left"].boolean(),
        .flash = seconds(shared["flash_seconds"], 2),
        .homing_speed = shared["eyes_speed"].integer(1, max_homing_speed),
        .revive_wait = seconds(shared["revive_seconds"]),
        .revive_distance = tiles(shared["revive_tiles"], max_map_side * tile_units),
        .pinky_tiles_ahead = file["pinky"]["tiles_ahead"].integer(0, max_map_side),
        .inky_tiles_ahead = file["inky"]["tiles_ahead"].integer(0, max_map_side),
        .clyde_shy_tiles = file["clyde"]["shy_tiles"].integer(0, 2 * max_map_side),
        .greendy_dots_left = dots(file["greendy"]["dots_left"]),
        .greendy_rush = seconds(file["greendy"]["rush_seconds"]),
        .greendy_rush_percent = file["greendy"]["rush_percent"].integer(100, max_rush_percent),
        .friendy_anger = seconds(file["friendy"]["anger_seconds"], 0),
    };
    for (std::size_t i = 0; i < max_ghosts; ++i) {
        Field const table = file[ghost_names[i]];
        ghosts.from_level[i] = table["from_level"].integer(0, last_level);
        if (i >= ghosts.corner_offsets.size()) continue;
        std::vector<Field> const corner = table["corner_offset"].items(2, 2);
        ghosts.corner_offsets[i] = {corner[0].integer(-max_map_side, max_map_side),
                                    corner[1].integer(-max_map_side, max_map_side)};
    }
    return ghosts;
}

Rules::HouseRules read_house(Field const& table) {
    auto const read_release = [](Field const& row, int from_level) {
        return Release{from_level, release_dots(row["dots"]), seconds(row["patience_seconds"])};
    };
    return {speed(table["speed"]), release_dots(table["dots_after_death"]),
            read_stages(table["release"], read_release)};
}

Rules::Points read_points(Field const& table) {
    Rules::Points values{
        points(table["dot"]), points(table["power_dot"]), {}, points(table["extra_life"])};
    for (Field const& item : table["ghosts"].items(1, max_ghosts))
        values.ghosts.push_back(points(item));
    return values;
}

Rules::BonusRules read_bonus(Field const& table) {
    Rules::BonusRules bonus{{}, seconds(table["seconds"])};
    for (Field const& item : table["after_dots"].items(0, 100)) {
        bonus.after_dots.push_back(item.integer(1, max_walkable));
    }
    return bonus;
}

Rules::Pauses read_pauses(Field const& table) {
    return {seconds(table["ready_seconds"]), seconds(table["ghost_eaten_seconds"]),
            seconds(table["dying_seconds"]), seconds(table["cleared_seconds"])};
}

// Score tables are filed under the fingerprint of the values in the order in which they are read
// here, so that order must not change.
Rules read_rules(Field const& file) {
    file.expect_keys(ghost_names);
    file.expect_keys(top_keys);
    Field const format = file["format"];
    if (format.integer(1, last_level) > rules_format) {
        format.refuse(
            fmt::format("is newer than this ghostreef, which reads format {}", rules_format));
    }
    Rules rules{
        .lives = file["lives"].integer(1, 99),
        .reference_dots = file["reference_dots"].integer(1, max_walkable),
        .player = read_player(file["pacman"]),
        .ghosts = read_ghosts(file),
        .house = read_house(file["house"]),
        .points = read_points(file["points"]),
        .bonus = read_bonus(file["fruit"]),
        .pauses = read_pauses(file["pauses"]),
        .waves = read_stages(file["waves"], read_waves),
        .levels = {},
    };
    for (Field const& row : file["levels"].items(1, most_rows)) {
        rules.levels.push_back(read_difficulty(row));
    }
    file.refuse_unread_keys();
    return rules;
}

} // namespace

RuleSet parse_rules(std::string_view bytes, Path const& file) {
    std::vector<std::u32string> const lines = decode_lines(bytes);
    std::string text;
    for (std::u32string const& line : lines) text += to_utf8(line) + '\n';
    try {
        Field const document = Field::parse(text);
        auto values = std::make_shared<Rules const>(read_rules(document));
        return {shown(file.stem()), document.fingerprint(), std::move(values), text};
    } catch (FieldError const& error) {
        Problem problem{Severity::error, error.place, error.message};
        quote_line(problem, lines);
        throw UserError{describe(problem, shown(file))};
    }
}

RuleSet load_rules(std::string_view name_or_path, Folders const& folders) {
    Path file = path_from_utf8(name_or_path);
    std::error_code error;
    if (std::ranges::count(shipped_rules, name_or_path) > 0) {
        file = folders.assets() / "rules" / file.replace_extension(".toml");
    } else if (!std::filesystem::exists(file, error)) {
        throw UserError{
            fmt::format("there are no rules '{}'; give six, classic or a rules file", shown(file))};
    }
    return parse_rules(read_whole_file(file, std::size_t{1} << 20U), file);
}

} // namespace ghostreef
