#include "ghostreef/view/play/puzzle_view.hpp"
#include "sprite_pictures.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

TEST(PuzzleView, TheBlastComesOnceTheSubmarineHasArrivedAndIsDimmerWithReducedFlashing) {
    Puzzle puzzle{maze_from("fuse: 3\n\n#######\n#E P  #\n#######\n")};
    PuzzleView view{puzzle};
    auto const red_light = [&](bool reduced_flashing) {
        return light_of(draw_offscreen({640, 360}, checkout().assets(),
                                       [&](Canvas& canvas) {
                                           canvas.display_options.reduced_flashing =
                                               reduced_flashing;
                                           view.draw(Stage{canvas}, puzzle, 1, false);
                                       }),
                        {1, 0, 0});
    };
    for (Direction const step : {Direction::right, Direction::left, Direction::right})
        puzzle.step(step);
    ASSERT_EQ(puzzle.status(), PuzzleStatus::exploded);
    view.follow(puzzle);
    EXPECT_EQ(view.since_end(), 0);
    std::int64_t const before = red_light(false);

    while (view.since_end() < sheets::blast.frame_time) view.follow(puzzle);
    std::int64_t const blast = red_light(false);
    EXPECT_GT(blast, before);
    EXPECT_LT(red_light(true), blast);
}

} // namespace
} // namespace ghostreef
