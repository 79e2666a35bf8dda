#include "ghostreef/store/replay_file.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/map_writer.hpp"
#include "ghostreef/maze/old_names.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/kept_file.hpp"
#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "input_lines.hpp"
#include "json_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

constexpr int replay_version = 2;
constexpr std::string_view replay_kind = "ghostreef replay";

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    for (std::u32string const& line : decode_lines(text)) lines.push_back(to_utf8(line));
    return lines;
}

/// An Endless game carries the mazes that it reached, so that it does not depend on the generator.
std::vector<std::vector<std::string>> maps_of(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    bool const endless = setup.course->mode() == Mode::endless;
    std::vector<std::vector<std::string>> maps(endless ? replay.level - setup.level + 1
                                                       : setup.course->mazes().size());
    for (int i = 0; i < std::ssize(maps); ++i) {
        maps[i] = lines_of(write_map(setup.maze((endless ? setup.level : 1) + i).map));
    }
    return maps;
}

/// From version 2 on the checksum covers the keys too. Only so can a key that was left out be told
/// from one that was damaged.
bool has_checked_keys(Json const& document) {
    return int_in(document, "version", 1) >= 2;
}

/// Of every value but the checksum itself, by key and whatever the layout of the text.
std::string checksum_of(Json const& document) {
    Hasher hasher;
    for (auto const& [key, value] : document.items()) {
        if (has_checked_keys(document) && key != "checksum") hasher.add(key);
    }
    std::vector<Json const*> pending{&document};
    while (!pending.empty()) {
        Json const& value = *pending.back();
        pending.pop_back();
        if (!value.is_structured()) {
            hasher.add(value.is_string() ? value.get<std::string>() : value.dump());
            continue;
        }
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (!value.is_object() || item.key() != "checksum") pending.push_back(&*item);
        }
    }
    return hasher.hex();
}

template <class Enum>
Enum named_in(Json const& document, char const* key, std::span<std::string_view const> names) {
    std::optional<Enum> const value = from_name<Enum>(text_in(document, key), names);
    if (!value) throw Damaged{fmt::format("'{}' is not one of {}", key, fmt::join(names, ", "))};
    return *value;
}

std::string joined_lines(Json const& list, char const* key) {
    return fmt::to_string(fmt::join(texts_of(list, key), "\n"));
}

GameSetup read_setup(Json const& document, int logic) {
    constexpr std::size_t most_tiles = 20'000'000;
    auto const mode = named_in<Mode>(document, "mode", mode_names);
    RuleSet rules = parse_rules(joined_lines(list_in(document, "rules"), "rules"), "rules");
    rules.name = printable(text_in(document, "rules_name"));
    std::vector<Maze> mazes;
    std::size_t tiles = 0;
    for (Json const& lines : list_in(document, "maps")) {
        CheckedMap checked = read_map(joined_lines(lines, "maps"));
        if (!is_playable(checked))
            throw Damaged{fmt::format("its map {} cannot be played", mazes.size() + 1)};
        tiles += checked.maze.map.cells.size();
        if (tiles > most_tiles) throw Damaged{"it has too many maps"};
        mazes.push_back(std::move(checked.maze));
    }
    if (mazes.empty()) throw Damaged{"it has no map"};

    // As text, because many JSON readers round a number of 64 bits.
    auto const seed = parse_number<std::uint64_t>(text_in(document, "seed"));
    if (!seed) throw Damaged{"'seed' is not a number"};
    int const level = int_in(document, "start_level", 1);
    return {
        std::make_shared<Course const>(mode, std::move(mazes), mode == Mode::endless ? level : 1),
        std::move(rules), level, *seed, logic};
}

Recording read_recording(Json const& document) {
    Recording recording{number_in(document, "ticks", 0),
                        {},
                        texts_of(list_in(document, "hashes"), "hashes"),
                        text_in(document, "last_hash")};
    if (std::ssize(recording.hashes) != recording.ticks / ticks_between_hashes) {
        throw Damaged{
            fmt::format("it has {} hashes for {} ticks", recording.hashes.size(), recording.ticks)};
    }
    for (std::string const& line : texts_of(list_in(document, "inputs"), "inputs")) {
        std::optional<InputChange> const change = parse_input_line(line);
        std::int64_t const before = recording.inputs.empty() ? 0 : recording.inputs.back().tick;
        if (!change || change->tick <= before || change->tick > recording.ticks) {
            throw Damaged{fmt::format("its input {} is malformed or out of order",
                                      recording.inputs.size() + 1)};
        }
        recording.inputs.push_back(*change);
    }
    return recording;
}

GameNotes read_notes(Json const& document) {
    auto const has = [&](char const* key) {
        return document.contains(key) || !has_checked_keys(document);
    };
    GameNotes notes{text_in(document, "id")};
    if (!is_game_id(notes.id)) throw Damaged{"'id' is not an id"};
    if (has("practice")) notes.practice = flag_in(document, "practice");
    if (has("assisted")) notes.assisted = flag_in(document, "assisted");
    if (has("speed")) notes.speed = int_in(document, "speed", 1, 100);
    return notes;
}

Replay read_replay(Json const& document) {
    std::string const kind = text_in(document, "kind");
    if (kind != replay_kind && kind != old::replay_kind)
        throw Damaged{"it is another kind of file"};
    int const logic = int_in(document, "logic", 1);
    if (logic > logic_version) {
        throw FromNewerVersion{
            fmt::format("it needs version {} of the game's logic, from a newer ghostreef", logic)};
    }
    Replay replay{read_setup(document, logic),
                  read_recording(document),
                  read_notes(document),
                  named_in<Ending>(document, "end", ending_names),
                  number_in(document, "score", 0),
                  int_in(document, "level", 1)};
    if (replay.level < replay.setup.level) throw Damaged{"it ends before its first level"};

    if (text_in(document, "checksum") == checksum_of(document)) return replay;
    std::optional<std::int64_t> const tick = Timeline{replay.setup, replay.recording}.verify();
    throw Damaged{
        tick ? fmt::format(
                   "its checksum is wrong, and the game differs from the recording at tick {}",
                   *tick)
             : "its checksum is wrong"};
}

} // namespace

Replay replay_of(Timeline const& timeline, GameNotes notes) {
    GameRun const& run = timeline.run();
    return {run.setup(),       timeline.recording(),
            std::move(notes),  run.is_over() ? Ending::game_over : Ending::ticks,
            run.state().score, run.state().level};
}

std::string write_replay(Replay const& replay) {
    GameSetup const& setup = replay.setup;
    std::vector<std::string> inputs(replay.recording.inputs.size());
    std::ranges::transform(replay.recording.inputs, inputs.begin(), write_input_line);

    nlohmann::ordered_json document{{"kind", replay_kind},
                                    {"version", replay_version},
                                    {"logic", setup.logic},
                                    {"id", replay.notes.id},
                                    {"mode", name_of(setup.course->mode())},
                                    {"start_level", setup.level},
                                    {"seed", std::to_string(setup.seed)},
                                    {"practice", replay.notes.practice},
                                    {"assisted", replay.notes.assisted},
                                    {"speed", replay.notes.speed},
                                    {"ticks", replay.recording.ticks},
                                    {"score", replay.score},
                                    {"level", replay.level},
                                    {"end", name_of(replay.ending)},
                                    {"maps", maps_of(replay)},
                                    {"rules_name", setup.rules.name},
                                    {"rules", lines_of(setup.rules.text)},
                                    {"inputs", inputs},
                                    {"hashes", replay.recording.hashes},
                                    {"last_hash", replay.recording.last_hash}};
    document["checksum"] = checksum_of(Json(document));
    // Escaped, since reading turns a no-break space into a space, which would fail the checksum.
    constexpr bool only_ascii = true;
    return document.dump(0, ' ', only_ascii) + '\n';
}

Replay parse_replay(std::string_view bytes, Path const& file) {
    try {
        return read_replay(parse_versioned(bytes, replay_version));
    } catch (FromNewerVersion const& newer) {
        throw FromNewerVersion{fmt::format("{} cannot be played: {}", shown(file), newer.what())};
    } catch (UserError const& cause) {
        throw Damaged{fmt::format("{} is not a whole replay: {}", shown(file), cause.what())};
    }
}

Replay load_replay(Path const& file) {
    return parse_replay(read_whole_file(file, std::size_t{64} << 20U), file);
}

Timeline play_through(Replay const& replay, Path const& file) {
    Timeline timeline{replay.setup, replay.recording};
    if (std::optional<std::int64_t> const tick = timeline.verify()) {
        throw UserError{
            fmt::format("{} differs from its recording at tick {}", shown(file), *tick)};
    }
    return timeline;
}

} // namespace ghostreef
