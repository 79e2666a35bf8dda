#include "program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace ghostreef {
namespace {

std::string for_the_shell(std::string const& word) {
    std::string text = "'";
    for (char const letter : word) text += letter == '\'' ? R"('\'')" : std::string{letter};
    return text + '\'';
}

} // namespace

Outcome Program::run(std::string const& arguments) {
    std::string const command = fmt::format(
        "cd {} && unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER && "
        "HOME=\"$PWD\" "
        "XDG_RUNTIME_DIR=\"$PWD\" XDG_DATA_HOME=\"$PWD/data\" {} </dev/null >.out 2>.err {}",
        for_the_shell(folder.path().string()), for_the_shell(program.string()), arguments);
    int const status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, file(".out"), file(".err")};
}

} // namespace ghostreef
