#include "headless_game.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "terminal.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>
#include <vector>

namespace ghostreef {
namespace {

OrderedJson in_tiles(Units units) {
    if (units % tile_units == 0) return units / tile_units;
    return static_cast<double>(units) / tile_units;
}

OrderedJson tile_json(std::optional<Tile> tile) {
    return tile ? OrderedJson::array({tile->x, tile->y}) : OrderedJson{};
}

OrderedJson with_actor(OrderedJson object, Actor const& actor) {
    object["x"] = in_tiles(actor.position.x);
    object["y"] = in_tiles(actor.position.y);
    object["heading"] = name_of(actor.heading);
    return object;
}

OrderedJson submarine_list(State const& state) {
    OrderedJson list = OrderedJson::array();
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        Player const& submarine = state.life.submarine(seat);
        OrderedJson& entry = list.emplace_back(with_actor({}, submarine));
        if (submarine.disabled > 0) entry["disabled"] = submarine.disabled;
    }
    return list;
}

/// What `--trace` prints. Programs rely on these names.
std::string trace_json(State const& state, Level const& level) {
    std::optional<Tile> first_bait;
    OrderedJson ghosts = OrderedJson::array();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (!first_bait) first_bait = bait_tile(level, ghost);
        OrderedJson& entry =
            ghosts.emplace_back(with_actor({{"name", level.character(ghost).id}}, ghost));
        entry["mode"] = name_of(ghost.mode);
        entry["target"] = tile_json(aim_of(state, level, ghost).target);
        if (state.has_hunter()) entry["steered"] = is_steered(state.life, ghost);
    }
    OrderedJson line{{"tick", state.tick},
                     {"phase", name_of(state.phase)},
                     {"level", state.level},
                     {"score", state.score},
                     {"lives", state.lives},
                     {"dots", state.dots_left},
                     {"bait", tile_json(first_bait)},
                     {"player", with_actor({}, state.life.player)},
                     {"ghosts", ghosts},
                     {"players", submarine_list(state)}};
    if (state.has_hunter()) line["diver"] = state.diver + 1;
    return json_line(line);
}

/// Shows a pilot the game under other rules.
class MisledPilot final : public InputSource {
public:
    MisledPilot(InputSource& pilot, GameSetup const& setup, RuleSet const& rules)
        : pilot_(pilot), believed_({setup.mode, rules, setup.level, setup.seed, setup.logic}) {}

    Input take_input(GameRun const& run) override {
        believed_.restore(run.state());
        return pilot_.take_input(believed_);
    }

private:
    InputSource& pilot_;
    GameRun believed_;
};

void write_record(Path const& file, HeadlessGame const& game, Timeline const& timeline,
                  Ending ending) {
    // Its id comes from the game itself, so that the same command writes the same file.
    Replay replay = replay_of(timeline, {.id = hash_of(timeline.run().state()),
                                         .assisted = true,
                                         .diver = game.diver,
                                         .ghost_team = game.ghost_team});
    replay.ending = ending;
    write_user_file(file, FileKind::replay, write_replay(replay));
}

} // namespace

void add_game_limits(Command& command, GameLimits& limits) {
    command.number({"--ticks", "Stop a game after this many ticks (default 2000000)"}, limits.ticks,
                   std::int64_t{0});
    command.number({"--until-score", "Stop a game at this score"}, limits.score, std::int64_t{0});
}

std::optional<GameResult> play_headless(HeadlessGame const& game, GoesOn const& goes_on) {
    Session session = game.record ? Session{Timeline{game.setup}} : Session{game.setup};
    session.invincible = game.invincible;
    Programs programs{game.programs, write_empty_replay, Seconds{0.1}};
    programs.join(session);
    programs.start_bots();
    std::optional<MisledPilot> misled;
    if (game.rules_known_to_pilot && !programs.is_bot(0))
        session.seats[0] =
            &misled.emplace(programs.source(0), game.setup, *game.rules_known_to_pilot);

    // A bot's ticks can be slow.
    int const between_questions =
        game.programs.bots.empty() && !game.programs.ghost_bot ? 1024 : 16;
    State const& state = session.state();
    while (!session.ending()) {
        if (game.limits.score && state.score >= *game.limits.score) {
            session.stop(Ending::score);
        } else if (state.tick >= game.limits.ticks) {
            session.stop(Ending::ticks);
        } else if (session.is_ready()) {
            session.tick();
            if (game.trace) write_output(trace_json(state, session.run().level()) + '\n');
            if ((state.tick & (between_questions - 1)) == 0 && !goes_on(state)) return std::nullopt;
        } else if (!session.fault() && !goes_on(state)) {
            return std::nullopt;
        }
    }
    GameResult result = session.result();
    if (game.record) write_record(*game.record, game, session.timeline(), result.ending);
    session.dismiss_players();
    programs.see_off_bots(Seconds::max());
    return result;
}

void Jobs::run(std::int64_t pieces, int at_once, std::function<void(std::int64_t)> const& work) {
    std::atomic<std::int64_t> next = 0;
    auto const work_on = [&] {
        try {
            for (std::int64_t piece = next++; piece < pieces && are_wanted(); piece = next++)
                work(piece);
        } catch (...) {
            call_off();
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min<std::int64_t>(at_once, pieces));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work_on);
    for (std::future<void>& worker : workers) worker.get();
}

} // namespace ghostreef
