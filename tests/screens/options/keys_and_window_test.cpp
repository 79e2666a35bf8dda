#include "desk.hpp"
#include "ghostreef/store/profile/settings.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using KeyNames = decltype(Settings::keys);

SettingsFile settings_file_on(Desk const& desk) {
    return {desk.folders, [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
}

KeyNames stored_keys(Desk const& desk) {
    return settings_file_on(desk).values().keys;
}

DirectionList steering_by(Desk& desk, std::initializer_list<SDL_Scancode> keys) {
    desk.dive({setup_for(lagoon_maze())});
    desk.tap(keys, KMOD_NUM);
    desk.wait(1);
    return desk.saved_game().recording.input_at(1).presses;
}

TEST(Keys, TheKeypadSteers) {
    Desk desk;
    EXPECT_EQ(steering_by(desk, {SDL_SCANCODE_KP_4}), DirectionList{Direction::left});
}

TEST(Keys, AKeypadKeyKeepsTheMeaningThatIsStoredForIt) {
    Desk desk;
    desk.home.write("user/settings.toml", "[keys]\ndown = ['Keypad 8']\n");
    EXPECT_EQ(steering_by(desk, {SDL_SCANCODE_KP_8}), DirectionList{Direction::down});
}

TEST(Keys, TheKeypadMovesThroughAMenuAndCanBeBound) {
    Desk desk;
    desk.launch(Page::keys);
    desk.tap({SDL_SCANCODE_KP_2, SDL_SCANCODE_KP_6, SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_8});
    EXPECT_EQ(stored_keys(desk), (KeyNames{{"left", {"Left", "Keypad 8"}}}));
}

TEST(Keys, ATakenKeyIsSwappedOnlyIfThePlayerAgrees) {
    Desk desk;
    desk.launch(Page::keys);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_M, SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(stored_keys(desk), KeyNames{});
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_M, SDL_SCANCODE_RETURN});
    EXPECT_EQ(stored_keys(desk), (KeyNames{{"up", {"M", "W"}}, {"mute", {"Up"}}}));
}

TEST(Keys, ASwapLeavesNoButtonWithoutAKey) {
    Desk desk;
    desk.home.write("user/settings.toml", "[keys]\nup = ['K']\n");
    desk.launch(Page::keys);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_M, SDL_SCANCODE_RETURN});
    EXPECT_EQ(stored_keys(desk), (KeyNames{{"up", {"M"}}, {"mute", {"K"}}}));
}

TEST(Keys, TheMenusOwnKeysAreNotOnOffer) {
    Desk desk;
    desk.launch(Page::keys);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN});
    EXPECT_EQ(stored_keys(desk), KeyNames{});
}

TEST(Keys, ThoseBoundInAnotherWindowStayEvenOnTheSameButton) {
    Desk desk;
    desk.launch(Page::keys);
    settings_file_on(desk).change([](Settings& settings) {
        settings.keys = {{"up", {"Up", "J"}}, {"pause", {"L"}}};
        settings.volume = 30;
    });
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_K});
    desk.terminate();
    EXPECT_EQ(stored_keys(desk), (KeyNames{{"up", {"K", "J"}}, {"pause", {"L"}}}));
    EXPECT_EQ(settings_file_on(desk).values().volume, 30);
}

TEST(Keys, OneThatTwoWindowsBindAtOnceGoesToTheLater) {
    Desk const desk;
    SettingsFile first = settings_file_on(desk);
    SettingsFile second = settings_file_on(desk);
    first.change([](Settings& settings) { settings.keys["up"] = {"Up", "K"}; });
    second.change([](Settings& settings) { settings.keys["down"] = {"K"}; });
    EXPECT_EQ(stored_keys(desk), (KeyNames{{"up", {"Up"}}, {"down", {"K"}}}));
}

TEST(Settings, ThatCouldNotBeSavedAreTriedAgainOnExit) {
    Desk const desk;
    Path const obstacle = desk.folders.user / "settings.toml";
    {
        SettingsFile file{desk.folders, [](std::string const&) {}};
        std::filesystem::create_directory(obstacle);
        file.change([](Settings& settings) { settings.volume = 30; });
        std::filesystem::remove(obstacle);
    }
    EXPECT_EQ(settings_file_on(desk).values().volume, 30);
}

TEST(Screensaver, IsHeldOffOnlyInPlay) {
    Desk desk;
    desk.launch();
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
    desk.terminate();
    desk.dive({setup_for(lagoon_maze())});
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_FALSE);
    desk.tap({SDL_SCANCODE_P});
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

TEST(WindowSize, IsRememberedFromBeforeFullscreen) {
    Desk desk;
    desk.launch(Page::options);
    SDL_SetWindowSize(Desk::window(), 800, 500);
    desk.settle();
    desk.tap({SDL_SCANCODE_F11});
    desk.terminate();
    EXPECT_EQ(settings_file_on(desk).values().window_size, (std::array{800, 500}));
}

TEST(WindowSize, ABadOneIsNamedAndIgnored) {
    Desk desk;
    for (std::string const size : {"800", "[800]", "[0, 500]", "[800, 1e3]", "[800, 9999999999]"}) {
        desk.home.write("user/settings.toml", "window_size = " + size + "\n");
        std::string complaint;
        SettingsFile const file{desk.folders, [&](std::string const& text) { complaint = text; }};
        EXPECT_FALSE(file.values().window_size.has_value()) << size;
        EXPECT_THAT(complaint, testing::HasSubstr("line 1: 'window_size' must be")) << size;
    }
}

} // namespace
} // namespace ghostreef
