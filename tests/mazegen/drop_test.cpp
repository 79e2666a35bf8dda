#include "ghostreef/mazegen/drop.hpp"

#include "ghostreef/game/random.hpp"
#include "ghostreef/mazegen/well_reader.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace ghostreef {
namespace {

using Moves = std::vector<DropMove>;

std::string spelled(Moves const& moves) {
    std::string text;
    for (DropMove const move : moves) text.append(text.empty() ? "" : " ").append(name_of(move));
    return text;
}

std::string planned_moves(DropTask const& task) {
    std::optional<DropPlan> const plan = plan_drop(task);
    return plan ? spelled(plan->moves) : "no way";
}

DropTask drawn(std::string_view text) {
    CheckedWell const checked = read_well(text);
    EXPECT_FALSE(checked.problem);
    return checked.task;
}

/// A piece moved cell by cell, without the planner's poses. Its pivot is its first cell.
struct Attempt {
    std::vector<Tile> cells;
    Moves moves;

    [[nodiscard]] Attempt after(DropMove move) const {
        Attempt next = *this;
        next.moves.push_back(move);
        for (Tile& cell : next.cells) {
            Tile const arm = cell - cells.front();
            if (move == DropMove::cw) cell = cells.front() + Tile{-arm.y, arm.x};
            if (move == DropMove::ccw) cell = cells.front() + Tile{arm.y, -arm.x};
            cell.x += int{move == DropMove::right} - int{move == DropMove::left};
            cell.y += int{move == DropMove::down};
        }
        return next;
    }

    [[nodiscard]] bool fits(Grid<WellCell> const& well) const {
        return std::ranges::all_of(cells,
                                   [&](Tile cell) { return well.holds(cell, WellCell::empty); });
    }

    /// Two cells settle where all the others are.
    [[nodiscard]] auto place() const {
        return std::tuple{cells.front().x, cells.front().y, cells.back().x, cells.back().y};
    }

    [[nodiscard]] auto rank() const {
        int hurried = 0;
        int bends = 0;
        int in_row = 0;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (moves[i] == DropMove::down) in_row = 0;
            if (moves[i] == DropMove::left || moves[i] == DropMove::right) {
                hurried += int{++in_row > 2};
            }
            bends += int{i > 0 && moves[i] != moves[i - 1]};
        }
        return std::tuple{hurried, bends, moves};
    }
};

Attempt first_attempt(DropTask const& task) {
    Attempt attempt;
    for (Tile const cell : task.shape)
        attempt.cells.push_back(cell + Tile{task.start.x, task.start.y});
    return attempt;
}

/// Lists every shortest plan in full, and ranks them by the letter of the definition.
std::string best_of_all_plans(DropTask const& task) {
    std::vector<Attempt> attempts{first_attempt(task)};
    std::set<std::tuple<int, int, int, int>> reached_sooner;
    while (!attempts.empty()) {
        std::vector<Attempt> finished;
        for (Attempt const& attempt : attempts) {
            reached_sooner.insert(attempt.place());
            if (std::ranges::is_permutation(attempt.cells, task.target))
                finished.push_back(attempt);
        }
        if (!finished.empty()) return spelled(std::ranges::min(finished, {}, &Attempt::rank).moves);
        std::vector<Attempt> longer;
        for (Attempt const& attempt : attempts) {
            for (DropMove const move : all_drop_moves) {
                Attempt const next = attempt.after(move);
                if (next.fits(task.well) && !reached_sooner.contains(next.place())) {
                    longer.push_back(next);
                }
            }
        }
        attempts = std::move(longer);
    }
    return "no way";
}

DropTask random_task(Random& random) {
    std::vector<std::vector<Tile>> const shapes{{{0, 0}},
                                                {{0, 0}, {1, 0}},
                                                {{0, 0}, {-1, 0}, {1, 0}},
                                                {{0, 0}, {1, 0}, {0, 1}},
                                                {{0, 0}, {-1, 0}, {1, 0}, {0, 1}},
                                                {{0, 0}, {1, 0}, {0, 1}, {-1, 1}}};
    DropTask task{{7, 5}, shapes[random.below(6)], {1, 0}, {}};
    task.well.for_each_tile([&](Tile cell) {
        if (random.below(6) == 0) task.well[cell] = WellCell::filled;
    });
    PiecePose const end{1 + random.below(5), 1 + random.below(3), random.below(4)};
    for (Tile const cell : task.shape) {
        task.target.push_back(cell_in_pose(cell, end));
        task.well[task.target.back()] = task.well[cell_in_pose(cell, task.start)] = WellCell::empty;
    }
    return task;
}

TEST(DropPlanner, AgreesWithBruteForce) {
    Random random{1};
    int impossible = 0;
    for (int i = 0; i < 200; ++i) {
        DropTask const task = random_task(random);
        std::string const expected = best_of_all_plans(task);
        EXPECT_EQ(planned_moves(task), expected) << "task " << i;
        EXPECT_EQ(can_drop(task), expected != "no way") << "task " << i;
        impossible += int{expected == "no way"};
    }
    EXPECT_GT(impossible, 10);
    EXPECT_LT(impossible, 100);
}

TEST(DropPlanner, TurnsThenSlidesThenDrops) {
    EXPECT_EQ(planned_moves(drawn("@S.\n...\n..T\n..T")), "cw right right down down");
}

TEST(DropPlanner, SpreadsALongSlideOverRowsThoughThatBendsMore) {
    EXPECT_EQ(planned_moves(drawn("@....\n....T")), "right right down right right");
}

TEST(DropPlanner, FewerBendsBeatTheOrderOfMoves) {
    EXPECT_EQ(planned_moves(drawn("@.#\n...\n..T")), "down down right right");
}

TEST(DropPlanner, ATurnDoesNotStartANewRow) {
    EXPECT_EQ(planned_moves(drawn("@S...\n....T\n....T")), "cw right right down right right");
}

TEST(DropPlanner, TucksAndTurnsUnderAnOverhang) {
    EXPECT_EQ(planned_moves(drawn("@###\nS###\n..TT\n..##")), "down down ccw right right");
}

TEST(DropPlanner, FindsNoWayUpOrIntoACaveOrToAnotherShape) {
    EXPECT_EQ(planned_moves(drawn("T\n@")), "no way");
    EXPECT_EQ(planned_moves(drawn("@.\n##\nT.")), "no way");
    EXPECT_EQ(planned_moves(drawn("S@S\n...\nT..\nTT.")), "no way");
}

TEST(DropPlanner, FindsNoWayFromAStartThatDoesNotFit) {
    DropTask task = drawn("@#\nT.");
    for (PiecePose const start : {PiecePose{1, 0}, PiecePose{0, -1}}) {
        task.start = start;
        EXPECT_EQ(planned_moves(task), "no way");
        EXPECT_FALSE(can_drop(task));
    }
}

TEST(DropPlanner, AWaypointEndsEachRunAndFollowsEachRotation) {
    DropPlan const plan = plan_drop(drawn(".S.\nS@S\n...\nTTT\n.T.")).value_or(DropPlan{});
    EXPECT_EQ(plan.waypoints, (std::vector<PiecePose>{{1, 1, 0}, {1, 1, 1}, {1, 1, 2}, {1, 3, 2}}));
}

TEST(DropPlanner, CrossesTheLargestWell) {
    DropTask const task{{max_well_side, max_well_side}, {{0, 0}}, {0, 0}, {{99, 99}}};
    EXPECT_EQ(plan_drop(task).value_or(DropPlan{}).moves.size(), 198U);
}

} // namespace
} // namespace ghostreef
