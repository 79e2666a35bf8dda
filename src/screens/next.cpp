#include "ghostreef/screens/next.hpp"

#include "ghostreef/store/catalogue.hpp"

#include <algorithm>
#include <random>

namespace ghostreef {

Request play_map(Maze maze, std::optional<Path> file, RuleSet rules, int level,
                 std::uint64_t seed) {
    if (maze.is_puzzle) return PlayPuzzle{std::move(maze), std::move(file)};
    return PlayGame{{single_course(std::move(maze)), std::move(rules), level, seed},
                    std::move(file)};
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
