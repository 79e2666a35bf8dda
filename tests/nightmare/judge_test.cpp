#include "ghostreef/nightmare/judge.hpp"

#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/model/grid.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

std::vector<int> answers_to(std::string_view text) {
    JudgeAnswers const answers = solve_judge_cases(text);
    EXPECT_FALSE(answers.problem);
    return answers.steps;
}

std::string complaint_about(std::string_view text) {
    std::optional<Problem> const problem = solve_judge_cases(text).problem;
    return problem ? describe(*problem, "in") : "no problem";
}

/// Follows every walk at once, a step at a time, for longer than any way out can be.
int by_brute_force(Grid<char> const& grid) {
    Tile const start = grid.find_all('2').front();
    std::set<std::tuple<int, int, int>> walkers{{start.x, start.y, 6}};
    for (int steps = 1; steps <= grid.size() * 5; ++steps) {
        std::set<std::tuple<int, int, int>> moved;
        for (auto const& [x, y, fuse] : walkers) {
            for (Direction const direction : all_directions) {
                Tile const next = Tile{x, y} + offset(direction);
                if (fuse == 1 || !grid.contains(next) || grid[next] == '0') continue;
                if (grid[next] == '3') return steps;
                moved.emplace(next.x, next.y, grid[next] == '4' ? 6 : fuse - 1);
            }
        }
        walkers = std::move(moved);
    }
    return -1;
}

Grid<char> random_case(Random& random) {
    constexpr std::string_view mix = "0011111114";
    int const columns = 2 + random.below(7);
    Grid<char> grid{columns, 2 + random.below(5)};
    grid.for_each_tile([&](Tile tile) { grid[tile] = mix[random.below(mix.size())]; });
    grid[{0, random.below(grid.height())}] = '2';
    grid[{columns - 1, random.below(grid.height())}] = '3';
    return grid;
}

TEST(Judge, AgreesWithBruteForce) {
    constexpr int cases = 200;
    Random random{1};
    std::string text = std::to_string(cases);
    std::vector<int> expected;
    for (int i = 0; i < cases; ++i) {
        Grid<char> const grid = random_case(random);
        text += fmt::format("\n{} {}\n", grid.height(), grid.width());
        grid.for_each_tile([&](Tile tile) { text += {grid[tile], ' '}; });
        expected.push_back(by_brute_force(grid));
    }
    EXPECT_EQ(answers_to(text), expected);
    EXPECT_THAT(expected,
                testing::AllOf(testing::Contains(-1), testing::Contains(testing::Gt(10))));
}

TEST(Judge, TheFuseMustNotReachZero) {
    EXPECT_THAT(answers_to("4  1 6 2 1 1 1 1 3  1 7 2 1 1 1 1 1 3"
                           "   1 7 2 1 1 1 1 4 3  1 8 2 1 1 1 1 1 4 3"),
                ElementsAre(5, -1, 6, -1));
}

TEST(Judge, AWayMayCrossItself) {
    EXPECT_THAT(answers_to("1 2 9  2 1 1 1 1 1 1 1 3  0 0 0 0 4 0 0 0 0"), ElementsAre(10));
}

TEST(Judge, EdgesDoNotWrap) {
    EXPECT_THAT(answers_to("2  1 3 2 0 3  3 1 2 0 3"), ElementsAre(-1, -1));
}

TEST(Judge, AGridWithoutAnExitHasNoWayOut) {
    EXPECT_THAT(answers_to("1 1 2 2 4"), ElementsAre(-1));
}

TEST(Judge, TakesAnyWhiteSpace) {
    EXPECT_THAT(answers_to("\r\n1\t1\v2\f\r2  \n\n3"), ElementsAre(1));
    EXPECT_THAT(answers_to("\uFEFF1\n1\u00A02\n2 3\n"), ElementsAre(1));
}

TEST(Judge, NamesTheCaseAndPlaceOfBadInputAndKeepsEarlierAnswers) {
    constexpr std::string_view text = "2\r\n1 2\r\n2 3\r\n1 2\r\n2 7\r\n";
    EXPECT_THAT(solve_judge_cases(text).steps, ElementsAre(1));
    EXPECT_EQ(complaint_about(text),
              "in:5:3: error: case 2: expected a cell of the grid, from 0 to 4, but found '7'\n"
              "2 7\n"
              "  ^");
}

TEST(Judge, SaysWhatIsWrong) {
    auto const expect = [](std::string_view text, std::string const& complaint) {
        EXPECT_THAT(complaint_about(text), StartsWith(complaint));
    };
    expect("", "in:1:1: error: the input ends before the number of cases");
    expect("many", "in:1:1: error: expected the number of cases");
    expect("1\n1001 1", "in:2:1: error: case 1: expected the number of rows, from 1 to 1000");
    expect("1\n1 0", "in:2:3: error: case 1: expected the number of columns");
    expect("1\n1 2\n2\n\n", "in:3:2: error: case 1: the input ends before a cell");
    expect("1\n1 2\n2 2", "in:3:3: error: case 1: this is a second start");
    expect("1\n1 2\n1 3", "in:3:3: error: case 1: the grid that ends here has no start");
    expect("1\n1 2\n2 3\n1", "in:4:1: error: case 1: the input goes on after the last case");
}

} // namespace
} // namespace ghostreef
