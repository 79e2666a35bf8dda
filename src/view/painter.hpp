#pragma once

#include "ghostreef/platform/geometry.hpp"
#include "ghostreef/view/color.hpp"

#include <SDL.h>

#include <memory>
#include <vector>

namespace ghostreef {

/// A copy from a texture or, without one, a fill.
struct Stroke {
    std::shared_ptr<SDL_Texture> texture;
    Point source;
    Rect area;
    Color color; ///< A copy uses only its alpha.

    friend bool operator==(Stroke const&, Stroke const&) = default;
};

/// The part of a stroke inside `bounds`. Its area is empty if there is none.
Stroke cropped(Stroke stroke, Rect bounds);

/// Collects a frame's strokes and paints them. The software renderer keeps its pixels from frame to
/// frame, so there it paints only where the strokes differ from the last frame's.
class Painter {
public:
    explicit Painter(SDL_Renderer* renderer);

    void add(Stroke stroke) { strokes_.push_back(std::move(stroke)); }
    void present(Size size);

    /// The next frame is painted whole.
    void forget_last_frame() { last_strokes_.clear(); }

private:
    [[nodiscard]] std::vector<Rect> changed_areas(Rect whole) const;
    void paint(Stroke const& stroke) const;

    SDL_Renderer* renderer_;
    bool keeps_pixels_ = false;
    std::vector<Stroke> strokes_;
    std::vector<Stroke> last_strokes_;
};

} // namespace ghostreef
