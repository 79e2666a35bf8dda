#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/base64.hpp"
#include "replays/replay_format.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

OrderedJson lines_of(std::string_view text) {
    OrderedJson lines = OrderedJson::array();
    for (std::u32string const& line : decode_lines(text)) lines.push_back(to_utf8(line));
    return lines;
}

/// Of generated mazes, those that the game has reached.
OrderedJson maps_of(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    std::vector<Map> const& own = setup.mode->maps();
    int const count =
        setup.generates_mazes() ? replay.level - setup.level + 1 : static_cast<int>(own.size());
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

bool uses_fittings(GameSetup const& setup) {
    // The table of a Descent names fittings, whatever mode is played under those rules.
    return setup.rules.values->descent ||
           std::ranges::any_of(setup.mode->maps(), [](Map const& map) {
               return !map.lamp.empty() || !map.fittings.empty();
           });
}

OrderedJson input_lines_of(std::vector<InputChange> const& changes) {
    OrderedJson lines = OrderedJson::array();
    for (InputChange const& change : changes) lines.push_back(write_input_line(change));
    return lines;
}

} // namespace

Replay replay_of(Timeline const& timeline, GameNotes notes) {
    GameRun const& run = timeline.run();
    return {run.setup(),
            timeline.recording(),
            std::move(notes),
            ending_of(run).value_or(Ending::ticks),
            std::max(run.final_score(), run.state().first_half_score),
            std::max(run.state().level, run.state().first_half_level)};
}

void check_recordable(GameSetup const& setup) {
    std::size_t tiles = 0;
    for (Map const& map : setup.mode->maps()) tiles += map.cells.size();
    check_map_totals(setup.mode->maps().size(), tiles);
}

std::string write_replay(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    // The keys are in the order in which people would look for them.
    OrderedJson document{{"kind", replay_kind},
                         {"version", replay_version},
                         {"logic", setup.logic},
                         {"id", replay.notes.id},
                         {"mode", setup.mode->kind().name}};
    if (setup.seats() > 1) document["seating"] = name_of(setup.seating());
    document["start_level"] = setup.level;
    document["seed"] = std::to_string(setup.seed);
    OrderedJson fields = OrderedJson::object();
    setup.mode->store(fields);
    for (auto const& field : fields.items()) {
        if (!field.value().is_null()) document[field.key()] = field.value();
    }
    document["practice"] = replay.notes.practice;
    document["assisted"] = replay.notes.assisted;
    document["speed"] = replay.notes.speed;
    if (replay.notes.junction_assist) document["junction_assist"] = true;
    document["ticks"] = replay.recording.ticks;
    document["score"] = replay.score;
    document["level"] = replay.level;
    document["end"] = name_of(replay.ending);
    // Or the members would be copied each time that the object grows.
    document.get_ref<OrderedJson::object_t&>().reserve(document.size() + 10);
    document["maps"] = maps_of(replay);
    document["rules_name"] = setup.rules.name;
    document["rules"] = lines_of(setup.rules.text);
    if (uses_fittings(setup)) {
        std::string const& own = setup.rules.fittings_text;
        document["fittings"] = lines_of(own.empty() ? common_fittings_text() : own);
    }
    for (auto const& [name, png] : pictures_of(*setup.rules.values))
        document["pictures"][name] = to_base64(png);
    document["inputs"] = input_lines_of(replay.recording.inputs);
    if (setup.seats() > 1)
        document["second_inputs"] = input_lines_of(replay.recording.second_inputs);
    document["hashes"] = replay.recording.hashes;
    document["last_hash"] = replay.recording.last_hash;
    std::string const checksum = checksum_of(document);
    document["checksum"] = checksum;

    // Escaped, since reading turns a no-break space into a space, which would fail the checksum.
    std::string text = document.dump(0, ' ', /*ensure_ascii=*/true) + '\n';
    if (text.size() > most_replay_bytes) {
        throw UserError{tr("the replay of {} ticks would be larger than the limit of {} MiB",
                           replay.recording.ticks, most_replay_bytes >> 20U)};
    }
    return text;
}

} // namespace ghostreef
