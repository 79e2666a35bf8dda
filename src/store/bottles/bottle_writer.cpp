#include "ghostreef/store/bottles/bottle.hpp"

#include "bottles/bottle_contents.hpp"
#include "bottles/packed_inputs.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "replays/replay_format.hpp"
#include "replays/setup_fields.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// A signature leaves out how ghosts look, and what the common fittings do.
bool are_same_rules(RuleSet const& one, RuleSet const& other) {
    auto const acts_alike = [](Fitting const& first, Fitting const& second) {
        return first.id == second.id && first.action == second.action &&
               first.traits == second.traits;
    };
    return one.fingerprint == other.fingerprint && one.values->cast == other.values->cast &&
           std::ranges::equal(one.values->fittings, other.values->fittings, acts_alike);
}

/// None unless its map and its rules are those of a dive that was released.
std::optional<std::string> released_signature(GameSetup dive, Folders const& folders) {
    if (dive.dive() == nullptr) return std::nullopt;
    dive.set_seating(Seating::alone);
    std::optional<GameSetup> const released = released_dive(dive_id(dive), folders);
    bool const is_same = released && are_same_rules(released->rules, dive.rules) &&
                         released->mode->maps() == dive.mode->maps();
    return is_same ? std::optional{dive_id(dive)} : std::nullopt;
}

void store_maps_and_rules(OrderedJson& document, Replay const& replay, Folders const& folders) {
    GameSetup const& setup = replay.setup;
    if (std::optional<std::string> const signature = released_signature(setup, folders)) {
        document["dive_signature"] = *signature;
        return;
    }
    std::optional<RuleSet> const released = released_rules(setup.rules.fingerprint, folders);
    if (released && are_same_rules(*released, setup.rules)) {
        document["rules_signature"] = setup.rules.fingerprint;
    } else {
        store_rules(document, setup);
    }
    document["maps"] = maps_of(setup, replay.level);
}

/// The window plays on while a win is celebrated, which is no part of the game's time.
Recording until_won(Replay const& replay) {
    Timeline game{replay.setup, replay.recording};
    while (!game.at_end() && !game.run().is_won()) game.replay();
    return game.recording();
}

} // namespace

std::string bottle_of(Replay const& replay, std::string const& name, Folders const& folders) {
    GameSetup const& setup = replay.setup;
    GameNotes const& notes = replay.notes;
    if (std::ssize(to_utf32(name)) > longest_sender)
        throw UserError{tr("A name in a bottle has at most {} characters.", longest_sender)};
    if (replay.recording.has_orders_or_reseeds()) {
        throw UserError{tr("A bottle cannot hold a game in which a program steered the ghosts or "
                           "changed the seed. Send its replay.")};
    }
    if (replay.recording.ticks > most_bottle_ticks) throw bottle_too_large();
    check_bottled_routes(setup);

    Recording const recording = until_won(replay);
    OrderedJson document{{"name", printable(name)}, {"logic", setup.logic}};
    store_terms(document, setup);
    document["ticks"] = recording.ticks;
    document["hash"] = recording.last_hash.substr(0, bottle_hash_digits);
    store_maps_and_rules(document, replay, folders);
    if (notes.practice) document["practice"] = true;
    if (notes.assisted) document["assisted"] = true;
    if (notes.speed < 100) document["speed"] = notes.speed;
    if (notes.junction_assist) document["junction_assist"] = true;
    store_program_names(document, notes);
    if (is_from_outside(replay.ending)) document["end"] = name_of(replay.ending);

    Recording const plain = simplified(setup, recording);
    std::string const first = pack_inputs(plain.inputs);
    if (setup.seats() > 1) document["second_from"] = first.size();
    return pack_bottle(document, first + pack_inputs(plain.second_inputs));
}

std::string bottle_of(Map const& map, Folders const& folders) {
    CheckedMap const checked =
        check_map(map, load_rules(default_rules, folders).values->ghost_ids());
    if (Problem const* const error = checked.first_error()) {
        throw UserError{tr("A map alone travels without its rules, and this one needs them. "
                           "Send a game of it, or its pack. Without them, {}",
                           error->message)};
    }
    return pack_bottle({{"map", lines_of(write_map(map))}}, "");
}

} // namespace ghostreef
