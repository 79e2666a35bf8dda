#include "ghostreef/maze/text.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/dialog_box.hpp"
#include "widgets/key_guard.hpp"
#include "widgets/menu.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// Takes a line of text: typed, or spelled out with the arrows or a pad.
class TextDialog final : public Screen {
public:
    TextDialog(AskText ask, Mixer& mixer)
        : ask_(std::move(ask)), mixer_(mixer), answer_(to_utf32(ask_.answer)),
          guard_(ask_.ends_game) {}

    [[nodiscard]] Layout layout() const override { return Layout::overlay; }
    [[nodiscard]] bool takes_text() const override { return true; }

    std::vector<Hint> hints() override {
        return {{{}, "Type", "A–Z"},
                {{Button::up, Button::down}, "Letter", "↑↓"},
                {{Button::right}, "Add", "→"},
                {{Button::left}, "Delete", "←"},
                {{Button::confirm}, "Done", "Enter"}};
    }

    [[nodiscard]] int speed() const override { return guard_.needs_ticks() ? 100 : 0; }

    Next tick() override {
        guard_.tick();
        return {};
    }

    Next handle(WindowEvent const& event) override {
        if (guard_.stops(event)) return {};
        if (event.kind == WindowEvent::Kind::text) type(to_utf32(printable(event.text)));

        bool const is_letter_key =
            event.character >= U' ' && event.character != WindowEvent::delete_key;
        if (is_letter_key) return {};
        if (goes_back(event, mixer_)) return go_back();
        if (event.freshly_presses(Button::confirm) || event.clicks(done_button_)) {
            mixer_.play(Sound::menu_choose);
            Next next = ask_.accept(to_utf8(trimmed(answer_)));
            ++next.close;
            return next;
        }
        if (event.kind == WindowEvent::Kind::press) edit(event);
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        int const alone = ask_.longest > 40 ? 720 : 420;
        int const width = ask_.aside.draw ? 250 : alone;
        Rect const room = draw_dialog_box(stage, ask_.title, ask_.text, ask_.aside, {width, 94});
        draw_field(stage, {room.x, room.y, room.width, 46});
        done_button_ = {room.centre().x - 60, room.bottom() - 34, 120, 34};
        draw_button(stage, done_button_, "Done", true);
    }

private:
    static constexpr std::u32string_view alphabet =
        U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz -0123456789";

    void draw_field(Stage const& stage, Rect field) const {
        int const room = field.width - 30;
        std::string text = to_utf8(answer_);
        // Typing happens at the end, so that is what stays in view.
        for (std::size_t from = 1; stage.text_width(text, TextSize::body) > room; ++from)
            text = "…" + to_utf8(answer_.substr(from));
        TextSize const size =
            stage.text_width(text, TextSize::large) < room ? TextSize::large : TextSize::body;
        int const width = std::min(stage.text_width(text, size), room);
        stage.panel(field, ink::faint, ink::night);
        if (is_suggestion_ && width > 0) {
            stage.fill(centred_on(field.centre(), {width + 10, 32}), ink::selection);
        } else {
            stage.fill({field.centre().x + width / 2 + 2, field.y + 10, 2, 26}, ink::copper);
        }
        stage.text(text, field.centre(), {ink::glow, Align::centre, size, room});
        // A line that runs out shows when the steering keys will spell.
        int const wait = room * guard_.rest_left() / KeyGuard::rest;
        if (wait > 0)
            stage.fill(centred_on({field.centre().x, field.bottom() + 6}, {wait, 2}), ink::copper);
    }

    void type(std::u32string const& text) {
        if (std::exchange(is_suggestion_, false)) answer_.clear();
        answer_ += text.substr(0, ask_.longest - std::min(answer_.size(), ask_.longest));
    }

    void edit(WindowEvent const& event) {
        int const step = downwards(event);
        bool const deletes =
            event.character == WindowEvent::backspace || event.character == WindowEvent::delete_key;
        if (deletes || event.presses(Button::left)) {
            answer_.resize(is_suggestion_ || answer_.empty() ? 0 : answer_.size() - 1);
            is_suggestion_ = false;
        } else if (event.presses(Button::right)) {
            is_suggestion_ = false;
            type(U"A");
        } else if (step != 0 && (is_suggestion_ || answer_.empty())) {
            type(U"A");
        } else if (step != 0) {
            std::size_t const at = alphabet.find(answer_.back());
            answer_.back() = alphabet[at == std::u32string_view::npos
                                          ? 0
                                          : cycled(static_cast<int>(at), step, alphabet.size())];
        } else {
            return;
        }
        mixer_.play(Sound::menu_move);
    }

    AskText ask_;
    Mixer& mixer_;
    std::u32string answer_;
    KeyGuard guard_;
    Rect done_button_;          ///< As last drawn.
    bool is_suggestion_ = true; ///< Typing replaces it.
};

} // namespace

ScreenPtr make_text_dialog(AskText ask, Mixer& mixer) {
    return std::make_unique<TextDialog>(std::move(ask), mixer);
}

} // namespace ghostreef
