#include "ghostreef/view/render/stage.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ghostreef {
namespace {

/// Half of a box whose corners have the radius `size.height`, from its `first_row` on.
Image paint_panel_end(Size size, int first_row, int thickness, Color border, Color inside) {
    auto const radius = static_cast<float>(size.height);
    // How far a pixel lies beyond the straight part of the box, along one axis.
    auto const beyond = [radius](int at, int length) {
        return std::max(radius - static_cast<float>(std::min(at, length - 1 - at)) - 0.5F, 0.0F);
    };
    return paint_pixels(size, [&](int x, int y) {
        float const dy = beyond(first_row + y, 2 * size.height);
        float const dx = beyond(x, size.width);
        float const depth = radius - std::sqrt(dx * dx + dy * dy) + 0.5F;
        Color const color =
            mix(border, inside, std::clamp(depth - static_cast<float>(thickness), 0.0F, 1.0F));
        return mix(color.with_alpha(0), color, std::clamp(depth, 0.0F, 1.0F));
    });
}

constexpr Rect whole_stage{0, 0, stage_size.width, stage_size.height};
constexpr float any_scale = std::numeric_limits<float>::max();

/// Up or down, and then sideways.
std::pair<int, int> distance_from(Rect area, Point point) {
    return {std::max({area.y - point.y, point.y - area.bottom() + 1, 0}),
            std::max({area.x - point.x, point.x - area.right() + 1, 0})};
}

} // namespace

Stage::Stage(Canvas& canvas)
    : canvas_(canvas), viewport_{{0, 0, canvas.size().width, canvas.size().height}} {
    fit(whole_stage, any_scale);
}

Stage::Stage(Canvas& canvas, Viewport const& viewport)
    : canvas_(canvas), viewport_(viewport),
      is_upright_(canvas.size().height > canvas.size().width) {
    fit(whole_stage, any_scale);
}

void Stage::fit(Rect area, float largest_scale) {
    Rect const room = viewport_.pixels;
    scale_ = std::max(std::min({static_cast<float>(room.width) / static_cast<float>(area.width),
                                static_cast<float>(room.height) / static_cast<float>(area.height),
                                largest_scale}),
                      0.25F);
    area_ = area;
    origin_ = {room.x + (room.width - to_pixels(area.width)) / 2 - to_pixels(area.x),
               room.y + (room.height - to_pixels(area.height)) / 2 - to_pixels(area.y)};
    part_count_ = 0;
}

Stage Stage::showing(Rect area) const {
    if (!adapts()) return *this;
    // A small box is not blown up beyond what reads well.
    constexpr float most_points_to_a_unit = 1.2F;
    Stage stage = *this;
    stage.fit(whole_stage, any_scale);
    stage.fit(area, std::max(stage.scale_, most_points_to_a_unit * viewport_.density));
    return stage;
}

Stage Stage::filling(Rect area) const {
    if (!is_upright_) return *this;
    Stage stage = *this;
    stage.fit(area, any_scale);
    stage.area_.height =
        static_cast<int>(static_cast<float>(viewport_.pixels.height) / stage.scale_);
    stage.origin_.y = viewport_.pixels.y - stage.to_pixels(area.y);
    return stage;
}

Stage Stage::stacking(std::vector<Rect> const& parts) const {
    if (!is_upright_) return *this;
    Rect stack;
    for (Rect const part : parts)
        stack = {0, 0, std::max(stack.width, part.width), stack.height + part.height};
    Stage stage = showing(stack);
    for (int y = 0; Rect const part : parts) {
        Point const shift = Point{(stack.width - part.width) / 2, y} - part.corner();
        stage.parts_.at(stage.part_count_++) = {part, stage.moved(shift).origin_};
        y += part.height;
    }
    stage.area_ = whole_stage;
    return stage;
}

Stage Stage::moved(Point by) const {
    Stage stage = *this;
    stage.origin_ = origin_ + Point{to_pixels(by.x), to_pixels(by.y)};
    return stage;
}

void Stage::mark_clickable(Rect area) const {
    if (viewport_.clickable != nullptr) viewport_.clickable->push_back(to_pixels(area));
}

Point Stage::origin_at(Point point) const {
    if (part_count_ == 0) return origin_;
    auto const distance = [point](Part const& part) { return distance_from(part.area, point); };
    return std::ranges::min(std::span{parts_}.first(part_count_), {}, distance).origin;
}

int Stage::to_pixels(int length) const {
    return static_cast<int>(std::lround(static_cast<float>(length) * scale_));
}

Point Stage::to_pixels(Point point) const {
    return origin_at(point) + Point{to_pixels(point.x), to_pixels(point.y)};
}

Rect Stage::to_pixels(Rect area) const {
    Point const corner = to_pixels(area.corner());
    return {corner.x, corner.y, to_pixels(area.width), to_pixels(area.height)};
}

Point Stage::from_pixels(Point pixel) const {
    auto const units = [this](int pixels) {
        return static_cast<int>(std::floor(static_cast<float>(pixels) / scale_));
    };
    Point origin = origin_;
    for (std::size_t i = 0; i < part_count_; ++i) {
        Part const& part = parts_[i];
        if (i == 0 || pixel.y >= part.origin.y + to_pixels(part.area.y)) origin = part.origin;
    }
    return {units(pixel.x - origin.x), units(pixel.y - origin.y)};
}

Rect Stage::band(int top, int bottom) const {
    return {0, origin_.y + to_pixels(top), canvas_.size().width, to_pixels(bottom - top)};
}

Rect Stage::field(int top, int bottom) const {
    Rect const across = band(top, bottom);
    return {viewport_.pixels.x, across.y, viewport_.pixels.width, across.height};
}

int Stage::units_covering(int pixels) const {
    return static_cast<int>(std::ceil(static_cast<float>(pixels) / scale_));
}

void Stage::panel(Rect area, Color border, Color inside) const {
    Rect const box = to_pixels(area);
    if (canvas_.watcher) canvas_.watcher({Drawn::Kind::panel, box});
    int const radius = std::min(to_pixels(12), box.height * 2 / 5);
    int const thickness = std::max(static_cast<int>(scale_ * 1.4F), 1);
    // Only its two rounded ends are pictures, so that a large panel takes little memory.
    auto const draw_end = [&](int first_row, int y) {
        canvas_.picture(
            picture_name("panel", box.width, radius, first_row, border.argb(), inside.argb()), 0,
            {box.x, y}, [&] {
                return paint_panel_end({box.width, radius}, first_row, thickness, border, inside);
            });
    };
    draw_end(0, box.y);
    draw_end(radius, box.bottom() - radius);
    int const top = box.y + radius;
    int const height = box.height - 2 * radius;
    canvas_.fill({box.x, top, thickness, height}, border);
    canvas_.fill({box.x + thickness, top, box.width - 2 * thickness, height}, inside);
    canvas_.fill({box.right() - thickness, top, thickness, height}, border);
}

} // namespace ghostreef
