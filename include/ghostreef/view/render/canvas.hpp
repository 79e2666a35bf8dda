#pragma once

#include "ghostreef/platform/pacer.hpp"
#include "ghostreef/view/render/image.hpp"
#include "ghostreef/view/sprites/sprite.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ghostreef {

class Font;
class Painter;
class PictureCache;
struct Picture;

/// Tells one kept picture from all others. It is a digest, since dozens are named in every frame.
enum class PictureName : std::uint64_t {};

/// The parts are words and numbers: the kind of picture first, then whatever makes this one differ.
template <class... Parts>
PictureName picture_name(Parts const&... parts) {
    std::uint64_t digest = 0;
    auto const add = [&digest]<class Part>(Part const& part) {
        if constexpr (std::is_integral_v<Part>) {
            digest += static_cast<std::uint64_t>(part);
        } else {
            digest += std::hash<std::string_view>{}(part);
        }
        digest = (digest ^ digest >> 31U) * 0x9E3779B97F4A7C15U;
    };
    (add(parts), ...);
    return PictureName{digest};
}

/// The player's choices of how things are shown.
struct DisplayOptions {
    bool safe_palette = false;
    bool reduced_flashing = false;
    bool large_text = false;
    bool high_contrast = false;
    bool still_water = false;
    int zoom = 100;          ///< In percent of the size at which a maze is shown otherwise.
    bool whole_maze = false; ///< However small that makes it.

    /// Whether there are bubbles, fronds and sparkles at all.
    [[nodiscard]] constexpr bool has_trimmings() const { return !high_contrast && !still_water; }

    /// Whether anything may shake, pulse or race across the screen.
    [[nodiscard]] constexpr bool has_jolts() const { return !reduced_flashing && !still_water; }

    /// The time for what only sways or bobs.
    template <class Time>
    [[nodiscard]] constexpr Time idle(Time time) const {
        return still_water ? Time{} : time;
    }
};

/// A dark rim keeps text legible over a picture.
enum class Rim : std::uint8_t { none, dark };

/// A piece of a layout, for checking that all words fit.
struct Drawn {
    enum class Kind : std::uint8_t { panel, text, cut_text };

    Kind kind = Kind::panel;
    Rect pixels;
    std::string text{};
};

/// Draws in real pixels, never scaled by the renderer, so that all stays crisp at any size.
/// It makes textures as they are asked for, and drops those that go unused.
class Canvas {
public:
    /// Throws with the file's name if the font is missing or damaged.
    Canvas(SDL_Renderer* renderer, std::filesystem::path const& assets);
    ~Canvas();
    Canvas(Canvas const&) = delete;
    Canvas& operator=(Canvas const&) = delete;

    void begin_frame();
    /// Returns whether the frame is shown. One that ran out of `painting_time` is not: draw it
    /// again, and it goes on with the pictures that are missing.
    bool end_frame();

    /// Whether there is time to paint one more picture. If not, this frame will not be shown.
    [[nodiscard]] bool may_paint();

    /// Not while the pictures are still being downloaded. Small ones are then enlarged, and a frame
    /// that needs one that has not come is not shown.
    void allow_large_pictures(bool allowed);

    /// For when the system may have lost what was drawn, or even the textures.
    void forget_pixels();
    void forget_textures();

    [[nodiscard]] Size size() const { return size_; }

    void clip(std::optional<Rect> area);
    [[nodiscard]] Rect clip_area() const { return clip_; }
    void fill(Rect area, Color color);
    void outline(Rect area, int thickness, Color color);

    /// Draws what `make` paints. It is only called again for a `name` when the `version` changes.
    template <class Make>
    void picture(PictureName name, std::size_t version, Point at, Make const& make,
                 int alpha = 255) {
        // By reference, or each of a frame's hundreds of pictures would allocate.
        copy(texture_for(name, version, std::cref(make)), at, alpha);
    }

    // For pictures that are painted several at a time.
    void store_picture(PictureName name, std::size_t version, Image image);
    void draw_stored(PictureName name, Point at);
    void keep_stored(PictureName name);

    /// Keeps what is dear to make and needed to paint pictures, as it keeps those. There is room
    /// for one such thing, so its `version` must tell its type too.
    template <class Tool, class Make>
    Tool const& tool(PictureName version, Make const& make) {
        if (!tool_.handle || tool_.version != version) tool_ = {make(), version};
        tool_.last_frame = frame_;
        return *static_cast<Tool const*>(tool_.handle.get());
    }

    [[nodiscard]] bool has_picture(PictureName name, std::size_t version) const;

    /// `cell` is the length of two tiles. A figure is a little over one tile long.
    void sprite(Sprite const& sprite, Point centre, int cell, int alpha = 255);
    /// Loads it for a later frame.
    void prepare_sheet(Sheet const& sheet, int cell);
    void logo(Rect area);

    /// `at` is the left end, halfway up a capital. `size` is the height of the em.
    void text(std::string const& text, Point at, int size, Color color, Rim rim = Rim::none);
    [[nodiscard]] int text_width(std::string const& text, int size) const;

    DisplayOptions display_options;
    std::optional<Clock::duration> painting_time; ///< In one frame, from its first new picture.
    Point shift; ///< Moves all that is drawn, with its clip, for a jolt.
    std::function<void(Drawn const&)> watcher; ///< A `Stage` tells it what it draws, in order.

private:
    struct Texture {
        std::shared_ptr<Picture const> handle;
        Rect area; ///< From the point at which it is drawn.
        std::size_t version = 0;
        std::int64_t last_frame = 0; ///< In which it was used.
    };

    struct KeptTool {
        std::shared_ptr<void const> handle;
        PictureName version{};
        std::int64_t last_frame = 0;
    };

    struct SizedSprite {
        Sprite sprite;
        int cell = 0;
        bool bold = false;
        /// A portrait's. While it is held, no other picture can come to have its address.
        std::shared_ptr<GhostPicture const> picture{};

        friend bool operator==(SizedSprite const&, SizedSprite const&) = default;
    };

    struct SpriteHash {
        std::size_t operator()(SizedSprite const& sized) const noexcept;
    };

    Texture const& texture_for(PictureName name, std::size_t version,
                               std::function<Image()> const& make);
    void drop_unused();
    [[nodiscard]] bool has_come(std::string_view picture);
    [[nodiscard]] Texture upload(Image image) const;
    void copy(Texture const& texture, Point at, int alpha);
    [[nodiscard]] Rect shifted_clip() const;

    SDL_Renderer* renderer_;
    std::unique_ptr<PictureCache> pictures_;
    std::unique_ptr<Font> font_;
    std::unique_ptr<Painter> painter_;
    Size size_;
    Rect clip_;
    std::int64_t frame_ = 0;
    std::optional<Clock::time_point> painting_since_;
    bool is_incomplete_ = false;
    KeptTool tool_;
    std::unordered_map<PictureName, Texture> textures_;
    std::unordered_map<SizedSprite, Texture, SpriteHash> sprites_;
    /// Spares hundreds of dots in a row the look-up.
    std::pair<SizedSprite const, Texture>* last_sprite_ = nullptr;
};

/// A canvas in memory. It needs no display.
class OffscreenCanvas {
public:
    OffscreenCanvas(Size size, std::filesystem::path const& assets);

    /// One frame, which holds until the next.
    Image const& draw(std::function<void(Canvas&)> const& paint);

private:
    Image image_;
    SdlOwned<SDL_Surface> surface_;
    SdlOwned<SDL_Renderer> renderer_;
    Canvas canvas_;
};

/// A single frame of one.
Image draw_offscreen(Size size, std::filesystem::path const& assets,
                     std::function<void(Canvas&)> const& draw);

} // namespace ghostreef
