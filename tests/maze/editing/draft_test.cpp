#include "ghostreef/maze/editing/draft.hpp"

#include "ghostreef/maze/format/map_writer.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ghostreef {
namespace {

constexpr char const* small_room = "######\n#P   #\n#    #\n#   .#\n######\n";

Draft draft_of(std::string const& text) {
    return Draft{read_map(text).maze.map};
}

TEST(Draft, TheStarterMapHasNoProblem) {
    EXPECT_TRUE(Draft{starter_map()}.checked().problems.empty());
}

TEST(Draft, AStrokeHasNoDiagonalGapAndIsCheckedAtOnce) {
    Draft draft = draft_of(small_room);
    draft.paint({3, 1}, {1, 3}, Cell::wall, Symmetry::none);
    EXPECT_EQ(write_map(draft.map()), "######\n#P # #\n# ## #\n### .#\n######\n");
    EXPECT_FALSE(draft.checked().ok());
}

TEST(Draft, MirrorsAndIgnoresTilesOutside) {
    Draft draft = draft_of(small_room);
    draft.paint({-3, 2}, {1, 2}, Cell::tunnel, Symmetry::left_right);
    EXPECT_EQ(write_map(draft.map()), "######\n#P   #\n==  ==\n#   .#\n######\n");
}

TEST(Draft, PlayerMovesAndIsMirroredOnlyAcrossTheMiddle) {
    Draft draft = draft_of(small_room);
    draft.paint({1, 2}, {1, 2}, Cell::player, Symmetry::left_right);
    EXPECT_EQ(write_map(draft.map()), "######\n#    #\n#P   #\n#   .#\n######\n");
    draft.paint({2, 1}, {2, 1}, Cell::player, Symmetry::left_right);
    EXPECT_EQ(write_map(draft.map()), "######\n# PP #\n#    #\n#   .#\n######\n");
}

TEST(Draft, EachStartMovesWithoutTheOtherAndTheSecondCanBeErased) {
    Draft draft = draft_of(small_room);
    auto const after_painting = [&](Tile tile, Cell cell) {
        draft.begin_stroke();
        draft.paint(tile, tile, cell, Symmetry::left_right);
        return write_map(draft.map());
    };
    EXPECT_EQ(after_painting({4, 2}, Cell::second_player),
              "######\n#P   #\n#   P#\n#   .#\n######\n");
    EXPECT_EQ(after_painting({2, 3}, Cell::second_player),
              "######\n#P   #\n#    #\n# PP.#\n######\n");
    EXPECT_EQ(after_painting({4, 1}, Cell::player), "######\n#   P#\n#    #\n# PP.#\n######\n");
    EXPECT_EQ(after_painting({2, 3}, Cell::floor), "######\n#   P#\n#    #\n#   .#\n######\n");
    draft.undo();
    EXPECT_EQ(draft.checked().maze.second_start, (Spot{{2, 3}, {3, 3}}));
}

TEST(Draft, WhatIsDraggedLeavesNoTrail) {
    Draft draft = draft_of("#######\n#P....#\n#######\n");
    draft.paint({2, 1}, {2, 1}, Cell::whirlpool, Symmetry::none);
    draft.paint({2, 1}, {4, 1}, Cell::whirlpool, Symmetry::none);
    EXPECT_EQ(write_map(draft.map()), "#######\n#P..@.#\n#######\n");
}

TEST(Draft, MarksAndTheirImagesAreOneStep) {
    Draft draft = draft_of(small_room);
    draft.lay(marks_on(line_between({2, 1}, {4, 1}), Cell::wall), Symmetry::half_turn);
    EXPECT_EQ(write_map(draft.map()), "######\n#P####\n#    #\n####.#\n######\n");
    draft.undo();
    EXPECT_EQ(write_map(draft.map()), small_room);
}

TEST(Draft, FillsOnlyEmptyFloorThatPlayerCanReach) {
    Draft draft = draft_of("#########\n#P o G# #\n#########\n");
    draft.fill_with_dots();
    EXPECT_EQ(write_map(draft.map()), "#########\n#P.o.G# #\n#########\n");
}

TEST(Draft, ResizingKeepsTheOuterWallAndTunnels) {
    std::string const original = "####\n=P.=\n####\n";
    Draft draft = draft_of(original);
    draft.resize(6, 4);
    EXPECT_EQ(write_map(draft.map()), "######\n=P.===\n#    #\n######\n");
    draft.resize(4, 3);
    EXPECT_EQ(write_map(draft.map()), original);
}

TEST(Draft, ResizingStaysWithinTheLimitsAndDropsNoUpTilesOutside) {
    Draft draft = draft_of(std::string{"no-up: 1,1 4,3\n"} + small_room);
    draft.resize(500, 500);
    EXPECT_EQ(draft.map().cells.size(), max_map_side * max_map_side);
    draft.resize(0, -1);
    EXPECT_EQ(write_map(draft.map()), "no-up: 1,1\n\n###\n#P#\n###\n");
}

TEST(Draft, UndoesAndRedoesAStrokeAsOne) {
    Draft draft = draft_of(small_room);
    draft.paint({2, 1}, {3, 1}, Cell::dot, Symmetry::none);
    draft.paint({3, 1}, {3, 2}, Cell::dot, Symmetry::none);
    Map const after_one = draft.map();
    draft.begin_stroke();
    draft.paint({1, 3}, {1, 3}, Cell::ghost, Symmetry::none);

    draft.undo();
    EXPECT_TRUE(draft.map() == after_one);
    draft.undo();
    EXPECT_EQ(write_map(draft.map()), small_room);
    EXPECT_FALSE(draft.can_undo());
    draft.redo();
    EXPECT_TRUE(draft.map() == after_one);
}

TEST(Draft, OnlyARealChangeDropsWhatCouldBeRedone) {
    Draft draft = draft_of(small_room);
    draft.fill_with_dots();
    draft.undo();
    draft.paint({0, 0}, {5, 0}, Cell::wall, Symmetry::none);
    draft.resize(6, 5);
    EXPECT_TRUE(draft.can_redo());
    EXPECT_FALSE(draft.can_undo());
    draft.resize(7, 5);
    EXPECT_FALSE(draft.can_redo());
}

} // namespace
} // namespace ghostreef
