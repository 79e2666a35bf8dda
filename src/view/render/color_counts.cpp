#include "ghostreef/view/render/color_counts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace ghostreef {
namespace {

struct WeightedColor {
    std::array<double, 3> channels{};
    double weight = 0;
};

/// Colours that share one place in the palette.
struct ColorBox {
    explicit ColorBox(std::span<WeightedColor> members) : colors(members) {
        double weight = 0;
        std::array<double, 3> squares{};
        for (WeightedColor const& color : colors) {
            weight += color.weight;
            for (std::size_t i = 0; i < 3; ++i) {
                mean[i] += color.weight * color.channels[i];
                squares[i] += color.weight * color.channels[i] * color.channels[i];
            }
        }
        for (std::size_t i = 0; i < 3; ++i) {
            mean[i] /= weight;
            squares[i] -= weight * mean[i] * mean[i];
        }
        widest = std::ranges::max_element(squares) - squares.begin();
        error = colors.size() > 1 ? squares[0] + squares[1] + squares[2] : 0;
    }

    std::span<WeightedColor> colors;
    std::array<double, 3> mean{};
    std::size_t widest = 0; ///< The channel in which they differ most.
    double error = 0;
};

} // namespace

void ColorCounts::add(Image const& image) {
    for (std::uint32_t const argb : image.pixels) ++counts_[bin_of(argb)];
}

std::vector<Color> ColorCounts::palette(int most) const {
    std::vector<WeightedColor> colors;
    for (std::uint32_t bin = 0; bin < bins; ++bin) {
        auto const level = [bin](unsigned shift) { return (bin >> shift & 0x3FU) * 255.0 / 63; };
        if (counts_[bin] > 0)
            colors.push_back({{level(12), level(6), level(0)}, std::pow(counts_[bin], 0.7)});
    }
    std::vector<ColorBox> boxes{ColorBox{colors}};
    while (std::ssize(boxes) < most) {
        auto const worst = std::ranges::max_element(boxes, {}, &ColorBox::error);
        if (worst->error <= 0) break;
        ColorBox const box = *worst;
        std::size_t const above =
            std::ranges::partition(box.colors, [&](WeightedColor const& color) {
                return color.channels[box.widest] < box.mean[box.widest];
            }).size();
        *worst = ColorBox{box.colors.last(above)};
        boxes.emplace_back(box.colors.first(box.colors.size() - above));
    }
    std::vector<Color> chosen(boxes.size());
    std::ranges::transform(boxes, chosen.begin(), [](ColorBox const& box) {
        auto const level = [&](int i) {
            return static_cast<std::uint8_t>(std::lround(box.mean[i]));
        };
        return Color{level(0), level(1), level(2)};
    });
    return chosen;
}

} // namespace ghostreef
