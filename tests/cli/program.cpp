#include "program.hpp"

#include <sstream>

namespace ghostreef {

Path built_program() {
    return GHOSTREEF_PROGRAM;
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
