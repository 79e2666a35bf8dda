#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace ghostreef {

/// Threads that share out many short rounds of work. The caller's thread is one of them, and does
/// all the work that the others do not come for, as after a fork.
class ThreadTeam {
public:
    using Work = std::function<void(int piece, bool on_callers_thread)>;

    ThreadTeam(int threads, int pieces);
    ~ThreadTeam();
    ThreadTeam(ThreadTeam const&) = delete;
    ThreadTeam& operator=(ThreadTeam const&) = delete;

    /// Does each piece once. If one throws, those not yet begun are left out.
    void run(Work const& work);

private:
    /// The pieces that a thread takes first, so that they stay in its cache from round to round.
    struct alignas(64) Share {
        std::atomic<int> left = 0;
        int end = 0;
        int size = 0;
    };

    void serve(int thread);
    void take_pieces(int thread);
    void stop();

    std::vector<Share> shares_;
    int pieces_;
    Work const* work_ = nullptr;
    std::exception_ptr error_;
    std::atomic<bool> has_failed_ = false;
    std::atomic<bool> is_stopping_ = false;
    alignas(64) std::atomic<int> unfinished_ = 0;
    alignas(64) std::atomic<std::uint32_t> round_ = 0;
    std::vector<std::thread> threads_;
};

} // namespace ghostreef
