#include "ghostreef/platform/sudden_end.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace ghostreef {
namespace {

struct ExitWatch {
    std::function<void()> const* rescue = nullptr;

    ~ExitWatch() {
        if (rescue == nullptr) return;
        std::fputs("ghostreef: the display was lost\n", stderr);
        (*rescue)();
        // Other threads still run, and would trip over what the rest of `exit` destroys.
        std::_Exit(EXIT_FAILURE);
    }
};

// `exit` destroys its thread's objects first. By the time of an `atexit` handler, statics that
// the rescue needs could be gone.
thread_local ExitWatch exit_watch;

} // namespace

HangUpGuard::HangUpGuard()
    : on_hang_up_(std::signal(SIGHUP, [](int) { std::raise(SIGTERM); })),
      on_broken_pipe_(std::signal(SIGPIPE, SIG_IGN)) {
    // Under `nohup` the window is meant to outlive its terminal.
    if (on_hang_up_ == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

HangUpGuard::~HangUpGuard() {
    std::signal(SIGHUP, on_hang_up_);
    std::signal(SIGPIPE, on_broken_pipe_);
}

LostDisplayGuard::LostDisplayGuard(std::function<void()> rescue) : rescue_(std::move(rescue)) {
    exit_watch.rescue = &rescue_;
}

LostDisplayGuard::~LostDisplayGuard() {
    exit_watch.rescue = nullptr;
}

} // namespace ghostreef
