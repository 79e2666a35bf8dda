#include "ghostreef/view/render/gif_writer.hpp"

#include "ghostreef/game/random.hpp"
#include "ghostreef/view/render/color_counts.hpp"

#include <gtest/gtest.h>

// A decoder that shares nothing with giflib.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_GIF
#include <stb_image.h>

namespace ghostreef {
namespace {

TEST(GifWriter, GivesBackEveryFrameOfAFewColours) {
    constexpr Size size{31, 17};
    Random random{1};
    std::vector<std::uint32_t> colors(200);
    for (std::uint32_t& color : colors) color = random.below(1 << 24) | alpha_bits;
    std::vector<Image> frames(8, Image{size, Color{1, 2, 3}});
    ColorCounts counts;
    // The first changes nothing, and the last most pixels.
    for (std::size_t index = 1; index < frames.size(); ++index) {
        std::vector<std::uint32_t>& pixels = frames[index].pixels = frames[index - 1].pixels;
        for (unsigned left = (1U << (index - 1) * 3 / 2) - 1; left > 0; --left) {
            std::size_t const place = random.below(size.width * size.height);
            pixels[place] = colors[random.below(200)];
        }
        counts.add(frames[index]);
    }
    GifWriter writer{size, counts.palette(GifWriter::most_colors)};
    for (Image const& frame : frames) writer.add(frame, 3);
    std::string const gif = writer.finish();

    Size read;
    int count = 0;
    int* delays = nullptr;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> const rgba{
        stbi_load_gif_from_memory(reinterpret_cast<stbi_uc const*>(gif.data()),
                                  static_cast<int>(gif.size()), &delays, &read.width, &read.height,
                                  &count, nullptr, 4),
        stbi_image_free};
    std::unique_ptr<int, decltype(&stbi_image_free)> const milliseconds{delays, stbi_image_free};
    ASSERT_TRUE(read == size && count == std::ssize(frames));
    EXPECT_EQ(*milliseconds, 30);
    for (stbi_uc const* next = rgba.get(); Image const& frame : frames) {
        for (std::uint32_t const argb : frame.pixels) {
            for (unsigned const shift : {16U, 8U, 0U, 24U})
                ASSERT_NEAR(*next++, argb >> shift & 0xFFU, 3);
        }
    }
}

} // namespace
} // namespace ghostreef
