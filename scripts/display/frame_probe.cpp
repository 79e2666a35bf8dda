// Loaded into the game by probed_game.py, so that the game itself needs no counters. It writes down
// three numbers for each frame: when it ended, the drawing thread's CPU time until then, and how
// many areas of the window it changed.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace {

std::int64_t nanoseconds_of(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

void note_frame(int areas) {
    static int const log = open(std::getenv("FRAME_LOG"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    std::array<std::int64_t, 3> const frame{nanoseconds_of(CLOCK_MONOTONIC),
                                            nanoseconds_of(CLOCK_THREAD_CPUTIME_ID), areas};
    if (write(log, frame.data(), sizeof frame) < 0) std::abort();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): they stand in for SDL's two ways to end a frame.
extern "C" void SDL_RenderPresent(void* renderer) {
    static auto* const present =
        reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);
    note_frame(1);
}

extern "C" int SDL_UpdateWindowSurfaceRects(void* window, void const* areas, int count) {
    static auto* const update = reinterpret_cast<int (*)(void*, void const*, int)>(
        dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects"));
    int const result = update(window, areas, count);
    note_frame(count);
    return result;
}
// NOLINTEND(readability-identifier-naming)
