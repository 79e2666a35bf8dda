#include "ghostreef/view/canvas.hpp"

#include "asset_file.hpp"
#include "font.hpp"
#include "painter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

constexpr int frames_kept = 150;

/// A picture is shipped in three sizes, so that a small window loads little.
Image load_at_size(std::filesystem::path const& folder, std::string_view name,
                   std::array<int, 3> shipped, int wanted, Size size) {
    int const source = *std::ranges::lower_bound(shipped, std::min(wanted, shipped.back()));
    Image image = load_png(folder / "pictures" / fmt::format("{}-{}.png", name, source));
    if (image.size != size) image = image.resized(size);
    return image;
}

} // namespace

Canvas::Canvas(SDL_Renderer* renderer, std::filesystem::path assets)
    : renderer_(renderer), assets_(std::move(assets)),
      font_(std::make_unique<Font>(assets_ / "font.ttf")),
      painter_(std::make_unique<Painter>(renderer)) {
    begin_frame();
}

Canvas::~Canvas() = default;

void Canvas::begin_frame() {
    Size const before = size_;
    SDL_GetRendererOutputSize(renderer_, &size_.width, &size_.height);
    if (size_ != before) forget_textures();
    clip(std::nullopt);
}

void Canvas::end_frame() {
    painter_->present(size_);
    sheets_in_frame_.clear();
    ++frame_;
    if (frame_ % frames_kept != 0) return;
    std::erase_if(textures_, [this](auto const& entry) {
        return frame_ - entry.second.last_frame > frames_kept;
    });
}

void Canvas::forget_pixels() {
    painter_->forget_last_frame();
}

void Canvas::forget_textures() {
    forget_pixels();
    sheets_in_frame_.clear();
    textures_.clear();
}

void Canvas::clip(std::optional<Rect> area) {
    Rect const whole{0, 0, size_.width, size_.height};
    clip_ = intersection(area.value_or(whole), whole);
}

void Canvas::fill(Rect area, Color color) {
    if (overlaps(area, clip_)) painter_->add({nullptr, {}, intersection(area, clip_), color});
}

void Canvas::outline(Rect area, int thickness, Color color) {
    Rect const inner = area.inset(thickness);
    fill({area.x, area.y, area.width, thickness}, color);
    fill({area.x, inner.bottom(), area.width, thickness}, color);
    fill({area.x, inner.y, thickness, inner.height}, color);
    fill({inner.right(), inner.y, thickness, inner.height}, color);
}

void Canvas::picture(std::string const& name, std::size_t version, Point at,
                     std::function<Image()> const& make) {
    Texture const& made = texture(name, version, make);
    copy(made, {0, 0, made.size.width, made.size.height}, at, 255);
}

void Canvas::sprite(Sprite sprite, Point centre, int cell, int alpha) {
    // There are hundreds of dots, and most of a dot's cell is empty.
    bool const is_dot = sprite.row == sprites::dot.row && sprite.column == sprites::dot.column;
    int const empty = is_dot ? std::max(cell * 7 / 16 - 1, 0) : 0;
    Rect const source = Rect{sprite.column * cell, sprite.row * cell, cell, cell}.inset(empty);
    copy(sprite_sheet(cell), source, centred_on(centre, source.size()).corner(), alpha);
}

void Canvas::logo(Rect area) {
    picture("logo", area.height, area.corner(), [&] {
        return load_at_size(assets_, "logo", {96, 180, 360}, area.height, area.size());
    });
}

Canvas::Texture const& Canvas::texture(std::string const& name, std::size_t version,
                                       std::function<Image()> const& make) {
    Texture& kept = textures_[name];
    kept.last_frame = frame_;
    if (kept.handle && kept.version == version) return kept;

    Image const image = make();
    SDL_Texture* const made = SDL_CreateTexture(
        renderer_, image.is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
        SDL_TEXTUREACCESS_STREAMING, image.size.width, image.size.height);
    SDL_UpdateTexture(made, nullptr, image.pixels.data(), image.size.width * 4);
    SDL_SetTextureBlendMode(made, image.is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    kept = {{made, SDL_DestroyTexture}, image.size, version, frame_};
    return kept;
}

Canvas::Texture const& Canvas::sprite_sheet(int cell) {
    Texture const*& sheet = sheets_in_frame_[cell];
    if (sheet != nullptr) return *sheet;
    auto const load = [&] {
        return load_at_size(assets_, comfort.safe_palette ? "sprites-safe" : "sprites",
                            {32, 64, 128}, cell, {sprites::columns * cell, sprites::rows * cell});
    };
    sheet = &texture(fmt::format("sprites {}", cell), comfort.safe_palette ? 1 : 0, load);
    return *sheet;
}

void Canvas::copy(Texture const& texture, Rect from, Point to, int alpha) {
    Rect const area{to.x, to.y, from.width, from.height};
    if (!texture.handle || !overlaps(area, clip_)) return;
    painter_->add(
        cropped({texture.handle, from.corner(), area, ink::white.with_alpha(alpha)}, clip_));
}

Image draw_offscreen(Size size, std::filesystem::path const& assets,
                     std::function<void(Canvas&)> const& draw) {
    Image image{size, ink::black};
    SdlOwned<SDL_Surface> const surface = image.surface();
    SdlOwned<SDL_Renderer> const renderer{SDL_CreateSoftwareRenderer(surface.get())};
    if (!renderer) throw std::runtime_error{fmt::format("cannot draw: {}", SDL_GetError())};
    Canvas canvas{renderer.get(), assets};
    draw(canvas);
    canvas.end_frame();
    return image;
}

} // namespace ghostreef
