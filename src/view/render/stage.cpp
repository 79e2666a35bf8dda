#include "ghostreef/view/render/stage.hpp"

#include <algorithm>
#include <cmath>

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

} // namespace

Stage::Stage(Canvas& canvas)
    : canvas_(canvas),
      scale_(std::max(std::min(static_cast<float>(canvas.size().width) / stage_size.width,
                               static_cast<float>(canvas.size().height) / stage_size.height),
                      0.25F)),
      origin_{(canvas.size().width - to_pixels(stage_size.width)) / 2,
              (canvas.size().height - to_pixels(stage_size.height)) / 2} {}

int Stage::to_pixels(int length) const {
    return static_cast<int>(std::lround(static_cast<float>(length) * scale_));
}

Point Stage::to_pixels(Point point) const {
    return origin_ + Point{to_pixels(point.x), to_pixels(point.y)};
}

Rect Stage::to_pixels(Rect area) const {
    Point const corner = to_pixels(area.corner());
    return {corner.x, corner.y, to_pixels(area.width), to_pixels(area.height)};
}

Point Stage::from_pixels(Point pixel) const {
    auto const units = [this](int pixels) {
        return static_cast<int>(std::floor(static_cast<float>(pixels) / scale_));
    };
    return {units(pixel.x - origin_.x), units(pixel.y - origin_.y)};
}

Rect Stage::band(int top, int bottom) const {
    return {0, origin_.y + to_pixels(top), canvas_.size().width, to_pixels(bottom - top)};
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
