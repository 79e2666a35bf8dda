#pragma once

#include "ghostreef/platform/geometry.hpp"

#include <memory>
#include <optional>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Window;

namespace ghostreef {

struct SdlDeleter {
    void operator()(SDL_Window* window) const;
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
};

template <class T>
using SdlOwned = std::unique_ptr<T, SdlDeleter>;

/// Most of the screen, in the shape of `usual`.
Size fitting_window(Size usual, Size screen);

/// The game's one window. It starts SDL, and shuts it down. Throws if there is no display.
/// It is hidden until `show`, so that it first appears in its final shape.
class Window {
public:
    explicit Window(Size usual);

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    [[nodiscard]] bool is_visible() const;
    [[nodiscard]] bool is_fullscreen() const;
    /// None while it is fullscreen.
    [[nodiscard]] std::optional<Size> windowed_size() const;
    [[nodiscard]] int frames_per_second() const;

    /// On HiDPI screens, the mouse is reported in larger units than pixels.
    [[nodiscard]] Point to_pixels(Point point) const;

    /// Tells an input method where to put its candidates. `caret` is in pixels.
    void place_typing(Rect caret) const;

    void show();

    /// As near to `size` as the screen allows.
    void resize(Size size);
    void set_fullscreen(bool fullscreen);
    void set_icon(SDL_Surface* icon);

    static void allow_screensaver(bool allowed);

private:
    struct Video {
        Video();
        ~Video();
        Video(Video const&) = delete;
        Video& operator=(Video const&) = delete;
    };

    [[nodiscard]] Size size_in_points() const;
    [[nodiscard]] Size size_in_pixels() const;

    Video video_;
    SdlOwned<SDL_Window> window_;
    SdlOwned<SDL_Renderer> renderer_;
};

} // namespace ghostreef
