#include "headless_game.hpp"

#include "ghostreef/bot/bot.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "terminal.hpp"

#include <array>

namespace ghostreef {
namespace {

/// Whoever sits in each seat.
class Occupants {
public:
    explicit Occupants(HeadlessGame const& game) : seats_(seat_count(game.setup.seating)) {
        std::vector<KeyStroke> const strokes{game.script.begin(), game.script.end()};
        for (int seat = 0; seat < seats_; ++seat) {
            keys_.emplace_back(strokes, seat);
            if (seat < std::ssize(game.bots)) {
                bots_.push_back(std::make_unique<Bot>(game.bots[seat], seat));
            } else {
                pilots_[seat] = make_pilot(game.pilots[seat], game.setup.seed, seat);
            }
        }
    }

    /// None if the game is called off while a bot thinks. Throws `BotError`.
    std::optional<std::array<Input, most_seats>> next_inputs(GameRun const& run,
                                                             GoesOn const& goes_on) {
        std::array<Input, most_seats> inputs;
        for (int seat = 0; seat < seats_; ++seat) {
            if (pilots_[seat]) {
                inputs[seat] = keys_[seat].input_for(run.state().tick + 1);
                if (inputs[seat] == Input{})
                    inputs[seat] = pilots_[seat]->next_input(run.state(), run.level());
                continue;
            }
            std::optional<Input> input;
            while (!(input = bots_[seat]->poll(run, Seconds{0.1}))) {
                if (!goes_on(run.state())) return std::nullopt;
            }
            inputs[seat] = *input;
        }
        return inputs;
    }

    void watch(GameRun const& run, Events const& events) {
        for (auto const& bot : bots_) bot->watch(run, events);
    }

    void dismiss(GameRun const& run, GameResult const& result) {
        for (auto const& bot : bots_) bot->finish(run, result.ending, result.fault);
        for (auto const& bot : bots_) bot->see_off(Seconds::max());
    }

private:
    int seats_;
    std::vector<KeyScript> keys_;
    std::vector<std::unique_ptr<Bot>> bots_;
    std::array<std::unique_ptr<Pilot>, most_seats> pilots_;
};

std::optional<Ending> reason_to_stop(GameRun const& run, GameLimits const& limits) {
    if (run.is_won() || run.is_over()) return ending_of(run);
    if (limits.score && run.state().score >= *limits.score) return Ending::score;
    if (run.state().tick >= limits.ticks) return Ending::ticks;
    return std::nullopt;
}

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
    Occupants occupants{game};
    GameRun unrecorded{game.setup};
    std::optional<Timeline> timeline;
    if (game.record) timeline.emplace(game.setup);
    GameRun const& run = timeline ? timeline->run() : unrecorded;

    // A bot's ticks can be slow.
    int const between_questions = game.bots.empty() ? 1024 : 16;
    std::optional<Ending> ending;
    std::optional<BotFault> fault;
    try {
        while (!(ending = reason_to_stop(run, game.limits))) {
            auto inputs = occupants.next_inputs(run, goes_on);
            if (!inputs) return std::nullopt;
            auto& [first, second] = *inputs;
            first.invincible = game.invincible;
            occupants.watch(run, timeline ? timeline->play(first, second)
                                          : unrecorded.advance(first, second));
            if (game.trace) write_output(trace_json(run.state(), run.level()) + '\n');
            if ((run.state().tick & (between_questions - 1)) == 0 && !goes_on(run.state()))
                return std::nullopt;
        }
    } catch (BotError const& error) {
        fault = error.fault();
    }
    GameResult result = result_of(run, ending.value_or(Ending::bot_error), fault);
    // First, so that the file is there for a bot that has been told of the end.
    if (timeline && game.record) write_record(*game.record, *timeline, result.ending);
    occupants.dismiss(run, result);
    return result;
}

} // namespace ghostreef
