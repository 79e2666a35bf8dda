#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/scenery/walls.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

namespace ghostreef {
namespace {

// Luminance and contrast are as the Web Content Accessibility Guidelines define them. A ghost's
// body has a luminance of 0.3 or more.
constexpr double brightest_lane = 0.02;
constexpr double brightest_decoration = 0.14;
constexpr double brightest_scenery = 0.25;

/// The luminance of each pixel in a picture of a maze.
class MeasuredMaze {
public:
    MeasuredMaze(Maze shown, int tile)
        : maze(std::move(shown)), tile_(tile), margin_(wall_margin(maze)) {
        measure(paint_scenery(maze, tile));
    }

    /// Of an image in which tile 0,0 is at the corner.
    MeasuredMaze(Maze shown, int tile, Image const& image) : maze(std::move(shown)), tile_(tile) {
        measure(image);
    }

    /// Those of a tile, but for `inset` pixels all round.
    [[nodiscard]] std::vector<double> on(Tile tile, int inset = 0) const {
        return in(square(tile).inset(inset));
    }

    [[nodiscard]] double brightest() const { return std::ranges::max(luminances_); }

    /// The lightest strip that runs the whole length of a lane's side, an eighth of a tile wide,
    /// in the near half of the wall there.
    [[nodiscard]] double edge(Tile lane, Direction side) const {
        Rect const wall = square(lane + offset(side));
        int const width = (tile_ + 4) / 8;
        double lightest = 0;
        for (int depth = 0; depth + width <= tile_ / 2; ++depth) {
            int const shift =
                side == Direction::right || side == Direction::down ? depth : tile_ - depth - width;
            Rect const strip = is_horizontal(side) ? Rect{wall.x + shift, wall.y, width, tile_}
                                                   : Rect{wall.x, wall.y + shift, tile_, width};
            lightest = std::max(lightest, mean(in(strip)));
        }
        return lightest;
    }

    /// The contrast that nine in ten reach, of the sides for which `counts(Tile lane, Direction)`.
    template <class Counts>
    [[nodiscard]] double weakest_tenth(Counts const& counts) const {
        std::vector<double> ratios;
        for (Tile const lane : maze.walkable) {
            for (Direction const side : all_directions) {
                if (maze.map.cells.holds(lane + offset(side), Cell::wall) && counts(lane, side))
                    ratios.push_back((edge(lane, side) + 0.05) /
                                     (mean(on(lane, tile_ / 8)) + 0.05));
            }
        }
        std::ranges::sort(ratios);
        return ratios.at(ratios.size() / 10);
    }

    /// Whether `holds(Tile)` for the tile or one of the eight around it.
    template <class Holds>
    [[nodiscard]] static bool any_near(Tile tile, Holds const& holds) {
        for (int i = 0; i < 9; ++i) {
            if (holds(tile + Tile{i % 3 - 1, i / 3 - 1})) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_kelp(Tile tile) const { return maze.map.cells.holds(tile, Cell::tunnel); }
    [[nodiscard]] bool is_lane(Tile tile) const {
        return maze.map.cells.contains(tile) && maze.is_walkable(tile);
    }

    /// Arrowheads may mark it as a way out.
    [[nodiscard]] bool is_on_border(Tile tile) const {
        return !Rect{0, 0, maze.width(), maze.height()}.inset(1).contains({tile.x, tile.y});
    }

    [[nodiscard]] static double mean(std::vector<double> const& values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    }

    Maze maze;

private:
    void measure(Image const& image) {
        std::array<double, 256> linear{};
        for (int i = 0; i < 256; ++i)
            linear[i] = i <= 10 ? i / 255.0 / 12.92 : std::pow((i / 255.0 + 0.055) / 1.055, 2.4);
        width_ = image.size.width;
        for (std::uint32_t const argb : image.pixels) {
            luminances_.push_back(0.2126 * linear[argb >> 16U & 255U] +
                                  0.7152 * linear[argb >> 8U & 255U] +
                                  0.0722 * linear[argb & 255U]);
        }
    }

    [[nodiscard]] Rect square(Tile tile) const {
        return {(tile.x + margin_) * tile_, (tile.y + margin_) * tile_, tile_, tile_};
    }

    [[nodiscard]] std::vector<double> in(Rect area) const {
        std::vector<double> values;
        for (int y = area.y; y < area.bottom(); ++y) {
            double const* const row = &luminances_[y * width_ + area.x];
            values.insert(values.end(), row, row + area.width);
        }
        return values;
    }

    int tile_;
    int margin_ = 0;
    int width_ = 0;
    std::vector<double> luminances_;
};

class LaneContrast : public testing::TestWithParam<int> {
protected:
    static Maze in_this_water(Maze maze) {
        maze.map.water = static_cast<Water>(GetParam());
        return maze;
    }

    static Maze shipped(char const* file) {
        return in_this_water(load_sound_maze(default_map_file(checkout()).parent_path() / file));
    }

    static Maze generated(std::uint64_t seed, MazeShape shape, Rgb color) {
        Map map = generate_maze(seed, shape).map;
        map.color = color;
        return in_this_water(check_map(map).maze);
    }

    /// Shipped and generated maps, in several colours and sizes.
    static std::vector<MeasuredMaze> samples() {
        return {
            {shipped("reef.txt"), 22},
            {shipped("courtyard.txt"), 17},
            {shipped("expedition/10-rising-stalks.txt"), 14},
            {shipped("expedition/12-jet-stream.txt"), 19},
            {generated(1, MazeShape::reef, {255, 255, 0}), 15},
            {generated(2, MazeShape::tall, {0, 0, 255}), 16},
            {in_this_water(maze_from(
                 "#########\n#P..#...#\n#.#...#.#\n#...#...#\n##.###.##\n##.....##\n#########\n")),
             60}};
    }
};

INSTANTIATE_TEST_SUITE_P(Scenery, LaneContrast,
                         testing::Range(0, static_cast<int>(water_names.size())),
                         [](testing::TestParamInfo<int> const& water) {
                             return std::string{water_names[water.param]};
                         });

TEST_P(LaneContrast, NineSidesInTenStandOutWhicheverWayTheyFace) {
    for (MeasuredMaze const& sample : samples()) {
        for (Direction const way : all_directions) {
            EXPECT_GE(sample.weakest_tenth([&](Tile, Direction side) { return side == way; }), 3)
                << sample.maze.map.name << ' ' << static_cast<int>(way);
        }
    }
}

TEST_P(LaneContrast, SoDoThoseOfTheWreck) {
    for (int const tile : {14, 22, 40}) {
        MeasuredMaze const reef{shipped("reef.txt"), tile};
        // On this map, only the hold is neither wall nor lane.
        auto const is_hold = [&](Tile at) {
            return reef.maze.map.cells.holds(at, Cell::floor) && !reef.is_lane(at);
        };
        EXPECT_GE(reef.weakest_tenth([&](Tile lane, Direction side) {
            return MeasuredMaze::any_near(lane + offset(side), is_hold);
        }),
                  3)
            << tile;
    }
}

TEST_P(LaneContrast, NothingLightLiesOnALane) {
    for (MeasuredMaze const& sample : samples()) {
        double lightest = 0;
        for (Tile const lane : sample.maze.walkable) {
            // A lip's fringe may touch the outermost pixel.
            if (!sample.is_kelp(lane) && !sample.is_on_border(lane))
                lightest = std::max(lightest, std::ranges::max(sample.on(lane, 1)));
        }
        EXPECT_LE(lightest, brightest_lane) << sample.maze.map.name;
    }
}

TEST_P(LaneContrast, KelpIsAFewStrandsInADarkLane) {
    for (int const tile : {14, 30}) {
        MeasuredMaze const stalks{shipped("expedition/10-rising-stalks.txt"), tile};
        for (Tile const kelp : stalks.maze.map.cells.find_all(Cell::tunnel)) {
            std::vector<double> const pixels = stalks.on(kelp);
            auto const strands =
                std::ranges::count_if(pixels, [](double pixel) { return pixel > brightest_lane; });
            ASSERT_LE(MeasuredMaze::mean(pixels), brightest_lane) << tile;
            ASSERT_GT(strands, tile * tile / 8) << tile;
            ASSERT_LT(strands, tile * tile / 3) << tile;
        }
        // The strands take a little from the contrast that a bare lane has.
        EXPECT_GE(stalks.weakest_tenth([&](Tile lane, Direction) { return stalks.is_kelp(lane); }),
                  2.7)
            << tile;
    }
}

TEST_P(LaneContrast, RockIsLighterThanALaneAndAllIsDimmerThanAFigure) {
    for (MeasuredMaze const& sample : samples()) {
        double const lane = MeasuredMaze::mean(sample.on(sample.maze.player_start.first, 2));
        double darkest_tile = 1;
        double lightest_pixel = 0;
        sample.maze.map.cells.for_each_tile([&](Tile tile) {
            auto const is_open = [&](Tile at) {
                return sample.is_lane(at) || sample.maze.map.cells.holds(at, Cell::door);
            };
            if (sample.is_on_border(tile) || MeasuredMaze::any_near(tile, is_open)) return;
            lightest_pixel = std::max(lightest_pixel, std::ranges::max(sample.on(tile)));
            if (sample.maze.map.cells[tile] == Cell::wall)
                darkest_tile = std::min(darkest_tile, MeasuredMaze::mean(sample.on(tile)));
        });
        SCOPED_TRACE(sample.maze.map.name);
        EXPECT_GT(darkest_tile, 1.5 * lane);
        EXPECT_LT(lightest_pixel, brightest_decoration);
        EXPECT_LT(sample.brightest(), brightest_scenery);
    }
}

TEST_P(LaneContrast, WhatMovesIsDimAndKeepsOffTheLanes) {
    constexpr int tile = 14;
    Maze const maze = shipped("reef.txt");
    Rect const field{0, 0, maze.width() * tile, maze.height() * tile};
    Camera const camera = frame_maze(maze, field, tile, {});
    for (int moment = 0; moment < 14; ++moment) {
        MeasuredMaze const moving{
            maze, tile, draw_offscreen(field.size(), checkout().assets(), [&](Canvas& canvas) {
                draw_ambience(canvas, camera, maze, 0.5 * moment);
            })};
        ASSERT_GT(moving.brightest(), brightest_lane);
        ASSERT_LT(moving.brightest(), brightest_decoration);
        for (Tile const lane : maze.walkable) ASSERT_EQ(std::ranges::max(moving.on(lane)), 0);
    }
}

} // namespace
} // namespace ghostreef
