#include "ghostreef/bot/bot_command.hpp"

#include <string_view>

namespace ghostreef {

std::optional<BotCommand> parse_bot_command(std::string const& text) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view escapable = " '\"\\";
    BotCommand command{text, {}};
    bool in_word = false;
    std::optional<char> quote;
    for (std::size_t at = 0; at < text.size(); ++at) {
        char const letter = text[at];
        if (!quote && blanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) command.words.emplace_back();
        in_word = true;
        if (letter == quote) {
            quote.reset();
        } else if (!quote && (letter == '\'' || letter == '"')) {
            quote = letter;
        } else {
            bool const escapes = letter == '\\' && quote != '\'' &&
                                 escapable.find(text[at + 1]) != std::string_view::npos;
            command.words.back() += escapes ? text[++at] : letter;
        }
    }
    if (quote || command.words.empty() || command.words.front().empty()) return std::nullopt;
    return command;
}

} // namespace ghostreef
