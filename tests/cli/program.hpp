#pragma once

#include "support/fixtures.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace ghostreef {

using Json = nlohmann::json;
using testing::HasSubstr;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// For a regular expression. GoogleTest has only simple ones on Windows, and POSIX has no `\d`.
#ifdef _WIN32
inline std::string const any_number = "\\d+";
#else
inline std::string const any_number = "[0-9]+";
#endif

Path built_program();

/// Runs the built program in an empty folder, with a data folder of its own and no display.
class Program : public testing::Test {
protected:
    /// `arguments` are split as by a shell, and may hold `<FILE` and `1</dev/null`.
    Outcome run(std::string const& arguments);

    /// The standard output of a run that must succeed without a message.
    std::string output_of(std::string const& arguments);
    std::vector<Json> json_lines_of(std::string const& arguments);
    Json json_of(std::string const& arguments);

    /// The run must end with `status` and a message with `words` in it, and give no result.
    void expect_refusal(std::string const& arguments, int status, std::string const& words);

    [[nodiscard]] std::string file(Path const& name) const {
        return contents_of(folder.path() / name);
    }

    TemporaryFolder folder;
    Path program = built_program();
};

} // namespace ghostreef
