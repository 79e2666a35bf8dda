#include "screen_stack.hpp"

#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenery/scenery.hpp"

namespace ghostreef {
namespace {

std::vector<KeyHint> labelled(std::vector<Hint> const& hints, Controls const& controls) {
    std::vector<KeyHint> shown;
    for (Hint const& hint : hints) {
        std::string keys;
        for (Button const button : hint.buttons) {
            keys += hint.device ? controls.label(button, *hint.device) : controls.label(button);
        }
        if (!hint.keys.empty() && !controls.pad_in_use()) keys = hint.keys;
        if (hint.on_pad != Button::none && controls.pad_in_use())
            keys = controls.label(hint.on_pad);
        if (!keys.empty()) shown.push_back({keys, hint.action});
    }
    return shown;
}

} // namespace

void ScreenStack::pop() {
    std::unique_ptr<Screen> const leaving = std::move(screens_.back());
    screens_.pop_back();
    leaving->leave();
}

void ScreenStack::abandon() {
    for (auto screen = screens_.size(); screen > 0; --screen) screens_[screen - 1]->leave();
}

bool ScreenStack::watch_files() {
    bool changed = false;
    for (std::size_t i = first_visible(); i < screens_.size(); ++i)
        changed = screens_[i]->watch_files() || changed;
    return changed;
}

std::optional<Ask> ScreenStack::ask_before_quitting() const {
    for (std::unique_ptr<Screen> const& screen : screens_) {
        if (std::optional<Ask> ask = screen->ask_before_quitting()) return ask;
    }
    return std::nullopt;
}

std::optional<Music> ScreenStack::music() const {
    Screen const& base = *screens_[first_visible()];
    bool const is_paused =
        top().layout() == Screen::Layout::overlay && base.layout() == Screen::Layout::maze;
    return is_paused ? std::nullopt : base.music();
}

void ScreenStack::draw(Stage const& stage, float blend, Controls const& controls) const {
    Canvas& canvas = stage.canvas();
    Screen& base = *screens_[first_visible()];
    if (base.layout() <= Screen::Layout::page) draw_backdrop(canvas);
    if (&base != &top()) base.draw(stage, 1);
    if (top().layout() == Screen::Layout::overlay) {
        canvas.fill({0, 0, canvas.size().width, canvas.size().height},
                    ink::night.with_alpha(base.layout() == Screen::Layout::maze ? 110 : 190));
    }
    top().draw(stage, blend);
    if (top().has_back_button()) draw_button(stage, back_button, "←", false, TextSize::large);
    draw_key_hints(stage, labelled(top().hints(), controls));
}

std::size_t ScreenStack::first_visible() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && screens_[index]->layout() >= Screen::Layout::overlay) --index;
    return index;
}

} // namespace ghostreef
