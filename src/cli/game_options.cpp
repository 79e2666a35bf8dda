#include "game_options.hpp"

#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

std::shared_ptr<Course const> load_course(GameOptions const& options, Folders const& folders) {
    if (options.mode == Mode::tour) return tour_course(folders);
    if (options.mode == Mode::endless) return endless_course();
    Path const file = find_map(options.map, folders);
    CheckedMap checked = load_map(file);
    if (!checked.ok()) throw UserError{describe_problems(checked, file)};
    if (!checked.problems.empty()) fmt::print(stderr, "{}\n", describe_problems(checked, file));
    return single_course(std::move(checked.maze));
}

} // namespace

void add_game_options(Command& command, GameOptions& options, std::string_view seed_help) {
    command.text(map_argument, options.map);
    command.choice<Mode>({"--mode", "One map (default), all in turn, or a new maze for each level"},
                         options.mode, mode_names);
    command.text({"--rules", "six (default), classic, or a rules file", "R"}, options.rules);
    command.number({"--level", "The level to start at (default 1)"}, options.level, 1);
    command.number({"--seed", seed_help}, options.seed, std::uint64_t{0});
}

GameSetup load_setup(GameOptions const& options, Folders const& folders) {
    return {load_course(options, folders), load_rules(options.rules, folders), options.level,
            options.seed.value_or(1)};
}

} // namespace ghostreef
