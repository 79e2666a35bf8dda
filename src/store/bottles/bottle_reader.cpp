#include "ghostreef/store/bottles/bottle.hpp"

#include "bottles/bottle_contents.hpp"
#include "bottles/bottle_text.hpp"
#include "bottles/packed_inputs.hpp"
#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "replays/replay_format.hpp"
#include "replays/setup_fields.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

GameSetup bottled_setup(Json const& document, Folders const& folders) {
    check_logic(document);
    if (!document.contains("dive_signature")) {
        RuleSet rules = bottled_rules(document, folders);
        return stored_setup(document, std::move(rules), stored_maps(document));
    }
    std::optional<GameSetup> dive = released_dive(text_in(document, "dive_signature"), folders);
    if (!dive) {
        throw UserError{tr("This bottle is from another version of dive {} of the Expedition, "
                           "which this release does not have.",
                           int_in(document, "dive", 1))};
    }
    return stored_setup(document, std::move(dive->rules), dive->mode->maps());
}

GameNotes bottled_notes(Json const& document, std::string_view line) {
    auto const is_set = [&](char const* key) {
        return document.contains(key) && flag_in(document, key);
    };
    return {signature_of_bytes(line), is_set("practice"), is_set("assisted") || is_set("practice"),
            document.contains("speed") ? int_in(document, "speed", 1, 100) : 100,
            is_set("junction_assist")};
}

Recording bottled_recording(Json const& document, std::string_view inputs, int seats) {
    Recording recording;
    recording.ticks = number_in(document, "ticks", 0);
    if (recording.ticks > most_bottle_ticks) throw bottle_too_large();
    auto const second = static_cast<std::size_t>(
        seats > 1 ? number_in(document, "second_from", 0, std::ssize(inputs)) : std::ssize(inputs));
    recording.inputs = unpack_inputs(inputs.substr(0, second), recording.ticks);
    recording.second_inputs = unpack_inputs(inputs.substr(second), recording.ticks);
    return recording;
}

Timeline played_through(GameSetup const& setup, Recording const& recording) {
    Timeline timeline{setup};
    auto const carried = static_cast<int>(setup.mode->maps().size());
    for (std::int64_t tick = 1; tick <= recording.ticks; ++tick) {
        timeline.play(recording.input_at(tick, 0), recording.input_at(tick, 1));
        if (setup.generates_mazes() && timeline.run().state().level - setup.level >= carried)
            throw Damaged{tr("it has no map")};
    }
    return timeline;
}

BottledGame bottled_game(Json const& document, std::string_view inputs, std::string line,
                         Folders const& folders) {
    std::string name = printable(text_in(document, "name"));
    if (std::ssize(to_utf32(name)) > longest_sender)
        throw Damaged{tr("A name in a bottle has at most {} characters.", longest_sender)};
    GameSetup const setup = bottled_setup(document, folders);
    check_descent(setup, setup.level);
    check_bottled_routes(setup);
    Recording const recording = bottled_recording(document, inputs, setup.seats());
    Timeline timeline = played_through(setup, recording);
    if (timeline.tick() != recording.ticks ||
        hash_of(timeline.run().state()).substr(0, bottle_hash_digits) != text_in(document, "hash"))
        throw Damaged{tr("its game does not play out as it was recorded")};

    GameNotes notes = bottled_notes(document, line);
    notes.assisted = notes.assisted || recording.has_invincible();
    read_program_names(document, notes);
    std::optional<Ending> stop;
    if (document.contains("end")) stop = from_name<Ending>(text_in(document, "end"), ending_names);
    Ending const ending = stop && is_from_outside(*stop) && !ending_of(timeline.run())
                              ? *stop
                              : ending_of(timeline.run()).value_or(Ending::ticks);
    return {std::move(line),  std::move(name), std::move(timeline),
            std::move(notes), ending,          document.contains("dive_signature")};
}

Maze bottled_map(Json const& document) {
    CheckedMap checked = read_recorded_map(joined_lines(value_in(document, "map"), "map"));
    if (!checked.ok()) throw Damaged{tr("its map {} cannot be played", 1)};
    return std::move(checked.maze);
}

} // namespace

Replay BottledGame::replay() const {
    Replay game = replay_of(timeline, notes);
    game.ending = ending;
    return game;
}

Bottle open_bottle(std::string_view text, Folders const& folders) {
    FoundBottle found = find_bottle(text);
    auto const unsound = [](UserError const& cause) {
        return Damaged{tr("This bottle is not as the game made it: {}", cause.for_window())};
    };
    try {
        std::string_view inputs = found.bytes;
        Json const document = take_bottle_document(inputs);
        if (document.contains("map")) return bottled_map(document);
        return bottled_game(document, inputs, std::move(found.line), folders);
    } catch (FromNewerVersion const& cause) {
        throw FromNewerVersion{tr("This bottle is from a newer release: {}", cause.what())};
    } catch (Damaged const& cause) {
        throw unsound(cause);
    } catch (FileError const& cause) {
        throw unsound(cause);
    }
}

BottledGame open_bottled_game(std::string_view text, Folders const& folders) {
    Bottle bottle = open_bottle(text, folders);
    if (auto* const game = std::get_if<BottledGame>(&bottle)) return std::move(*game);
    throw UserError{tr("This bottle holds only a map, and no game.")};
}

std::string read_bottle_file(Path const& file) {
    return read_file(file, most_bottle_bytes);
}

bool is_bottle_name(Path const& file) {
    return ascii_lowercase(shown(file.extension())) == bottle_ending;
}

} // namespace ghostreef
