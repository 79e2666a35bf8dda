#include "headless_game.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "terminal.hpp"

namespace ghostreef {
namespace {

void write_record(Path const& file, Timeline const& timeline, Ending ending) {
    // Its id comes from the game itself, so that the same command writes the same file.
    Replay replay = replay_of(timeline, {.id = hash_of(timeline.run().state()), .assisted = true});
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
    Programs programs{game.programs, Seconds{0.1}};
    programs.join(session);
    programs.start_bots();

    // A bot's ticks can be slow.
    int const between_questions = game.programs.bots.empty() ? 1024 : 16;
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
    if (game.record) write_record(*game.record, session.timeline(), result.ending);
    session.dismiss_players();
    programs.see_off_bots(Seconds::max());
    return result;
}

} // namespace ghostreef
