#include "scenery/layers.hpp"
#include "scenery/raster/chance.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Paint haze{8, 42, 50};
constexpr Ramp far_timber = timber.faded(haze, 0.55F);
constexpr Ramp sailcloth{{16, 48, 54}, {52, 90, 88}, {104, 138, 124}};

void paint_rope(RasterTarget const& raster, Vec from, Vec to) {
    constexpr int pieces = 8;
    auto const at = [&](int piece) {
        float const share = real(piece) / pieces;
        return from + (to - from) * share + Vec{0, 1.1F * share * (1 - share)};
    };
    for (int piece = 0; piece < pieces; ++piece)
        raster.rod({at(piece), 0.018F, 0.4F}, {at(piece + 1), 0.018F, 0.4F}, far_timber, 0.8F);
}

/// Rags that hang from a yard, which reaches `half` to each side of `middle`.
void paint_sail(RasterTarget const& raster, Vec middle, Vec half, float drop) {
    Box box = box_between(middle - half, middle + half).grown(0.3F);
    box.high.y += drop;
    raster.each_pixel(box, [&](Vec place, Pixel pixel) {
        float const down = place.y - middle.y - (place.x - middle.x) * half.y / half.x;
        float const x = place.x - 0.25F * down * (1.6F - down / drop) / drop;
        float const hem =
            drop * (0.7F + 0.25F * noise({x * 1.9F, middle.y})) + 0.22F * noise({x * 7, middle.y});
        float const holes = 0.3F * (0.62F - noise({x * 3.1F, place.y * 1.9F}));
        float const depth =
            std::min({down, hem - down, half.x * 0.92F - std::abs(x - middle.x), holes});
        pixel.lay(sailcloth.at(0.5F * noise({x * 4.5F, down * 0.5F}) + 0.2F - 0.5F * down / drop),
                  0.7F * raster.cover(depth));
    });
    raster.rod({middle - half, 0.055F}, {middle + half, 0.055F}, far_timber);
}

/// Returns its top.
Vec paint_mast(RasterTarget const& raster, Vec foot, float height, float lean) {
    Vec const up = leaning(lean) * height;
    Vec const half = Vec{-up.y, up.x} * 0.27F;
    raster.rod({foot, 0.15F}, {foot + up, 0.07F, 0.3F}, far_timber);
    paint_sail(raster, foot + up * 0.82F, half, height * 0.5F);
    return foot + up;
}

} // namespace

void paint_rigging(RasterTarget const& raster, Wreck const& wreck) {
    Vec const stern = corner_of({wreck.tiles.x, wreck.tiles.y}) + Vec{0.2F, 0.5F};
    float const span = real(wreck.tiles.width) - 0.4F;
    float const height = std::min(span * 0.62F, 6.0F);
    Vec const bow = stern + Vec{span, 0};
    Vec const sprit = bow + Vec{0.36F, -0.24F} * height;
    raster.rod({bow - Vec{0.4F, -0.1F}, 0.14F}, {sprit, 0.05F, 0.3F}, far_timber);
    Vec const main = paint_mast(raster, stern + Vec{span * 0.24F, 0.2F}, height, -0.1F);
    Vec const fore = paint_mast(raster, stern + Vec{span * 0.76F, 0.2F}, height * 0.8F, 0.16F);
    paint_rope(raster, stern, main);
    paint_rope(raster, main, fore);
    paint_rope(raster, fore, sprit);
}

} // namespace ghostreef::scenery
