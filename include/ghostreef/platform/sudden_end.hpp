#pragma once

#include <functional>

namespace ghostreef {

/// While this lives, a terminal that closes asks the program to end just as SIGTERM does, and
/// writing to a stream that nobody reads any more is a mere error.
class HangUpGuard {
public:
    HangUpGuard();
    ~HangUpGuard();
    HangUpGuard(HangUpGuard const&) = delete;
    HangUpGuard& operator=(HangUpGuard const&) = delete;

private:
    using Handler = void (*)(int);

    [[maybe_unused]] Handler on_hang_up_ = nullptr;
    [[maybe_unused]] Handler on_broken_pipe_ = nullptr;
};

/// When Xlib loses its server or its window it calls `exit`, which unwinds no stack. If that
/// happens on this thread while this lives, `rescue` runs and the process then ends with status 1.
/// `rescue` must not touch the display.
class LostDisplayGuard {
public:
    explicit LostDisplayGuard(std::function<void()> rescue);
    ~LostDisplayGuard();
    LostDisplayGuard(LostDisplayGuard const&) = delete;
    LostDisplayGuard& operator=(LostDisplayGuard const&) = delete;

private:
    std::function<void()> rescue_;
};

} // namespace ghostreef
