#include "program.hpp"

#include "ghostreef/bot/bot_command.hpp"

#include <windows.h>

#include <array>

namespace ghostreef {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle open_for_child(Path const& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return {CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                        access == GENERIC_READ ? OPEN_EXISTING : CREATE_ALWAYS, 0, nullptr),
            CloseHandle};
}

/// Starts the program in a console that does not show, as a user's whose home is `folder`.
Handle start(std::vector<std::string> const& words, Path const& folder,
             std::array<HANDLE, 3> streams) {
    SetEnvironmentVariableW(L"XDG_DATA_HOME", (folder / "data").c_str());
    SetEnvironmentVariableW(L"SDL_VIDEODRIVER", L"none");
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams[0];
    startup.hStdOutput = streams[1];
    startup.hStdError = streams[2];
    PROCESS_INFORMATION started{};
    std::wstring line = path_from_utf8(windows_command_line(words)).wstring();
    EXPECT_TRUE(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                               nullptr, folder.c_str(), &startup, &started));
    CloseHandle(started.hThread);
    return {started.hProcess, CloseHandle};
}

/// Two games whose standard error ends only once all that inherited it are gone. A test bot that
/// is left to itself says so there.
class BotLives : public Program {
protected:
    void start_games(std::string const& manners, std::string const& seconds) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        HANDLE reading = nullptr;
        HANDLE writing = nullptr;
        ASSERT_TRUE(CreatePipe(&reading, &writing, &inherited, 0));
        output.reset(reading);
        games = start({program.string(), "sim", "--games", "2", "--jobs", "2", "--bot",
                       test_bot(manners), "--bot-seconds", seconds},
                      folder.path(), {nullptr, writing, writing});
        CloseHandle(writing);
    }

    /// Without `words`, to its end.
    [[nodiscard]] std::string read_until(std::string const& words = "") const {
        std::string text;
        DWORD count = 0;
        for (char letter = 0; ReadFile(output.get(), &letter, 1, &count, nullptr) != 0;) {
            text.append(count, letter);
            if (!words.empty() && text.ends_with(words)) break;
        }
        return text;
    }

    Handle output{nullptr, CloseHandle};
    Handle games{nullptr, CloseHandle};
};

TEST_F(BotLives, NoneOutlivesItsGameNorDoItsChildren) {
    for (std::string const manners : {"", "linger", "at 2 hang", "at 2 exit", "at 2 flood"}) {
        start_games("child " + manners, "0.5");
        std::string const text = read_until();
        EXPECT_THAT(text, HasSubstr("2 games")) << manners;
        EXPECT_THAT(text, testing::Not(HasSubstr("left running"))) << manners;
    }
}

TEST_F(BotLives, NoneOutlivesAGameThatIsKilled) {
    start_games("child at 2 hang", "600");
    for (int game = 0; game < 2; ++game) ASSERT_THAT(read_until("hanging\n"), HasSubstr("hanging"));
    TerminateProcess(games.get(), EXIT_FAILURE);
    EXPECT_EQ(read_until(), "");
}

} // namespace

Outcome Program::run(std::string const& arguments) {
    Handle input = open_for_child("NUL", GENERIC_READ);
    Handle output = open_for_child(folder.path() / ".out", GENERIC_WRITE);
    Handle const errors = open_for_child(folder.path() / ".err", GENERIC_WRITE);
    std::vector<std::string> words{program.string()};
    BotCommand const command = parse_bot_command(arguments).value_or(BotCommand{});
    for (std::string const& word : command.words) {
        if (word == "1</dev/null") {
            output = open_for_child(folder.path() / ".out", GENERIC_READ);
        } else if (word.starts_with('<')) {
            input = open_for_child(folder.path() / word.substr(1), GENERIC_READ);
        } else {
            words.push_back(word);
        }
    }
    Handle const process = start(words, folder.path(), {input.get(), output.get(), errors.get()});
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = INFINITE;
    GetExitCodeProcess(process.get(), &status);
    return {static_cast<int>(status), file(".out"), file(".err")};
}

} // namespace ghostreef
