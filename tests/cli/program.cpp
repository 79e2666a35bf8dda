#include "program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <sstream>

namespace ghostreef {
namespace {

std::string for_the_shell(std::string const& word) {
    std::string text = "'";
    for (char const letter : word) text += letter == '\'' ? R"('\'')" : std::string{letter};
    return text + '\'';
}

} // namespace

Path built_program() {
    return GHOSTREEF_PROGRAM;
}

Outcome Program::run(std::string const& arguments) {
    std::string const command = fmt::format(
        "cd {} && unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER GHOSTREEF_OLD_JSON && "
        "HOME=\"$PWD\" "
        "XDG_RUNTIME_DIR=\"$PWD\" XDG_DATA_HOME=\"$PWD/data\" {} </dev/null >.out 2>.err {}",
        for_the_shell(folder.path().string()), for_the_shell(program.string()), arguments);
    int const status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, file(".out"), file(".err")};
}

std::string Program::output_of(std::string const& arguments) {
    Outcome const outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_EQ(outcome.err, "") << arguments;
    return outcome.out;
}

std::vector<Json> Program::json_lines_of(std::string const& arguments) {
    std::istringstream output{output_of(arguments)};
    std::vector<Json> lines;
    for (std::string line; std::getline(output, line);) lines.push_back(Json::parse(line));
    return lines;
}

Json Program::json_of(std::string const& arguments) {
    return Json::parse(output_of(arguments + " --json"));
}

void Program::expect_refusal(std::string const& arguments, int status, std::string const& words) {
    Outcome const outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(words)) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
}

} // namespace ghostreef
