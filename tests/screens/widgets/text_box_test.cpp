#include "desk.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// The events are those that SDL's drivers send, in their order.
class TextBox : public testing::Test {
protected:
    TextBox() {
        desk.keeps_layout = true;
        desk.launch(AskText{"Name", "", "", 30, [this](std::string const& text) {
                                answer = text;
                                return stay();
                            }});
    }

    static void send_text(Uint32 type, char const* text) {
        SDL_Event event{type};
        SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text,
                    sizeof event.text.text);
        SDL_PushEvent(&event);
    }

    std::optional<std::string> done() {
        desk.tap({SDL_SCANCODE_RETURN});
        return answer;
    }

    Desk desk;
    std::optional<std::string> answer;
};

TEST_F(TextBox, ShowsWhatIsBeingComposedAndTheEnterThatCommitsItClosesNothing) {
    send_text(SDL_TEXTEDITING, "bie");
    send_text(SDL_TEXTEDITING, "biê");
    desk.tap({SDL_SCANCODE_BACKSPACE});
    EXPECT_THAT(desk.words(), testing::HasSubstr(" biê "));

    send_key(SDL_SCANCODE_RETURN, true);
    send_text(SDL_TEXTEDITING, "");
    send_text(SDL_TEXTINPUT, "biển");
    send_key(SDL_SCANCODE_RETURN, false);
    desk.settle();
    EXPECT_EQ(answer, std::nullopt);
    EXPECT_EQ(done(), "biển");
}

TEST_F(TextBox, ALongCompositionThatIsCancelledLeavesNothing) {
    desk.type("a");
    SDL_Event event{SDL_TEXTEDITING_EXT};
    event.editExt.text = SDL_strdup("ếếếếếếếếếếếếếế");
    SDL_PushEvent(&event);
    desk.settle();
    EXPECT_THAT(desk.words(), testing::HasSubstr("aếếếếếếếếếếếếếế"));
    send_key(SDL_SCANCODE_ESCAPE, true);
    send_text(SDL_TEXTEDITING, "");
    EXPECT_EQ(done(), "a");
}

TEST_F(TextBox, AKeypadWithoutNumLockTypesOrMovesButNotBoth) {
    desk.type("a");
    send_key(SDL_SCANCODE_KP_4, true);
    send_text(SDL_TEXTINPUT, "4");
    send_key(SDL_SCANCODE_KP_4, false);
    desk.tap({SDL_SCANCODE_KP_4});
    desk.type("b");
    EXPECT_EQ(done(), "ab4");
}

TEST_F(TextBox, PastesOneLineOfTheClipboard) {
    SDL_SetClipboardText("Cold\r\nWater\n");
    desk.tap({SDL_SCANCODE_V}, KMOD_LCTRL);
    desk.tap({SDL_SCANCODE_V}, KMOD_LCTRL | KMOD_RALT);
    desk.tap({SDL_SCANCODE_V}, KMOD_LGUI);
    EXPECT_EQ(done(), "Cold WaterCold Water");
}

} // namespace
} // namespace ghostreef
