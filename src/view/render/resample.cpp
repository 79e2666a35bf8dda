#include "ghostreef/view/render/image.hpp"

// Debian 12 has only the first version, and vcpkg only the second.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif

namespace ghostreef {

Image Image::resized(Size new_size) const {
    if (new_size == size) return *this;
    Image result{new_size, ink::black};
    result.is_opaque = is_opaque;
    auto const* const from = reinterpret_cast<unsigned char const*>(pixels.data());
    auto* const to = reinterpret_cast<unsigned char*>(result.pixels.data());
    stbir_filter const filter =
        new_size.width < size.width ? STBIR_FILTER_BOX : STBIR_FILTER_TRIANGLE;
#if __has_include(<stb_image_resize2.h>)
    stbir_resize(from, size.width, size.height, 0, to, new_size.width, new_size.height, 0,
                 STBIR_BGRA, STBIR_TYPE_UINT8, STBIR_EDGE_CLAMP, filter);
#else
    stbir_resize_uint8_generic(from, size.width, size.height, 0, to, new_size.width,
                               new_size.height, 0, 4, 3, 0, STBIR_EDGE_CLAMP, filter,
                               STBIR_COLORSPACE_LINEAR, nullptr);
#endif
    return result;
}

} // namespace ghostreef
