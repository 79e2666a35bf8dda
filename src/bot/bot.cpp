#include "ghostreef/bot/bot.hpp"

#include "conversation.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/bot_input.hpp"
#include "ghostreef/session/ghost_team_input.hpp"
#include "protocol_writer.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

BotAnswer read_answer(std::string const& answer, bool is_hunter, bool has_lamp) {
    constexpr std::string_view and_lamp = " lamp";
    bool const lamp = has_lamp && !is_hunter && answer.ends_with(and_lamp);
    std::string_view const steering =
        std::string_view{answer}.substr(0, answer.size() - (lamp ? and_lamp.size() : 0));
    if (auto const way = from_name<Direction>(steering, direction_names))
        return {.way = way, .lamp = lamp};
    if (steering == "none") return {.lamp = lamp};
    if (answer == "swap" && is_hunter) return {.swap = true};
    throw ProtocolError{
        is_hunter
            ? tr_both("it answered '{}', not up, left, down, right, none or swap", excerpt(answer))
            : tr_both("it answered '{}', not up, left, down, right or none", excerpt(answer))};
}

} // namespace

struct Bot::Process {
    Process(BotCommand const& command, int in_seat, SetupWriter write_setup)
        : seat(in_seat), conversation(command), protocol(seat, write_setup), bot_input(seat) {}

    int seat;
    Conversation conversation;
    ProtocolWriter protocol;
    BotInput bot_input;
    GhostTeamInput team_input; ///< In its place, for a ghost bot.

    std::int64_t tick = 0;          ///< Where the game stood when it was last seen.
    std::optional<Choice> choice{}; ///< What the bot has yet to answer at that tick.
    std::optional<Input> input{};   ///< For the tick after it, once that is known.

    [[nodiscard]] bool is_team() const { return seat == ghost_team_seat; }

    void move_to(std::int64_t new_tick) {
        tick = new_tick;
        choice.reset();
        input.reset();
    }

    void jump_to(State const& state) {
        move_to(state.tick);
        protocol.jump_to(state);
        bot_input = BotInput{seat};
        team_input = {};
    }

    /// A ghost bot may have several turns before one tick. They share the patience.
    void seek_input(GameRun const& run, Seconds patience) {
        using Clock = std::chrono::steady_clock;
        if (!conversation.owes_answer()) ask_or_finish(run);
        for (Seconds left = patience; !input;) {
            Clock::time_point const start = Clock::now();
            std::optional<std::string> const answer = conversation.answer(left);
            if (!answer) return;
            take_answer(run, *answer);
            left -= Clock::now() - start;
        }
    }

    void ask_or_finish(GameRun const& run) {
        State const& state = run.state();
        choice.reset();
        if (is_team()) {
            choice = team_input.choice_before_tick(state, run.level());
        } else if (bot_input.has_choice(state, run.level())) {
            choice = bot_input.choice();
        }
        if (choice) {
            std::string const level = protocol.level_if_due(run);
            conversation.ask(level, protocol.turn_line(run, *choice));
        } else {
            input = is_team() ? Input{.ghost_orders = team_input.orders()}
                              : bot_input.keys(state, run.level());
        }
    }

    void take_answer(GameRun const& run, std::string const& answer) {
        bool const asks_for_exact = answer == "exact";
        if (asks_for_exact) {
            if (protocol.is_exact()) throw ProtocolError{tr_both("it answered 'exact' twice")};
            protocol.become_exact();
        }
        if (!choice) {
            // The answer to a question from before a rewind or a restart is of no use.
            ask_or_finish(run);
        } else if (asks_for_exact) {
            std::string const level = protocol.level_if_due(run);
            conversation.ask(level, protocol.last_turn_line(run.state()));
        } else if (is_team()) {
            team_input.obey(*choice, read_answer(answer, false, false).way);
            ask_or_finish(run);
        } else {
            bot_input.obey(read_answer(answer, choice->ghost.has_value(),
                                       run.level().gear().tool() != nullptr));
            input = bot_input.keys(run.state(), run.level());
        }
    }
};

Bot::Bot(BotCommand command, int seat, SetupWriter write_setup, Seconds patience)
    : command_(std::move(command)), seat_(seat), write_setup_(write_setup), patience_(patience) {}

Bot::~Bot() = default;

void Bot::start() {
    playing_ = std::make_unique<Process>(command_, seat_, write_setup_);
}

std::optional<Input> Bot::poll(GameRun const& run, Seconds patience) {
    // The next run may read what the last one saves as it leaves.
    if (!playing_ && !see_off({})) return std::nullopt;
    if (!playing_) start();
    Process& bot = *playing_;
    if (run.state().tick != bot.tick) bot.jump_to(run.state());
    try {
        bot.conversation.check_started();
        if (!bot.input) bot.seek_input(run, patience);
    } catch (ProtocolError const& error) {
        throw BotError{{seat_, fmt::format("tick {}: {}", bot.tick, error.what()),
                        tr("At tick {}: {}", bot.tick, error.translated), command_.text}};
    }
    return bot.input;
}

Input Bot::take_input(GameRun const& /*run*/) {
    return playing_ ? playing_->input.value_or(Input{}) : Input{};
}

void Bot::after_tick(GameRun const& run, Events const& events) {
    if (!playing_) return;
    playing_->move_to(run.state().tick);
    playing_->protocol.watch(run.state(), events);
}

void Bot::after_game(GameRun const& run, GameResult const& result) {
    if (!playing_) return;
    bool const is_at_fault = result.fault && result.fault->seat == seat_;
    playing_->conversation.say_last(playing_->protocol.end_lines(run, result), is_at_fault);
    leaving_ = std::move(playing_);
}

bool Bot::see_off(Seconds patience) {
    if (leaving_ && leaving_->conversation.see_off(patience)) leaving_.reset();
    return !leaving_;
}

} // namespace ghostreef
