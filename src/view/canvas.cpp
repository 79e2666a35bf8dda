#include "pacman/view/canvas.hpp"

#include "asset_file.hpp"
#include "font.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <array>

namespace pacman {
namespace {

constexpr int frames_kept = 150;

SDL_Rect to_sdl(Rect area) {
    return {area.x, area.y, area.width, area.height};
}

/// A picture is shipped in three sizes, so that a small window loads little.
Image load_at_size(std::filesystem::path const& folder, std::string_view name,
                   std::array<int, 3> shipped, int wanted, Size size) {
    int const source = *std::ranges::lower_bound(shipped, std::min(wanted, shipped.back()));
    return load_png(folder / "pictures" / fmt::format("{}-{}.png", name, source)).resized(size);
}

} // namespace

void Canvas::Destroy::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Canvas::Canvas(SDL_Renderer* renderer, std::filesystem::path assets)
    : renderer_(renderer), assets_(std::move(assets)),
      font_(std::make_unique<Font>(assets_ / "font.ttf")) {
    SDL_GetRendererOutputSize(renderer_, &size_.width, &size_.height);
}

Canvas::~Canvas() = default;

void Canvas::begin_frame() {
    Size const before = size_;
    SDL_GetRendererOutputSize(renderer_, &size_.width, &size_.height);
    if (size_ != before) forget_textures();
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
}

void Canvas::end_frame() {
    SDL_RenderPresent(renderer_);
    sheets_in_frame_.clear();
    for (auto& [name, kept] : textures_) ++kept.unused_frames;
    std::erase_if(textures_,
                  [](auto const& entry) { return entry.second.unused_frames > frames_kept; });
}

void Canvas::forget_textures() {
    sheets_in_frame_.clear();
    textures_.clear();
}

void Canvas::clip(std::optional<Rect> area) {
    SDL_Rect const rect = to_sdl(area.value_or(Rect{}));
    SDL_RenderSetClipRect(renderer_, area ? &rect : nullptr);
}

void Canvas::fill(Rect area, Color color) {
    if (area.width <= 0 || area.height <= 0) return;
    SDL_Rect const rect = to_sdl(area);
    SDL_SetRenderDrawBlendMode(renderer_,
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRect(renderer_, &rect);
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
    copy(made.handle.get(), {0, 0, made.size.width, made.size.height}, at);
}

void Canvas::sprite(Sprite sprite, Point centre, int cell, int alpha) {
    SDL_Texture* const sheet = sprite_sheet(cell);
    // There are hundreds of dots, and most of a dot's cell is empty.
    bool const is_dot = sprite.row == sprites::dot.row && sprite.column == sprites::dot.column;
    int const empty = is_dot ? cell * 3 / 8 - 1 : 0;
    Rect const source =
        Rect{sprite.column * cell, sprite.row * cell, cell, cell}.inset(std::max(empty, 0));
    if (alpha != 255) SDL_SetTextureAlphaMod(sheet, static_cast<Uint8>(alpha));
    copy(sheet, source, centred_on(centre, source.size()).corner());
    if (alpha != 255) SDL_SetTextureAlphaMod(sheet, 255);
}

void Canvas::logo(Rect area) {
    picture("logo", area.height, area.corner(), [&] {
        return load_at_size(assets_, "logo", {96, 180, 360}, area.height, area.size());
    });
}

void Canvas::text(std::string const& text, Point at, int scale, Color color) {
    if (text.empty()) return;
    int const top = at.y - Font::cap_top * scale - Font::cap_height * scale / 2;
    picture(fmt::format("text {} {:x} {}", scale, color.argb(), text), 0, {at.x, top},
            [&] { return font_->render(text, scale, color); });
}

int Canvas::text_width(std::string const& text, int scale) const {
    // The last letter's spacing is not part of the text.
    return std::max(font_->width(text) - 1, 0) * scale;
}

Canvas::Texture& Canvas::texture(std::string const& name, std::size_t version,
                                 std::function<Image()> const& make) {
    Texture& kept = textures_[name];
    kept.unused_frames = 0;
    if (kept.handle && kept.version == version) return kept;

    Image const image = make();
    kept.handle.reset(SDL_CreateTexture(
        renderer_, image.is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
        SDL_TEXTUREACCESS_STREAMING, image.size.width, image.size.height));
    SDL_UpdateTexture(kept.handle.get(), nullptr, image.pixels.data(), image.size.width * 4);
    SDL_SetTextureBlendMode(kept.handle.get(),
                            image.is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    kept.size = image.size;
    kept.version = version;
    return kept;
}

SDL_Texture* Canvas::sprite_sheet(int cell) {
    SDL_Texture*& sheet = sheets_in_frame_[cell];
    if (sheet != nullptr) return sheet;
    auto const load = [&] {
        return load_at_size(assets_, comfort.safe_palette ? "sprites-safe" : "sprites",
                            {32, 64, 128}, cell, {sprites::columns * cell, sprites::rows * cell});
    };
    sheet =
        texture(fmt::format("sprites {}", cell), comfort.safe_palette ? 1 : 0, load).handle.get();
    return sheet;
}

void Canvas::copy(SDL_Texture* texture, Rect from, Point to) {
    SDL_Rect const source = to_sdl(from);
    SDL_Rect const target{to.x, to.y, from.width, from.height};
    SDL_RenderCopy(renderer_, texture, &source, &target);
}

Image draw_offscreen(Size size, std::filesystem::path const& assets,
                     std::function<void(Canvas&)> const& draw) {
    Image image{size, ink::black};
    SdlOwned<SDL_Surface> const surface = image.surface();
    SdlOwned<SDL_Renderer> const renderer{SDL_CreateSoftwareRenderer(surface.get())};
    if (!renderer) throw std::runtime_error{fmt::format("cannot draw: {}", SDL_GetError())};
    Canvas canvas{renderer.get(), assets};
    canvas.begin_frame();
    draw(canvas);
    canvas.end_frame();
    return image;
}

} // namespace pacman
