#pragma once

#include <functional>
#include <future>

namespace ghostreef {

/// Work that must not hold up the frames. A desktop does it on another thread. A browser has none,
/// and does a few steps whenever it is asked how far it is.
class BackgroundJob {
public:
    /// `step` does a little of the work, and returns whether it is all done.
    explicit BackgroundJob(std::function<bool()> step);

    /// Throws what a step has thrown. Ask no more after that, or after a yes.
    bool is_done();

private:
    std::function<bool()> step_;
    std::future<void> thread_; ///< Its end waits for the last step.
};

} // namespace ghostreef
