#include "screen_stack.hpp"

#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "widgets/hint_labels.hpp"

namespace ghostreef {
namespace {

TouchBar bar_of(Screen const& screen, Canvas& canvas, float density) {
    return {canvas, density,
            screen.layout() == Screen::Layout::maze || screen.layout() == Screen::Layout::docked};
}

/// The usual stage, at the foot of an upright window.
Stage stage_of_key_hints(Canvas& canvas) {
    Size const size = canvas.size();
    if (size.height <= size.width) return Stage{canvas};
    int const height = size.width * stage_size.height / stage_size.width;
    return {canvas, {{0, size.height - height, size.width, height}}};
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

Stage ScreenStack::stage_of(Screen& screen, Canvas& canvas, std::vector<Rect>* clickable) const {
    Viewport viewport{
        {0, 0, canvas.size().width, canvas.size().height}, density_, is_touched_, clickable};
    // A phone's keyboard leaves little room, and a text box has its own buttons.
    if (is_touched_ && !screen.takes_text())
        viewport.pixels = bar_of(screen, canvas, density_).room();
    Stage const whole{canvas, viewport};
    return whole.adapts() ? screen.framed(whole) : whole;
}

void ScreenStack::draw(Canvas& canvas, float blend, Controls& controls) {
    is_touched_ = controls.touch_in_use();
    density_ = controls.density();
    TouchTargets& targets = controls.fingers.targets;
    targets = {};
    Screen& base = *screens_[first_visible()];
    if (base.layout() <= Screen::Layout::page) draw_backdrop(canvas);
    if (&base != &top()) base.draw(stage_of(base, canvas), 1);
    if (top().layout() == Screen::Layout::overlay) {
        canvas.fill({0, 0, canvas.size().width, canvas.size().height},
                    ink::night.with_alpha(base.layout() == Screen::Layout::maze ? 110 : 190));
    }
    Stage const stage = stage_of(top(), canvas, is_touched_ ? &targets.clickable : nullptr);
    top().draw(stage, blend);
    if (top().has_back_button()) draw_button(stage, back_button, "←", false, TextSize::large);
    if (!is_touched_) {
        draw_key_hints(stage_of_key_hints(canvas), labelled(top().hints(), controls));
    } else if (!top().takes_text()) {
        targets.buttons =
            bar_of(top(), canvas, density_).draw(for_touch(top().hints()), controls.fingers.held());
    }
}

std::size_t ScreenStack::first_visible() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && screens_[index]->layout() >= Screen::Layout::overlay) --index;
    return index;
}

} // namespace ghostreef
