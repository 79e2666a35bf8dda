#include "ghostreef/maze/editing/drawing.hpp"

#include "ghostreef/game/random.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace ghostreef {
namespace {

using Picture = std::vector<std::string>;

Grid<Cell> cells_in(Picture const& rows) {
    Grid<Cell> cells{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    cells.for_each_tile([&](Tile tile) { cells[tile] = static_cast<Cell>(rows[tile.y][tile.x]); });
    return cells;
}

Picture drawn(Picture rows, std::vector<Mark> const& marks, Symmetry symmetry = Symmetry::none) {
    for (auto const [tile, cell] : spread(marks, cells_in(rows), symmetry))
        rows.at(tile.y).at(tile.x) = static_cast<char>(cell);
    return rows;
}

Picture const pearl_bed(4, "......");

TEST(Drawing, ACopyTurnsAndFlipsWithItsCurrents) {
    Grid<Cell> const copy = cells_in({"#>^", "o.v"});
    EXPECT_EQ(reoriented(copy, Reorientation::quarter_turn), cells_in({"o#", ".v", "<>"}));
    EXPECT_EQ(reoriented(copy, Reorientation::left_to_right), cells_in({"^<#", "v.o"}));
    EXPECT_EQ(reoriented(copy, Reorientation::top_to_bottom), cells_in({"o.^", "#>v"}));
    EXPECT_EQ(reoriented(cells_in({"PP."}), Reorientation::quarter_turn),
              cells_in({"P", " ", "."}));
}

TEST(Drawing, ALineStepsBySidesAndTouchesOnlyTilesThatTheTrueLineCrosses) {
    for (Tile const end : area_of({{-7, -7}, {7, 7}})) {
        std::vector<Tile> const line = line_between({}, end);
        int const steps = std::abs(end.x) + std::abs(end.y);
        ASSERT_EQ(std::ssize(line), steps + 1);
        EXPECT_EQ(line.back(), end);
        for (int i = 1; i <= steps; ++i) {
            EXPECT_EQ(squared_distance(line[i - 1], line[i]), 1);
            EXPECT_LE(2 * std::abs(line[i].x * end.y - line[i].y * end.x), steps);
        }
    }
}

TEST(Drawing, ARectangleIsHollowOrSolidFromAnyCorner) {
    TileBox const box = box_between({4, 0}, {1, 2});
    EXPECT_EQ(drawn(pearl_bed, marks_on(rim_of(box), Cell::wall)),
              (Picture{".####.", ".#..#.", ".####.", "......"}));
    EXPECT_EQ(drawn(pearl_bed, marks_on(area_of(box), Cell::wall)),
              (Picture{".####.", ".####.", ".####.", "......"}));
}

TEST(Drawing, AFloodStopsAtOtherTilesCornersAndTheEdge) {
    Picture const rooms{"..#..", "o.#..", "##.#."};
    EXPECT_EQ(drawn(rooms, marks_on(flood_from(cells_in(rooms), {0, 0}), Cell::tunnel)),
              (Picture{"==#..", "o=#..", "##.#."}));
}

TEST(Drawing, AFloodsImageIsAFloodOfItsOwn) {
    Picture const rooms{"..#P.", "..#.#"};
    Mark const start{{0, 0}, Cell::current_right};
    EXPECT_EQ(drawn(rooms, flood_marks(cells_in(rooms), start, Symmetry::left_right)),
              (Picture{">>#P<", ">>#.#"}));
    Picture const lane{"...."};
    EXPECT_EQ(drawn(lane, flood_marks(cells_in(lane), start, Symmetry::left_right)),
              Picture{">>>>"});
}

TEST(Drawing, CurrentsFlipAndTurnWithTheirImages) {
    std::vector<Mark> const bend{{{0, 0}, Cell::current_right}, {{1, 0}, Cell::current_down}};
    EXPECT_EQ(drawn(pearl_bed, bend, Symmetry::left_right),
              (Picture{">v..v<", "......", "......", "......"}));
    EXPECT_EQ(drawn(pearl_bed, bend, Symmetry::top_bottom),
              (Picture{">v....", "......", "......", ">^...."}));
    EXPECT_EQ(drawn(pearl_bed, bend, Symmetry::half_turn),
              (Picture{">v....", "......", "......", "....^<"}));
    EXPECT_EQ(drawn(pearl_bed, bend, Symmetry::both_mirrors),
              (Picture{">v..v<", "......", "......", ">^..^<"}));
}

TEST(Drawing, AMarkWinsOverAnImageOnTheSameTile) {
    EXPECT_EQ(drawn({"....."}, marks_on(line_between({0, 0}, {3, 0}), Cell::current_right),
                    Symmetry::left_right),
              Picture{">>>><"});
}

TEST(Drawing, AWhirlpoolsImageIsItsTwinAndAThirdMovesTheNearest) {
    std::vector<Mark> const whirlpool{{{1, 0}, Cell::whirlpool}};
    EXPECT_EQ(drawn({"...@.&", "@....&"}, whirlpool, Symmetry::half_turn),
              (Picture{".@. .&", " ...@&"}));
    EXPECT_EQ(drawn({"...@.@"}, whirlpool), Picture{".@. .@"});
    EXPECT_EQ(drawn({"...@.."}, whirlpool), Picture{".@.@.."});
}

TEST(Drawing, APasteIsCutAtTheEdgeAndMovesTheSubmarine) {
    Picture const before{"PP#...", "<o#...", "......"};
    Grid<Cell> const copy = copy_of(cells_in(before), {{0, 0}, {2, 1}});
    EXPECT_EQ(drawn(before, marks_of(copy, {4, 1})), (Picture{"  #...", "<o#.PP", "....<o"}));
}

TEST(Drawing, APasteMovesOnlyTheStartsThatItHolds) {
    Picture const before{"P.P...", "......"};
    auto const pasted = [&](TileBox box) {
        return drawn(before,
                     marks_of(copy_of(with_starts_told_apart(cells_in(before)), box), {3, 1}));
    };
    EXPECT_EQ(pasted({{0, 0}, {0, 0}}), (Picture{" .P...", "...P.."}));
    EXPECT_EQ(pasted({{2, 0}, {2, 0}}), (Picture{"P. ...", "...p.."}));
    EXPECT_EQ(pasted({{0, 0}, {2, 0}}), (Picture{" . ...", "...P.p"}));
}

TEST(Drawing, NoPlacingOrPastingMakesAThirdOfAnythingScarce) {
    constexpr std::array scarce{Cell::player, Cell::bonus, Cell::whirlpool, Cell::second_whirlpool};
    Random random{1};
    auto const any_tile = [&] { return Tile{random.below(7), random.below(6)}; };
    Picture rows(6, ".......");
    for (int round = 0; round < 1000; ++round) {
        std::vector<Mark> marks{{any_tile(), scarce[random.below(4)]}};
        if (round % 3 == 0) {
            Tile const corner = any_tile();
            marks = marks_of(copy_of(cells_in(rows), box_between(corner, any_tile())), any_tile());
        }
        rows = drawn(rows, marks, static_cast<Symmetry>(random.below(5)));
        for (Cell const cell : scarce) ASSERT_LE(cells_in(rows).find_all(cell).size(), 2U) << round;
    }
}

} // namespace
} // namespace ghostreef
