#pragma once

#ifndef _WIN32 // It has no `fork`.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <exception>
#include <functional>

namespace ghostreef {

/// Runs `work` in a process of its own, which exits with 0 if it returns true.
inline pid_t start_child(std::function<bool()> const& work) {
    pid_t const child = fork();
    if (child != 0) return child;
    try {
        _exit(work() ? 0 : 1);
    } catch (std::exception const&) {
        _exit(2);
    }
}

/// Its exit status, or minus the signal that ended it.
inline int wait_for_child(pid_t child) {
    int status = 0;
    if (waitpid(child, &status, 0) != child) return 3;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

} // namespace ghostreef

#endif
