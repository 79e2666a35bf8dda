#include "ghostreef/screens/next.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <algorithm>
#include <random>

namespace ghostreef {

Ask error_dialog(UserError const& error) {
    return question(tr("Sorry"), error.for_window(), {{tr("OK"), stay}});
}

Request play_map(Maze maze, std::optional<Path> file, RuleSet rules, int level,
                 std::uint64_t seed) {
    if (maze.is_puzzle) return PlayPuzzle{std::move(maze), std::move(file)};
    return PlayGame{{single_mode(std::move(maze)), std::move(rules), level, seed}, std::move(file)};
}

void check_seats(GameSetup const& setup) {
    if (!setup.hunter_lacks_ghost()) return;
    throw UserError{tr("A Hunt needs a ghost to steer, and “{}” has none at depth {}.",
                       tr_data(setup.maze(setup.level).map.name), setup.level)};
}

int level_of_full_cast(Rules const& rules) {
    int level = 1;
    for (Character const& character : rules.cast) level = std::max(level, character.from_level);
    return level;
}

std::uint64_t fresh_seed() {
    return std::random_device{}() % 999'999 + 1;
}

} // namespace ghostreef
