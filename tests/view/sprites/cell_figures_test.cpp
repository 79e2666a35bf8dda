#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "sprite_pictures.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ghostreef {
namespace {

Grid<Cell> cells_from(std::vector<std::string> const& rows) {
    Grid<Cell> cells{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    cells.for_each_tile([&](Tile at) { cells[at] = static_cast<Cell>(rows[at.y][at.x]); });
    return cells;
}

TEST(CellFigures, EveryCellHasAnIconOfItsOwnThatStaysInItsArea) {
    // The stage is shown at a quarter of its size.
    constexpr Rect area{80, 27, 80, 80};
    std::set<std::vector<std::uint32_t>> seen;
    for (char const character : std::string_view{"# .o-PGAER^<v>@&K|!"}) {
        Image const icon = draw_offscreen({240, 135}, checkout().assets(), [&](Canvas& canvas) {
            draw_cell_icon(Stage{canvas}, static_cast<Cell>(character), {320, 110, 320, 320});
        });
        EXPECT_GT(brightness(average(icon, area)), 0) << character;
        EXPECT_TRUE(seen.insert(icon.pixels).second) << character;
        Rect const lit = lit_box(icon);
        EXPECT_EQ(intersection(lit, area.inset(-8)).size(), lit.size()) << character;
    }
}

TEST(CellFigures, ACurrentMovesTheWayThatItRuns) {
    for (Cell const cell :
         {Cell::current_up, Cell::current_left, Cell::current_down, Cell::current_right}) {
        auto const brightest_at = [&](Ticks tick) {
            Image const image = picture_of_sprite(sprite_of(cell, tick).value_or(sprites::dot), 16);
            std::vector<Color> const colors = colors_in(image, whole_of(image));
            auto const index = std::ranges::max_element(colors, {}, brightness) - colors.begin();
            return Tile{static_cast<int>(index % 64), static_cast<int>(index / 64)};
        };
        Tile const moved = brightest_at(6) - brightest_at(0);
        Tile const flow = offset(flow_of(cell).value_or(Direction::up));
        EXPECT_GE(moved.x * flow.x + moved.y * flow.y, 2) << static_cast<char>(cell);
    }
}

TEST(CellFigures, AGateLiesAcrossItsLane) {
    auto const sheet = [](std::vector<std::string> const& rows) {
        return gate_sprite(cells_from(rows), {1, 1}).sheet;
    };
    EXPECT_EQ(sheet({"###", " | ", "###"}), &sheets::upright_gate);
    EXPECT_EQ(sheet({"# #", "#|#", "# #"}), &sheets::level_gate);
    EXPECT_EQ(sheet({"#  ", "#||", "#  "}), &sheets::level_gate) << "in a wide lane";
    EXPECT_EQ(sheet({"###", "|||", "###"}), &sheets::upright_gate) << "one behind another";
}

TEST(CellFigures, AGateOpensOnceAndLeavesItsLaneClear) {
    Grid<Cell> const cells = cells_from({"###", " | ", "###"});
    auto const lane_after = [&](Ticks ticks) {
        return brightness(
            average(picture_of_sprite(gate_sprite(cells, {1, 1}, ticks)), {36, 40, 24, 16}));
    };
    EXPECT_GT(lane_after(0), 60);
    EXPECT_EQ(lane_after(sheets::upright_gate.duration()), 0);
    EXPECT_EQ(lane_after(1000 * sheets::upright_gate.duration()), 0);
}

TEST(CellFigures, ThumbnailsOfEverySizeShowTheTiles) {
    auto const thumbnail = [](std::string const& row, int width) {
        Maze const maze = maze_from("#########\n#" + row + "#\n#.......#\n#.P...G.#\n#########\n");
        return draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
            draw_thumbnail(Stage{canvas}, maze, {0, 0, width, width}, "map");
        });
    };
    for (int const width : {54, 180}) {
        std::set<std::vector<std::uint32_t>> seen;
        for (char const* const row : {"       ", "   >   ", "   <   ", " @   @ ", " &   & ",
                                      " K     ", " K |   ", "   !   "})
            EXPECT_TRUE(seen.insert(thumbnail(row, width).pixels).second) << row << width;
    }
}

} // namespace
} // namespace ghostreef
