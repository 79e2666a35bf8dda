#include "replays/setup_fields.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/base64.hpp"
#include "replays/replay_format.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

bool uses_fittings(GameSetup const& setup) {
    // The table of a Descent names fittings, whatever mode is played under those rules.
    return setup.rules.values->descent ||
           std::ranges::any_of(setup.mode->maps(), [](Map const& map) {
               return !map.lamp.empty() || !map.fittings.empty();
           });
}

PictureFinder carried_pictures(Json const& document) {
    return [&document](std::string const& name) {
        std::optional<std::string> png =
            from_base64(text_in(value_in(document, "pictures"), name.c_str()));
        if (!png) throw Damaged{tr("its picture '{}' is malformed", name)};
        return *std::move(png);
    };
}

} // namespace

OrderedJson lines_of(std::string_view text) {
    OrderedJson lines = OrderedJson::array();
    for (std::u32string const& line : decode_lines(text)) lines.push_back(to_utf8(line));
    return lines;
}

std::string joined_lines(Json const& list, char const* key) {
    // A map or a rules file has at most 1 MiB, which decoding may treble.
    constexpr std::size_t most_bytes = std::size_t{3} << 20U;
    std::string text;
    check_texts(list, key);
    for (Json const& line : list) {
        (text += line.get_ref<std::string const&>()) += '\n';
        if (text.size() > most_bytes)
            throw Damaged{
                tr("'{}' holds a file larger than the limit of {} MiB", key, most_bytes >> 20U)};
    }
    if (!text.empty()) text.pop_back();
    return text;
}

void store_terms(OrderedJson& document, GameSetup const& setup) {
    document["mode"] = setup.mode->kind().name;
    if (setup.seats() > 1) document["seating"] = name_of(setup.seating());
    document["start_level"] = setup.level;
    document["seed"] = std::to_string(setup.seed);
    OrderedJson fields = OrderedJson::object();
    setup.mode->store(fields);
    for (auto const& field : fields.items()) {
        if (!field.value().is_null()) document[field.key()] = field.value();
    }
    document["rules_name"] = setup.rules.name;
}

void store_rules(OrderedJson& document, GameSetup const& setup) {
    document["rules"] = lines_of(setup.rules.text);
    if (uses_fittings(setup)) {
        std::string const& own = setup.rules.fittings_text;
        document["fittings"] = lines_of(own.empty() ? common_fittings_text() : own);
    }
    for (auto const& [name, png] : pictures_of(*setup.rules.values))
        document["pictures"][name] = to_base64(png);
}

OrderedJson maps_of(GameSetup const& setup, int deepest) {
    std::vector<Map> const& own = setup.mode->maps();
    int const count =
        setup.generates_mazes() ? deepest - setup.level + 1 : static_cast<int>(own.size());
    OrderedJson maps = OrderedJson::array();
    std::size_t tiles = 0;
    for (int i = 0; i < count; ++i) {
        Map const map = setup.generates_mazes() ? setup.maze(setup.level + i).map : own[i];
        tiles += map.cells.size();
        check_map_totals(count, tiles);
        maps.push_back(lines_of(write_map(map)));
    }
    return maps;
}

void check_logic(Json const& document) {
    int const logic = int_in(document, "logic", 1);
    if (logic > logic_version) {
        throw FromNewerVersion{
            tr("it needs version {} of the game's logic, from a newer ghostreef", logic)};
    }
}

RuleSet stored_rules(Json const& document) {
    return parse_rules(
        joined_lines(value_in(document, "rules"), "rules"), "rules", carried_pictures(document),
        document.contains("fittings") ? joined_lines(value_in(document, "fittings"), "fittings")
                                      : "");
}

std::vector<Map> stored_maps(Json const& document) {
    Json const& maps = list_in(document, "maps");
    // Counted before any is built, which takes far longer.
    check_map_totals(maps.size(), 0);
    std::vector<Map> playable;
    std::size_t tiles = 0;
    for (Json const& lines : maps) {
        CheckedMap checked = read_recorded_map(joined_lines(lines, "maps"));
        if (!is_playable(checked))
            throw Damaged{tr("its map {} cannot be played", playable.size() + 1)};
        tiles += checked.maze.map.cells.size();
        check_map_totals(maps.size(), tiles);
        playable.push_back(std::move(checked.maze.map));
    }
    if (playable.empty()) throw Damaged{tr("it has no map")};
    return playable;
}

GameSetup stored_setup(Json const& document, RuleSet rules, std::vector<Map> maps) {
    rules.name = printable(text_in(document, "rules_name"));
    // As text, because many JSON readers round a number of 64 bits.
    auto const seed = parse_number<std::uint64_t>(text_in(document, "seed"));
    if (!seed) throw Damaged{tr("'seed' is not a number")};
    GameSetup setup{stored_mode(document, std::move(maps)), std::move(rules),
                    int_in(document, "start_level", 1), *seed, int_in(document, "logic", 1)};
    setup.mode->check(setup);
    return setup;
}

void check_descent(GameSetup const& setup, int deepest) {
    std::optional<DescentRules> const& descent = setup.rules.values->descent;
    if (!descent || !setup.is_descent()) return;
    int const lair = descent->lair_level();
    int const stored = setup.level - 1 + static_cast<int>(setup.mode->maps().size());
    if (std::max(deepest, stored) > lair) throw Damaged{tr("the Descent ends at depth {}", lair)};
    for (int level = setup.level; level <= std::min(stored, lair - 1); ++level) {
        if (setup.maze(level).shafts.size() < 2)
            throw Damaged{tr("its map {} cannot be played", level - setup.level + 1)};
    }
}

} // namespace ghostreef
