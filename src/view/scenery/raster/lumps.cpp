#include "scenery/raster/lumps.hpp"

#include "scenery/raster/chance.hpp"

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

/// What its pattern adds to a smooth dome.
Surface pattern_of(LumpKind kind, Vec skin) {
    if (kind == LumpKind::cobble) return {0, 0.12F * noise(skin * 3) + 0.09F * noise(skin * 15)};
    if (kind == LumpKind::moss) {
        float const tuft = noise({skin.x * 15, skin.y * 7});
        return {0.05F * tuft - 0.01F, 0.36F * tuft};
    }
    if (kind == LumpKind::brain) {
        float const groove = std::abs(2 * fraction(noise(skin * 4.4F) * 1.25F + skin.x * 3.4F) - 1);
        return {-0.02F * groove, 0.2F - 0.7F * groove * groove};
    }
    Vec const turned{skin.x + 0.3F * skin.y, skin.y - 0.3F * skin.x};
    Vec const out = from_honeycomb(turned * (kind == LumpKind::polyps ? 5.6F : 4.0F));
    float const far = dot(out, out);
    if (kind == LumpKind::polyps) return {-0.07F * far, 0.55F * ease(0.14F, 0.02F, far) - 0.2F};
    if (kind == LumpKind::druse) {
        float const facet = std::abs(out.x) > std::abs(out.y) ? std::copysign(0.25F, -out.x)
                                                              : std::copysign(0.55F, -out.y);
        return {0.04F - 0.16F * (std::abs(out.x) + std::abs(out.y)), facet};
    }
    return {-0.22F * far, 0.14F + 0.62F * dot(out, to_light) - 1.15F * far};
}

/// The shape of one lump around 0,0.
class Mould {
public:
    Mould(Lump const& lump, Vec radius, Dice dice, float detail)
        : kind_(lump.kind), is_lip_(lump.lip.has_value()), radius_(radius), detail_(detail),
          face_{dice.within(0.2F), dice.between(0.02F, 0.25F)},
          seed_{dice.within(16), dice.within(16)} {
        float turn = dice.between(0, 1);
        for (Vec& facet : facets_) {
            float const share = (++turn + dice.within(0.3F)) / real(facet_count);
            facet = leaning(share * 2 * std::numbers::pi_v<float>) * dice.between(1.0F, 1.18F);
        }
    }

    [[nodiscard]] Surface at(Vec place) const {
        auto const [depth, light] = shape(place);
        if (!is_lip_) return {depth, light};
        // Its top is bright whatever its shape, and its foot sinks into the shade.
        float const down = (place.y + radius_.y) / (0.14F + 1.5F * radius_.y);
        return {depth, 0.44F + 0.9F * light - 0.95F * ease(0.2F, 1.0F, down)};
    }

    [[nodiscard]] float shadow(Vec place) const {
        Vec const out{(place.x - shadow_shift.x) / (radius_.x + shadow_spread),
                      (place.y - shadow_shift.y) / (radius_.y + shadow_spread)};
        // A deep shadow behind its lip would make a wall look hollow.
        return (is_lip_ ? 0.18F : 0.46F) * unit(1.8F * (1 - dot(out, out)));
    }

private:
    static constexpr int facet_count = 7;

    /// A place on the facets.
    struct Cut {
        float edge = 0;   ///< 1 on the outline.
        float ridge = 0;  ///< How far it is from the middle of the face.
        float facing = 0; ///< How far its facet turns to the light.
    };

    [[nodiscard]] Surface shape(Vec place) const {
        Vec const out{place.x / radius_.x, place.y / radius_.y};
        if (dot(out, out) > 1.5F) return {-1, 0};
        switch (kind_) {
        case LumpKind::stone: return stone(place, out);
        case LumpKind::shard: return shard(out);
        case LumpKind::sandstone: return sandstone(place, out);
        case LumpKind::basalt: return basalt(place, out);
        case LumpKind::dune: return dune(place, out);
        case LumpKind::beam: return beam(place);
        default: return dome(place, out);
        }
    }

    [[nodiscard]] Cut cut_at(Vec out) const {
        float edge = 0;
        float ridge = 0;
        float facing = 0;
        for (Vec const facet : facets_) {
            edge = std::max(edge, dot(out, facet));
            float const height = dot(out - face_, facet);
            if (height > ridge) facing = dot(facet, to_light);
            ridge = std::max(ridge, height);
        }
        return {edge, ridge, facing};
    }

    [[nodiscard]] Surface stone(Vec place, Vec out) const {
        float const grain = noise(seed_ + Vec{place.x * 6.5F + place.y * 2, place.y * 9});
        auto const [sharp_edge, ridge, facing] = cut_at(out);
        float const edge = std::max(sharp_edge, length(out));
        float const bevel = ease(0.42F, 0.62F, ridge + 0.08F * grain);
        return {(1 - edge) * std::min(radius_.x, radius_.y), 0.5F * bevel * facing - 0.22F * out.y -
                                                                 0.2F * ease(0.8F, 1.05F, edge) +
                                                                 detail_ * 0.12F * grain};
    }

    [[nodiscard]] Surface shard(Vec out) const {
        Cut const cut = cut_at(out);
        return {(1 - cut.edge) * std::min(radius_.x, radius_.y),
                0.48F * cut.facing - 0.12F * out.y - 0.15F * cut.ridge};
    }

    [[nodiscard]] Surface sandstone(Vec place, Vec out) const {
        float const layer = place.y * 4.6F + seed_.y + 0.35F * noise(seed_ + place * 1.8F);
        float const worn = 0.07F * noise({real(whole(layer)) * 3, seed_.x + out.x});
        float const edge = std::sqrt(length({out.x * out.x, out.y * out.y})) + 0.06F + worn;
        float const ledges = 0.2F - 0.5F * fraction(layer) * fraction(layer) + 1.5F * worn;
        return {(1 - edge) * std::min(radius_.x, radius_.y),
                0.35F * dot(out, to_light) - 0.25F * ease(0.7F, 1, edge) + detail_ * ledges};
    }

    [[nodiscard]] Surface basalt(Vec place, Vec out) const {
        float const columns = std::max(std::round(radius_.x * 5.5F), 1.0F);
        float const count = (out.x + 1) / 2 * columns;
        float const across = fraction(count) - 0.5F;
        float const middle = (real(whole(count)) + 0.5F) / columns * 2 - 1;
        Dice dice{{whole(count), whole(seed_.x * 9)}, Purpose::rubble};
        float const ragged = is_lip_ ? 0.35F : 1;
        float const half = radius_.y * (1 - 0.3F * ragged * middle * middle);
        float const below_top =
            place.y + half * dice.between(1 - 0.4F * ragged, 1) - 0.14F * std::abs(across);
        float const face = 0.2F * ease(-0.15F, -0.25F, across) - 0.4F * ease(0.15F, 0.25F, across);
        float const top = ease(0.16F, 0.12F, below_top + 0.28F * std::abs(across));
        return {std::min({below_top, half - place.y - 0.14F * std::abs(across),
                          (1 - std::abs(out.x)) * radius_.x}),
                blend(detail_ * face - 0.25F * out.y - 0.1F, 0.6F, top) + dice.within(0.12F)};
    }

    [[nodiscard]] Surface dune(Vec place, Vec out) const {
        float const edge = std::sqrt(length({out.x * out.x, out.y * out.y}));
        float const ripple = to_whole(place.y * 5 + place.x + 0.7F * noise(seed_ + place * 2.4F));
        float const grain = 0.7F * (ripple - 0.25F) + 0.16F * noise(seed_ + place * 21);
        return {(1 - blend(edge, length(out), 0.6F)) * radius_.y, 0.25F + detail_ * grain};
    }

    [[nodiscard]] Surface beam(Vec place) const {
        float const grain = noise(seed_ + Vec{place.x * 2, place.y * 22});
        Vec const in{radius_.x - std::abs(place.x) + 0.03F * grain,
                     radius_.y - std::abs(place.y + 0.2F * face_.x * place.x) - 0.015F};
        float const bolt = ease(0.06F, 0.03F, length({in.x - 0.17F, place.y}));
        return {std::min(in.x, in.y),
                0.15F - 0.7F * ease(0.09F, 0, in.x) + detail_ * (0.25F * grain - bolt)};
    }

    [[nodiscard]] Surface dome(Vec place, Vec out) const {
        float const far = dot(out, out);
        // The pattern crowds towards the rim, as it does on a ball.
        Surface const pattern = pattern_of(kind_, seed_ + place * (0.85F + 0.3F * far));
        return {(1 - std::sqrt(far)) * std::min(radius_.x, radius_.y) + pattern.depth,
                0.08F + 0.62F * dot(out, to_light) - 0.3F * far + 0.75F * detail_ * pattern.light};
    }

    LumpKind kind_;
    bool is_lip_;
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

Stamp cast(RasterTarget const& raster, Mould const& mould, Vec radius) {
    Stamp stamp{raster.pixels_of(reach_of({}, radius)), {}};
    stamp.marks.reserve(static_cast<std::size_t>(stamp.area.width) * stamp.area.height);

    auto const byte = [](float share) { return static_cast<std::uint8_t>(255 * unit(share)); };
    for (int y = stamp.area.y; y < stamp.area.bottom(); ++y) {
        for (int x = stamp.area.x; x < stamp.area.right(); ++x) {
            Vec const place{raster.place_of(x), raster.place_of(y)};
            Surface const surface = mould.at(place);
            stamp.marks.push_back({byte(surface.light / 2 + 0.5F),
                                   byte(raster.cover(surface.depth)), byte(mould.shadow(place))});
        }
    }
    return stamp;
}

} // namespace

void Lumps::paint(RasterTarget const& raster, Lump const& lump, Ramp const& ramp) const {
    float const reach = std::max(lump.radius.x, lump.radius.y) + shadow_spread + shadow_shift.y;
    if (!raster.shows(box_around(lump.centre, {reach, reach}).grown(0.05F + 1 / raster.scale())))
        return;
    // Large lumps are the dearest to work out, so their sizes are further apart.
    auto const steps_in = [](float radius) {
        int const steps = whole(radius * steps_to_a_tile + 0.3F);
        return steps > 7 ? steps - steps % 2 : steps;
    };
    Tile const size{steps_in(lump.radius.x), steps_in(lump.radius.y)};
    if (size.x == 0 || size.y == 0) return;
    raster.press(stamp(raster, lump, size), lump.centre, ramp, lump.light,
                 lump.lip.value_or(Direction::up));
}

Stamp const& Lumps::stamp(RasterTarget const& raster, Lump const& lump, Tile size) const {
    int const shape =
        ((static_cast<int>(lump.kind) * 64 + size.x) * 64 + size.y) * variants + lump.variant;
    int const key = lump.lip ? -shape : shape;
    std::unique_lock lock{mutex_};
    if (auto const kept = stamps_.find(key); kept != stamps_.end()) return kept->second;
    lock.unlock();
    Vec const radius = corner_of(size) * (1 / steps_to_a_tile);
    Mould const mould{lump, radius, {{key, 0}, Purpose::boulder}, raster.detail(0.19F)};
    std::pair made{key, cast(raster, mould, radius)};
    lock.lock();
    // Another thread may have been quicker.
    return stamps_.insert(std::move(made)).first->second;
}

} // namespace ghostreef::scenery
