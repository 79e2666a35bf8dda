#pragma once

#include "ghostreef/view/render/image.hpp"

#include <SDL.h>

#include <memory>
#include <vector>

namespace ghostreef {

/// Pixels that are ready to draw: a texture for a graphics card, or else the image itself.
struct Picture {
    std::shared_ptr<SDL_Texture> texture;
    Image image;
};

/// A copy from a picture or, without one, a fill.
struct DrawCommand {
    Picture const* picture = nullptr;
    Point source;
    Rect area;
    Color color; ///< A copy uses only its alpha.

    friend bool operator==(DrawCommand const&, DrawCommand const&) = default;
};

/// Collects a frame's commands and paints them. The software renderer keeps its pixels from frame
/// to frame, so there it paints and presents only where the commands differ from the last frame's.
/// It then blends them itself, which is faster than SDL's blitters.
class Painter {
public:
    explicit Painter(SDL_Renderer* renderer);

    [[nodiscard]] std::shared_ptr<Picture const> prepare(Image image) const;

    void fill(Rect area, Color color) { frame_.commands.push_back({nullptr, {}, area, color}); }

    /// The picture covers `area`, and what lies outside `clip` is left out.
    void copy(std::shared_ptr<Picture const> const& picture, Rect area, Rect clip, int alpha);

    void present(Size size);
    void discard_frame();

    /// The next frame is painted whole.
    void forget_last_frame() { last_frame_ = {}; }

private:
    struct Frame {
        std::vector<DrawCommand> commands;
        std::vector<std::shared_ptr<Picture const>> pictures; ///< Kept alive for the commands.
    };

    [[nodiscard]] std::vector<Rect> changed_areas(Rect whole) const;
    void render_all() const;
    void repaint(std::vector<Rect> const& areas, Size size);
    void repaint_through_texture(Rect piece);
    void blend_commands(Rect piece, std::uint32_t* corner, int pitch);

    SDL_Renderer* renderer_;
    /// Only for the software renderer: the way to its pixels where they are not a window's.
    std::shared_ptr<SDL_Texture> staging_;
    Frame frame_;
    Frame last_frame_;
    std::vector<DrawCommand> parts_; ///< Of the piece being painted. It is kept for its memory.
};

} // namespace ghostreef
