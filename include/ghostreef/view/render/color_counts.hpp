#pragma once

#include "ghostreef/view/render/image.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

/// How often each colour occurs in some pictures, to six bits a channel.
class ColorCounts {
public:
    static constexpr std::size_t bins = std::size_t{1} << 18U;

    static constexpr std::uint32_t bin_of(std::uint32_t argb) {
        return (argb >> 6U & 0x3F000U) | (argb >> 4U & 0xFC0U) | (argb >> 2U & 0x3FU);
    }

    void add(Image const& image);

    /// At most so many colours that stand for them all. Rare ones count for more than their share,
    /// or the wide dark water would leave none for the figures.
    [[nodiscard]] std::vector<Color> palette(int most) const;

private:
    std::vector<std::uint32_t> counts_ = std::vector<std::uint32_t>(bins);
};

} // namespace ghostreef
