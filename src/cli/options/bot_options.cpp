#include "options/bot_options.hpp"

#include <algorithm>
#include <sstream>

namespace ghostreef {

std::vector<BotCommand> BotOptions::commands() const {
    std::vector<BotCommand> all = named;
    for (BotCommand& command : all) command.limit = limit;
    return all;
}

bool BotOptions::uses_own_streams() const {
    return std::ranges::any_of(named, &BotCommand::is_own_streams);
}

void add_bot_seconds(Command& command, Seconds& limit) {
    auto const parse = [](std::string const& text) {
        std::istringstream number{text}; // libc++ has no from_chars for a double.
        double seconds = 0;
        bool const is_whole = number >> seconds && number.eof();
        return is_whole && seconds >= 0.01 && seconds <= 1e6 ? std::optional{Seconds{seconds}}
                                                             : std::nullopt;
    };
    command.value(
        {"--bot-seconds", "The time for an answer (default 2; 10 or more for the first)", "S"},
        limit, parse, "a number from 0.01 to 1000000");
}

void add_bot_options(Command& command, BotOptions& options, GameOptions const& game) {
    command.values({"--bot", "A program that plays, or - for standard input and output; one a seat",
                    "COMMAND"},
                   options.named, parse_bot_command, "a command with all its quotes closed");
    add_bot_seconds(command, options.limit);
    command.refuses("there are more bots than seats; --players 2 and --versus have two",
                    [&] { return std::ssize(options.named) > game.seats(); });
    command.refuses("only one bot can be -", [&] {
        return std::ranges::count_if(options.named, &BotCommand::is_own_streams) > 1;
    });
}

} // namespace ghostreef
