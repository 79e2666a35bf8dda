#include "lumps.hpp"

#include "chance.hpp"

#include <numbers>

namespace ghostreef::scenery {
namespace {

constexpr float steps_to_a_tile = 15;
constexpr Vec shadow_shift{0.03F, 0.12F};
constexpr float shadow_spread = 0.08F;

/// A place on a lump.
struct Surface {
    float depth = 0; ///< Within its outline.
    float light = 0;
};

/// The way from the nearest point of a honeycomb, whose points are one apart.
Vec from_honeycomb(Vec place) {
    constexpr float rise = std::numbers::sqrt3_v<float>;
    Vec const a{fraction(place.x) - 0.5F, (fraction(place.y * (1 / rise)) - 0.5F) * rise};
    Vec const b = a - Vec{std::copysign(0.5F, a.x), std::copysign(rise / 2, a.y)};
    return dot(a, a) < dot(b, b) ? a : b;
}

/// What a coral's pattern adds to a smooth dome.
Surface pattern_of(LumpKind kind, Vec skin) {
    if (kind == LumpKind::brain) {
        float const groove = std::abs(2 * fraction(noise(skin * 4.4F) * 1.25F + skin.x * 3.4F) - 1);
        return {-0.02F * groove, 0.2F - 0.7F * groove * groove};
    }
    Vec const turned{skin.x + 0.3F * skin.y, skin.y - 0.3F * skin.x};
    Vec const out = from_honeycomb(turned * (kind == LumpKind::polyps ? 5.6F : 4.0F));
    float const far = dot(out, out);
    if (kind == LumpKind::polyps) return {-0.07F * far, 0.55F * ease(0.14F, 0.02F, far) - 0.2F};
    return {-0.22F * far, 0.14F + 0.62F * dot(out, to_light) - 1.15F * far};
}

/// The shape of one lump around 0,0.
class Mould {
public:
    Mould(LumpKind kind, Vec radius, Dice dice, float detail)
        : kind_(kind), radius_(radius), detail_(detail),
          face_{dice.within(0.2F), dice.between(0.02F, 0.25F)},
          seed_{dice.within(16), dice.within(16)} {
        float turn = dice.between(0, 1);
        for (Vec& facet : facets_) {
            float const share = (++turn + dice.within(0.3F)) / real(facet_count);
            facet = leaning(share * 2 * std::numbers::pi_v<float>) * dice.between(1.0F, 1.18F);
        }
    }

    [[nodiscard]] Surface at(Vec place) const {
        Vec const out{place.x / radius_.x, place.y / radius_.y};
        if (dot(out, out) > 1.5F) return {-1, 0};
        return kind_ == LumpKind::stone ? stone(place, out) : dome(place, out);
    }

    [[nodiscard]] float shadow(Vec place) const {
        Vec const out{(place.x - shadow_shift.x) / (radius_.x + shadow_spread),
                      (place.y - shadow_shift.y) / (radius_.y + shadow_spread)};
        return 0.46F * unit(1.8F * (1 - dot(out, out)));
    }

private:
    static constexpr int facet_count = 7;

    [[nodiscard]] Surface stone(Vec place, Vec out) const {
        float const grain = noise(seed_ + Vec{place.x * 6.5F + place.y * 2, place.y * 9});
        float edge = length(out);
        float ridge = 0;
        float facing = 0;
        for (Vec const facet : facets_) {
            edge = std::max(edge, dot(out, facet));
            float const height = dot(out - face_, facet);
            if (height > ridge) facing = dot(facet, to_light);
            ridge = std::max(ridge, height);
        }
        float const bevel = ease(0.42F, 0.62F, ridge + 0.08F * grain);
        return {(1 - edge) * std::min(radius_.x, radius_.y), 0.5F * bevel * facing - 0.22F * out.y -
                                                                 0.2F * ease(0.8F, 1.05F, edge) +
                                                                 detail_ * 0.12F * grain};
    }

    [[nodiscard]] Surface dome(Vec place, Vec out) const {
        float const far = dot(out, out);
        // The pattern crowds towards the rim, as it does on a ball.
        Surface const pattern = pattern_of(kind_, seed_ + place * (0.85F + 0.3F * far));
        return {(1 - std::sqrt(far)) * std::min(radius_.x, radius_.y) + pattern.depth,
                0.08F + 0.62F * dot(out, to_light) - 0.3F * far + 0.75F * detail_ * pattern.light};
    }

    LumpKind kind_;
    Vec radius_;
    float detail_;
    Vec face_; ///< The middle of a stone's flat side.
    Vec seed_;
    std::array<Vec, facet_count> facets_;
};

Box reach_of(Vec centre, Vec radius) {
    return {centre - radius - Vec{shadow_spread, shadow_spread},
            centre + radius + Vec{shadow_spread, shadow_spread} + shadow_shift};
}

Stamp cast(Easel const& easel, Mould const& mould, Vec radius) {
    Stamp stamp{easel.pixels_of(reach_of({}, radius)), {}};
    stamp.marks.reserve(static_cast<std::size_t>(stamp.area.width) * stamp.area.height);
    auto const byte = [](float share) { return static_cast<std::uint8_t>(255 * unit(share)); };
    for (int y = stamp.area.y; y < stamp.area.bottom(); ++y) {
        for (int x = stamp.area.x; x < stamp.area.right(); ++x) {
            Vec const place{easel.place_of(x), easel.place_of(y)};
            Surface const surface = mould.at(place);
            stamp.marks.push_back({byte(surface.light / 2 + 0.5F), byte(easel.cover(surface.depth)),
                                   byte(mould.shadow(place))});
        }
    }
    return stamp;
}

} // namespace

void Lumps::paint(Easel const& easel, Lump const& lump, Ramp const& ramp) const {
    if (!easel.shows(reach_of(lump.centre, lump.radius).grown(1 / easel.scale()))) return;
    // Large lumps are the dearest to work out, so their sizes are further apart.
    auto const steps_in = [](float radius) {
        int const steps = whole(radius * steps_to_a_tile + 0.3F);
        return steps > 7 ? steps - steps % 2 : steps;
    };
    Tile const size{steps_in(lump.radius.x), steps_in(lump.radius.y)};
    if (size.x == 0 || size.y == 0) return;
    easel.press(stamp(easel, lump.kind, size, lump.variant), lump.centre, ramp, lump.light);
}

Stamp const& Lumps::stamp(Easel const& easel, LumpKind kind, Tile size, int variant) const {
    int const key = ((static_cast<int>(kind) * 64 + size.x) * 64 + size.y) * variants + variant;
    std::unique_lock lock{mutex_};
    if (auto const kept = stamps_.find(key); kept != stamps_.end()) return kept->second;
    lock.unlock();
    Vec const radius = corner_of(size) * (1 / steps_to_a_tile);
    Mould const mould{kind, radius, {{key, 0}, Purpose::boulder}, easel.detail(0.19F)};
    std::map<int, Stamp> made;
    made.emplace(key, cast(easel, mould, radius));
    lock.lock();
    // Another thread may have been quicker.
    stamps_.merge(made);
    return stamps_.at(key);
}

} // namespace ghostreef::scenery
