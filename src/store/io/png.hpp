#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

struct PngSize {
    int width = 0;
    int height = 0;
};

/// From its header, with no pixel decoded. None if that is damaged.
std::optional<PngSize> png_size(std::string_view bytes);

/// RGBA, row by row, of a picture up to about 512 x 512. Empty if it is damaged.
std::vector<std::uint8_t> png_pixels(std::string_view bytes);

} // namespace ghostreef
