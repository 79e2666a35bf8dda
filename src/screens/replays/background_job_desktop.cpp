#include "replays/background_job.hpp"

#include <utility>

namespace ghostreef {

BackgroundJob::BackgroundJob(std::function<bool()> step)
    : step_(std::move(step)), thread_(std::async(std::launch::async, [this] {
          while (!step_()) {
          }
      })) {}

bool BackgroundJob::is_done() {
    if (thread_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
    thread_.get();
    return true;
}

} // namespace ghostreef
