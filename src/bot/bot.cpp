#include "ghostreef/bot/bot.hpp"

#include "bot_input.hpp"
#include "conversation.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "protocol_writer.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

BotAnswer read_order(std::string const& answer, bool is_hunter) {
    if (auto const way = from_name<Direction>(answer, direction_names)) return {.way = way};
    if (answer == "none") return {};
    if (answer == "swap" && is_hunter) return {.swap = true};
    throw BrokenOff{
        is_hunter
            ? tr_both("it answered '{}', not up, left, down, right, none or swap", excerpt(answer))
            : tr_both("it answered '{}', not up, left, down, right or none", excerpt(answer))};
}

} // namespace

BotError::BotError(BotCommand const& command, BotFault fault)
    : UserError{fmt::format("the bot '{}' failed at {}", printable(command.text), fault.cause)},
      fault_(std::move(fault)) {}

struct Bot::Parts {
    BotCommand command;
    int seat;
    Conversation conversation{command};
    ProtocolWriter protocol{seat};
    BotInput bot_input{seat};

    std::int64_t tick = 0;          ///< Where the game stood when it was last seen.
    std::optional<Choice> choice{}; ///< What the bot has been asked at that tick.
    std::optional<Input> input{};   ///< For the tick after it, once that is known.

    void move_to(std::int64_t new_tick) {
        tick = new_tick;
        choice.reset();
        input.reset();
    }

    void seek_input(GameRun const& run, Seconds patience) {
        State const& state = run.state();
        if (!choice) {
            // The answer to a question from before a rewind or a restart is of no use.
            if (conversation.owes_answer() && !conversation.answer(patience)) return;
            choice = bot_input.choice_before_tick(state, run.level());
            if (!choice) {
                input = bot_input.keys(state, run.level());
                return;
            }
            std::string const level = protocol.level_if_due(state, run.level());
            conversation.ask(level, protocol.turn_line(state, run.level(), *choice));
        }
        if (std::optional<std::string> const answer = conversation.answer(patience)) {
            bot_input.obey(*choice, read_order(*answer, choice->ghost.has_value()));
            input = bot_input.keys(state, run.level());
        }
    }
};

Bot::Bot(BotCommand command, int seat) : parts_(new Parts{std::move(command), seat}) {}

Bot::~Bot() = default;

std::optional<Input> Bot::poll(GameRun const& run, Seconds patience) {
    Parts& bot = *parts_;
    if (run.state().tick != bot.tick) {
        bot.move_to(run.state().tick);
        bot.protocol.jump_to(run.state());
        bot.bot_input = BotInput{bot.seat};
    }
    try {
        bot.conversation.check_started();
        if (!bot.input) bot.seek_input(run, patience);
    } catch (BrokenOff const& error) {
        throw BotError{bot.command,
                       {bot.seat, fmt::format("tick {}: {}", bot.tick, error.what()),
                        tr("At tick {}: {}", bot.tick, error.translated())}};
    }
    return bot.input;
}

void Bot::watch(GameRun const& run, Events const& events) {
    parts_->move_to(run.state().tick);
    parts_->protocol.watch(run.state(), run.level(), events);
}

void Bot::finish(GameRun const& run, Ending ending, std::optional<BotFault> fault) {
    bool const is_at_fault = fault && fault->seat == parts_->seat;
    parts_->conversation.say_last(
        parts_->protocol.end_lines(result_of(run, ending, std::move(fault)), run.level()),
        is_at_fault);
}

bool Bot::see_off(Seconds patience) {
    return parts_->conversation.see_off(patience);
}

} // namespace ghostreef
