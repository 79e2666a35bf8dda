#pragma once

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/fingers.hpp"
#include "ghostreef/platform/sound.hpp"
#include "ghostreef/platform/window_event.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// What some buttons do, for the line at the foot of the screen.
struct Hint {
    enum class OnTouch : std::uint8_t {
        usual,   ///< A button, unless it only moves a cursor.
        button,  ///< Even if it is up and down.
        words,   ///< Just its action.
        nothing, ///< A finger does it on the screen itself.
    };

    std::vector<Button> buttons;
    std::string action;
    std::string keys{};             ///< Shown on a keyboard in place of the buttons' own keys.
    Button on_pad = Button::none;   ///< Shown on a pad in place of the buttons.
    std::optional<Device> device{}; ///< Whose buttons they are. By default the last one used.
    OnTouch on_touch = OnTouch::usual;
};

/// For what a finger does on the screen itself.
inline Hint untouched(Hint hint) {
    hint.on_touch = Hint::OnTouch::nothing;
    return hint;
}

inline std::vector<Button> const arrow_buttons{Button::left, Button::up, Button::down,
                                               Button::right};

/// A pad has no button to spare for another try, so there it is the one that asks for a hint.
inline Hint retry_hint() {
    return {{Button::restart}, tr("Retry"), "", Button::hint};
}

inline bool asks_retry(WindowEvent const& event) {
    bool const is_on_pad = event.scancode == Scancode::none && !event.is_touch();
    return event.freshly_presses(is_on_pad ? Button::hint : Button::restart);
}

/// For a menu's item or a dialog's answer that does something and opens nothing.
template <class Action>
auto staying(Action const& action) {
    return [action](auto const&... answer) {
        action(answer...);
        return stay();
    };
}

/// For a menu's item that only opens a screen.
inline std::function<Next()> opening(Request request) {
    return [request = std::move(request)] { return go_to(request); };
}

struct Context;

class Screen {
public:
    enum class Layout : std::uint8_t {
        title,
        page,     ///< It gets a button to go back with the mouse.
        panorama, ///< A page that fills the window itself. The two above stand on the backdrop.
        maze,     ///< It fills the window too, and has no such button.
        overlay,  ///< The screen below shows through, dimmed.
        docked,   ///< The screen below shows as it is.
    };

    explicit Screen(Context& context) : context_(context) {}
    virtual ~Screen() = default;
    Screen(Screen const&) = delete;
    Screen& operator=(Screen const&) = delete;

    [[nodiscard]] virtual Layout layout() const { return Layout::page; }
    [[nodiscard]] bool has_back_button() const {
        return layout() == Layout::page || layout() == Layout::panorama;
    }
    virtual std::vector<Hint> hints() = 0;
    virtual Next handle(WindowEvent const& event) = 0;

    [[nodiscard]] virtual TouchUse touch_use() const {
        return layout() == Layout::maze ? TouchUse::mouse : TouchUse::menu;
    }

    /// The stage that it is drawn and clicked on, if `whole` adapts to fingers or an upright
    /// window.
    [[nodiscard]] virtual Stage framed(Stage const& whole) { return whole; }

    /// `blend` is how far it is from the last tick to the next.
    virtual void draw(Stage const& stage, float blend) = 0;

    /// How fast its ticks come, in percent. At 0 there are none, and the program sleeps.
    [[nodiscard]] virtual int speed() const { return 0; }
    virtual Next tick() { return {}; }

    /// What is heard while it shows. No screen starts or stops music, so none can leave it on.
    [[nodiscard]] virtual std::optional<Music> music() const { return Music{Tune::title}; }

    /// Then keys are letters and no commands.
    [[nodiscard]] virtual bool takes_text() const { return false; }

    /// Where it last drew the caret of that text.
    [[nodiscard]] virtual Rect caret() const { return {}; }

    [[nodiscard]] virtual bool takes_any_key() const { return false; }

    /// Then what is pasted is taken for a bottle.
    [[nodiscard]] bool is_menu() const {
        return layout() != Layout::maze && layout() != Layout::docked && !takes_text() &&
               !takes_any_key();
    }

    /// Called five times a second if it is quick, also under an overlay. Returns whether to draw
    /// again.
    virtual bool watch_files() { return false; }

    /// What to ask before the window closes, if work would be lost.
    virtual std::optional<Ask> ask_before_quitting() { return std::nullopt; }

    /// Its last call, whether it is closed or the program ends.
    virtual void leave() {}

protected:
    Context& context_;
};

} // namespace ghostreef
