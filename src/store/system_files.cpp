#include "system_files.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace ghostreef {

#ifdef _WIN32
constexpr int held_by_another = EACCES;

int try_lock(Path const& path) {
    return _wsopen(path.c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IREAD | _S_IWRITE);
}
#else
constexpr int held_by_another = EWOULDBLOCK;

int try_lock(Path const& path) {
    int const descriptor = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    int const cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}
#endif

int lock_file(Path const& path) {
    using namespace std::chrono_literals;
    auto const deadline = std::chrono::steady_clock::now() + 5s;
    while (true) {
        int const descriptor = try_lock(path);
        if (descriptor >= 0 || errno != held_by_another ||
            std::chrono::steady_clock::now() > deadline) {
            return descriptor;
        }
        std::this_thread::sleep_for(1ms);
    }
}

#ifdef _WIN32
std::FILE* open_file(Path const& path, char const* mode) {
    return _wfopen(path.c_str(), Path{mode}.c_str());
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void survive_file_size_limit() {}

void unlock_file(int descriptor) {
    _close(descriptor);
}
#else
std::FILE* open_file(Path const& path, char const* mode) {
    return std::fopen(path.c_str(), mode);
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void survive_file_size_limit() {
    struct sigaction present{};
    if (sigaction(SIGXFSZ, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
        std::signal(SIGXFSZ, SIG_IGN);
}

void unlock_file(int descriptor) {
    close(descriptor);
}
#endif

} // namespace ghostreef
