#include "widgets/hint_labels.hpp"

#include <algorithm>

namespace ghostreef {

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

std::vector<TouchHint> for_touch(std::vector<Hint> const& hints) {
    std::vector<TouchHint> shown;
    for (Hint const& hint : hints) {
        if (hint.buttons.empty() || hint.on_touch == Hint::OnTouch::nothing ||
            hint.device.value_or(Device::touch) != Device::touch)
            continue;
        if (hint.on_touch == Hint::OnTouch::words) {
            shown.push_back({{}, hint.action});
        } else if (hint.on_touch == Hint::OnTouch::button ||
                   std::ranges::count(hint.buttons, Button::up) == 0) {
            shown.push_back({hint.buttons, hint.action});
        }
    }
    auto const stays = [](TouchHint const& hint) {
        return hint.buttons != std::vector{Button::back};
    };
    auto const way_out = std::ranges::find_if_not(shown, stays);
    if (way_out != shown.end()) std::rotate(way_out, way_out + 1, shown.end());
    return shown;
}

} // namespace ghostreef
