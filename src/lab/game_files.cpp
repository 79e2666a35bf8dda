#include "ghostreef/lab/game_files.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/session/state_text.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "weak_cache.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// A mode keeps the tables of its maps, so equal ones are made one.
GameSetup with_shared_mode(GameSetup setup) {
    static WeakCache<std::string, GameMode> modes;
    GameMode const& mode = *setup.mode;
    OrderedJson fields{{"kind", mode.kind().id()}, {"seats", name_of(mode.seating())}};
    mode.store(fields);
    std::string key = fields.dump();
    for (Map const& map : mode.maps()) key += write_map(map);
    setup.mode = modes.get(key, [&] { return setup.mode; });
    return setup;
}

} // namespace

std::vector<TurnGame> load_games(GameOptions const& options, TurnRules rules,
                                 Folders const& folders, Warn const& warn, Poll poll) {
    if (!options.pack.name || options.pack.dive)
        return {TurnGame{with_shared_mode(headless_setup_of(options, folders, warn)), rules, poll}};
    Pack const pack = load_pack_for_play(find_pack(*options.pack.name, folders), folders, warn);
    std::vector<TurnGame> games;
    for (int number = 1; number <= std::ssize(pack.dives); ++number) {
        if (poll != nullptr) poll();
        GameSetup dive = dive_for_play(pack, number, warn);
        dive.set_seating(options.seating());
        games.emplace_back(with_shared_mode(std::move(dive)), rules, poll);
    }
    return games;
}

GameSetup parse_setup(std::string_view text) {
    return with_shared_mode(parse_replay(text, "the game's setup").setup);
}

void save_replay(TurnGame const& game, Path const& file, Poll poll) {
    check_writable(file, FileKind::replay);
    Timeline const timeline = game.timeline(poll);
    Replay const replay =
        replay_of(timeline, {.id = hash_of(timeline.run().state()), .assisted = true});
    write_user_file(file, FileKind::replay, write_replay(replay));
}

std::string game_text(TurnGame const& game) {
    Json fields{{"setup", write_empty_replay(game.run().setup())},
                {"side", game.turn_rules().side},
                {"ticks", game.turn_rules().tick_limit},
                {"moves", game.moves()},
                {"hash", hash_of(game.state())}};
    if (Handover const* const handover = game.handover()) {
        fields["handover"] = {{"state", state_text(handover->state)},
                              {"seat", handover->seat},
                              {"orders", handover->orders}};
    }
    std::string const text = fields.dump();
    return signature_of_bytes(text) + text;
}

TurnGame parse_game(std::string_view text, Poll poll) {
    std::size_t const start = std::min(text.find('{'), text.size());
    if (text.substr(0, start) != signature_of_bytes(text.substr(start)))
        throw UserError{"the game is damaged"};
    Json const fields = Json::parse(text.substr(start));
    GameSetup setup = parse_setup(fields.at("setup").get<std::string>());
    TurnRules const rules{fields.at("side"), fields.at("ticks")};
    auto const handover = fields.find("handover");
    TurnGame game = handover == fields.end()
                        ? TurnGame{std::move(setup), rules, poll}
                        : TurnGame{std::move(setup), rules,
                                   std::make_shared<Handover const>(Handover{
                                       parse_state(handover->at("state").get<std::string>()),
                                       handover->at("seat"), handover->at("orders")})};
    std::string const moves = fields.at("moves");
    game.play_moves(moves, poll);
    // Before the first move, what has been gained is still to be paid.
    if (!moves.empty()) game.take_tally();
    if (hash_of(game.state()) != fields.at("hash").get<std::string>())
        throw UserError{"the game plays out differently in this release; keep games as replays"};
    return game;
}

} // namespace ghostreef
