#include "ghostreef/view/scenes/building.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr double beat_step = 0.125;

class BuildingOf : public testing::TestWithParam<MazeShape> {
protected:
    template <class Check>
    void for_some_mazes(Check const& check) {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            SCOPED_TRACE(seed);
            check(plan_sinking(generate_maze(seed, GetParam())));
        }
    }
};

double least_gap(std::vector<Drift> const& cells, std::vector<Drift> const& others) {
    double least = 100;
    for (Drift const cell : cells) {
        for (Drift const other : others) {
            least = std::min(least, std::hypot(cell.x - other.x, cell.y - other.y));
        }
    }
    return least;
}

TEST_P(BuildingOf, BlocksSinkFromOutOfSightWithoutAJumpAndComeToRest) {
    for_some_mazes([](std::vector<Sinking> const& blocks) {
        for (Sinking const& block : blocks) {
            for (Drift const cell : block.cells_at(block.start())) EXPECT_LT(cell.y, -2.5);
            for (int step = 0; block.start() + step * beat_step <= block.end(); ++step) {
                Drift const before = block.at(block.start() + step * beat_step);
                Drift const after = block.at(block.start() + (step + 1) * beat_step);
                EXPECT_GE(after.y, before.y);
                EXPECT_LT(std::hypot(after.x - before.x, after.y - before.y), 1);
                EXPECT_LT(std::abs(after.angle - before.angle), 0.5);
            }
            EXPECT_EQ(block.at(block.end()), Drift{});
        }
    });
}

/// A cell is two tiles across. A block that twists into its place may brush a corner.
void expect_clear_of(Sinking const& block, Sinking const& other) {
    double const first = std::max(block.start(), other.start());
    for (int step = 0; first + step * beat_step <= block.end(); ++step) {
        double const beat = first + step * beat_step;
        ASSERT_GE(least_gap(block.cells_at(beat), other.cells_at(beat)),
                  beat < other.end() ? 2 : 1);
    }
}

TEST_P(BuildingOf, NoBlockPassesThroughAnother) {
    for_some_mazes([](std::vector<Sinking> const& blocks) {
        for (Sinking const& block : blocks) {
            for (Sinking const& other : blocks) {
                if (&other != &block) expect_clear_of(block, other);
            }
        }
    });
}

TEST_P(BuildingOf, EndsOnTheFinishedMazeWithItsDots) {
    BuildingShow show{generate_maze(3, GetParam())};
    Maze const& maze = show.maze();
    auto const picture = [&](auto const& draw) {
        return draw_offscreen({480, 270}, checkout().assets(),
                              [&](Canvas& canvas) {
                                  draw(canvas, frame_whole_maze(maze, Stage{canvas}, hud_height,
                                                                stage_size.height));
                              })
            .pixels;
    };
    auto const show_at = [&](double seconds) {
        return picture(
            [&](Canvas& canvas, Camera const& camera) { show.draw(canvas, camera, seconds); });
    };
    auto const finished = picture([&](Canvas& canvas, Camera const& camera) {
        draw_scenery(canvas, camera, maze);
        draw_ambience(canvas, camera, maze, BuildingShow::length);
        for (Tile const tile : maze.walkable) {
            Cell const cell = maze.map.cells[tile];
            if (is_dot(cell)) draw_cell(canvas, cell, camera.centre(tile), camera.tile);
        }
    });
    EXPECT_TRUE(show_at(BuildingShow::length) == finished);
    EXPECT_FALSE(show_at(BuildingShow::length / 2) == finished);
}

INSTANTIATE_TEST_SUITE_P(Shapes, BuildingOf, testing::Values(MazeShape::tall, MazeShape::reef),
                         [](auto const& shape) {
                             return std::string{maze_shape_names[static_cast<int>(shape.param)]};
                         });

} // namespace
} // namespace ghostreef
