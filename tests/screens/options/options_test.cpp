#include "desk.hpp"

#include "ghostreef/i18n/language.hpp"
#include "ghostreef/store/profile/settings.hpp"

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
    desk.tap(pad, {down, down, left, down, left, left, SDL_CONTROLLER_BUTTON_BACK});
    desk.tap(pad, {down, down, down, down, down, SDL_CONTROLLER_BUTTON_A});
    EXPECT_THAT(contents_of(desk.folders.user / "settings.toml"),
                testing::AllOf(testing::HasSubstr("music_volume = 90"),
                               testing::HasSubstr("\nvolume = 80"),
                               testing::HasSubstr("colour_blind_palette = true")));
}

Settings options_stored_on(Desk const& desk) {
    return SettingsFile{desk.folders, [](std::string const& text) { ADD_FAILURE() << text; }}
        .values();
}

TEST(Options, EveryAidIsReachedWithTheArrowsAlone) {
    Desk desk;
    desk.launch(Page::options);
    for (int const rows : {6, 4}) {
        desk.tap({SDL_SCANCODE_RIGHT});
        for (int row = 0; row < rows; ++row) desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
        for (int row = 0; row < rows; ++row) desk.tap({SDL_SCANCODE_UP});
    }
    EXPECT_EQ(options_stored_on(desk), (Settings{.safe_palette = true,
                                                 .reduced_flashing = true,
                                                 .keys = {},
                                                 .large_text = true,
                                                 .high_contrast = true,
                                                 .still_water = true,
                                                 .zoom = 125,
                                                 .resume_countdown = true,
                                                 .junction_assist = true,
                                                 .dead_zone = 50}));
}

TEST(Options, TheMouseChoosesALanguageAndTurnsThePage) {
    Desk desk;
    desk.launch(Page::options);
    desk.click(726, 282 + 54);
    EXPECT_EQ(options_stored_on(desk).language, language_codes().front());
    desk.click(726, 282);
    EXPECT_EQ(options_stored_on(desk).language, "");
    desk.click(430, 116);
    desk.click(200, 157);
    EXPECT_TRUE(options_stored_on(desk).junction_assist);
}

TEST(Options, AnUnknownLanguageIsNamedWithThoseThatThereAre) {
    Desk desk;
    desk.home.write("user/settings.toml", "language = 'VI'");
    testing::internal::CaptureStderr();
    desk.launch(Page::options);
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::HasSubstr("no language 'VI', only en"));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(options_stored_on(desk).language, "en");
}

TEST(Options, TheSampleMovesAndShowsEachLook) {
    constexpr Rect sample{540, 100, 370, 390};
    Desk desk;
    desk.launch(Page::options);
    desk.tap({SDL_SCANCODE_TAB});
    Pixels const first = Desk::pixels(sample);
    desk.wait(8);
    EXPECT_FALSE(Desk::pixels(sample) == first);
    desk.tap({SDL_SCANCODE_DOWN});
    for (char const* const look : {"high contrast", "zoom"}) {
        Pixels const before = Desk::pixels(sample);
        desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
        EXPECT_FALSE(Desk::pixels(sample) == before) << look;
    }
}

TEST(Options, AStickThatIsTriedMovesOnlyItsPicture) {
    constexpr Rect picture{540, 100, 370, 300};
    Desk desk;
    desk.launch(Page::options);
    VirtualPad const pad;
    desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    Pixels const at_rest = Desk::pixels(picture);
    for (int const tilt : {8000, 30000}) {
        pad.set_stick(tilt, 0);
        desk.wait(1);
        EXPECT_FALSE(Desk::pixels(picture) == at_rest);
    }
    desk.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_LEFT});
    EXPECT_EQ(options_stored_on(desk).dead_zone, 40);
}

TEST(Options, TheStoredDeadZoneHoldsInPlay) {
    Desk desk;
    desk.home.write("user/settings.toml", "dead_zone = 15");
    desk.dive({setup_for(lagoon_maze())});
    VirtualPad const pad;
    desk.settle();
    pad.set_stick(8000, 0);
    desk.wait(1);
    EXPECT_EQ(desk.saved_game().recording.input_at(1).presses, DirectionList{Direction::right});
}

} // namespace
} // namespace ghostreef
