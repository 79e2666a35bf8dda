#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "scenery/raster/vec.hpp"

#include <array>

namespace ghostreef::scenery {

/// A colour while it is being mixed. Each part runs from 0 to 255.
struct Paint {
    float red = 0;
    float green = 0;
    float blue = 0;
};

constexpr Paint blend(Paint from, Paint to, float amount) {
    return {blend(from.red, to.red, amount), blend(from.green, to.green, amount),
            blend(from.blue, to.blue, amount)};
}

/// What all things fade into, out of the light.
inline constexpr Paint murk{4, 17, 24};

/// A material, as it looks in shadow, in plain light and in full light.
struct Ramp {
    Paint dark;
    Paint plain;
    Paint bright;

    /// `light` runs from -1 to 1.
    [[nodiscard]] constexpr Paint at(float light) const {
        return light < 0 ? blend(plain, dark, std::min(-light, 1.0F))
                         : blend(plain, bright, std::min(light, 1.0F));
    }

    [[nodiscard]] constexpr Ramp faded(Paint into, float amount) const {
        return {blend(dark, into, amount), blend(plain, into, amount), blend(bright, into, amount)};
    }
};

inline constexpr Ramp kelp_green{{8, 38, 30}, {44, 104, 52}, {122, 160, 66}};

/// What a growth is made of.
enum class Material : std::uint8_t { lively, cap, shell, weed, timber, urchin, heat };

/// The materials of a scene. None outshines a pearl or a ghost.
struct Palette {
    Ramp rock;
    std::array<Ramp, 3> caps; ///< What covers the ledges: on the reef, coral.
    std::array<Ramp, 4> growths;
    Ramp weed = kelp_green;
    Ramp shell = rock.faded({170, 176, 164}, 0.25F);
    Ramp driftwood{{30, 24, 20}, {120, 96, 66}, {184, 160, 116}};
    Ramp urchin{{30, 14, 40}, {98, 48, 112}, {170, 108, 172}};
    Ramp heat{{110, 24, 14}, {204, 70, 26}, {244, 148, 56}};

    /// `pick` chooses among the `growths`, for what is lively.
    [[nodiscard]] Ramp ramp_for(Material material, int pick) const;

    /// Rock and caps lean to the colour's hue, and stay as light as they were.
    [[nodiscard]] Palette tinted(Rgb color) const;

    /// For a maze: every material is dim and dull, so that none is taken for a figure.
    [[nodiscard]] Palette subdued() const;
};

/// The same hue at another lightness, with no more than `most_chroma`. Lightness runs from 0 to
/// 255, and is that of the grey with the same luminance.
Paint toned(Paint paint, float lightness, float most_chroma);

/// A material on the lip of a wall. It is as light whatever its hue, and its dark end is that of
/// the subdued rock behind it.
Ramp lip_ramp(Ramp const& material, float chroma);

/// A reef takes the hue of a map's colour, but not its strength.
Palette reef_palette(Rgb color);

} // namespace ghostreef::scenery
