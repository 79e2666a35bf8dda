#include "commands/commands.hpp"

#include "ghostreef/nightmare/judge.hpp"
#include "ghostreef/store/io/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>

namespace ghostreef {
namespace {

constexpr std::size_t max_judge_bytes = std::size_t{256} << 20U;

struct NightmareOptions {
    std::string file = "-";
};

std::string read_standard_input(std::size_t limit) {
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (std::feof(stdin) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
        if (std::ferror(stdin) != 0) throw UserError{"cannot read standard input"};
        if (bytes.size() > limit) {
            throw UserError{
                fmt::format("standard input is larger than the limit of {} MiB", limit >> 20U)};
        }
    }
    return bytes;
}

ExitStatus run_solve_nightmare(NightmareOptions const& options, Folders const& /*folders*/) {
    bool const is_piped = options.file == "-";
    JudgeAnswers const answers = solve_judge_cases(
        is_piped ? read_standard_input(max_judge_bytes)
                 : read_whole_file(path_from_utf8(options.file), max_judge_bytes));
    for (int const steps : answers.steps) fmt::print("{}\n", steps);
    if (!answers.problem) return ExitStatus::done;
    std::fflush(stdout); // Keeps the answers above the error when both go to one place.
    throw UserError{describe(*answers.problem, is_piped ? "<stdin>" : options.file)};
}

} // namespace

void add_solve_nightmare(Command& solve) {
    Command nightmare = solve.subcommand(
        "nightmare", "Find the fewest steps out of mazes with a clock, as in HDU 1072",
        "solve nightmare cases.txt");
    NightmareOptions& options = nightmare.runs(run_solve_nightmare);
    nightmare.text({"FILE",
                    "The number of cases, then each one's rows, columns and grid of 0 wall, "
                    "1 floor, 2 start, 3 exit, 4 reset (default: standard input)"},
                   options.file);
}

} // namespace ghostreef
