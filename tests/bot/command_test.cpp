#include "ghostreef/bot/bot_command.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;

std::vector<std::string> words_of(std::string const& text) {
    return parse_bot_command(text).value_or(BotCommand{}).words;
}

TEST(BotCommand, IsSplitAtBlanks) {
    EXPECT_THAT(words_of("  python3\tmy_bot.py  -x\n"), ElementsAre("python3", "my_bot.py", "-x"));
}

TEST(BotCommand, QuotesKeepWordsTogether) {
    EXPECT_THAT(words_of(R"("my bot" 'a "b"' c"d e"f '' "it's")"),
                ElementsAre("my bot", R"(a "b")", "cd ef", "", "it's"));
}

TEST(BotCommand, ABackslashEscapesOnlyBlanksQuotesAndItself) {
    EXPECT_THAT(words_of(R"(my\ bot \" "a\"b" \\ 'c\' d\)"),
                ElementsAre("my bot", "\"", "a\"b", "\\", "c\\", "d\\"));
    EXPECT_THAT(words_of(R"("C:\Program Files\py.exe" .\bots\new.py)"),
                ElementsAre(R"(C:\Program Files\py.exe)", R"(.\bots\new.py)"));
}

TEST(BotCommand, NeedsAProgramAndClosedQuotes) {
    for (char const* const text : {"", "  ", "'' a", "a 'b", R"(a "b\")"})
        EXPECT_FALSE(parse_bot_command(text)) << text;
}

TEST(BotCommand, IsQuotedForTheCRuntimeOfWindows) {
    EXPECT_EQ(
        windows_command_line({R"(C:\my bots\a.exe)", "", R"(say "hi")", R"(a\"b)", R"(end\)"}),
        R"("C:\my bots\a.exe" "" "say \"hi\"" "a\\\"b" "end\\")");
}

} // namespace
} // namespace ghostreef
