#pragma once

#include "ghostreef/view/render/canvas.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace ghostreef {

/// Screens are laid out in these units.
inline constexpr Size stage_size{960, 540};
inline constexpr int stage_middle = stage_size.width / 2;

/// The band at the top of a game. The maze has everything below it.
inline constexpr int hud_height = 36;

/// The height of the em, in units. Larger text adds up to a quarter.
enum class TextSize : std::uint8_t { small = 15, body = 18, large = 24, heading = 36 };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Color color = ink::pearl;
    Align align = Align::left;
    TextSize size = TextSize::body;
    int max_width = stage_size.width - 16; ///< Longer text is made smaller, and then cut short.
    Rim rim = Rim::none;
    bool may_grow = true; ///< Whether the choice of larger text applies to a line.
};

/// The part of a window that a screen has.
struct Viewport {
    Rect pixels;
    float density = 1; ///< Pixels to a point.
    bool is_touched = false;
    std::vector<Rect>* clickable = nullptr; ///< Collects the pixels of what a tap can aim at.
};

/// The layout area, as large as fits in the middle of a canvas.
class Stage {
public:
    explicit Stage(Canvas& canvas);

    /// One that adapts to fingers and to an upright window.
    Stage(Canvas& canvas, Viewport const& viewport);

    [[nodiscard]] bool is_touched() const { return viewport_.is_touched; }
    [[nodiscard]] bool is_upright() const { return is_upright_; }
    [[nodiscard]] bool adapts() const { return is_touched() || is_upright(); }
    [[nodiscard]] Viewport const& viewport() const { return viewport_; }

    /// The units that are meant to be in view.
    [[nodiscard]] Rect area() const { return area_; }

    /// The height that is as far above the foot of the area as `y` is on the usual stage.
    [[nodiscard]] int from_foot(int y) const { return y + area_.bottom() - stage_size.height; }

    /// If it adapts, with this area as large as fits.
    [[nodiscard]] Stage showing(Rect area) const;

    /// If it is upright, with this area at the top, and lengthened down to the viewport's foot.
    [[nodiscard]] Stage filling(Rect area) const;

    /// If it is upright, with up to eight parts under one another. What is drawn or clicked goes
    /// with the nearest of the parts at its height.
    [[nodiscard]] Stage stacking(std::vector<Rect> const& parts) const;

    /// With all that is drawn on it moved by so many units.
    [[nodiscard]] Stage moved(Point by) const;

    /// A tap that just misses this area is then taken for a hit.
    void mark_clickable(Rect area) const;

    [[nodiscard]] Canvas& canvas() const { return canvas_; }

    [[nodiscard]] int to_pixels(int length) const;
    [[nodiscard]] Point to_pixels(Point point) const;
    [[nodiscard]] Rect to_pixels(Rect area) const;
    [[nodiscard]] Point from_pixels(Point pixel) const;

    /// The pixels between two heights on the stage, across the whole window.
    [[nodiscard]] Rect band(int top, int bottom) const;

    /// The same, clear of the touch buttons.
    [[nodiscard]] Rect field(int top, int bottom) const;

    /// The size to give to `Canvas::text`.
    [[nodiscard]] int to_pixels(TextSize size) const { return to_pixels(em_of(size)); }
    [[nodiscard]] int text_width(std::string const& text, TextSize size) const;

    /// Without larger text.
    [[nodiscard]] static int line_height(TextSize size);
    [[nodiscard]] std::vector<std::string> wrap(std::string const& text, int width,
                                                TextSize size) const;

    /// This stage with its text as much smaller as it takes to pass `has_room`, or at its smallest.
    /// It keeps the texts of a row or list at one size.
    [[nodiscard]] Stage fitted(std::function<bool(Stage const&)> const& has_room) const;

    /// The same, until each of these paragraphs of body text fits in `room`.
    [[nodiscard]] Stage fitted_to_paragraphs(std::span<std::string const> texts, Size room) const;

    /// `at.y` is halfway up a capital.
    void text(std::string const& text, Point at, TextStyle const& style = {}) const;

    /// Wrapped to `style.max_width`. What is higher than `height` is made smaller, and then cut.
    void paragraph_within(std::string const& text, Point top, TextStyle const& style,
                          int height) const;

    /// The same, in the room of `most_lines` of `line_height`. `at` is on the first of them.
    void paragraph(std::string const& text, Point at, TextStyle const& style, int most_lines) const;

    /// The room in which it need not be made smaller.
    [[nodiscard]] Size paragraph_size(std::string const& text, TextStyle const& style) const;

    void fill(Rect area, Color color) const { canvas_.fill(to_pixels(area), color); }

    /// A rounded box.
    void panel(Rect area, Color border, Color inside) const;

    void sprite(Sprite sprite, Point centre, int cell = 32) const {
        canvas_.sprite(sprite, to_pixels(centre), to_pixels(cell));
    }

private:
    struct Part {
        Rect area;
        Point origin;
    };

    void fit(Rect area, float largest_scale);
    [[nodiscard]] Point origin_at(Point point) const;
    [[nodiscard]] int units_covering(int pixels) const;
    [[nodiscard]] int em_of(TextSize size) const;
    [[nodiscard]] bool fits(std::string const& text, int width, int em) const;
    [[nodiscard]] std::vector<std::string> wrap_at(std::string const& text, int width,
                                                   int em) const;
    void draw_line(std::string const& text, Point at, TextStyle const& style, int em) const;

    Canvas& canvas_;
    Viewport viewport_;
    bool is_upright_ = false;
    Rect area_;
    float scale_ = 1;
    Point origin_;
    std::array<Part, 8> parts_{};
    std::size_t part_count_ = 0; ///< None unless it is stacked.
    int shrinkage_ = 0;          ///< Of every em.
};

} // namespace ghostreef
