#include "ghostreef/search/shortest_path.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <vector>

namespace ghostreef {
namespace {

using testing::ElementsAre;

struct Arc {
    int from;
    int to;
    int cost = 0;
};

/// A move is the place of its arc in the list.
struct ArcSpace {
    using Move = int;

    std::vector<Arc> arcs;
    int first_goal = 0; ///< The states from this one on are goals.

    static int state_count() { return 10; }
    [[nodiscard]] bool is_goal(int state) const { return state >= first_goal; }

    template <class Visit>
    void for_each_move(int state, Visit const& visit) const {
        for (int move = 0; move < std::ssize(arcs); ++move) {
            if (arcs[move].from == state) visit(move, arcs[move].to);
        }
    }
};

/// Empty when there is no path.
std::vector<int> best_states(ArcSpace const& space) {
    auto const path =
        shortest_path(space, 0, [&](int /*state*/, int move) { return space.arcs[move].cost; });
    return path ? path->states : std::vector<int>{};
}

TEST(ShortestPath, FewerMovesBeatAnyCost) {
    ArcSpace const space{{{0, 1}, {1, 2}, {0, 2, 100}}, 2};
    EXPECT_THAT(best_states(space), ElementsAre(0, 2));
    EXPECT_EQ(fewest_moves(space, 0), 1);
}

TEST(ShortestPath, CostCountsOverTheWholePath) {
    EXPECT_THAT(best_states({{{0, 1, 0}, {0, 2, 1}, {1, 3, 5}, {2, 3, 1}}, 3}),
                ElementsAre(0, 2, 3));
}

TEST(ShortestPath, TheEarliestMoveDecidesAnEqualCost) {
    EXPECT_THAT(best_states({{{1, 3, 2}, {0, 2, 2}, {0, 1, 0}, {2, 3, 0}}, 3}),
                ElementsAre(0, 2, 3));
}

TEST(ShortestPath, TakesTheCheapestOfTheNearestGoals) {
    EXPECT_THAT(best_states({{{0, 7, 2}, {0, 1}, {0, 8, 1}, {1, 9}, {7, 9}}, 7}),
                ElementsAre(0, 8));
}

TEST(ShortestPath, ACheapDeadEndDoesNotTempt) {
    EXPECT_THAT(best_states({{{0, 1}, {1, 3}, {0, 2, 9}, {2, 4, 9}}, 4}), ElementsAre(0, 2, 4));
}

TEST(ShortestPath, TheStartMayBeTheGoal) {
    EXPECT_THAT(best_states({{{0, 1}}, 0}), ElementsAre(0));
}

TEST(ShortestPath, EndsWhenALoopLeadsNowhere) {
    ArcSpace const space{{{0, 1}, {1, 0}, {2, 1}}, 2};
    EXPECT_THAT(best_states(space), ElementsAre());
    EXPECT_EQ(fewest_moves(space, 0), std::nullopt);
}

TEST(Waypoints, AreTheStartAndTheEndOfEachRun) {
    SearchPath<char> const path{{10, 11, 12, 13, 14, 15}, {'a', 'a', 'b', 'a', 'a'}};
    EXPECT_THAT(waypoints_of(path), ElementsAre(10, 12, 13, 15));
}

TEST(Waypoints, TheCallerSaysWhatARunIs) {
    SearchPath<char> const path{{10, 11, 12, 13, 14}, {'a', 'a', 'b', 'b'}};
    auto const only_a_runs = [](char move, char next) { return move == 'a' && next == 'a'; };
    EXPECT_THAT(waypoints_of(path, only_a_runs), ElementsAre(10, 12, 13, 14));
}

TEST(Waypoints, APathWithoutMovesHasOne) {
    EXPECT_THAT(waypoints_of(SearchPath<char>{{7}, {}}), ElementsAre(7));
}

} // namespace
} // namespace ghostreef
