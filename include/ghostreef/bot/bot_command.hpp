#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

using Seconds = std::chrono::duration<double>;

inline constexpr Seconds usual_answer_limit{2};

/// Stands for whoever holds this program's standard input and output.
inline constexpr std::string_view own_streams_command = "-";

struct GameSetup;

/// For a bot that asks for the exact game. It is `write_empty_replay`, which is in a module that
/// this one may not use.
using SetupWriter = std::string (*)(GameSetup const&);

/// How to reach a bot. Only the command line may name one.
struct BotCommand {
    std::string text; ///< As it was typed.
    std::vector<std::string> words;
    Seconds limit = usual_answer_limit; ///< For each answer.

    [[nodiscard]] bool is_own_streams() const { return text == own_streams_command; }
};

/// Splits at blanks, but for those in quotes. Outside single quotes a backslash makes the next
/// blank, quote or backslash plain; any other stays, for the paths of Windows. Gives none for an
/// open quote, or if no program is named.
std::optional<BotCommand> parse_bot_command(std::string const& text);

/// Windows hands a program one line. Its C runtime splits this one into the same words.
std::string windows_command_line(std::vector<std::string> const& words);

} // namespace ghostreef
