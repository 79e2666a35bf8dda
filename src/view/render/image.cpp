#include "ghostreef/view/render/image.hpp"

#include "render/asset_file.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

/// The old pixels, along one axis, that make up a new one.
struct Coverage {
    int first = 0;
    std::vector<float> weights;
};

std::vector<Coverage> coverages(int old_length, int new_length) {
    double const ratio = static_cast<double>(old_length) / new_length;
    // Never narrower than a pixel, which makes enlarging a linear blend.
    double const reach = std::max(ratio, 1.0) / 2;
    std::vector<Coverage> all(new_length);
    for (int i = 0; i < new_length; ++i) {
        double const from = std::max((i + 0.5) * ratio - reach, 0.0);
        double const to = std::min((i + 0.5) * ratio + reach, static_cast<double>(old_length));
        all[i].first = static_cast<int>(from);
        for (int old = all[i].first; old < to; ++old) {
            double const overlap = std::min(old + 1.0, to) - std::max(old + 0.0, from);
            all[i].weights.push_back(static_cast<float>(overlap / (to - from)));
        }
    }
    return all;
}

/// Colour is weighted by alpha, or clear pixels would darken every edge.
std::uint32_t average(Image const& image, Coverage const& across, Coverage const& down) {
    std::array<float, 3> color{};
    float alpha = 0;
    int y = down.first;
    for (float const row_weight : down.weights) {
        std::uint32_t const* pixel = &image[{across.first, y++}];
        for (float const column_weight : across.weights) {
            std::uint32_t const argb = *pixel++;
            if (argb >> 24U == 0) continue;
            float const weight = row_weight * column_weight * static_cast<float>(argb >> 24U);
            alpha += weight;
            for (unsigned i = 0; i < 3; ++i)
                color[i] += weight * static_cast<float>(argb >> (8 * i) & 0xFFU);
        }
    }
    if (alpha == 0) return 0;
    auto const byte = [](float value) { return static_cast<std::uint32_t>(std::lrint(value)); };
    return byte(alpha) << 24U | byte(color[2] / alpha) << 16U | byte(color[1] / alpha) << 8U |
           byte(color[0] / alpha);
}

SdlOwned<SDL_Surface> read_png(std::filesystem::path const& file) {
    SdlOwned<SDL_Surface> loaded{IMG_Load(sdl_path(file).c_str())};
    if (!loaded) throw bad_asset(file);
    SDL_SetSurfaceBlendMode(loaded.get(), SDL_BLENDMODE_NONE);
    return loaded;
}

Image part_of(SDL_Surface& surface, SDL_Rect area) {
    Image image{{area.w, area.h}, Color{0, 0, 0, 0}};
    SDL_BlitSurface(&surface, &area, image.surface().get(), nullptr);
    return image;
}

} // namespace

void Image::fill(Rect area, Color color) {
    Rect const inside = intersection(area, {0, 0, size.width, size.height});
    for (int y = inside.y; y < inside.bottom() && inside.width > 0; ++y) {
        std::fill_n(&(*this)[{inside.x, y}], inside.width, color.argb());
    }
}

void Image::paste(Image const& other, Point at) {
    Rect const inside = intersection({at.x, at.y, other.size.width, other.size.height},
                                     {0, 0, size.width, size.height});
    for (int y = inside.y; y < inside.bottom() && inside.width > 0; ++y) {
        std::copy_n(&other[Point{inside.x, y} - at], inside.width, &(*this)[{inside.x, y}]);
    }
}

Image Image::resized(Size new_size) const {
    if (new_size == size) return *this;
    std::vector<Coverage> const across = coverages(size.width, new_size.width);
    std::vector<Coverage> const down = coverages(size.height, new_size.height);
    Image result{new_size, ink::black};
    result.is_opaque = is_opaque;
    for (int y = 0; y < new_size.height; ++y) {
        for (int x = 0; x < new_size.width; ++x)
            result[{x, y}] = average(*this, across[x], down[y]);
    }
    return result;
}

SdlOwned<SDL_Surface> Image::surface() {
    return SdlOwned<SDL_Surface>{SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data(), size.width, size.height, 32, size.width * 4,
        is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888)};
}

Image load_png(std::filesystem::path const& file) {
    SdlOwned<SDL_Surface> const loaded = read_png(file);
    return part_of(*loaded, {0, 0, loaded->w, loaded->h});
}

void load_png_squares(std::filesystem::path const& file, int count,
                      std::function<void(Image const&)> const& take) {
    SdlOwned<SDL_Surface> const loaded = read_png(file);
    int const side = loaded->h;
    if (loaded->w != count * side) throw bad_asset(file);
    for (int index = 0; index < count; ++index)
        take(part_of(*loaded, {index * side, 0, side, side}));
}

std::string encode_png(Image image) {
    // PNG never grows pixels by more than a little.
    std::string bytes(image.pixels.size() * 5 + 4096, '\0');
    SDL_RWops* const stream = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
    bool const saved = IMG_SavePNG_RW(image.surface().get(), stream, 0) == 0;
    bytes.resize(SDL_RWtell(stream));
    SDL_RWclose(stream);
    if (!saved) throw std::runtime_error{fmt::format("cannot make a PNG: {}", IMG_GetError())};
    return bytes;
}

} // namespace ghostreef
