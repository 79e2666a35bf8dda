#include "ghostreef/platform/pacer.hpp"

#include <algorithm>
#include <thread>

namespace ghostreef {

int Pacer::ticks_due(Clock::duration elapsed, int speed_percent) {
    constexpr std::chrono::milliseconds stall{70};
    double const ticks =
        elapsed > stall ? 1 : std::chrono::duration<double>{elapsed}.count() * ticks_per_second_;
    progress_ += ticks * speed_percent / 100;
    int const due = static_cast<int>(progress_);
    progress_ -= due;
    return due;
}

void FrameLimiter::wait(int frames_per_second) {
    Clock::duration const frame = Clock::duration{std::chrono::seconds{1}} / frames_per_second;
    deadline_ = std::max(deadline_ + frame, Clock::now());
    std::this_thread::sleep_until(deadline_);
}

} // namespace ghostreef
