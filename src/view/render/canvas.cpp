#include "ghostreef/view/render/canvas.hpp"

#include "render/asset_file.hpp"
#include "render/painter.hpp"
#include "sprites/cutout.hpp"
#include "sprites/portrait.hpp"
#include "text/font.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

constexpr int frames_kept = 150;

/// A sprite is small, and a ghost may not take the same turn again for a while.
constexpr int sprite_frames_kept = 450;

// In pixels, as `make_sprites.py` draws them.
constexpr int small_master_tile = 56;
constexpr int large_master_tile = 112;
constexpr int small_logo_height = 160;

SdlOwned<SDL_Renderer> software_renderer(SDL_Surface* surface) {
    SdlOwned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface)};
    if (!renderer) throw std::runtime_error{fmt::format("cannot draw: {}", SDL_GetError())};
    return renderer;
}

} // namespace

/// The pictures that are shipped. Each comes small and large, and is loaded only when it is used.
class PictureCache {
public:
    explicit PictureCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // These throw with the file's name if it is missing or damaged.
    std::vector<Master> const& frames_of(Sheet const& sheet, int cell) {
        Loaded& loaded = sheets_[{&sheet, is_large(cell)}];
        if (loaded.frames.empty()) loaded.frames = load(sheet, is_large(cell));
        loaded.used = true;
        return loaded.frames;
    }

    [[nodiscard]] Cutout paint(Sprite const& sprite, int cell, bool bold) {
        if (sprite.portrait != nullptr) return paint_portrait(sprite, cell, bold);
        Cutout cutout = posed_frame(sprite, cell);
        if (bold) return emboldened(std::move(cutout), sprite, cell / 2);
        if (sprite.tint) apply_tint(cutout.image, *sprite.tint);
        return cutout;
    }

    [[nodiscard]] Image logo(Size size) const {
        return load_png(file("logo", has_large && size.height > small_logo_height)).resized(size);
    }

    /// Forgets the sheets that have not been used since the last call.
    void tidy() {
        std::erase_if(sheets_, [](auto const& entry) { return !entry.second.used; });
        for (auto& [key, loaded] : sheets_) loaded.used = false;
        portraits_.clear();
    }

    [[nodiscard]] bool awaits(std::string_view name) const {
        return !has_large && name != sheets::blank.name &&
               !std::filesystem::exists(file(name, false));
    }

    bool has_large = true;

private:
    struct Loaded {
        std::vector<Master> frames;
        bool used = false;
    };

    [[nodiscard]] bool is_large(int cell) const {
        return has_large && cell > 2 * small_master_tile;
    }

    Cutout posed_frame(Sprite const& sprite, int cell) {
        return posed(frames_of(*sprite.sheet, cell).at(sprite.frame),
                     is_large(cell) ? large_master_tile : small_master_tile, sprite.pose,
                     static_cast<float>(cell) / 2);
    }

    Cutout paint_portrait(Sprite const& sprite, int cell, bool bold) {
        std::shared_ptr<GhostPicture const> const& picture = sprite.portrait->picture;
        Cutout cutout = portraits_.try_emplace(picture, *picture)
                            .first->second.paint(sprite, static_cast<float>(cell) / 2);
        // The high-contrast look has a bubble of its own.
        if (bold) return emboldened(std::move(cutout), sprite, cell / 2);
        if (sprite.sheet == &sheets::blank) return cutout;
        return laid_over(posed_frame(sprite, cell), cutout);
    }

    [[nodiscard]] std::filesystem::path file(std::string_view name, bool large) const {
        return folder_ / (large ? "large" : "small") / fmt::format("{}.png", name);
    }

    [[nodiscard]] std::vector<Master> load(Sheet const& sheet, bool large) const {
        std::vector<Master> frames;
        load_png_squares(file(sheet.name, large), sheet.frames, [&](Image const& square) {
            Point const middle{square.size.width / 2, square.size.height / 2};
            std::optional<Master> frame = master_of(cut_out(square, middle));
            if (!frame) throw bad_asset(file(sheet.name, large));
            frames.push_back(*std::move(frame));
        });
        return frames;
    }

    std::filesystem::path folder_;
    std::map<std::pair<Sheet const*, bool>, Loaded> sheets_;
    std::map<std::shared_ptr<GhostPicture const>, Portrait> portraits_;
};

Canvas::Canvas(SDL_Renderer* renderer, std::filesystem::path const& assets)
    : renderer_(renderer), pictures_(std::make_unique<PictureCache>(assets / "pictures")),
      font_(std::make_unique<Font>(assets / "font.ttf")),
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

bool Canvas::end_frame() {
    last_sprite_ = nullptr;
    painting_since_.reset();
    if (std::exchange(is_incomplete_, false)) {
        painter_->discard_frame();
        return false;
    }
    painter_->present(size_);
    if (++frame_ % frames_kept == 0) drop_unused();
    return true;
}

bool Canvas::may_paint() {
    if (!painting_time) return true;
    Clock::time_point const now = Clock::now();
    bool const is_late = painting_since_ && now - *painting_since_ >= *painting_time;
    if (!painting_since_) painting_since_ = now;
    is_incomplete_ = is_incomplete_ || is_late;
    return !is_late;
}

bool Canvas::has_come(std::string_view picture) {
    bool const is_awaited = pictures_->awaits(picture);
    is_incomplete_ = is_incomplete_ || is_awaited;
    return !is_awaited;
}

void Canvas::allow_large_pictures(bool allowed) {
    if (std::exchange(pictures_->has_large, allowed) == allowed) return;
    last_sprite_ = nullptr;
    sprites_.clear();
    textures_.erase(picture_name("logo"));
}

void Canvas::drop_unused() {
    std::erase_if(textures_, [this](auto const& entry) {
        return frame_ - entry.second.last_frame > frames_kept;
    });
    std::erase_if(sprites_, [this](auto const& entry) {
        return frame_ - entry.second.last_frame > sprite_frames_kept;
    });
    if (frame_ - tool_.last_frame > frames_kept) tool_ = {};
    pictures_->tidy();
}

void Canvas::forget_pixels() {
    painter_->forget_last_frame();
}

void Canvas::forget_textures() {
    forget_pixels();
    last_sprite_ = nullptr;
    sprites_.clear();
    textures_.clear();
}

void Canvas::clip(std::optional<Rect> area) {
    Rect const whole{0, 0, size_.width, size_.height};
    clip_ = intersection(area.value_or(whole), whole);
}

void Canvas::fill(Rect area, Color color) {
    Rect const shown = intersection(area + shift, shifted_clip());
    if (shown.width > 0 && shown.height > 0) painter_->fill(shown, color);
}

void Canvas::outline(Rect area, int thickness, Color color) {
    Rect const inner = area.inset(thickness);
    fill({area.x, area.y, area.width, thickness}, color);
    fill({area.x, inner.bottom(), area.width, thickness}, color);
    fill({area.x, inner.y, thickness, inner.height}, color);
    fill({inner.right(), inner.y, thickness, inner.height}, color);
}

bool Canvas::has_picture(PictureName name, std::size_t version) const {
    auto const kept = textures_.find(name);
    return kept != textures_.end() && kept->second.handle && kept->second.version == version;
}

void Canvas::store_picture(PictureName name, std::size_t version, Image image) {
    Texture& kept = textures_[name] = upload(std::move(image));
    kept.version = version;
    kept.last_frame = frame_;
}

void Canvas::draw_stored(PictureName name, Point at) {
    Texture& kept = textures_[name];
    kept.last_frame = frame_;
    copy(kept, at, 255);
}

void Canvas::keep_stored(PictureName name) {
    textures_[name].last_frame = frame_;
}

void Canvas::sprite(Sprite const& sprite, Point centre, int cell, int alpha) {
    if (cell <= 0 || alpha <= 0) return;
    SizedSprite sized{sprite, cell, display_options.high_contrast};
    if (sprite.portrait != nullptr) sized.picture = sprite.portrait->picture;
    if (sized.bold && sprite.sheet->bold == Bold::hidden) return;
    if (display_options.still_water && sprite.sheet->kind == Frames::idle) sized.sprite.frame = 0;
    if (last_sprite_ == nullptr || last_sprite_->first != sized)
        last_sprite_ = &*sprites_.try_emplace(sized).first;
    Texture& kept = last_sprite_->second;
    if (!kept.handle) {
        if (!has_come(sprite.sheet->name) || !may_paint()) return;
        Cutout cutout = pictures_->paint(sized.sprite, cell, sized.bold);
        kept = upload(std::move(cutout.image));
        kept.area.x = cutout.corner.x;
        kept.area.y = cutout.corner.y;
    }
    kept.last_frame = frame_;
    copy(kept, centre, alpha);
}

void Canvas::prepare_sheet(Sheet const& sheet, int cell) {
    if (&sheet != &sheets::blank && !pictures_->awaits(sheet.name))
        pictures_->frames_of(sheet, cell);
}

void Canvas::logo(Rect area) {
    picture(picture_name("logo"), area.height, area.corner(),
            [&] { return pictures_->logo(area.size()); });
}

void Canvas::text(std::string const& text, Point at, int size, Color color, Rim rim) {
    if (text.empty()) return;
    int const edge = rim == Rim::dark ? std::clamp(size / 9, 1, 5) : 0;
    picture(picture_name("text", size, edge, color.argb(), text), 0,
            at - Point{edge, edge + font_->middle(size)},
            [&] { return font_->render(text, size, color, edge); });
}

int Canvas::text_width(std::string const& text, int size) const {
    return font_->width(text, size);
}

std::size_t Canvas::SpriteHash::operator()(SizedSprite const& sized) const noexcept {
    auto const& [sheet, frame, pose, tint, portrait] = sized.sprite;
    std::size_t hash = std::hash<Sheet const*>{}(sheet);
    for (int const part :
         {sized.cell, frame, int{pose.mirrored}, pose.tilt, pose.length, pose.bend, pose.bend_at})
        hash = hash * 131 + static_cast<std::size_t>(part);
    return hash;
}

Canvas::Texture const& Canvas::texture_for(PictureName name, std::size_t version,
                                           std::function<Image()> const& make) {
    Texture& kept = textures_[name];
    if (!kept.handle || kept.version != version) {
        // One that changes within a frame is painted in every try, so no try could end without it.
        bool const is_painted_again = kept.handle && kept.last_frame == frame_;
        if (!is_painted_again && !may_paint()) return kept;
        kept = upload(make());
        kept.version = version;
    }
    kept.last_frame = frame_;
    return kept;
}

Canvas::Texture Canvas::upload(Image image) const {
    Rect const area{0, 0, image.size.width, image.size.height};
    return {painter_->prepare(std::move(image)), area};
}

void Canvas::copy(Texture const& texture, Point at, int alpha) {
    Rect const area{at.x + texture.area.x, at.y + texture.area.y, texture.area.width,
                    texture.area.height};
    Rect const clip = shifted_clip();
    if (texture.handle && overlaps(area + shift, clip))
        painter_->copy(texture.handle, area + shift, clip, alpha);
}

Rect Canvas::shifted_clip() const {
    return intersection(clip_ + shift, {0, 0, size_.width, size_.height});
}

OffscreenCanvas::OffscreenCanvas(Size size, std::filesystem::path const& assets)
    : image_(size, ink::black), surface_(image_.surface()),
      renderer_(software_renderer(surface_.get())), canvas_(renderer_.get(), assets) {}

Image const& OffscreenCanvas::draw(std::function<void(Canvas&)> const& paint) {
    canvas_.begin_frame();
    paint(canvas_);
    canvas_.end_frame();
    return image_;
}

Image draw_offscreen(Size size, std::filesystem::path const& assets,
                     std::function<void(Canvas&)> const& draw) {
    return OffscreenCanvas{size, assets}.draw(draw);
}

} // namespace ghostreef
