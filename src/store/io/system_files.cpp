#include "io/system_files.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

namespace ghostreef {

int lock_file(Path const& path) {
    using namespace std::chrono_literals;
    auto const deadline = std::chrono::steady_clock::now() + 5s;
    while (true) {
        int const descriptor = try_lock(path);
        if (descriptor >= 0 || errno != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline)
            return descriptor;
        std::this_thread::sleep_for(1ms);
    }
}

} // namespace ghostreef
