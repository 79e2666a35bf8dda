#include "ghostreef/session/key_script.hpp"

#include <algorithm>

namespace ghostreef {

KeyScript::KeyScript(std::vector<KeyStroke> strokes, int seat, InputSource* idle)
    : strokes_(std::move(strokes)), idle_(idle) {
    std::erase_if(strokes_, [seat](KeyStroke const& stroke) { return stroke.seat != seat; });
    std::ranges::stable_sort(strokes_, {}, &KeyStroke::tick);
}

Input KeyScript::input_for(std::int64_t tick) {
    Input input;
    for (; next_ < strokes_.size() && strokes_[next_].tick <= tick; ++next_) {
        KeyStroke const& stroke = strokes_[next_];
        if (stroke.is_lamp) {
            input.lamp = input.lamp || stroke.press;
        } else if (!stroke.direction) {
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

Input KeyScript::take_input(GameRun const& run) {
    Input const input = input_for(run.state().tick + 1);
    return input == Input{} && idle_ != nullptr ? idle_->take_input(run) : input;
}

} // namespace ghostreef
