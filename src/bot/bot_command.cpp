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

std::string windows_command_line(std::vector<std::string> const& words) {
    // Only before a quote do backslashes escape.
    std::string line;
    for (std::string const& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (char const letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

} // namespace ghostreef
