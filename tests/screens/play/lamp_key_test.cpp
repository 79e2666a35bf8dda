#include "desk.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// The game after the key is tapped at the end of a long row of pearls.
Replay after_a_tap(std::string const& keys, SDL_Scancode key) {
    std::string const wall(36, '#');
    Desk desk;
    desk.dive({setup_for(maze_from("ghosts: none\n" + keys + "\n" + wall + "\n#" +
                                   std::string(32, '.') + "P.#\n" + wall + "\n"))});
    desk.wait(360);
    desk.tap({key});
    desk.wait(2);
    return desk.saved_game();
}

TEST(LampKey, SpaceOrTheSeatsOwnKeySpendsAStepAndIsRecorded) {
    EXPECT_EQ(last_state(after_a_tap("lamp: flash", SDL_SCANCODE_RETURN)).life.lamp.step(), 2);
    for (SDL_Scancode const key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_E, SDL_SCANCODE_SLASH}) {
        Replay const game = after_a_tap("lamp: flash", key);
        ASSERT_THAT(game.recording.inputs, testing::Not(testing::IsEmpty()));
        EXPECT_EQ(game.recording.inputs.front().input, Input{.lamp = true});
        EXPECT_EQ(last_state(game).life.lamp.step(), 1);
    }
}

TEST(LampKey, IsNoInputOnAMapWithoutALamp) {
    EXPECT_THAT(after_a_tap("note: Plain", SDL_SCANCODE_SPACE).recording.inputs,
                testing::IsEmpty());
}

} // namespace
} // namespace ghostreef
