#pragma once

#include "ghostreef/view/render/image.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct GifFileType;

namespace ghostreef {

/// An animation that loops. Each frame holds only what has changed.
class GifWriter {
public:
    /// The last of a GIF's 256 stands for no change.
    static constexpr int most_colors = 255;

    GifWriter(Size size, std::vector<Color> palette);
    GifWriter(GifWriter const&) = delete;
    GifWriter& operator=(GifWriter const&) = delete;

    void add(Image const& frame, int hundredths_shown);

    [[nodiscard]] std::size_t bytes_so_far() const { return bytes_.size(); }

    /// The whole file. Nothing can be added after it.
    std::string finish();

private:
    /// Fills `changes_`, and returns the box round those.
    Rect note_changes(Image const& frame);
    std::uint8_t index_of(std::uint32_t argb);

    Size size_;
    std::vector<Color> palette_;
    std::vector<std::uint8_t> nearest_; ///< By `ColorCounts::bin_of`, once it has been asked for.
    std::vector<std::uint32_t> last_frame_;
    std::vector<std::uint8_t> shown_;
    std::vector<std::uint8_t> changes_;
    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_; ///< Last: closing it adds a byte.
};

} // namespace ghostreef
