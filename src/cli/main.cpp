#include "commands/commands.hpp"

#include "ghostreef/platform/system_folders.hpp"
#include "ghostreef/screens/app.hpp"
#include "process.hpp"

#include <cstdio>
#include <exception>

namespace ghostreef {
namespace {

Folders find_folders() {
    return {find_shipped_folder(path_from_utf8(program_folder())),
            find_user_folder(path_from_utf8(data_home()))};
}

ExitStatus run_program(std::vector<std::string> arguments) {
    if (!arguments.empty()) arguments.erase(arguments.begin());
    if (arguments.empty()) {
        App{find_folders(), {}}.run();
        return ExitStatus::done;
    }
    Command program{"ghostreef",
                    "Ghost Reef: a submarine gathers pearls while six ghosts of the sea hunt it. "
                    "Without arguments it opens the title screen.",
                    "  ghostreef\n  ghostreef my-map.txt\n  ghostreef play --level 5"};
    add_play(program);
    add_sim(program);
    add_arena(program);
    add_check(program);
    add_render(program);
    add_edit(program);
    add_replay(program);
    add_bottle(program);
    add_files(program);
    add_generate(program);
    add_solve(program);

    std::string const& first = arguments.front();
    if (!program.has_subcommand(first) && first != "-h" && first != "--help" &&
        first != "--version") {
        arguments.insert(arguments.begin(), "play");
    }
    return program.dispatch(std::move(arguments), find_folders);
}

} // namespace
} // namespace ghostreef

int main(int argc, char** argv) {
    ghostreef::prepare_process();
    try {
        ghostreef::ExitStatus const status = ghostreef::run_program({argv, argv + argc});
        // An earlier flush may have failed, and left nothing for this one to fail on.
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return static_cast<int>(status);
        ghostreef::report_failure("ghostreef: cannot write the result to standard output");
    } catch (std::exception const& error) {
        // A message about a place in a file starts with that place, for editors to jump to.
        bool const has_place =
            std::string_view{error.what()}.find(": error: ") != std::string_view::npos;
        ghostreef::report_failure(std::string{has_place ? "" : "ghostreef: "} + error.what());
    }
    return static_cast<int>(ghostreef::ExitStatus::bad_input);
}
