#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "replays/replay_format.hpp"
#include "replays/setup_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

std::vector<std::string> read_hashes(Json const& document, std::int64_t ticks) {
    constexpr std::size_t hash_length = 16;
    std::vector<std::string> hashes = texts_in(document, "hashes");
    if (std::ssize(hashes) != ticks / ticks_between_hashes)
        throw Damaged{tr_n("it has {} hashes for {} ticks", "it has {} hashes for {} ticks",
                           hashes.size(), ticks)};
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        if (hashes[i].size() != hash_length) throw Damaged{tr("its hash {} is malformed", i + 1)};
    }
    return hashes;
}

std::vector<InputChange> read_inputs(Json const& document, std::int64_t ticks, int seat) {
    char const* const key = seat == 0 ? "inputs" : "second_inputs";
    std::vector<InputChange> changes;
    Json const& lines = value_in(document, key);
    check_texts(lines, key);
    for (Json const& line : lines) {
        std::optional<InputChange> const change =
            parse_input_line(line.get_ref<std::string const&>());
        std::int64_t const before = changes.empty() ? 0 : changes.back().tick;
        if (!change || change->tick <= before || change->tick > ticks ||
            (seat != 0 && !change->input.ghost_orders.empty())) {
            std::size_t const number = changes.size() + 1;
            throw Damaged{
                seat == 0 ? tr("its input {} is malformed or out of order", number)
                          : tr("its second seat's input {} is malformed or out of order", number)};
        }
        changes.push_back(*change);
    }
    return changes;
}

std::vector<Reseed> read_reseeds(Json const& document, std::int64_t ticks) {
    std::vector<Reseed> reseeds;
    for (std::string const& line : texts_in(document, "reseeds")) {
        std::optional<Reseed> const reseed = parse_reseed_line(line);
        std::int64_t const before = reseeds.empty() ? 0 : reseeds.back().tick;
        if (!reseed || reseed->tick <= before || reseed->tick > ticks)
            throw Damaged{tr("its new seed {} is malformed or out of order", reseeds.size() + 1)};
        reseeds.push_back(*reseed);
    }
    return reseeds;
}

Recording read_recording(Json const& document, int seats) {
    std::int64_t const ticks = number_in(document, "ticks", 0);
    Recording recording{ticks, {}, read_hashes(document, ticks), text_in(document, "last_hash")};
    recording.inputs = read_inputs(document, ticks, 0);
    if (seats > 1) recording.second_inputs = read_inputs(document, ticks, 1);
    if (document.contains("reseeds")) recording.reseeds = read_reseeds(document, ticks);
    return recording;
}

GameNotes read_notes(Json const& document) {
    auto const has = [&](char const* key) {
        return document.contains(key) || int_in(document, "version", 1) < first_with_checked_keys;
    };
    GameNotes notes{text_in(document, "id")};
    if (!is_game_id(notes.id)) throw Damaged{tr("'id' is not an id")};
    if (has("practice")) notes.practice = flag_in(document, "practice");
    if (has("assisted")) notes.assisted = flag_in(document, "assisted");
    if (has("speed")) notes.speed = int_in(document, "speed", 1, 100);
    notes.junction_assist =
        document.contains("junction_assist") && flag_in(document, "junction_assist");
    read_program_names(document, notes);
    return notes;
}

/// Ends before a second maze would have to be built.
bool is_early_in_game(Timeline const& timeline, Events const& events) {
    return !events.cleared && timeline.tick() < 10 * 60 * ticks_per_second;
}

Replay read_replay(Json const& document, TickWatcher const& watch) {
    std::string const kind = text_in(document, "kind");
    if (kind != replay_kind && kind != old::replay_kind)
        throw Damaged{tr("it is another kind of file")};
    check_logic(document);
    RuleSet rules = stored_rules(document);
    GameSetup const setup = stored_setup(document, std::move(rules), stored_maps(document));
    std::optional<Ending> const ending = from_name<Ending>(text_in(document, "end"), ending_names);
    if (!ending) throw Damaged{tr("'{}' is not one of {}", "end", fmt::join(ending_names, ", "))};
    Replay replay{setup,   read_recording(document, setup.seats()), read_notes(document),
                  *ending, number_in(document, "score", 0),         int_in(document, "level", 1)};
    if (replay.level < replay.setup.level) throw Damaged{tr("it ends before its first level")};
    check_descent(setup, replay.level);
    // Or it could be continued to a high score.
    if (!replay.notes.assisted && replay.recording.has_orders_or_reseeds())
        throw Damaged{tr("it has orders for the ghosts or new seeds, but is not 'assisted'")};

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
    if (bytes.starts_with(bottle_start)) {
        throw Damaged{
            tr("{} is a bottle, not a replay; give it to 'ghostreef bottle open'", shown(file))};
    }
    try {
        // Apart, so that the text is let go before the replay is built.
        Json const document =
            parse_versioned(std::move(bytes), replay_version, ListedTexts::are_free);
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
    play_on(timeline, file, watch);
    return timeline;
}

void play_on(Timeline& timeline, Path const& file, TickWatcher const& watch) {
    if (std::optional<std::int64_t> const tick = timeline.verify(watch))
        throw UserError{tr("{} differs from its recording at tick {}", shown(file), *tick)};
}

} // namespace ghostreef
