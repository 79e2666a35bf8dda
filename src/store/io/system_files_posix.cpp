#include "ghostreef/store/io/change_stamp.hpp"
#include "io/system_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace ghostreef {

std::FILE* open_to_read(Path const& path) {
    return std::fopen(path.c_str(), "rb");
}

std::FILE* create_new_file(Path const& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code rename_over(Path const& from, Path const& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::int64_t change_stamp(Path const& path) {
    std::error_code gone;
    return static_cast<std::int64_t>(
        std::filesystem::last_write_time(path, gone).time_since_epoch().count());
}

void survive_file_size_limit() {
    struct sigaction present{};
    if (sigaction(SIGXFSZ, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
        std::signal(SIGXFSZ, SIG_IGN);
}

int try_lock(Path const& path) {
    int const descriptor = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    int const cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

void unlock_file(int descriptor) {
    close(descriptor);
}

} // namespace ghostreef
