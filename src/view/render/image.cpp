#include "ghostreef/view/render/image.hpp"

#include "render/asset_file.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>

namespace ghostreef {
namespace {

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
