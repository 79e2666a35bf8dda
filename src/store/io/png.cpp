#include "io/png.hpp"

#include <cstdlib>
#include <memory>

// stb inflates all that a file holds, whatever size its header gives, and 1 MiB can hold 1 GiB. It
// grows its buffers only through this macro.
#define STBI_REALLOC(block, size) ((size) > (4U << 20U) ? nullptr : std::realloc(block, size))
#define STBI_MALLOC std::malloc
#define STBI_FREE std::free
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC // SDL_image may bring a copy of its own.
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace ghostreef {
namespace {

stbi_uc const* start_of(std::string_view bytes) {
    return reinterpret_cast<stbi_uc const*>(bytes.data());
}

} // namespace

std::optional<PngSize> png_size(std::string_view bytes) {
    PngSize size;
    if (stbi_info_from_memory(start_of(bytes), static_cast<int>(bytes.size()), &size.width,
                              &size.height, nullptr) == 0)
        return std::nullopt;
    return size;
}

std::vector<std::uint8_t> png_pixels(std::string_view bytes) {
    PngSize size;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> const pixels{
        stbi_load_from_memory(start_of(bytes), static_cast<int>(bytes.size()), &size.width,
                              &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free};
    if (!pixels) return {};
    return {pixels.get(), pixels.get() + STBI_rgb_alpha * size.width * size.height};
}

} // namespace ghostreef
