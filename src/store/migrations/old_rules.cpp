#include "migrations/old_rules.hpp"

#include "ghostreef/base/old_names.hpp"
#include "rules/rule_values.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

struct Portrait {
    char const* name;
    Look look;
    Rgb color;
    char const* habit;
};

constexpr std::array<Portrait, 6> portraits{{
    {"Shark",
     Look::shark,
     {0x7f, 0xb2, 0xe6},
     "Comes straight for you, and frenzies when few pearls are left."},
    {"Eel", Look::eel, {0xb4, 0xec, 0x51}, "Aims ahead of you, to cut you off."},
    {"Crab", Look::crab, {0xf2, 0xea, 0xd8}, "Closes in from the side away from the shark."},
    {"Shrimp", Look::shrimp, {0xff, 0x9d, 0xb8}, "Bold from afar, but flees when it gets close."},
    {"Squid", Look::squid, {0xb5, 0x8c, 0xff}, "Seeks the glow-weed, eats it, then jets at you."},
    {"Puffer",
     Look::puffer,
     {0x4f, 0xe0, 0xb0},
     "Drifts at random. Fears no flare, and chases you after each."},
}};

constexpr std::array old_queue{old::eel, old::crab, old::shrimp};

OldCast::Dots read_old_dots(Field const& field) {
    std::vector<Field> const items = field.items(3, 3);
    return {dots(items[0]), dots(items[1]), dots(items[2])};
}

std::array<Behaviour, 6> behaviours_of(OldCast const& cast) {
    using enum Target::Kind;
    using Cause = Temper::Cause;
    return {{
        {.start = Start::outside_left, .corner = Corner::top_right, .temper = {Cause::few_dots}},
        {.seat = 2, .corner = Corner::top_left, .chase = {ahead, cast.tiles_ahead}},
        {.seat = 1,
         .corner = Corner::bottom_right,
         .chase = {pincer, cast.pincer_tiles, old::shark}},
        {.seat = 4,
         .corner = Corner::bottom_left,
         .chase = {shy, cast.shy_tiles},
         .holds_back_frenzy = true},
        {.seat = 3,
         .releases = {{.dots_left = cast.dots_left}},
         .scatter = {bait},
         .temper = {Cause::bait, cast.rush, cast.rush_percent}},
        {.start = Start::outside_right,
         .scatter = {random},
         .temper = {Cause::flare, cast.anger},
         .fears_flare = false},
    }};
}

} // namespace

OldCast read_old_cast(Field const& file) {
    auto const table = [&](int role) { return file[old::ghost_names[role]]; };
    auto const read_stage = [](Field const& row, int from_level) {
        return OldCast::Stage{from_level, read_old_dots(row["dots"]),
                              seconds(row["patience_seconds"])};
    };
    OldCast cast{
        .tiles_ahead = tiles_ahead(table(old::eel)["tiles_ahead"]),
        .pincer_tiles = tiles_ahead(table(old::crab)["tiles_ahead"]),
        .shy_tiles = shy_tiles(table(old::shrimp)["shy_tiles"]),
        .dots_left = dots(table(old::squid)["dots_left"]),
        .rush = seconds(table(old::squid)["rush_seconds"]),
        .rush_percent = rush_percent(table(old::squid)["rush_percent"]),
        .anger = seconds(table(old::puffer)["anger_seconds"], 0),
        .dots_after_death = read_old_dots(file["house"]["dots_after_death"]),
        .stages = read_stages(file["house"]["release"], read_stage),
    };
    for (int role = 0; role < std::ssize(cast.from_level); ++role) {
        cast.from_level[role] = first_level(table(role)["from_level"]);
    }
    for (int role = 0; role < std::ssize(cast.corner_offsets); ++role) {
        cast.corner_offsets[role] = corner_offset(table(role)["corner_offset"]);
    }
    return cast;
}

std::vector<Character> rows_of(OldCast const& cast) {
    std::vector<Character> rows;
    for (Behaviour const& behaviour : behaviours_of(cast)) {
        std::size_t const role = rows.size();
        auto const [name, look, color, habit] = portraits[role];
        Character& row = rows.emplace_back(Character{behaviour, name, look, color, habit});
        row.id = old::ghost_ids[role];
        row.from_level = cast.from_level[role];
        if (role < cast.corner_offsets.size()) row.corner_offset = cast.corner_offsets[role];
    }
    for (std::size_t place = 0; place < old_queue.size(); ++place) {
        std::vector<Release>& releases = rows[old_queue[place]].releases;
        releases.clear();
        for (OldCast::Stage const& stage : cast.stages) {
            releases.push_back({stage.from_level, stage.dots[place], cast.dots_after_death[place]});
        }
    }
    return rows;
}

std::vector<Patience> patience_of(OldCast const& cast) {
    std::vector<Patience> patience(cast.stages.size());
    std::ranges::transform(cast.stages, patience.begin(), [](OldCast::Stage const& stage) {
        return Patience{stage.from_level, stage.patience};
    });
    return patience;
}

// It picks the numbers from where they would stand, and sees whether they give the same rows again.
std::optional<OldCast> as_old_cast(Rules const& rules) {
    std::vector<Character> const& rows = rules.cast;
    if (rows.size() != old::ghost_ids.size()) return std::nullopt;
    OldCast cast{
        .tiles_ahead = rows[old::eel].chase.tiles,
        .pincer_tiles = rows[old::crab].chase.tiles,
        .shy_tiles = rows[old::shrimp].chase.tiles,
        .dots_left = rows[old::squid].releases.front().dots_left.value_or(0),
        .rush = rows[old::squid].temper.length,
        .rush_percent = rows[old::squid].temper.speed_percent,
        .anger = rows[old::puffer].temper.length,
    };
    std::ranges::transform(rows, cast.from_level.begin(), &Behaviour::from_level);
    std::ranges::transform(std::span{rows}.first(cast.corner_offsets.size()),
                           cast.corner_offsets.begin(), &Behaviour::corner_offset);
    for (auto const [from_level, length] : rules.house.patience) {
        cast.stages.push_back({from_level, {}, length});
    }
    for (std::size_t place = 0; place < old_queue.size(); ++place) {
        std::vector<Release> const& releases = rows[old_queue[place]].releases;
        if (releases.size() != cast.stages.size()) return std::nullopt;
        cast.dots_after_death[place] = releases.front().after_death;
        for (std::size_t i = 0; i < releases.size(); ++i)
            cast.stages[i].dots[place] = releases[i].dots_eaten;
    }
    auto const behave_alike = [](Behaviour const& a, Behaviour const& b) { return a == b; };
    if (!std::ranges::equal(rows, rows_of(cast), behave_alike)) return std::nullopt;
    return cast;
}

} // namespace ghostreef
