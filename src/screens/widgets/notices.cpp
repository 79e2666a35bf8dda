#include "widgets/notices.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace ghostreef {

void Notices::tell(std::string const& text) {
    add(text, false);
}

void Notices::complain(std::string const& text) {
    if (std::ranges::count(queue_, text, &Notice::text) > 0) return;
    std::string line = text;
    std::ranges::replace(line, '\n', ' ');
    std::fprintf(stderr, "ghostreef: %s\n", printable(line).c_str());
    add(text, true);
}

bool Notices::age(Clock::duration elapsed) {
    if (!queue_.empty() && !changed_) queue_.front().left -= elapsed;
    if (!queue_.empty() && queue_.front().left <= Clock::duration::zero()) {
        queue_.pop_front();
        changed_ = true;
    }
    return std::exchange(changed_, false);
}

void Notices::draw(Stage const& stage) const {
    if (queue_.empty()) return;
    draw_notice(stage, queue_.front().text, queue_.front().is_complaint ? ink::copper : ink::frame);
}

void Notices::add(std::string const& text, bool is_complaint) {
    using namespace std::chrono_literals;
    constexpr std::size_t most_waiting = 8;
    std::erase_if(queue_, [](Notice const& notice) { return !notice.is_complaint; });
    if (queue_.size() < most_waiting) {
        queue_.push_back(
            {text, is_complaint, 1s + 40ms * std::min<int>(static_cast<int>(text.size()), 200)});
    }
    changed_ = true;
}

} // namespace ghostreef
