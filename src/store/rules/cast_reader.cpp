#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "rules/picture_reader.hpp"
#include "rules/rule_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr auto ghost_keys = std::to_array<std::string_view>({"id",
                                                             "name",
                                                             "look",
                                                             "colour",
                                                             "picture",
                                                             "habit",
                                                             "from_level",
                                                             "start",
                                                             "seat",
                                                             "release",
                                                             "corner",
                                                             "corner_offset",
                                                             "scatter",
                                                             "chase",
                                                             "roused",
                                                             "fears_flare",
                                                             "holds_back_frenzy",
                                                             "speed_percent",
                                                             "length",
                                                             "phases"});

std::string id_in(Field const& field) {
    return ascii_lowercase(field.text(longest_name));
}

std::vector<std::string> read_ids(std::vector<Field> const& rows) {
    std::vector<std::string> ids;
    for (Field const& row : rows) {
        row.expect_keys(ghost_keys);
        Field const field = row["id"];
        std::string const id = read_id(row, ids);
        if (old::ghost_id_for(id) != id) {
            field.refuse(tr("'{}' is what older maps call '{}'; choose another", field.name(),
                            old::ghost_id_for(id)));
        }
        ids.push_back(id);
    }
    return ids;
}

Role read_partner(Field const& field, std::vector<std::string> const& ids) {
    auto const partner = std::ranges::find(ids, id_in(field));
    if (partner == ids.end()) {
        field.refuse(tr("'{}' must be the id of a ghost: {}", field.name(), fmt::join(ids, ", ")));
    }
    return static_cast<Role>(partner - ids.begin());
}

Target read_target(Field const& table, std::vector<std::string> const& ids) {
    using enum Target::Kind;
    Target target{static_cast<Target::Kind>(table["target"].choice(target_names))};
    if (target.kind == ahead || target.kind == pincer) target.tiles = tiles_ahead(table["tiles"]);
    if (target.kind == shy) target.tiles = shy_tiles(table["tiles"]);
    if (target.kind == pincer) target.partner = read_partner(table["partner"], ids);
    return target;
}

Target read_chase(Field const& table, std::vector<std::string> const& ids) {
    Target const chase = read_target(table, ids);
    if (chase.kind == Target::Kind::bait) {
        Field const target = table["target"];
        target.refuse(
            tr(R"('{}' cannot be "bait", which is gone once it is eaten)", target.name()));
    }
    return chase;
}

Temper read_temper(Field const& table) {
    Temper temper{static_cast<Temper::Cause>(table["by"].choice(cause_names))};
    if (!temper.is_timed()) return temper;
    bool const is_for_good = temper.cause == Temper::Cause::key && !table.find("seconds");
    temper.length = is_for_good
                        ? Temper::for_good
                        : seconds(table["seconds"], temper.cause == Temper::Cause::flare ? 0 : 1);
    if (auto const percent = table.find("speed_percent"))
        temper.speed_percent = rush_percent(*percent);
    return temper;
}

Release read_release(Field const& row, int from_level) {
    if (auto const left = row.find("dots_left")) {
        if (row.find("dots_eaten") || row.find("after_death")) {
            left->refuse(tr("'{}' stands alone; remove it, or 'dots_eaten' and 'after_death'",
                            left->name()));
        }
        return {.from_level = from_level, .dots_left = dots(*left)};
    }
    Field const eaten = row["dots_eaten"];
    return {from_level, dots(eaten), dots(row.find("after_death").value_or(eaten))};
}

void read_entrance(Field const& row, Behaviour& ghost) {
    if (auto const level = row.find("from_level")) ghost.from_level = first_level(*level);
    if (auto const start = row.find("start"))
        ghost.start = static_cast<Start>(start->choice(start_names));
    if (auto const seat = row.find("seat")) ghost.seat = seat->integer(1, max_ghosts);
    if (auto const release = row.find("release"))
        ghost.releases = read_stages(*release, read_release);
    if (auto const holds = row.find("holds_back_frenzy"))
        ghost.holds_back_frenzy = holds->boolean();
}

void read_hunt(Field const& row, std::vector<std::string> const& ids, Behaviour& ghost) {
    if (auto const corner = row.find("corner"))
        ghost.corner = static_cast<Corner>(corner->choice(corner_names));
    if (auto const offset = row.find("corner_offset")) ghost.corner_offset = corner_offset(*offset);
    if (auto const roused = row.find("roused")) ghost.temper = read_temper(*roused);
    if (auto const fears = row.find("fears_flare")) ghost.fears_flare = fears->boolean();
    ghost.scatter = read_target(row["scatter"], ids);
    ghost.chase = read_chase(row["chase"], ids);

    if (ghost.scatter.kind == Target::Kind::bait && ghost.temper.cause != Temper::Cause::bait) {
        Field const target = row["scatter"]["target"];
        target.refuse(tr(
            R"('{}' can be "bait" only with a line such as roused = {{ by = "bait", seconds = 2 }})",
            target.name()));
    }
}

/// A phase has what it leaves out from the one before.
void read_body(Field const& row, std::vector<std::string> const& ids, Character& ghost) {
    constexpr int most_later_phases = 8;
    auto const percent = [](Field const& field) { return field.integer(10, max_rush_percent); };
    if (auto const speed = row.find("speed_percent")) ghost.speed_percent = percent(*speed);
    if (auto const length = row.find("length")) ghost.length = length->integer(0, max_ghost_length);
    std::optional<Field> const phases = row.find("phases");
    if (!phases) return;
    GhostPhase phase{ghost.length, ghost.speed_percent, ghost.chase};
    for (Field const& table : phases->items(0, most_later_phases)) {
        if (ghost.length == 0)
            phases->refuse(tr("'{}' is for a ghost with a 'length'; give it one", phases->name()));
        if (!ghost.fears_flare) {
            row["fears_flare"].refuse(tr("a ghost that fears no flare is never bitten, and never "
                                         "reaches its 'phases'; write 'phases = []'"));
        }
        if (auto const length = table.find("length"))
            phase.length = length->integer(1, max_ghost_length);
        if (auto const speed = table.find("speed_percent")) phase.speed_percent = percent(*speed);
        if (auto const chase = table.find("chase")) phase.chase = read_chase(*chase, ids);
        ghost.later_phases.push_back(phase);
        std::optional<Field> const call = table.find("call");
        ghost.calls.push_back(call ? call->text(longest_name) : "");
    }
}

Rgb read_color(Field const& code) {
    std::optional<Rgb> const color = parse_color(code.text(longest_line));
    if (!color)
        code.refuse(tr(R"('{}' must be written as "#rrggbb", such as "#7fb2e6")", code.name()));
    return *color;
}

void read_looks(Field const& row, PictureFinder const& pictures, Character& ghost) {
    ghost.name = read_name(row);
    if (auto const habit = row.find("habit")) ghost.habit = habit->text(longest_line);
    if (auto const file = row.find("picture")) {
        ghost.picture = std::make_shared<GhostPicture const>(read_picture(*file, pictures));
        ghost.color = color_of_picture(*ghost.picture);
    } else {
        row.refuse_slip_for("picture");
        row.refuse_slip_for("look");
        if (!row.find("look"))
            row.refuse(tr("'{}.look' is missing; add it, or a 'picture'", row.name()));
    }
    if (!ghost.picture || row.find("look"))
        ghost.look = static_cast<Look>(row["look"].choice(look_names));

    // Maps take either spelling too.
    std::string_view const key = !row.find("colour") && row.find("color") ? "color" : "colour";
    if (!ghost.picture || row.find(key)) ghost.color = read_color(row[key]);
}

} // namespace

std::vector<Character> read_cast(Field const& tables, PictureFinder const& pictures) {
    std::vector<Field> const rows = tables.items(1, most_rows);
    if (rows.size() > max_ghosts) {
        Field const& ninth = rows[max_ghosts];
        ninth.refuse(tr("'{}' is a ninth one; eight is the most", ninth.name()));
    }
    std::vector<std::string> const ids = read_ids(rows);
    std::vector<Character> cast(rows.size());
    for (std::size_t role = 0; role < rows.size(); ++role) {
        cast[role].id = ids[role];
        read_looks(rows[role], pictures, cast[role]);
        read_entrance(rows[role], cast[role]);
        read_hunt(rows[role], ids, cast[role]);
        read_body(rows[role], ids, cast[role]);
    }
    return cast;
}

} // namespace ghostreef
