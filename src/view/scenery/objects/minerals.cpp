#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Paint vent_smoke{62, 74, 94};
constexpr Ramp ember{{64, 26, 20}, {112, 52, 34}, {134, 80, 48}};

/// A six-sided prism with a point, of which three faces show.
void paint_prism(RasterTarget const& raster, Vec foot, Vec up, float height, Ramp const& ramp) {
    float const half = 0.035F + 0.12F * height;
    Box const box = box_between(foot, foot + up * height).grown(half + 0.1F);
    raster.each_pixel(box, [&](Vec place, Pixel pixel) {
        float const along = dot(place - foot, up);
        float const across = dot(place - foot, {-up.y, up.x});
        float const to_point = height - along;
        float const depth = std::min(
            {half - std::abs(across), (to_point * 0.7F - std::abs(across)) * 0.8F, along + 0.04F});
        float const face = 0.5F * raster.cover(-across - half * 0.35F) -
                           0.55F * raster.cover(across - half * 0.35F);
        float const point = 0.4F * raster.cover(half * 1.5F - to_point);
        pixel.lay(ramp.at(face + point + 0.7F * along / height - 0.45F), raster.cover(depth));
    });
}

/// Three cones of dripstone. `way` is 1 for down and -1 for up.
void paint_cones(RasterTarget const& raster, Growth growth, float way) {
    float const flip = growth.dice.chance(0.5F) ? 1 : -1;
    for (Vec const cone : {Vec{-flip, 0.7F}, Vec{flip, 0.55F}, Vec{0, 1}}) {
        float const height = growth.size * cone.y * growth.dice.between(0.8F, 1);
        float const foot_half = 0.05F + 0.14F * height;
        Vec const foot = growth.root + Vec{cone.x * (0.12F + 0.14F * growth.size), 0};
        Box const box = box_between(foot - Vec{foot_half * 1.2F, 0},
                                    foot + Vec{foot_half * 1.2F, way * height});
        raster.each_pixel(box, [&](Vec place, Pixel pixel) {
            float const along = unit((place.y - foot.y) * way / height);
            float const rings = noise({foot.x * 7, along * 9});
            float const half = foot_half * (1 - along) * (1 - 0.3F * along + 0.14F * rings);
            float const out = place.x - foot.x;
            pixel.lay(growth.ramp.at(0.7F * along - 0.2F - 0.8F * out / foot_half + 0.1F * rings),
                      raster.cover(half - std::abs(out)) * unit(along * 8));
        });
    }
}

} // namespace

void paint_crystals(RasterTarget const& raster, Growth growth) {
    float const size = growth.size;
    float const lean = growth.dice.within(0.25F);
    raster.glow(growth.root - Vec{0, size * 0.35F}, size * 0.85F, growth.ramp.plain, 0.3F);
    for (Vec const prism :
         {Vec{-0.5F, 0.72F}, Vec{0.55F, 0.66F}, Vec{0, 1}, Vec{-1, 0.42F}, Vec{0.95F, 0.38F}}) {
        Vec const up = leaning(lean + prism.x + growth.dice.within(0.12F));
        paint_prism(raster, growth.root + Vec{prism.x * 0.1F * size, 0}, up,
                    size * prism.y * growth.dice.between(0.8F, 1), growth.ramp);
    }
}

void paint_stalagmites(RasterTarget const& raster, Growth growth) {
    paint_cones(raster, growth, -1);
}

void paint_stalactites(RasterTarget const& raster, Growth growth) {
    paint_cones(raster, growth, 1);
}

void paint_vent(RasterTarget const& raster, Growth growth) {
    constexpr int puffs = 6;
    constexpr int courses = 4;
    float const size = growth.size;
    Vec const mouth = growth.root + Vec{growth.dice.within(0.08F), -0.62F} * size;
    for (int puff = 1; puff <= puffs; ++puff) {
        float const share = real(puff) / puffs;
        Vec const drift{0.2F * share * share + growth.dice.within(0.05F), -0.55F * share};
        raster.glow(mouth + drift * size, size * (0.12F + 0.16F * share), vent_smoke,
                    0.5F - 0.36F * share);
    }
    raster.glow(mouth, size * 0.5F, ember.plain, 0.35F);
    for (int course = 0; course < courses; ++course) {
        auto const end = [&](int at, float light) {
            float const share = real(at) / courses;
            return RasterTarget::End{growth.root + (mouth - growth.root) * (0.1F + 0.8F * share),
                                     size * (0.21F - 0.1F * share + 0.03F * light), light};
        };
        raster.rod(end(course, -0.7F), end(course + 1, -0.1F), growth.ramp);
    }
    raster.spot(mouth, Vec{0.11F, 0.06F} * size, ember.plain);
    raster.spot(mouth, Vec{0.06F, 0.03F} * size, ember.bright);
}

void paint_fissure(RasterTarget const& raster, Growth growth) {
    constexpr int kinks = 5;
    float const course = growth.dice.within(0.7F);
    raster.glow(growth.root, growth.size * 1.2F, growth.ramp.dark, 0.45F);
    RasterTarget::End from{growth.root - leaning(course) * growth.size * 0.85F, 0.008F, -0.8F};
    for (int kink = 1; kink <= kinks; ++kink) {
        float const turn = growth.dice.between(0.2F, 0.8F) * (kink % 2 == 0 ? 1.0F : -1.0F);
        float const heat = 1 - std::abs(2 * real(kink) / kinks - 1);
        RasterTarget::End const to{from.at + leaning(course + turn) * (2 * growth.size / kinks),
                                   0.008F + 0.03F * heat, 1.5F * heat - 0.8F};
        raster.rod(from, to, growth.ramp);
        from = to;
    }
}

} // namespace ghostreef::scenery
