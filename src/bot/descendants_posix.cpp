#include "descendants_posix.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>

#include <array>
#include <cstdlib>

namespace ghostreef {
namespace {

/// Returns whether there was one that could be killed. `opendir` would allocate.
bool kill_children() {
    int const processes = open("/proc", O_RDONLY | O_DIRECTORY);
    bool has_killed = false;
    alignas(dirent64) std::array<char, 8192> entries{};
    for (ssize_t size = 0; (size = getdents64(processes, entries.data(), entries.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            auto const* const entry = reinterpret_cast<dirent64 const*>(&entries[at]);
            at += entry->d_reclen;
            auto const id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
            // Only a child can be waited for. One that has ended is reaped here.
            if (id > 0 && waitpid(id, nullptr, WNOHANG) == 0) has_killed |= kill(id, SIGKILL) == 0;
        }
    }
    close(processes);
    return has_killed;
}

} // namespace

void adopt_orphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void die_with_parent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void kill_descendants(pid_t program) {
    kill(-program, SIGKILL);
    if (kill(program, SIGKILL) == 0) waitpid(program, nullptr, 0);
    // The children of each that is killed come here in their turn.
    constexpr int most_rounds_in_vain = 2;
    for (int in_vain = 0; in_vain < most_rounds_in_vain && waitpid(-1, nullptr, WNOHANG) >= 0;) {
        if (kill_children()) {
            waitpid(-1, nullptr, 0);
        } else {
            ++in_vain;
        }
    }
}

} // namespace ghostreef

#else

namespace ghostreef {

void adopt_orphans() {}

void die_with_parent() {}

void kill_descendants(pid_t program) {
    constexpr pid_t highest_id = 99'999; // On macOS and the BSDs.
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    for (pid_t id = 2; id <= highest_id; ++id) {
        if (getsid(id) == program) kill(id, SIGKILL);
    }
    waitpid(program, nullptr, 0);
}

} // namespace ghostreef

#endif
