#include "render/picture_cache.hpp"
#include "sprites/bold_figure.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

// In pixels, as `make_sprites.py` draws them.
constexpr int small_master_tile = 56;
constexpr int large_master_tile = 112;
constexpr int small_logo_height = 160;

} // namespace

Cutout PictureCache::paint(Sprite const& sprite, int cell, bool bold) {
    bool const large = cell > 2 * small_master_tile;
    Loaded& loaded = sheets_[{sprite.sheet, large}];
    if (loaded.frames.empty()) loaded.frames = load(*sprite.sheet, large);
    loaded.used = true;

    Cutout cutout =
        posed(loaded.frames.at(sprite.frame), large ? large_master_tile : small_master_tile,
              sprite.pose, static_cast<float>(cell) / 2);
    if (bold) return emboldened(std::move(cutout), sprite, cell / 2);
    if (sprite.tint) apply_tint(cutout.image, *sprite.tint);
    return cutout;
}

Image PictureCache::logo(Size size) const {
    return load_png(file("logo", size.height > small_logo_height)).resized(size);
}

void PictureCache::tidy() {
    std::erase_if(sheets_, [](auto const& entry) { return !entry.second.used; });
    for (auto& [key, loaded] : sheets_) loaded.used = false;
}

std::filesystem::path PictureCache::file(std::string_view name, bool large) const {
    return folder_ / (large ? "large" : "small") / fmt::format("{}.png", name);
}

std::vector<Cutout> PictureCache::load(Sheet const& sheet, bool large) const {
    std::vector<Cutout> frames;
    load_png_squares(file(sheet.name, large), sheet.frames, [&](Image const& square) {
        Point const middle{square.size.width / 2, square.size.height / 2};
        frames.push_back(premultiplied(cut_out(square, middle)));
    });
    return frames;
}

} // namespace ghostreef
