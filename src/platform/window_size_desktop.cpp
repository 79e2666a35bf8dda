#include "ghostreef/platform/window.hpp"

#include <SDL.h>

#include <algorithm>

namespace ghostreef {

bool Window::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

std::optional<Size> Window::windowed_size() const {
    if (is_fullscreen()) return std::nullopt;
    return size_in_points();
}

void Window::resize(Size size) {
    SDL_Rect screen{0, 0, size.width, size.height};
    SDL_GetDisplayUsableBounds(0, &screen);
    SDL_SetWindowSize(window_.get(), std::min(size.width, screen.w),
                      std::min(size.height, screen.h));
    SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

} // namespace ghostreef
