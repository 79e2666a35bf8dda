#include "ghostreef/store/rules/rules_file.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "migrations/old_rules.hpp"
#include "rules/picture_reader.hpp"
#include "rules/rule_values.hpp"

#include <compiled_rules.inc>
#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int rules_format = 2;
constexpr int most_points = 100'000'000;
constexpr std::array<std::string_view, 9> top_keys{
    "format", "lives", "reference_dots", "levels", "waves", "ghosts", "house", "points", "pauses"};

/// The words that differ between the formats.
struct Spelling {
    std::string_view player = "player";
    std::string_view bonus = "bonus";
    std::string_view homing_speed = "homing_speed";
    std::span<std::string_view const> bonuses = bonus_names;
};

constexpr Spelling old_spelling{old::player, old::bonus, old::homing_speed, old::bonus_names};

constexpr auto base_names =
    std::to_array<std::string_view>({"gentle", "six", "abyss", "shoal", "descent"});

std::string_view compiled_text(std::string_view name) {
    return std::ranges::find(compiled_rules, name, [](auto const& row) { return row.first; })
        ->second;
}

/// Fills in what the file takes from others. Returns whether it is based on any.
bool resolve_base(Field& file) {
    bool is_based = false;
    // A base may have a base, whose name the file then inherits.
    while (std::optional<Field> const name = file.find("based_on")) {
        if (auto const format = file.find("format"); format && format->integer(1, last_level) == 1)
            name->refuse(tr("'{}' needs 'format = 2'", name->name()));
        std::string const base = ascii_lowercase(name->text(longest_line));
        if (std::ranges::count(base_names, base) == 0) {
            name->refuse(tr(R"('{}' must be one of "{}"; to build on a file of your own, copy it)",
                            name->name(), fmt::join(base_names, "\", \"")));
        }
        file.inherit(Field::parse(compiled_text(base)), "based_on");
        is_based = true;
    }
    return is_based;
}

std::vector<Fitting> fittings_in(std::string_view text) {
    Field const file = Field::parse(text);
    std::vector<Fitting> fittings;
    add_fittings(file["fitting"], fittings);
    file.refuse_unread_keys();
    return fittings;
}

Units tiles(Field const& field, Units most) {
    return field.scaled(tile_units, 0, most);
}

Units speed(Field const& field) {
    return field.integer(1, max_speed);
}

int points(Field const& field) {
    return field.integer(0, most_points);
}

Difficulty read_difficulty(Field const& row, Spelling const& spelling) {
    std::vector<Field> const column = row.called(tr("a row of levels")).items(13, 13);
    return {
        .bonus = static_cast<Bonus>(column[0].called("bonus").choice(spelling.bonuses)),
        .bonus_points = points(column[1].called("bonus points")),
        .player_speed = speed(column[2].called("player speed")),
        .ghost_speed = speed(column[3].called("ghost speed")),
        .tunnel_speed = speed(column[4].called("tunnel speed")),
        .frenzy = {{{dots(column[5].called("frenzy 1 dots")),
                     speed(column[6].called("frenzy 1 speed"))},
                    {dots(column[7].called("frenzy 2 dots")),
                     speed(column[8].called("frenzy 2 speed"))}}},
        .fright_player_speed = speed(column[9].called("fright player speed")),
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

Rules::Ghosts read_ghosts(Field const& table, Spelling const& spelling) {
    return {
        .steering = static_cast<Steering>(table["steering"].choice(steering_names)),
        .walkable_corners = table["walkable_corners"].boolean(),
        .up_is_also_left = table["up_is_also_left"].boolean(),
        .flash = seconds(table["flash_seconds"], 2),
        .homing_speed = table[spelling.homing_speed].integer(1, max_homing_speed),
        .revive_wait = seconds(table["revive_seconds"]),
        .revive_distance = tiles(table["revive_tiles"], max_map_side * tile_units),
    };
}

Patience read_patience(Field const& row, int from_level) {
    return {from_level, seconds(row["seconds"])};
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

/// All but the cast.
Rules read_common_rules(Field const& file, Spelling const& spelling) {
    file.expect_keys(std::array{spelling.player, spelling.bonus});
    Rules rules{
        .lives = file["lives"].integer(1, 99),
        .reference_dots = file["reference_dots"].integer(1, max_walkable),
        .player = read_player(file[spelling.player]),
        .ghosts = read_ghosts(file["ghosts"], spelling),
        .house = {speed(file["house"]["speed"]), {}},
        .points = read_points(file["points"]),
        .bonus = read_bonus(file[spelling.bonus]),
        .pauses = read_pauses(file["pauses"]),
        .cast = {},
        .waves = read_stages(file["waves"], read_waves),
        .levels = {},
    };
    for (Field const& row : file["levels"].items(1, most_rows)) {
        rules.levels.push_back(read_difficulty(row, spelling));
    }
    return rules;
}

void read_additions(Field const& file, Rules& rules) {
    if (auto const bold = file["ghosts"].find("bold_percent"))
        rules.ghosts.bold_percent = bold->integer(0, max_rush_percent);
    if (auto const last = file["points"].find("last_dot")) rules.points.last_dot = points(*last);
    if (auto const tables = file.find("fitting")) add_fittings(*tables, rules.fittings);
    if (auto const table = file.find("descent"))
        rules.descent = read_descent(*table, rules.ghost_ids());
}

/// It also finds a file that was meant to have a base, before any key is called missing.
int read_format(Field const& file) {
    if (auto const format = file.find("format");
        format && format->integer(1, last_level) > rules_format) {
        format->refuse(tr("'{}' is newer than this ghostreef, which reads format {}",
                          format->name(), rules_format));
    }
    file.refuse_slip_for("based_on");
    if (!file.find("lives") && !file.find("levels"))
        file.refuse(tr(R"(most of the rules are missing; begin the file with based_on = "six")"));
    return file["format"].integer(1, rules_format);
}

Rules read_rules(Field const& file, std::vector<Fitting> fittings, PictureFinder const& pictures) {
    file.expect_keys(top_keys);
    int const format = read_format(file);
    Rules rules;
    if (format == 1) {
        file.expect_keys(old::ghost_names);
        if (auto const rows = file.find("ghost"))
            rows->refuse(tr("'{}' tables need 'format = 2'", rows->name()));
        rules = read_common_rules(file, old_spelling);
        OldCast const cast = read_old_cast(file);
        rules.cast = rows_of(cast);
        rules.house.patience = patience_of(cast);
    } else {
        file.expect_keys(std::array{std::string_view{"ghost"}});
        if (Field const ghosts = file["ghosts"]; ghosts.is_list())
            ghosts.refuse(tr("begin each ghost's table with [[ghost]], which has no 's'"));
        rules = read_common_rules(file, {});
        rules.cast = read_cast(file["ghost"], pictures);
        rules.house.patience = read_stages(file["house"]["patience"], read_patience);
    }
    rules.fittings = std::move(fittings);
    if (format > 1) read_additions(file, rules);
    file.refuse_unread_keys();
    return rules;
}

} // namespace

std::string_view common_fittings_text() {
    return compiled_text("fittings");
}

std::vector<Fitting> const& common_fittings() {
    static std::vector<Fitting> const fittings = fittings_in(common_fittings_text());
    return fittings;
}

RuleSet descent_rules() {
    return parse_rules(compiled_text("descent"), "descent");
}

RuleSet parse_rules(std::string_view bytes, Path const& file, PictureFinder const& pictures,
                    std::string const& fittings_text) {
    if (std::optional<Problem> const error = encoding_error(bytes)) throw BadRules{file, *error};
    std::string text = decode_text(std::string{bytes});
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    try {
        Field top = Field::parse(text);
        bool const is_based = resolve_base(top);
        auto const values = std::make_shared<Rules const>(read_rules(
            top, fittings_text.empty() ? common_fittings() : fittings_in(fittings_text), pictures));
        std::optional<Problem> warning = encoding_warning(bytes);
        if (!warning && values->descent)
            warning = lair_warning(top["descent"], values->ghost_ids());
        return {shown(file.stem()),
                fingerprint_of(*values),
                values,
                is_based ? top.as_toml() : text,
                warning,
                fittings_text};
    } catch (FieldError const& error) {
        Problem problem{Severity::error, error.place, error.message};
        quote_line(problem, decode_lines(text));
        throw BadRules{file, problem};
    }
}

Path own_rules_folder(Folders const& folders) {
    return folders.user.empty() ? Path{} : folders.user / "rules";
}

std::vector<Path> list_own_rules(Folders const& folders) {
    std::vector<Path> files = entries_in(own_rules_folder(folders));
    std::erase_if(files, [](Path const& file) {
        return !is_toml_name(shown(file.filename())) || !is_file(file);
    });
    std::ranges::sort(files, {}, [](Path const& file) {
        return std::pair{natural_key(shown(file.stem())), file};
    });
    return files;
}

RuleSet load_rules_file(Path const& file) {
    return parse_rules(read_whole_file(file, std::size_t{1} << 20U), file,
                       pictures_in(file.parent_path()));
}

RuleSet load_rules(std::string_view name_or_path, Folders const& folders) {
    Path file = path_from_utf8(name_or_path);
    if (std::ranges::count(shipped_rules, name_or_path) > 0) {
        file = folders.assets() / "rules" / file.replace_extension(".toml");
    } else if (!path_exists(file)) {
        for (Path const& own : list_own_rules(folders)) {
            for (Path const& name : {own.stem(), own.filename()}) {
                if (folded(shown(name)) == folded(name_or_path)) return load_rules_file(own);
            }
        }
        throw UserError{
            tr("there are no rules '{}'; give six, gentle, abyss, shoal or a rules file",
               shown(file))};
    }
    return load_rules_file(file);
}

} // namespace ghostreef
