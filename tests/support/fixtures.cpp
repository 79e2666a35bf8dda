#include "support/fixtures.hpp"

#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <fmt/format.h>

#include <random>

namespace ghostreef {

Folders checkout() {
    return {path_from_utf8(GHOSTREEF_SOURCE_DIR), {}};
}

Maze maze_from(std::string_view text) {
    CheckedMap checked = read_map(text);
    if (!checked.ok()) throw UserError{describe_problems(checked, "test map")};
    return std::move(checked.maze);
}

Maze reef_maze() {
    return load_sound_maze(default_map_file(checkout()));
}

Maze lagoon_maze() {
    return load_sound_maze(checkout().shipped / "tests" / "fixtures" / "lagoon.txt");
}

RuleSet test_rules(std::string_view name) {
    Path const file = checkout().shipped / "tests" / "fixtures" / fmt::format("{}.toml", name);
    return parse_rules(contents_of(file), file);
}

GameSetup setup_for(Maze maze, std::string_view rules, int level, std::uint64_t seed) {
    return {single_mode(std::move(maze)), test_rules(rules), level, seed};
}

GameSetup setup_of(PackDive const& dive) {
    if (!dive.setup) throw UserError{dive.error()};
    return *dive.setup;
}

std::string test_bot(std::string_view arguments) {
    return "\"" GHOSTREEF_TEST_BOT "\" " + std::string{arguments};
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() /
            fmt::format("ghostreef-test-{:08x}", std::random_device{}())) {
    std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TemporaryFolder::write(Path const& name, std::string_view bytes) {
    Path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    write_atomically(file, bytes);
    return file;
}

Path doubtful_file(Path const& name) {
    return checkout().shipped / "tests" / "fixtures" / "doubtful" / name;
}

std::string contents_of(Path const& file) {
    return read_whole_file(file, std::size_t{64} << 20U);
}

} // namespace ghostreef
