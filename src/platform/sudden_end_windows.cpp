#include "ghostreef/platform/sudden_end.hpp"

#include <SDL.h>
#include <windows.h>

#include <utility>

namespace ghostreef {
namespace {

/// Runs on a thread of its own.
BOOL WINAPI ask_to_quit(DWORD event) {
    SDL_Event quit{SDL_QUIT};
    if (SDL_PushEvent(&quit) <= 0) return FALSE;
    // Once this returns, a console that closes ends the process, saved or not.
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

HangUpGuard::HangUpGuard() {
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

HangUpGuard::~HangUpGuard() {
    SetConsoleCtrlHandler(ask_to_quit, FALSE);
}

// There is no Xlib here, so there is never anything to rescue.
LostDisplayGuard::LostDisplayGuard(std::function<void()> rescue) : rescue_(std::move(rescue)) {}
LostDisplayGuard::~LostDisplayGuard() = default;

} // namespace ghostreef
