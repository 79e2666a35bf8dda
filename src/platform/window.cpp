#include "ghostreef/platform/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace ghostreef {
namespace {

constexpr Size smallest_window{640, 360};

[[noreturn]] void fail_to_open(std::string_view cause) {
    throw std::runtime_error{fmt::format("cannot open a window: {}", cause)};
}

/// Without a display SDL falls back on a driver that shows nothing, and reports success.
bool fell_back_on_no_display() {
    std::string_view const driver = SDL_GetCurrentVideoDriver();
    char const* const chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return (driver == "offscreen" || driver == "dummy") && (chosen == nullptr || *chosen == '\0');
}

} // namespace

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

Size fitting_window(Size usual, Size screen) {
    // Some of the screen is left for the window's frame, unless that makes it smaller than usual.
    int const widest = std::min(screen.width, screen.height * usual.width / usual.height);
    int const width = std::max(widest * 85 / 100 / 16 * 16, std::min(usual.width, widest));
    return {width, width * usual.height / usual.width};
}

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // An input method shows its own candidates, and under X11 the text being composed too.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        fail_to_open(fmt::format("no display was found ({})", SDL_GetError()));
    }
    if (fell_back_on_no_display()) {
        SDL_Quit();
        fail_to_open("no display was found; 'ghostreef sim' plays without one");
    }
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(Size usual) {
    SDL_Rect screen{0, 0, usual.width, usual.height};
    SDL_GetDisplayUsableBounds(0, &screen);
    Size const size = fitting_window(usual, {screen.w, screen.h});
    window_.reset(SDL_CreateWindow(
        "Ghost Reef", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window_) fail_to_open(SDL_GetError());
    SDL_SetWindowMinimumSize(window_.get(), std::min(smallest_window.width, size.width),
                             std::min(smallest_window.height, size.height));

    // SDL 2.28 makes no second renderer on a window that has had a software one.
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
    if (!renderer_) fail_to_open(SDL_GetError());

    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    // The software renderer only imitates vsync, with a sleep of its own.
    if ((info.flags & SDL_RENDERER_SOFTWARE) == 0) SDL_RenderSetVSync(renderer_.get(), 1);
}

bool Window::is_visible() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

int Window::frames_per_second() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    if (mode.refresh_rate < 20) return 60;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    // The rate is rounded. Aiming a little above it lets a real vsync set the pace.
    return mode.refresh_rate + ((info.flags & SDL_RENDERER_PRESENTVSYNC) != 0 ? 1 : 0);
}

Point Window::to_pixels(Point point) const {
    Size const window = size_in_points();
    Size const pixels = size_in_pixels();
    return {point.x * pixels.width / window.width, point.y * pixels.height / window.height};
}

void Window::place_typing(Rect caret) const {
    Size const window = size_in_points();
    Size const pixels = size_in_pixels();
    SDL_Rect const place{
        caret.x * window.width / pixels.width, caret.y * window.height / pixels.height,
        caret.width * window.width / pixels.width, caret.height * window.height / pixels.height};
    SDL_SetTextInputRect(&place);
}

Size Window::size_in_points() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

Size Window::size_in_pixels() const {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

void Window::show() {
    SDL_ShowWindow(window_.get());
}

void Window::set_icon(SDL_Surface* icon) {
    SDL_SetWindowIcon(window_.get(), icon);
}

void Window::allow_screensaver(bool allowed) {
    if (allowed) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
    }
}

} // namespace ghostreef
