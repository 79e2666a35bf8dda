#include "ghostreef/lab/thread_team.hpp"

#include <chrono>
#include <utility>

namespace ghostreef {
namespace {

/// Waking a thread takes about as long as a round, so it stays awake for a moment first.
template <class Value, class IsReady>
Value wait_for(std::atomic<Value> const& watched, IsReady const& is_ready) {
    using Clock = std::chrono::steady_clock;
    Value value = watched;
    if (is_ready(value)) return value;
    Clock::time_point const bedtime = Clock::now() + std::chrono::microseconds{200};
    for (; !is_ready(value); value = watched) {
        if (Clock::now() > bedtime) watched.wait(value);
    }
    return value;
}

} // namespace

ThreadTeam::ThreadTeam(int threads, int pieces)
    : shares_(std::min(threads, pieces)), pieces_(pieces) {
    int const count = static_cast<int>(shares_.size());
    for (int thread = 0, end = 0; thread < count; ++thread) {
        shares_[thread].size = (pieces + thread) / count;
        shares_[thread].end = end += shares_[thread].size;
    }
    try {
        for (int thread = 1; thread < count; ++thread)
            threads_.emplace_back(&ThreadTeam::serve, this, thread);
    } catch (...) {
        stop();
        throw;
    }
}

ThreadTeam::~ThreadTeam() {
    stop();
}

void ThreadTeam::run(Work const& work) {
    work_ = &work;
    has_failed_ = false;
    unfinished_ = pieces_;
    for (Share& share : shares_) share.left = share.size;
    ++round_;
    round_.notify_all();
    take_pieces(0);
    wait_for(unfinished_, [](int pieces) { return pieces == 0; });
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

void ThreadTeam::serve(int thread) {
    for (std::uint32_t done = 0;;) {
        done = wait_for(round_, [done](std::uint32_t round) { return round != done; });
        if (is_stopping_) return;
        take_pieces(thread);
    }
}

void ThreadTeam::take_pieces(int thread) {
    int taken = 0;
    for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
        Share& share = shares_[(thread + turn) % shares_.size()];
        for (int left = share.left--; left > 0; left = share.left--, ++taken) {
            try {
                if (!has_failed_) (*work_)(share.end - left, thread == 0);
            } catch (...) {
                if (!has_failed_.exchange(true)) error_ = std::current_exception();
            }
        }
    }
    if (taken > 0 && unfinished_.fetch_sub(taken) == taken) unfinished_.notify_one();
}

void ThreadTeam::stop() {
    is_stopping_ = true;
    ++round_;
    round_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

} // namespace ghostreef
