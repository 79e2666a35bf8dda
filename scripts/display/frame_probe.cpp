// Loaded into the game by measure.py, so that the game itself needs no counters. It writes down the
// time of each frame.

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace {

void note_frame() {
    static int const log = open(std::getenv("FRAME_LOG"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    std::int64_t const now =
        std::chrono::nanoseconds{std::chrono::steady_clock::now().time_since_epoch()}.count();
    if (write(log, &now, sizeof now) < 0) std::abort();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): they stand in for SDL's two ways to end a frame.
extern "C" void SDL_RenderPresent(void* renderer) {
    static auto* const present =
        reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);
    note_frame();
}

extern "C" int SDL_UpdateWindowSurfaceRects(void* window, void const* areas, int count) {
    static auto* const update = reinterpret_cast<int (*)(void*, void const*, int)>(
        dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects"));
    int const result = update(window, areas, count);
    note_frame();
    return result;
}
// NOLINTEND(readability-identifier-naming)
