#include "ghostreef/platform/window.hpp"

// In web/imports.js. SDL's own fullscreen would leave out all of the page but the canvas.
extern "C" bool page_is_fullscreen();
extern "C" void page_set_fullscreen(bool fullscreen);

// NOLINTBEGIN(readability-convert-member-functions-to-static): a desktop's are not.
namespace ghostreef {

bool Window::is_fullscreen() const {
    return page_is_fullscreen();
}

void Window::set_fullscreen(bool fullscreen) {
    page_set_fullscreen(fullscreen);
}

// The browser decides the size, so there is none to remember or to ask for.
std::optional<Size> Window::windowed_size() const {
    return std::nullopt;
}

void Window::resize(Size /*size*/) {}

} // namespace ghostreef
// NOLINTEND(readability-convert-member-functions-to-static)
