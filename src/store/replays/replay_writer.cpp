#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "replays/replay_format.hpp"
#include "replays/setup_fields.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

OrderedJson input_lines_of(std::vector<InputChange> const& changes) {
    OrderedJson lines = OrderedJson::array();
    for (InputChange const& change : changes) lines.push_back(write_input_line(change));
    return lines;
}

} // namespace

Replay replay_of(Timeline const& timeline, GameNotes notes) {
    GameRun const& run = timeline.run();
    return {run.setup(),      timeline.recording(),
            std::move(notes), ending_of(run).value_or(Ending::ticks),
            run.best_score(), std::max(run.state().level, run.state().first_half_level)};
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
                         {"id", replay.notes.id}};
    store_terms(document, setup);
    document["practice"] = replay.notes.practice;
    document["assisted"] = replay.notes.assisted || replay.recording.has_orders_or_reseeds();
    document["speed"] = replay.notes.speed;
    if (replay.notes.junction_assist) document["junction_assist"] = true;
    store_program_names(document, replay.notes);
    document["ticks"] = replay.recording.ticks;
    document["score"] = replay.score;
    document["level"] = replay.level;
    document["end"] = name_of(replay.ending);
    // Or the members would be copied each time that the object grows.
    document.get_ref<OrderedJson::object_t&>().reserve(document.size() + 10);
    document["maps"] = maps_of(setup, replay.level);
    store_rules(document, setup);
    document["inputs"] = input_lines_of(replay.recording.inputs);
    if (setup.seats() > 1)
        document["second_inputs"] = input_lines_of(replay.recording.second_inputs);
    for (Reseed const reseed : replay.recording.reseeds)
        document["reseeds"].push_back(write_reseed_line(reseed));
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

std::string write_empty_replay(GameSetup const& setup) {
    return write_replay(replay_of(Timeline{setup}, {.id = "0000000000000000", .assisted = true}));
}

} // namespace ghostreef
