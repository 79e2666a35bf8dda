#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {

void paint_ribs(RasterTarget const& raster, Growth growth) {
    constexpr int joints = 5;
    float const size = growth.size;
    float const flip = growth.dice.chance(0.5F) ? 1 : -1;
    for (int rib = 0; rib < 3; ++rib) {
        float const step = size * growth.dice.between(0.85F, 1) * (1 - 0.17F * real(rib)) / joints;
        RasterTarget::End from{growth.root + Vec{flip * size * 0.28F * real(rib - 1), 0},
                               0.025F + 0.04F * size, -0.3F};
        for (int joint = 0; joint < joints; ++joint) {
            RasterTarget::End const to{from.at +
                                           leaning(flip * (0.33F * real(joint) - 0.6F)) * step,
                                       from.radius * 0.89F, from.light + 0.22F};
            raster.rod(from, to, growth.ramp);
            from = to;
        }
    }
}

void paint_spar(RasterTarget const& raster, Growth growth) {
    float const lean = growth.dice.within(0.35F);
    Vec const up = leaning(lean) * growth.size;
    float const radius = 0.03F + 0.011F * growth.size;
    raster.rod({growth.root, radius * 1.4F, -0.3F}, {growth.root + up, radius * 0.7F, 0.4F},
               growth.ramp);
    for (float const height : {0.62F, 0.84F}) {
        Vec const middle = growth.root + up * height;
        Vec const half = leaning(lean + 1.57F + growth.dice.within(0.25F)) * growth.size *
                         (0.36F - 0.3F * height);
        raster.rod({middle - half, radius * 0.6F}, {middle + half, radius * 0.6F}, growth.ramp);
        for (Vec const end : {middle - half, middle + half})
            raster.rod({end, radius * 0.15F}, {middle + up * 0.15F, radius * 0.15F}, growth.ramp);
    }
}

void paint_cask(RasterTarget const& raster, Growth growth) {
    Vec const up = leaning(growth.dice.within(0.4F));
    float const half = growth.size / 2;
    Vec const middle = growth.root + up * half;
    raster.each_pixel(box_around(middle, Vec{half, half} * 1.4F), [&](Vec place, Pixel pixel) {
        float const along = dot(place - middle, up) / half;
        float const girth = half * (0.8F - 0.2F * along * along);
        float const across = dot(place - middle, {-up.y, up.x}) / std::max(girth, 0.01F);
        float const depth = std::min((1 - std::abs(along)) * half, (1 - std::abs(across)) * girth);
        float const seam = ease(0.3F, 0, fraction(across * 2.2F));
        float const hoop = ease(0.16F, 0.08F, std::abs(std::abs(along) - 0.55F));
        float const light = 0.5F - 0.3F * across - 0.6F * across * across;
        pixel.lay(growth.ramp.at(light - 0.4F * seam - 0.8F * hoop), raster.cover(depth));
    });
}

void paint_anchor(RasterTarget const& raster, Growth growth) {
    Vec const up = leaning(growth.dice.within(0.45F)) * growth.size;
    float const radius = 0.055F * growth.size;
    auto const at = [&](float across, float height) {
        return growth.root + Vec{-up.y, up.x} * across + up * height;
    };
    auto const bar = [&](Vec from, Vec to) {
        raster.rod({from, radius, 0.1F}, {to, radius * 0.85F, 0.4F}, growth.ramp);
    };
    bar(at(0, 0.05F), at(0, 0.78F));
    bar(at(-0.2F, 0.66F), at(0.2F, 0.66F));
    for (float const side : {-1.0F, 1.0F}) {
        bar(at(0, 0.05F), at(0.24F * side, 0.14F));
        bar(at(0.24F * side, 0.14F), at(0.35F * side, 0.36F));
    }
    raster.ring(at(0, 0.86F), Vec{radius, radius} * 1.7F, radius * 0.6F, growth.ramp);
}

void paint_port(RasterTarget const& raster, Growth growth) {
    Vec const radius = Vec{growth.size, growth.size} * 0.75F;
    raster.shade(growth.root + Vec{0, 0.05F}, radius * 1.7F, 0.5F);
    raster.spot(growth.root, radius, murk);
    raster.ring(growth.root, radius, growth.size * 0.2F, growth.ramp);
}

void paint_chain(RasterTarget const& raster, Growth growth) {
    constexpr int links = 4;
    if (!growth.dice.chance(0.22F)) return;
    float const step = growth.size / links;
    for (int link = 0; link < links; ++link) {
        Vec const middle = growth.root + Vec{0, step * (real(link) + 0.5F)};
        raster.ring(middle, {step * (link % 2 == 0 ? 0.42F : 0.1F), step * 0.62F}, step * 0.17F,
                    growth.ramp);
    }
}

} // namespace ghostreef::scenery
