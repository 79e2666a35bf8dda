#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/versioned_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "ghostreef/store/profile/daily_dive.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/json_reader.hpp"
#include "replays/input_lines.hpp"
#include "replays/replay_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace ghostreef {
namespace {

template <class Enum>
Enum named_in(Json const& document, char const* key, std::span<std::string_view const> names) {
    std::optional<Enum> const value = from_name<Enum>(text_in(document, key), names);
    if (!value) throw Damaged{tr("'{}' is not one of {}", key, fmt::join(names, ", "))};
    return *value;
}

Json const& value_in(Json const& document, char const* key) {
    if (!document.contains(key)) throw Damaged{tr("'{}' is missing", key)};
    return document[key];
}

PackedTexts texts_in(Json const& document, char const* key) {
    return {value_in(document, key), key};
}

std::string joined_lines(Json const& list, char const* key) {
    // A map or a rules file has at most 1 MiB, which decoding may treble.
    constexpr std::size_t most_bytes = std::size_t{3} << 20U;
    PackedTexts const lines{list, key};
    if (lines.bytes() > most_bytes) {
        throw Damaged{
            tr("'{}' holds a file larger than the limit of {} MiB", key, most_bytes >> 20U)};
    }
    return lines.joined();
}

std::optional<DiveTerms> read_dive_terms(Json const& document, Mode mode) {
    if (!document.contains("dive")) return std::nullopt;
    if (mode != Mode::single) throw Damaged{tr("it is a dive, but its 'mode' is not single")};
    DiveTerms terms{.lives = int_in(document, "lives", 1, most_dive_lives),
                    .pack = printable(text_in(document, "pack")),
                    .number = int_in(document, "dive", 1)};
    if (document.contains("par_seconds")) terms.par_seconds = int_in(document, "par_seconds", 1);
    return terms;
}

std::optional<Date> read_daily_date(Json const& document, Mode mode, std::uint64_t seed) {
    if (!document.contains("daily")) return std::nullopt;
    std::optional<Date> const date = parse_date(text_in(document, "daily"));
    if (!date || mode != Mode::endless || seed != daily_seed(*date))
        throw Damaged{tr("'daily' is not the date of this game")};
    return date;
}

Seating read_seating(Json const& document) {
    if (!document.contains("seating")) return Seating::alone;
    auto const seating = named_in<Seating>(document, "seating", seating_names);
    if (seating == Seating::hunt && (document.contains("dive") || document.contains("daily")))
        throw Damaged{tr("it is a dive, but its 'seating' is hunt")};
    return seating;
}

GameSetup read_setup(Json const& document, int logic) {
    auto const mode = named_in<Mode>(document, "mode", mode_names);
    RuleSet rules = parse_rules(joined_lines(value_in(document, "rules"), "rules"), "rules");
    rules.name = printable(text_in(document, "rules_name"));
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

    // As text, because many JSON readers round a number of 64 bits.
    auto const seed = parse_number<std::uint64_t>(text_in(document, "seed"));
    if (!seed) throw Damaged{tr("'seed' is not a number")};
    int const level = int_in(document, "start_level", 1);
    return {std::make_shared<Course const>(mode, std::move(playable),
                                           mode == Mode::endless ? level : 1),
            std::move(rules),
            level,
            *seed,
            logic,
            read_dive_terms(document, mode),
            read_daily_date(document, mode, *seed),
            read_seating(document)};
}

std::vector<std::string> read_hashes(PackedTexts texts, std::int64_t ticks) {
    constexpr std::size_t hash_length = 16;
    std::size_t const count = texts.count();
    if (std::cmp_not_equal(count, ticks / ticks_between_hashes))
        throw Damaged{
            tr_n("it has {} hashes for {} ticks", "it has {} hashes for {} ticks", count, ticks)};
    std::vector<std::string> hashes;
    hashes.reserve(std::min(count, texts.bytes() / hash_length));
    while (!texts.empty()) {
        if (hashes.emplace_back(texts.take_first()).size() != hash_length)
            throw Damaged{tr("its hash {} is malformed", hashes.size())};
    }
    return hashes;
}

/// `what` names one of the lines in a message.
std::vector<InputChange> read_inputs(PackedTexts lines, std::int64_t ticks, int seat) {
    constexpr std::size_t shortest_line = std::string_view{"1 - -"}.size();
    std::vector<InputChange> changes;
    changes.reserve(std::min(lines.count(), lines.bytes() / shortest_line));
    while (!lines.empty()) {
        std::optional<InputChange> const change = parse_input_line(lines.take_first());
        std::int64_t const before = changes.empty() ? 0 : changes.back().tick;
        if (!change || change->tick <= before || change->tick > ticks) {
            std::size_t const number = changes.size() + 1;
            throw Damaged{
                seat == 0 ? tr("its input {} is malformed or out of order", number)
                          : tr("its second seat's input {} is malformed or out of order", number)};
        }
        changes.push_back(*change);
    }
    return changes;
}

Recording read_recording(Json const& document) {
    std::int64_t const ticks = number_in(document, "ticks", 0);
    Recording recording{ticks,
                        {},
                        read_hashes(texts_in(document, "hashes"), ticks),
                        text_in(document, "last_hash")};
    recording.inputs = read_inputs(texts_in(document, "inputs"), ticks, 0);
    if (read_seating(document) != Seating::alone) {
        recording.second_inputs = read_inputs(texts_in(document, "second_inputs"), ticks, 1);
    }
    return recording;
}

GameNotes read_notes(Json const& document) {
    auto const has = [&](char const* key) {
        return document.contains(key) || !has_checked_keys(document);
    };
    GameNotes notes{text_in(document, "id")};
    if (!is_game_id(notes.id)) throw Damaged{tr("'id' is not an id")};
    if (has("practice")) notes.practice = flag_in(document, "practice");
    if (has("assisted")) notes.assisted = flag_in(document, "assisted");
    if (has("speed")) notes.speed = int_in(document, "speed", 1, 100);
    notes.junction_assist =
        document.contains("junction_assist") && flag_in(document, "junction_assist");
    return notes;
}

/// Ends before a second maze would have to be built.
bool is_early_in_game(Timeline const& timeline, Events const& events) {
    return !events.cleared && timeline.tick() < 10 * 60 * ticks_per_second;
}

Replay read_replay(Json const& document, TickWatcher const& watch) {
    check_version(document, replay_version);
    std::string const kind = text_in(document, "kind");
    if (kind != replay_kind && kind != old::replay_kind)
        throw Damaged{tr("it is another kind of file")};
    int const logic = int_in(document, "logic", 1);
    if (logic > logic_version) {
        throw FromNewerVersion{
            tr("it needs version {} of the game's logic, from a newer ghostreef", logic)};
    }
    Replay replay{read_setup(document, logic),
                  read_recording(document),
                  read_notes(document),
                  named_in<Ending>(document, "end", ending_names),
                  number_in(document, "score", 0),
                  int_in(document, "level", 1)};
    if (replay.level < replay.setup.level) throw Damaged{tr("it ends before its first level")};

    if (text_in(document, "checksum") == checksum_of(document)) return replay;
    std::optional<std::int64_t> const tick =
        Timeline{replay.setup, std::move(replay.recording)}.verify(watch ? watch
                                                                         : is_early_in_game);
    throw Damaged{
        tick
            ? tr("its checksum is wrong, and the game differs from the recording at tick {}", *tick)
            : tr("its checksum is wrong")};
}

Replay replay_from(std::string bytes, Path const& file, TickWatcher const& watch) {
    try {
        // Apart, so that the text is let go before the replay is built.
        Json const document = read_json(std::move(bytes), TextLists::packed);
        return read_replay(document, watch);
    } catch (FromNewerVersion const& newer) {
        throw FromNewerVersion{tr("{} cannot be played: {}", shown(file), newer.what())};
    } catch (UserError const& cause) {
        throw Damaged{tr("{} is not a whole replay: {}", shown(file), cause.what())};
    }
}

/// A large file is read only if its size and its first bytes allow that it is a replay.
std::string read_replay_bytes(Path const& file) {
    constexpr std::size_t most_unseen_bytes = std::size_t{64} << 20U;
    std::error_code is_no_plain_file;
    std::uintmax_t const size = std::filesystem::file_size(file, is_no_plain_file);
    if (is_no_plain_file || size <= most_unseen_bytes)
        return read_whole_file(file, most_unseen_bytes);
    if (size > most_replay_bytes) {
        throw UserError{
            tr("{} is larger than the limit of {} MiB", shown(file), most_replay_bytes >> 20U)};
    }
    std::string head = decode_text(read_file(file, 4096));
    std::erase_if(head, [](char byte) { return byte == '\n' || byte == ' ' || byte == '\t'; });
    if (!head.starts_with("{\""))
        throw Damaged{tr("{} is not a whole replay: it is another kind of file", shown(file))};
    return read_whole_file(file, most_replay_bytes);
}

} // namespace

Replay parse_replay(std::string_view bytes, Path const& file) {
    return replay_from(std::string{bytes}, file, {});
}

Replay load_replay(Path const& file, TickWatcher const& watch) {
    return replay_from(read_replay_bytes(file), file, watch);
}

Timeline play_through(Replay replay, Path const& file, TickWatcher const& watch) {
    Timeline timeline{std::move(replay.setup), std::move(replay.recording)};
    if (std::optional<std::int64_t> const tick = timeline.verify(watch)) {
        throw UserError{tr("{} differs from its recording at tick {}", shown(file), *tick)};
    }
    return timeline;
}

} // namespace ghostreef
