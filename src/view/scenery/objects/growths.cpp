#include "scenery/objects/growths.hpp"

#include <numbers>
#include <vector>

namespace ghostreef::scenery {
namespace {

/// A pointed leaf that curls by `bend`, to the right if that is positive.
void paint_leaf(RasterTarget const& raster, Vec foot, Vec way, float bend, Ramp const& ramp) {
    float const reach = length(way);
    Vec const up = way * (1 / reach);
    Box const box = box_between(foot, foot + way).grown(reach * 0.3F);
    raster.each_pixel(box, [&](Vec place, Pixel pixel) {
        float const along = dot(place - foot, up) / reach;
        float const swell = 4 * along * (1 - along);
        float const out = dot(place - foot, {-up.y, up.x}) + bend * reach * swell;
        float const cover = raster.cover(reach * 0.15F * swell - std::abs(out));
        if (cover > 0) pixel.lay(ramp.at(0.7F * along - (out * bend > 0 ? 0.4F : 0)), cover);
    });
}

/// A thin stem that sets out at `angle` and turns by `curl` in all. Returns its tip.
Vec paint_stem(RasterTarget const& raster, RasterTarget::End from, float reach, float angle,
               float curl, Ramp const& ramp) {
    constexpr int joints = 4;
    for (int joint = 0; joint < joints; ++joint) {
        float const share = real(joint) / (joints - 1);
        RasterTarget::End const to{from.at +
                                       leaning(angle + curl * share * share) * (reach / joints),
                                   from.radius * 0.84F, from.light + 0.3F};
        raster.rod(from, to, ramp);
        from = to;
    }
    return from.at;
}

} // namespace

void paint_antlers(RasterTarget const& raster, Growth growth) {
    struct Branch {
        RasterTarget::End from;
        float angle = 0;
        int forks = 0;
    };
    Dice& dice = growth.dice;
    int const forks = growth.size > 1 ? 3 : 2;
    float const reach = growth.size / real(forks + 1);
    RasterTarget::End const foot{growth.root, 0.035F + 0.04F * growth.size, -0.45F};
    std::vector<Branch> open{{foot, dice.between(0.2F, 0.6F), forks},
                             {foot, dice.between(-0.6F, -0.2F), forks}};
    while (!open.empty()) {
        Branch const branch = open.back();
        open.pop_back();
        RasterTarget::End const tip{
            branch.from.at + leaning(branch.angle) * reach * dice.between(0.7F, 1.1F),
            branch.from.radius * 0.8F, branch.from.light + 1.25F / real(forks + 1)};
        raster.rod(branch.from, tip, growth.ramp);
        if (branch.forks == 0) continue;
        for (float const side : {-1.0F, 1.0F}) {
            float const angle = branch.angle * 0.7F + side * dice.between(0.3F, 0.65F);
            open.push_back({tip, angle, dice.chance(0.3F) ? 0 : branch.forks - 1});
        }
    }
}

void paint_fan(RasterTarget const& raster, Growth growth) {
    Vec const up = leaning(growth.dice.within(0.3F));
    float const size = growth.size;
    float const veins = 2.2F + 2 * size;
    float const detail = raster.detail(0.16F);
    Box const box = box_around(growth.root - Vec{0, size / 2}, {size, size * 0.55F});
    raster.each_pixel(box, [&](Vec place, Pixel pixel) {
        Vec const out = place - growth.root;
        float const far = length(out) / size;
        if (far > 1 || dot(out, up) <= 0) return;
        // From -1 to 1 across the fan, and cheaper than an angle.
        float const across = 2.1F * dot(out, {-up.y, up.x}) / (far * size + dot(out, up));
        float const bent = across + 0.1F * noise(place * (4 / size));
        float const vein = std::abs(2 * fraction(bent * veins * (far > 0.55F ? 1 : 0.5F)) - 1);
        float const rim = 0.93F - 0.2F * across * across + 0.05F * vein;
        float const depth = std::min(rim - far, (1 - std::abs(across)) * far + 0.03F) * size;
        float const web = blend(0.85F, 0.5F + 0.5F * ease(0.3F, 0.7F, vein), detail);
        pixel.lay(growth.ramp.at(far - 0.7F + 0.45F * vein * detail), web * raster.cover(depth));
    });
    raster.rod({growth.root, 0.05F * size, -0.5F},
               {growth.root + up * size * 0.4F, 0.02F * size, 0}, growth.ramp);
}

void paint_sponges(RasterTarget const& raster, Growth growth) {
    Dice& dice = growth.dice;
    float const size = growth.size;
    float const flip = dice.chance(0.5F) ? 1 : -1;
    for (Vec const tube : {Vec{0, 0.85F}, Vec{-flip, 0.62F}, Vec{flip, 0.42F}}) {
        Vec const foot = growth.root + Vec{tube.x * 0.13F * size, 0};
        Vec const top = foot + leaning(tube.x * 0.3F + dice.within(0.12F)) * tube.y * size;
        float const radius = 0.03F + 0.1F * size;
        raster.rod({foot, radius * 0.65F, -0.75F}, {top + Vec{0, radius * 0.4F}, radius, 0.1F},
                   growth.ramp);
        raster.spot(top, {radius, radius * 0.66F}, growth.ramp.at(0.65F));
        raster.spot(top, {radius * 0.64F, radius * 0.38F}, growth.ramp.dark);
    }
}

void paint_anemone(RasterTarget const& raster, Growth growth) {
    constexpr int arms = 11;
    float const size = growth.size;
    Vec const crown = growth.root - Vec{0, 0.2F * size};
    for (int i = 0; i < arms; ++i) {
        float const angle = (real(i * 4 % arms) / (arms - 1) - 0.5F) * 2.9F;
        float const reach = size * growth.dice.between(0.25F, 0.34F);
        RasterTarget::End const elbow{crown + leaning(angle) * reach, 0.05F * size, 0};
        Vec const tip = elbow.at + leaning(angle * 0.55F + growth.dice.within(0.45F)) * reach;
        raster.rod({crown, 0.06F * size, -0.7F}, elbow, growth.ramp);
        raster.rod(elbow, {tip, 0.035F * size, 0.9F}, growth.ramp);
    }
    raster.rod({growth.root, 0.15F * size, -0.6F}, {crown, 0.12F * size, -0.25F}, growth.ramp);
}

void paint_barnacles(RasterTarget const& raster, Growth growth) {
    float const turn = growth.dice.within(3);
    for (int i = 0; i < 5; ++i) {
        Vec const at =
            growth.root + leaning(turn + real(i) * 2.4F) * growth.size * 0.3F * std::sqrt(real(i));
        float const radius = growth.size * (0.22F - 0.025F * real(i));
        raster.rod({at, radius, 0.1F}, {at, radius, 0.1F}, growth.ramp);
        raster.spot(at, Vec{radius, radius} * 0.45F, growth.ramp.dark);
    }
}

void paint_starfish(RasterTarget const& raster, Growth growth) {
    float const turn = growth.dice.within(1);
    raster.shade(growth.root + Vec{0, 0.06F}, Vec{0.8F, 0.8F} * growth.size, 0.35F);
    for (int arm = 0; arm < 5; ++arm) {
        Vec const way = leaning(turn + real(arm) * 0.4F * std::numbers::pi_v<float>);
        raster.rod({growth.root, growth.size * 0.25F, 0.1F},
                   {growth.root + way * growth.size * 0.85F, growth.size * 0.09F, -0.1F},
                   growth.ramp);
    }
}

void paint_grass(RasterTarget const& raster, Growth growth) {
    for (float const side : {-1.0F, 0.9F, -0.6F, 0.5F, -0.2F, 0.15F}) {
        float const reach =
            growth.size * growth.dice.between(0.8F, 1.05F) * (1 - 0.3F * side * side);
        paint_stem(raster,
                   {growth.root + Vec{0.16F * side * growth.size, 0}, 0.025F + 0.022F * growth.size,
                    -0.5F},
                   reach, 0.25F * side, 0.25F + 0.6F * side, growth.ramp);
    }
}

void paint_scallop(RasterTarget const& raster, Growth growth) {
    float const size = growth.size;
    float const lean = growth.dice.within(0.4F);
    Vec const hinge = leaning(lean + 1.57F) * 0.18F * size;
    raster.rod({growth.root - hinge, 0.07F * size}, {growth.root + hinge, 0.07F * size},
               growth.ramp);
    for (float const rib : {-0.9F, 0.9F, -0.6F, 0.6F, -0.3F, 0.3F, 0.0F}) {
        Vec const tip = growth.root + leaning(lean + rib) * size * (0.74F - 0.2F * rib * rib);
        raster.rod({growth.root, 0.03F * size, -0.3F}, {tip, 0.12F * size, 0.5F}, growth.ramp);
    }
}

void paint_shoal(RasterTarget const& raster, Growth growth) {
    float const size = growth.size;
    Vec const way = Vec{growth.dice.chance(0.5F) ? 0.2F : -0.2F, -0.03F} * size;
    for (int fish = 0; fish < 9; ++fish) {
        Vec const tail =
            growth.root + leaning(real(fish) * 2.4F) * size * 0.24F * std::sqrt(real(fish));
        paint_leaf(raster, tail, way, 0, growth.ramp);
        for (float const fin : {-0.035F, 0.035F})
            paint_leaf(raster, tail + way * 0.1F, Vec{0, fin * size} - way * 0.35F, 0, growth.ramp);
    }
}

void paint_urchin(RasterTarget const& raster, Growth growth) {
    float const size = growth.size;
    for (int spine = 0; spine < 21; ++spine) {
        Vec const way = leaning(real(spine) * 2.4F) * size * growth.dice.between(0.7F, 1);
        raster.rod({growth.root, 0.13F * size, -0.6F}, {growth.root + way, 0.02F * size, 0.7F},
                   growth.ramp);
    }
    raster.rod({growth.root, 0.4F * size, -0.3F}, {growth.root, 0.4F * size, -0.3F}, growth.ramp);
}

void paint_tube_worms(RasterTarget const& raster, Growth growth) {
    constexpr Ramp plume{{44, 16, 24}, {98, 40, 50}, {132, 66, 70}};
    float const size = growth.size;
    for (float const side : {0.1F, -0.5F, 0.55F, -1.0F, 1.0F}) {
        float const reach = size * growth.dice.between(0.6F, 0.75F) * (1 - 0.4F * side * side);
        Vec const tip =
            paint_stem(raster, {growth.root + Vec{0.2F * side * size, 0}, 0.07F * size, -0.4F},
                       reach, 0.1F * side, 0.4F * side, growth.ramp);
        raster.rod({tip, 0.055F * size},
                   {tip + leaning(0.7F * side) * 0.17F * size, 0.03F * size, 0.5F}, plume);
    }
}

void paint_stalk(RasterTarget const& raster, Growth growth) {
    float const leaf = std::min(0.3F + 0.13F * growth.size, 1.5F);
    int const joints = std::max(whole((growth.size - leaf * 0.6F) / (leaf * 0.3F)), 2);
    float const phase = growth.dice.within(3);
    RasterTarget::End from{growth.root, 0.012F + 0.04F * leaf, -0.3F};
    for (int joint = 0; joint <= joints; ++joint) {
        float const angle = 0.22F * std::sin(phase + real(joint) * 0.45F);
        float const side = joint % 2 == 0 ? 1 : -1;
        float const spread = joint == joints ? 0.15F : growth.dice.between(0.6F, 1);
        paint_leaf(raster, from.at, leaning(angle + side * spread) * leaf, -0.1F * side,
                   growth.ramp);
        if (joint == joints) break;
        RasterTarget::End const to{from.at + leaning(angle) * leaf * 0.3F, from.radius, from.light};
        raster.rod(from, to, growth.ramp);
        from = to;
    }
}

void paint_lanterns(RasterTarget const& raster, Growth growth) {
    float const size = growth.size;
    Ramp const stem = growth.ramp.faded(murk, 0.45F);
    for (float const side : {-1.0F, 0.9F, growth.dice.within(0.4F)}) {
        float const reach = size * growth.dice.between(0.75F, 0.9F) * (1 - 0.3F * side * side);
        Vec const tip = paint_stem(raster, {growth.root, 0.04F * size, -0.6F}, reach, 0.3F * side,
                                   1.1F * side, stem);
        raster.glow(tip, 0.36F * size, growth.ramp.plain, 0.45F);
        raster.spot(tip, Vec{0.045F, 0.07F} * size, growth.ramp.bright);
    }
}

void paint_glimmer(RasterTarget const& raster, Growth growth) {
    raster.glow(growth.root, growth.size * 1.4F, growth.ramp.plain, 0.28F);
    for (int spark = 0; spark < 7; ++spark) {
        Vec const out{growth.dice.within(0.8F), growth.dice.within(0.8F)};
        raster.spot(growth.root + out * growth.size, {0.03F, 0.03F}, growth.ramp.bright,
                    growth.dice.between(0.5F, 1));
    }
}

void paint_weed(RasterTarget const& raster, Growth growth) {
    for (float const side : {-1.0F, 1.0F, 0.0F}) {
        float const height = growth.size * (side == 0 ? 1 : growth.dice.between(0.6F, 0.85F));
        float const phase = growth.sway + growth.dice.within(2);
        float const width = 0.055F + 0.02F * growth.size;
        float const wave = 0.05F + 0.04F * height;
        Vec const root = growth.root + Vec{side * 0.07F, 0};
        Box const box =
            box_around(root + Vec{side * 0.1F, -height / 2}, {0.25F + wave, height / 2});
        float row = root.y + 1;
        float spine = 0;
        raster.each_pixel(box, [&](Vec place, Pixel pixel) {
            float const up = (root.y - place.y) / height;
            if (place.y != row) {
                row = place.y;
                spine = root.x + up * side * 0.2F +
                        wave * std::sqrt(unit(up)) * std::sin(up * (3 + 2.5F * height) - phase);
            }
            float const half = width * unit(3 * (1 - up)) * (0.5F + 0.5F * unit(3 * up));
            float const out = place.x - spine;
            float const cover =
                raster.cover(half - std::abs(out)) * unit(half * raster.scale() * 2);
            if (cover > 0)
                pixel.lay(growth.ramp.at(up - 0.45F - 0.3F * (std::abs(side) + out / width)),
                          cover);
        });
    }
}

} // namespace ghostreef::scenery
