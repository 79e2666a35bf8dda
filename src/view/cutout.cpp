#include "cutout.hpp"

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

/// Leads from a pixel of a posed figure back to its place in the master.
class PoseMap {
public:
    PoseMap(Pose pose, int master_tile, float tile)
        : mirrored_(pose.mirrored), untilt_(std::polar(1.0F, -radians_of(pose.tilt))),
          bend_(radians_of(std::abs(pose.bend))), side_(pose.bend < 0 ? -1 : 1),
          radius_(0.3F * tile),
          pivot_(radius_ * std::tan(bend_ / 2) - tile * static_cast<float>(pose.bend_at) / 100,
                 -radius_),
          across_(100 * static_cast<float>(master_tile) / tile / static_cast<float>(pose.length)),
          down_(100 * static_cast<float>(master_tile) / tile / static_cast<float>(pose.girth)) {}

    /// The master's pixels to one of the figure's.
    [[nodiscard]] Planar footprint() const { return {across_, down_}; }

    [[nodiscard]] Planar source(Planar at) const {
        if (mirrored_) at = -std::conj(at);
        at *= untilt_;
        if (bend_ > 0) at = straightened(at);
        return {at.real() * across_, at.imag() * down_};
    }

    /// No pixel of the figure lies outside this.
    [[nodiscard]] Rect bounds(Rect master) const {
        Planar reach;
        for (Point const corner :
             {master.corner(), Point{master.right(), master.y}, Point{master.x, master.bottom()},
              Point{master.right(), master.bottom()}}) {
            Planar at{planar(corner).real() / across_, planar(corner).imag() / down_};
            at = bend_ > 0 ? Planar{std::abs(at), std::abs(at)} : at / untilt_;
            reach = {std::max(reach.real(), std::abs(at.real())),
                     std::max(reach.imag(), std::abs(at.imag()))};
        }
        Point const half{static_cast<int>(reach.real()) + 1, static_cast<int>(reach.imag()) + 1};
        return {-half.x, -half.y, 2 * half.x, 2 * half.y};
    }

private:
    /// The body runs straight back from the nose, round an arc about the pivot, and straight on.
    [[nodiscard]] Planar straightened(Planar at) const {
        Planar const arm = Planar{at.real(), side_ * at.imag()} - pivot_;
        // Inside the bend, the head and the tail meet halfway.
        float const halfway =
            std::arg(arm * std::polar(1.0F, -(std::numbers::pi_v<float> + bend_) / 2));
        float const swept = std::clamp(halfway + bend_ / 2, 0.0F, bend_);
        Planar const straight = pivot_ + arm * std::polar(1.0F, -swept) - radius_ * swept;
        return {straight.real(), side_ * straight.imag()};
    }

    bool mirrored_;
    Planar untilt_;
    float bend_;
    float side_;
    float radius_;
    Planar pivot_;
    float across_;
    float down_;
};

/// The four channels, with room above each for a sum of 256 pixels.
constexpr std::uint64_t spread_channels(std::uint32_t argb) {
    return (argb & 0x00FF00FFU) | std::uint64_t{argb & 0xFF00FF00U} << 24U;
}

/// A blend of the four pixels around a point, with its channels spread.
std::uint64_t sample_at(Image const& image, float x, float y) {
    // In sixteenths of a pixel, so that the four weights add up to 256.
    int const fine_x = static_cast<int>(x * 16 + 8.5F) - 16;
    int const fine_y = static_cast<int>(y * 16 + 8.5F) - 16;
    if (fine_x < 0 || fine_y < 0) return 0;
    Point const at{fine_x / 16, fine_y / 16};
    if (at.x + 1 >= image.size.width || at.y + 1 >= image.size.height) return 0;
    unsigned const right = fine_x % 16;
    unsigned const below = fine_y % 16;
    auto const row = [right](std::uint32_t const* pixel) {
        return spread_channels(pixel[0]) * (16 - right) + spread_channels(pixel[1]) * right;
    };
    std::uint64_t const sum =
        row(&image[at]) * (16 - below) + row(&image[at + Point{0, 1}]) * below;
    return sum >> 8U & 0x00FF00FF00FF00FFU;
}

/// The average of `samples` by `samples` points across `footprint`, with straight alpha.
std::uint32_t average_around(Image const& image, Planar centre, Planar footprint, int samples) {
    Planar const step = footprint / static_cast<float>(samples);
    Planar const first = centre - (footprint - step) / 2.0F;
    std::uint64_t sum = 0;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            sum += sample_at(image, first.real() + step.real() * static_cast<float>(column),
                             first.imag() + step.imag() * static_cast<float>(row));
        }
    }
    auto const alpha = static_cast<std::uint32_t>(sum >> 48U);
    if (alpha == 0) return 0;
    auto const channel = [&](unsigned shift) {
        return static_cast<std::uint32_t>(sum >> shift & 0xFFFFU) * 255 / alpha;
    };
    return alpha / (samples * samples) << 24U | channel(16) << 16U | channel(32) << 8U | channel(0);
}

} // namespace

Cutout cut_out(Image const& image, Rect area, Point middle) {
    Rect box;
    auto const shows = [](std::uint32_t argb) { return argb >> 24U > 3; };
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

Cutout premultiplied(Cutout cutout) {
    for (std::uint32_t& argb : cutout.image.pixels) {
        std::uint32_t const alpha = argb >> 24U;
        auto const channel = [&](unsigned shift) {
            return ((argb >> shift & 0xFFU) * alpha + 127) / 255 << shift;
        };
        argb = alpha << 24U | channel(16) | channel(8) | channel(0);
    }
    return cutout;
}

Cutout posed(Cutout const& master, int master_tile, Pose pose, float tile) {
    PoseMap const map{pose, master_tile, tile};
    Size const size = master.image.size;
    Rect const bounds = map.bounds({master.corner.x, master.corner.y, size.width, size.height});
    Planar const footprint = map.footprint();
    int const samples = std::clamp(
        static_cast<int>(std::lround(std::max(footprint.real(), footprint.imag()))), 1, 8);
    Rect const near = Rect{0, 0, size.width, size.height}.inset(-samples);

    Image image{bounds.size(), ink::black.with_alpha(0)};
    for (int y = 0; y < bounds.height; ++y) {
        for (int x = 0; x < bounds.width; ++x) {
            Planar const at =
                map.source(planar(bounds.corner() + Point{x, y}) + Planar{0.5F, 0.5F}) -
                planar(master.corner);
            if (near.contains({static_cast<int>(at.real()), static_cast<int>(at.imag())}))
                image[{x, y}] = average_around(master.image, at, footprint, samples);
        }
    }
    return cut_out(image, {0, 0, bounds.width, bounds.height}, Point{} - bounds.corner());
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
        argb = (argb & 0xFF000000U) | channel(16, ramp[grey].red) | channel(8, ramp[grey].green) |
               channel(0, ramp[grey].blue);
    }
}

} // namespace ghostreef
