#include "ghostreef/session/key_script.hpp"

#include <algorithm>

namespace ghostreef {

KeyScript::KeyScript(std::vector<KeyStroke> strokes, int seat) : strokes_(std::move(strokes)) {
    std::erase_if(strokes_, [seat](KeyStroke const& stroke) { return stroke.seat != seat; });
    std::ranges::stable_sort(strokes_, {}, &KeyStroke::tick);
}

Input KeyScript::input_for(std::int64_t tick) {
    Input input;
    for (; next_ < strokes_.size() && strokes_[next_].tick <= tick; ++next_) {
        KeyStroke const& stroke = strokes_[next_];
        if (!stroke.direction) {
            input.swap = input.swap || stroke.press;
        } else if (stroke.press) {
            held_.push_front(*stroke.direction);
            input.presses.push_back(*stroke.direction);
        } else {
            held_.remove(*stroke.direction);
        }
    }
    input.held = held_;
    return input;
}

} // namespace ghostreef
