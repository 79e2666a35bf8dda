#include "screens/desk.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// What a key does in a game that is started anew on the stored settings.
DirectionList presses_of(Desk& desk, SDL_Scancode key) {
    std::filesystem::remove_all(desk.folders.user / "saved");
    desk.dive({setup_for(lagoon_maze())});
    desk.tap({key});
    desk.wait(1);
    return desk.saved_game().recording.input_at(1).presses;
}

TEST(Options, ANewKeyIsKeptAndAClashIsNotTakenUnasked) {
    Desk desk;
    desk.launch(Page::keys);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_M, SDL_SCANCODE_K});
    desk.terminate();
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_K), DirectionList{Direction::up});
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_M), DirectionList{});
}

TEST(Options, StoredKeysMaySwapAndABadOneCostsOnlyItself) {
    Desk desk;
    desk.home.write("user/settings.toml",
                    "[keys]\nup = ['S']\ndown = ['W']\nleft = ['Nonsense']\nright = ['P', 'L']\n");
    testing::internal::CaptureStderr();
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_S), DirectionList{Direction::up});
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_LEFT), DirectionList{Direction::left});
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_L), DirectionList{Direction::right});
    EXPECT_THAT(
        testing::internal::GetCapturedStderr(),
        testing::AllOf(testing::HasSubstr("'keys.left'"), testing::HasSubstr("'keys.right'")));
}

TEST(Options, AKeyStoredBeforeThereWasASwapKeyKeepsItsMeaning) {
    Desk desk;
    desk.home.write("user/settings.toml", "[keys]\nup = ['Up', 'E']\nleft = ['/']\n");
    testing::internal::CaptureStderr();
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_E), DirectionList{Direction::up});
    EXPECT_EQ(presses_of(desk, SDL_SCANCODE_SLASH), DirectionList{Direction::left});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::Not(testing::HasSubstr("keys.")));
}

TEST(Options, APadChangesThemAndTheyAreSavedAtOnce) {
    Desk desk;
    desk.launch(Page::options);
    VirtualPad const pad;
    desk.settle();
    constexpr int down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr int left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    desk.tap(pad, {left, down, left, left, down, down, SDL_CONTROLLER_BUTTON_A});
    EXPECT_THAT(contents_of(desk.folders.user / "settings.toml"),
                testing::AllOf(testing::HasSubstr("music_volume = 90"),
                               testing::HasSubstr("\nvolume = 80"),
                               testing::HasSubstr("colour_blind_palette = true")));
}

} // namespace
} // namespace ghostreef
