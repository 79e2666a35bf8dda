#include "sprites/cutout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace ghostreef {
namespace {

/// A point as x + iy, so that multiplying turns it.
using Planar = std::complex<float>;

float radians_of(int degrees) {
    return static_cast<float>(degrees) * std::numbers::pi_v<float> / 180;
}

Planar planar(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Point truncated(Planar at) {
    return {static_cast<int>(at.real()), static_cast<int>(at.imag())};
}

/// A body that runs straight back from its nose, round an arc, and straight on to its tail.
class Bend {
public:
    Bend(Pose pose, float tile)
        : angle_(radians_of(std::abs(pose.bend))), side_(pose.bend < 0 ? -1 : 1),
          radius_(0.45F * tile), turn_(std::polar(1.0F, angle_)),
          pivot_(radius_ * std::tan(angle_ / 2) - tile * static_cast<float>(pose.bend_at) / 100,
                 -radius_) {}

    /// Where a point would be if the body were straight.
    [[nodiscard]] Planar straightened(Planar at) const {
        if (angle_ == 0) return at;
        Planar const arm = flipped(at) - pivot_;
        Planar const unturned = arm * std::conj(turn_);
        // Inside the bend, the head and the tail meet halfway.
        if (arm.real() >= 0 && arm.real() + unturned.real() >= 0) return at;
        if (unturned.real() <= 0) return flipped(pivot_ + unturned - radius_ * angle_);
        float const swept = std::atan2(-arm.real(), arm.imag());
        return flipped(pivot_ + Planar{-radius_ * swept, std::sqrt(std::norm(arm))});
    }

    /// Where a point of the straight body goes.
    [[nodiscard]] Planar bent(Planar at) const {
        Planar const arm = flipped(at) - pivot_;
        float const swept = std::clamp(-arm.real() / radius_, 0.0F, angle_);
        return flipped(pivot_ + (arm + radius_ * swept) * std::polar(1.0F, swept));
    }

private:
    /// A bend to the other side is the same one upside down.
    [[nodiscard]] Planar flipped(Planar at) const { return {at.real(), side_ * at.imag()}; }

    float angle_;
    float side_;
    float radius_;
    Planar turn_;
    Planar pivot_;
};

/// Leads from a pixel of a posed figure back to its place in the master.
class PoseMap {
public:
    PoseMap(Pose pose, int master_tile, float tile)
        : mirrored_(pose.mirrored), tilt_(std::polar(1.0F, radians_of(pose.tilt))),
          bend_(pose, tile),
          across_(100 * static_cast<float>(master_tile) / tile / static_cast<float>(pose.length)),
          down_(100 * static_cast<float>(master_tile) / tile / static_cast<float>(pose.girth)) {}

    /// The master's pixels to one of the figure's.
    [[nodiscard]] Planar footprint() const { return {across_, down_}; }

    [[nodiscard]] Planar source(Planar at) const {
        at = bend_.straightened(reflected(at) * std::conj(tilt_));
        return {at.real() * across_, at.imag() * down_};
    }

    /// The pixels that an area of the master comes to cover.
    [[nodiscard]] Rect bounds(Rect master) const {
        constexpr int steps = 8;
        Rect box;
        for (int step = 0; step <= steps; ++step) {
            for (int const y : {master.y, master.bottom()}) {
                Planar at = planar({master.x + master.width * step / steps, y});
                at = reflected(bend_.bent({at.real() / across_, at.imag() / down_}) * tilt_);
                box = bounding_box(box, centred_on(truncated(at), {2, 2}));
            }
        }
        return box;
    }

private:
    [[nodiscard]] Planar reflected(Planar at) const { return mirrored_ ? -std::conj(at) : at; }

    bool mirrored_;
    Planar tilt_;
    Bend bend_;
    float across_;
    float down_;
};

/// The four channels, with room above each for a sum of 256 pixels.
constexpr std::uint64_t spread_channels(std::uint32_t argb) {
    return (argb & 0x00FF00FFU) | std::uint64_t{argb & 0xFF00FF00U} << 24U;
}

/// Ready to be blended: each colour is weighted by its alpha.
std::uint32_t premultiplied(std::uint32_t argb) {
    std::uint32_t const alpha = argb >> 24U;
    auto const channel = [&](unsigned shift) {
        return ((argb >> shift & 0xFFU) * alpha + 127) / 255 << shift;
    };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

/// A blend of the four pixels around a point.
std::uint64_t sample_at(Master const& master, float x, float y) {
    // In sixteenths of a pixel, so that the four weights add up to 256.
    int const fine_x = static_cast<int>(x * 16 + 8.5F) - 16;
    int const fine_y = static_cast<int>(y * 16 + 8.5F) - 16;
    if (fine_x < 0 || fine_y < 0) return 0;
    Point const at{fine_x / 16, fine_y / 16};
    if (at.x + 1 >= master.area.width || at.y + 1 >= master.area.height) return 0;
    unsigned const right = fine_x % 16;
    unsigned const below = fine_y % 16;
    auto const row = [&](Point left) {
        return master[left] * (16 - right) + master[left + Point{1, 0}] * right;
    };
    std::uint64_t const sum = row(at) * (16 - below) + row(at + Point{0, 1}) * below;
    return sum >> 8U & 0x00FF00FF00FF00FFU;
}

/// The sum of `samples` by `samples` pixels across `footprint`. They are at most a pixel apart, so
/// there is nothing to blend between them.
std::uint64_t sum_around(Master const& master, Planar centre, Planar footprint, int samples) {
    Planar const step = footprint / static_cast<float>(samples);
    Planar const first = centre - (footprint - step) / 2.0F;
    // In 256ths of a pixel.
    Point const fine_first = truncated(first * 256.0F);
    Point const fine_step = truncated(step * 256.0F);
    std::uint64_t sum = 0;
    for (int row = 0; row < samples; ++row) {
        int const y =
            std::clamp((fine_first.y + row * fine_step.y) >> 8, 0, master.area.height - 1);
        for (int column = 0; column < samples; ++column) {
            int const x = (fine_first.x + column * fine_step.x) >> 8;
            sum += master[{std::clamp(x, 0, master.area.width - 1), y}];
        }
    }
    return sum;
}

/// The average across `footprint`, with straight alpha.
std::uint32_t average_around(Master const& master, Planar centre, Planar footprint, int samples) {
    std::uint64_t const sum = samples == 1 ? sample_at(master, centre.real(), centre.imag())
                                           : sum_around(master, centre, footprint, samples);
    auto const alpha = static_cast<std::uint32_t>(sum >> 48U);
    if (alpha == 0) return 0;
    std::uint32_t const straighten = (255U << 16U) / alpha;
    auto const channel = [&](unsigned shift) {
        return (static_cast<std::uint32_t>(sum >> shift & 0xFFFFU) * straighten + 0x8000U) >> 16U;
    };
    return alpha / (samples * samples) << 24U | channel(16) << 16U | channel(32) << 8U | channel(0);
}

} // namespace

Cutout cut_out(Image const& image, Point middle) {
    Rect const area{0, 0, image.size.width, image.size.height};
    Rect box;
    auto const shows = [](std::uint32_t argb) { return argb >> 24U > 5; };
    for (int y = area.y; y < area.bottom(); ++y) {
        int left = area.x;
        int right = area.right();
        while (left < right && !shows(image[{left, y}])) ++left;
        while (left < right && !shows(image[{right - 1, y}])) --right;
        Rect const row{left, y, right - left, 1};
        if (row.width > 0) box = box.width == 0 ? row : bounding_box(box, row);
    }
    // A clear border gives the pixels at the edge something to blend with.
    box = box.width == 0 ? Rect{area.x, area.y, 1, 1} : intersection(box.inset(-1), area);
    Cutout cutout{{box.size(), ink::black.with_alpha(0)}, box.corner() - middle};
    cutout.image.paste(image, Point{} - box.corner());
    return cutout;
}

std::optional<Master> master_of(Cutout const& frame) {
    constexpr std::size_t most_colors = 256;
    Master master{
        Rect{0, 0, frame.image.size.width, frame.image.size.height} + frame.corner, {}, {}};
    master.pixels.reserve(frame.image.pixels.size());
    std::vector<std::uint32_t> colors{frame.image.pixels.front()};
    // By a hash of the colour. It spares nearly every pixel the search.
    std::array<std::uint8_t, 4096> guesses{};
    for (std::uint32_t const argb : frame.image.pixels) {
        std::uint8_t& index = guesses[argb * 0x9E3779B1U >> 20U];
        if (colors[index] != argb) {
            auto const known = std::ranges::find(colors, argb);
            index = static_cast<std::uint8_t>(known - colors.begin());
            if (known == colors.end()) colors.push_back(argb);
            if (colors.size() > most_colors) return std::nullopt;
        }
        master.pixels.push_back(index);
    }
    master.palette.reserve(colors.size());
    for (std::uint32_t const argb : colors)
        master.palette.push_back(spread_channels(premultiplied(argb)));
    return master;
}

Master full_master_of(Cutout const& picture) {
    Master master{
        Rect{0, 0, picture.image.size.width, picture.image.size.height} + picture.corner, {}, {}};
    master.palette.reserve(picture.image.pixels.size());
    for (std::uint32_t const argb : picture.image.pixels)
        master.palette.push_back(spread_channels(premultiplied(argb)));
    return master;
}

Cutout posed(Master const& master, int master_tile, Pose pose, float tile) {
    PoseMap const map{pose, master_tile, tile};
    Rect const bounds = map.bounds(master.area);
    Planar const footprint = map.footprint();
    float const shrinkage = std::max(footprint.real(), footprint.imag());
    int const samples =
        shrinkage < 1.5F ? 1 : std::clamp(static_cast<int>(std::ceil(shrinkage)), 3, 8);
    Rect const near = Rect{0, 0, master.area.width, master.area.height}.inset(-samples);

    Image image{bounds.size(), ink::black.with_alpha(0)};
    for (int y = 0; y < bounds.height; ++y) {
        for (int x = 0; x < bounds.width; ++x) {
            Planar const at =
                map.source(planar(bounds.corner() + Point{x, y}) + Planar{0.5F, 0.5F}) -
                planar(master.area.corner());
            if (near.contains(truncated(at)))
                image[{x, y}] = average_around(master, at, footprint, samples);
        }
    }
    return cut_out(image, Point{} - bounds.corner());
}

void apply_tint(Image& image, Color color) {
    constexpr Color darkest{4, 12, 24};
    std::array<Color, 256> ramp;
    for (int grey = 0; grey < 128; ++grey) {
        ramp[grey] = mix(darkest, color, static_cast<float>(grey) / 128);
        ramp[128 + grey] = mix(color, ink::white, static_cast<float>(grey) / 127);
    }
    for (std::uint32_t& argb : image.pixels) {
        std::uint32_t const grey =
            std::min({argb >> 16U & 0xFFU, argb >> 8U & 0xFFU, argb & 0xFFU});
        auto const channel = [&](unsigned shift, std::uint32_t tinted) {
            return std::min((argb >> shift & 0xFFU) - grey + tinted, 255U) << shift;
        };
        argb = (argb & alpha_bits) | channel(16, ramp[grey].red) | channel(8, ramp[grey].green) |
               channel(0, ramp[grey].blue);
    }
}

} // namespace ghostreef
