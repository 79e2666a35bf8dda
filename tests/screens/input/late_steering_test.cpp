#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

void send_text(char const* text) {
    SDL_Event event{SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

class LateSteering : public testing::Test {
protected:
    /// Stops a few ticks after the dialog has opened.
    void lose(bool practice = false) {
        desk.dive({.setup = setup_for(maze_from(deadly_map)), .practice = practice});
        while (!exists(last_game_file(desk.folders))) desk.wait(4);
        desk.wait(ticks_per_second + 4);
    }

    void hold(SDL_Scancode key, char const* text, int repeats) {
        for (int i = 0; i < repeats; ++i) {
            send_key(key, true, KMOD_NONE, true);
            if (text != nullptr) send_text(text);
            desk.wait(4);
        }
    }

    std::string name_given() {
        desk.tap({SDL_SCANCODE_RETURN});
        return desk.scores().at(0).name;
    }

    Desk desk;
};

TEST_F(LateSteering, TappedKeysLeaveTheNameForAsLongAsTheyGoOn) {
    lose();
    for (int round = 0; round < 5; ++round) {
        desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT});
        send_key(SDL_SCANCODE_W, true);
        send_text("w");
        send_key(SDL_SCANCODE_W, false);
        desk.wait(30);
    }
    EXPECT_EQ(name_given(), "Player");
}

TEST_F(LateSteering, AHeldKeyLeavesTheNameHoweverLateItRepeats) {
    lose();
    desk.wait(2 * ticks_per_second);
    hold(SDL_SCANCODE_D, "d", 3);
    hold(SDL_SCANCODE_DOWN, nullptr, 3);
    EXPECT_EQ(name_given(), "Player");
}

TEST_F(LateSteering, APadLeavesTheName) {
    lose();
    VirtualPad const pad;
    desk.settle();
    desk.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
    pad.set_stick(32767, 0);
    desk.wait(4);
    EXPECT_EQ(name_given(), "Player");
}

TEST_F(LateSteering, SpellsOnceTheHandsHaveRested) {
    lose();
    desk.tap({SDL_SCANCODE_DOWN});
    desk.wait(2 * ticks_per_second);
    desk.tap({SDL_SCANCODE_DOWN});
    hold(SDL_SCANCODE_DOWN, nullptr, 2);
    EXPECT_EQ(name_given(), "C");
}

TEST_F(LateSteering, DoesNotMoveInTheMenu) {
    lose(true);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10) << "it dives again";
}

TEST_F(LateSteering, DoesNotKeepOutTheTextOfAnInputMethod) {
    lose();
    desk.tap({SDL_SCANCODE_LEFT});
    desk.wait(2);
    send_text("Việt");
    send_text(" Nam");
    EXPECT_EQ(name_given(), "Việt Nam");
}

} // namespace
} // namespace ghostreef
