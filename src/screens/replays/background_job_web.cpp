#include "ghostreef/platform/pacer.hpp"
#include "replays/background_job.hpp"

#include <utility>

namespace ghostreef {

BackgroundJob::BackgroundJob(std::function<bool()> step) : step_(std::move(step)) {}

bool BackgroundJob::is_done() {
    // A slow frame is followed by up to four ticks, and each of them asks.
    Clock::time_point const end = Clock::now() + std::chrono::milliseconds{10};
    while (Clock::now() < end) {
        if (step_()) return true;
    }
    return false;
}

} // namespace ghostreef
