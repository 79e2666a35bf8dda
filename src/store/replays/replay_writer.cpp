#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/profile/daily_dive.hpp"
#include "io/json_reader.hpp"
#include "replays/input_lines.hpp"
#include "replays/replay_format.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

Json packed_lines(std::string_view text) {
    Json lines = Json::array();
    for (std::u32string const& line : decode_lines(text)) PackedTexts::append(lines, to_utf8(line));
    return lines;
}

/// An Endless game carries the mazes that it reached, so that it does not depend on the generator.
Json maps_of(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    bool const endless = setup.course->mode() == Mode::endless;
    int const count =
        endless ? replay.level - setup.level + 1 : static_cast<int>(setup.course->maps().size());
    Json maps = Json::array();
    std::size_t tiles = 0;
    for (int i = 0; i < count; ++i) {
        Map const map = endless ? setup.maze(setup.level + i).map : setup.course->maps()[i];
        tiles += map.cells.size();
        check_map_totals(count, tiles);
        maps.push_back(packed_lines(write_map(map)));
    }
    return maps;
}

/// Escaped, since reading turns a no-break space into a space, which would fail the checksum.
std::string ascii_json(Json const& value) {
    constexpr bool only_ascii = true;
    return value.dump(0, ' ', only_ascii);
}

/// A text a line.
void write_packed(std::string& text, PackedTexts texts) {
    auto const is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    text += '[';
    while (!texts.empty()) {
        std::string_view const item = texts.take_first();
        if (std::ranges::all_of(item, is_plain)) {
            text.append("\n\"").append(item) += '"';
        } else {
            (text += '\n') += ascii_json(std::string{item});
        }
        text += texts.empty() ? '\n' : ',';
    }
    text += ']';
}

void write_member(std::string& text, Json const& value) {
    if (value.is_binary()) {
        write_packed(text, {value, ""});
    } else if (value.is_array() && !value.empty()) {
        for (Json const& list : value) {
            text += &list == &value.front() ? "[\n" : ",\n";
            write_packed(text, {list, ""});
        }
        text += "\n]";
    } else {
        text += ascii_json(value);
    }
}

Json packed_inputs(std::vector<InputChange> const& changes) {
    Json lines = Json::array();
    for (InputChange const& change : changes) PackedTexts::append(lines, write_input_line(change));
    return lines;
}

} // namespace

std::optional<Ending> ending_of(GameRun const& run) {
    if (run.is_won()) return Ending::won;
    return run.is_over() ? std::optional{Ending::game_over} : std::nullopt;
}

Replay replay_of(Timeline const& timeline, GameNotes notes) {
    GameRun const& run = timeline.run();
    return {run.setup(),
            timeline.recording(),
            std::move(notes),
            ending_of(run).value_or(Ending::ticks),
            std::max(run.state().score, run.state().first_half_score),
            std::max(run.state().level, run.state().first_half_level)};
}

void check_recordable(GameSetup const& setup) {
    std::size_t tiles = 0;
    for (Map const& map : setup.course->maps()) tiles += map.cells.size();
    check_map_totals(setup.course->maps().size(), tiles);
}

std::string write_replay(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    Json document;
    std::vector<char const*> keys; // In the order in which people would look for them.
    auto const add = [&](char const* key, Json value) -> Json& {
        keys.push_back(key);
        return document[key] = std::move(value);
    };
    add("kind", replay_kind);
    add("version", replay_version);
    add("logic", setup.logic);
    add("id", replay.notes.id);
    add("mode", name_of(setup.course->mode()));
    if (setup.seating != Seating::alone) add("seating", name_of(setup.seating));
    add("start_level", setup.level);
    add("seed", std::to_string(setup.seed));
    if (setup.daily) add("daily", date_text(*setup.daily));
    if (setup.dive) {
        add("pack", setup.dive->pack);
        add("dive", setup.dive->number);
        add("lives", setup.dive->lives);
        if (setup.dive->par_seconds) add("par_seconds", *setup.dive->par_seconds);
    }
    add("practice", replay.notes.practice);
    add("assisted", replay.notes.assisted);
    add("speed", replay.notes.speed);
    if (replay.notes.junction_assist) add("junction_assist", true);
    add("ticks", replay.recording.ticks);
    add("score", replay.score);
    add("level", replay.level);
    add("end", name_of(replay.ending));
    add("maps", maps_of(replay));
    add("rules_name", setup.rules.name);
    add("rules", packed_lines(setup.rules.text));
    add("inputs", packed_inputs(replay.recording.inputs));
    if (setup.seating != Seating::alone)
        add("second_inputs", packed_inputs(replay.recording.second_inputs));
    Json& hashes = add("hashes", Json::array());
    for (std::string const& hash : replay.recording.hashes) PackedTexts::append(hashes, hash);
    add("last_hash", replay.recording.last_hash);
    add("checksum", checksum_of(document));

    std::string text;
    for (char const* const key : keys) {
        text += fmt::format("{}\n\"{}\": ", text.empty() ? '{' : ',', key);
        write_member(text, document[key]);
    }
    text += "\n}\n";
    if (text.size() > most_replay_bytes) {
        throw UserError{tr("the replay of {} ticks would be larger than the limit of {} MiB",
                           replay.recording.ticks, most_replay_bytes >> 20U)};
    }
    return text;
}

} // namespace ghostreef
