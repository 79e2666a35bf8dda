#include "jobs.hpp"

#include <algorithm>
#include <future>
#include <vector>

namespace ghostreef {

void Jobs::run(std::int64_t pieces, int at_once, std::function<void(std::int64_t)> const& work) {
    std::atomic<std::int64_t> next = 0;
    auto const work_on = [&] {
        try {
            for (std::int64_t piece = next++; piece < pieces && are_wanted(); piece = next++)
                work(piece);
        } catch (...) {
            call_off();
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min<std::int64_t>(at_once, pieces));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work_on);
    for (std::future<void>& worker : workers) worker.get();
}

} // namespace ghostreef
