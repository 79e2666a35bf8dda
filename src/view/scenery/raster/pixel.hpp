#pragma once

#include "ghostreef/view/render/argb.hpp"
#include "scenery/raster/palette.hpp"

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

} // namespace ghostreef::scenery
