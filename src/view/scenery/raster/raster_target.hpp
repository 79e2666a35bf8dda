#pragma once

#include "ghostreef/maze/model/direction.hpp"
#include "ghostreef/view/render/color.hpp"
#include "ghostreef/view/render/image.hpp"
#include "scenery/raster/palette.hpp"

#include <span>
#include <vector>

namespace ghostreef::scenery {

constexpr std::uint32_t argb_of(Paint paint) {
    auto const byte = [](float value) {
        return static_cast<std::uint32_t>(static_cast<int>(value));
    };
    return alpha_bits | byte(paint.red) << 16U | byte(paint.green) << 8U | byte(paint.blue);
}

/// One pixel of a picture that is being painted. Whole amounts are in 256ths.
class Pixel {
public:
    explicit Pixel(std::uint32_t& argb) : argb_(argb) {}

    /// Lays an opaque colour over it, which hides the share `cover` of what is there.
    void lay(std::uint32_t color, std::uint32_t cover) const {
        std::uint32_t const alpha = argb_ >> 24U;
        if (alpha == 255) {
            argb_ = mix_argb(argb_, color, cover);
        } else if (cover > 0) {
            std::uint32_t const both = alpha + (255 - alpha) * cover / 256;
            std::uint32_t const share = std::min(cover * 255 / std::max(both, 1U), 256U);
            argb_ = both << 24U | (mix_argb(argb_, color, share) & ~alpha_bits);
        }
    }
    void lay(Paint paint, float cover = 1) const { lay(argb_of(paint), in_256ths(cover)); }

    /// A shadow falls only on what is there: a clear pixel stays clear.
    void darken(std::uint32_t amount) const {
        argb_ = (argb_ & alpha_bits) | (mix_argb(argb_, deepest_shadow, amount) & ~alpha_bits);
    }
    void darken(float amount) const { darken(in_256ths(amount)); }

private:
    static constexpr std::uint32_t deepest_shadow = 0x020910;

    static std::uint32_t in_256ths(float share) {
        return static_cast<std::uint32_t>(static_cast<int>(256 * share));
    }

    std::uint32_t& argb_;
};

/// A shape with its light and shadow worked out, to be pressed in any material.
struct Stamp {
    struct Mark {
        std::uint8_t light = 0; ///< From the dark end of a ramp to the bright.
        std::uint8_t cover = 0;
        std::uint8_t shadow = 0;
    };

    Rect area; ///< In pixels from its centre.
    std::vector<Mark> marks;
};

/// Holds a picture of one part of a scene. Shapes are given in tiles, and a pixel's colour depends
/// only on its place in the scene, so parts that are painted apart meet without a seam.
class RasterTarget {
public:
    /// `area` is what the image shows, in pixels from the corner of tile 0,0.
    RasterTarget(Image& image, Rect area, int tile_pixels)
        : pixels_(image.pixels.data()), area_(area), scale_(real(tile_pixels)), pixel_(1 / scale_) {
    }

    /// The same picture, from one row to just before another.
    [[nodiscard]] RasterTarget rows(int first, int end) const {
        RasterTarget band = *this;
        band.pixels_ = row(first).data();
        band.area_ = {area_.x, first, area_.width, end - first};
        return band;
    }

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] float place_of(int pixel) const { return (real(pixel) + 0.5F) * pixel_; }
    [[nodiscard]] bool shows(Box box) const { return overlaps(pixels_of(box), area_); }

    /// It holds every pixel of the picture.
    [[nodiscard]] Box bounds() const {
        return {{place_of(area_.x - 1), place_of(area_.y - 1)},
                {place_of(area_.right()), place_of(area_.bottom())}};
    }

    /// The pixels whose middles lie in the box.
    [[nodiscard]] Rect pixels_of(Box box) const {
        Tile const low = tile_of(box.low * scale_ + Vec{0.5F, 0.5F});
        Tile const high = tile_of(box.high * scale_ + Vec{0.5F, 0.5F});
        return {low.x, low.y, high.x - low.x, high.y - low.y};
    }

    [[nodiscard]] std::span<std::uint32_t> row(int y) const {
        return {&pixels_[(y - area_.y) * area_.width], static_cast<std::size_t>(area_.width)};
    }

    /// The share of a pixel that a shape hides, when its middle lies `depth` inside the outline.
    [[nodiscard]] float cover(float depth) const { return unit(depth * scale_ + 0.5F); }

    /// How strongly to draw a pattern of this period: not at all, where pixels are too coarse.
    [[nodiscard]] float detail(float period) const { return ease(1.5F, 4, period * scale_); }

    /// Calls `visit(Vec place, Pixel)` for the pixels in the box.
    template <class Visit>
    void each_pixel(Box box, Visit const& visit) const {
        Rect const part = intersection(pixels_of(box), area_);
        for (int y = part.y; y < part.bottom() && part.width > 0; ++y) {
            std::uint32_t* pixel = &row(y)[part.x - area_.x];
            float const down = place_of(y);
            for (int x = part.x; x < part.right(); ++x)
                visit(Vec{place_of(x), down}, Pixel{*pixel++});
        }
    }

    /// Calls `visit(Tile)` for the tiles within `reach` of the picture. It starts at the bottom, so
    /// that what is higher overhangs what is lower, and shades it.
    template <class Visit>
    void each_tile(int reach, Visit const& visit) const {
        Tile const first = tile_of({place_of(area_.x), place_of(area_.y)});
        Tile const last = tile_of({place_of(area_.right() - 1), place_of(area_.bottom() - 1)});
        for (int y = last.y + reach; y >= first.y - reach; --y) {
            for (int x = first.x - reach; x <= last.x + reach; ++x) visit(Tile{x, y});
        }
    }

    void fill(Color color) const { std::fill_n(pixels_, area_.width * area_.height, color.argb()); }

    /// The stamp is turned so that its top faces `top`.
    void press(Stamp const& stamp, Vec centre, Ramp const& ramp, float light, Direction top) const;

    /// A soft, round shadow.
    void shade(Vec centre, Vec radius, float strength) const;

    /// A soft, round light.
    void glow(Vec centre, float radius, Paint paint, float strength) const;

    /// A round rod, lit from above, which tapers from one end to the other.
    struct End {
        Vec at;
        float radius = 0;
        float light = 0;
    };
    void rod(End from, End to, Ramp const& ramp, float opacity = 1) const;

    /// An ellipse of wire, lit from above.
    void ring(Vec centre, Vec radius, float wire_radius, Ramp const& ramp) const;

    /// A flat ellipse.
    void spot(Vec centre, Vec radius, Paint paint, float opacity = 1) const;

private:
    std::uint32_t* pixels_;
    Rect area_;
    float scale_; ///< The pixels to a tile.
    float pixel_; ///< The tiles to a pixel.
};

/// Where the light comes from: above, and a little to the left.
inline constexpr Vec to_light{-0.33F, -0.94F};

} // namespace ghostreef::scenery
