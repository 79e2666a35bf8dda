// Loaded into the game by measure.py, so that the game itself needs no counters. It writes down the
// time of each frame.

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for SDL's function.
extern "C" void SDL_RenderPresent(void* renderer) {
    static auto* const present =
        reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    static int const log = open(std::getenv("FRAME_LOG"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    present(renderer);
    std::int64_t const now =
        std::chrono::nanoseconds{std::chrono::steady_clock::now().time_since_epoch()}.count();
    if (write(log, &now, sizeof now) < 0) std::abort();
}
