#include "ghostreef/lab/path_table.hpp"

#include "ghostreef/lab/game_files.hpp"
#include "support/varied_games.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

unsigned exits_that_come_nearer(Graph const& graph, int from, std::vector<int> const& steps) {
    unsigned exits = 0;
    for (Direction const exit : all_directions) {
        int const next = graph.next(from, exit);
        if (next != Graph::nowhere && steps[from] > 0 && steps[next] == steps[from] - 1)
            exits |= 1U << index_of(exit);
    }
    return exits;
}

TEST(PathTable, AgreesWithASearchBackFromEachTarget) {
    for (std::uint64_t seed = 1; seed < 24; seed += 2) {
        TurnGame const game{varied_game(seed), {}};
        Graph const& graph = game.paths().maze().graph;
        for (int target = 0; target < graph.size(); ++target) {
            std::vector<int> const steps = graph.steps_to(target);
            for (int from = 0; from < graph.size(); ++from) {
                Way const way = game.paths().from(from).to[target];
                ASSERT_EQ(way.exists() ? way.steps() : unreachable, steps[from]);
                ASSERT_TRUE(!way.exists() ||
                            way.exits() == exits_that_come_nearer(graph, from, steps));
            }
        }
    }
}

TEST(PathTable, GamesThatAreLoadedApartShareTheirTables) {
    GameOptions options;
    TurnGame const first = load_games(options, {}, checkout(), {}).front();
    options.rules = "abyss";
    TurnGame const second = load_games(options, {}, checkout(), {}).front();
    EXPECT_EQ(&first.paths(), &second.paths());
    EXPECT_EQ(&first.level().board(), &parse_game(game_text(second)).level().board());
    options.map = "courtyard";
    EXPECT_NE(&first.paths(), &load_games(options, {}, checkout(), {}).front().paths());
}

} // namespace
} // namespace ghostreef
