#include "scenery/raster/raster_target.hpp"

namespace ghostreef::scenery {

void RasterTarget::press(Stamp const& stamp, Vec centre, Ramp const& ramp, float light,
                         Direction top) const {
    constexpr int steps = 64;
    std::array<std::uint32_t, 3> const stops{argb_of(ramp.dark), argb_of(ramp.plain),
                                             argb_of(ramp.bright)};
    std::array<std::uint32_t, steps> colors{};
    for (int i = 0; i < steps; ++i) {
        int const at = std::clamp(i * 512 / steps + static_cast<int>(light * 256), 0, 511);
        colors[i] = mix_argb(stops[at / 256], stops[at / 256 + 1], at % 256);
    }

    Tile const middle = tile_of(centre * scale_ + Vec{0.5F, 0.5F});
    Rect area = stamp.area;
    // The place in `marks` of the area's corner, and the steps to the next pixel and row.
    int first = 0;
    Point step{1, area.width};
    if (top == Direction::down || top == Direction::right) {
        area.y = -area.bottom();
        first = (area.height - 1) * area.width;
        step.y = -step.y;
    }
    if (is_horizontal(top)) {
        area = {area.y, area.x, area.height, area.width};
        step = {step.y, step.x};
    }
    Point const corner = area.corner() + Point{middle.x, middle.y};
    Rect const part = intersection({corner.x, corner.y, area.width, area.height}, area_);
    for (int y = part.y; y < part.bottom() && part.width > 0; ++y) {
        int next = first + (y - corner.y) * step.y + (part.x - corner.x) * step.x;
        for (std::uint32_t& argb : row(y).subspan(part.x - area_.x, part.width)) {
            Stamp::Mark const mark = stamp.marks[next];
            next += step.x;
            std::uint32_t const color = colors[mark.light * steps / 256];
            if (mark.cover == 255) {
                argb = color;
                continue;
            }
            Pixel{argb}.darken(std::uint32_t{mark.shadow});
            if (mark.cover > 0) Pixel{argb}.lay(color, mark.cover);
        }
    }
}

void RasterTarget::shade(Vec centre, Vec radius, float strength) const {
    Vec const shrink{1 / radius.x, 1 / radius.y};
    each_pixel(box_around(centre, radius), [=](Vec place, Pixel pixel) {
        Vec const out{(place.x - centre.x) * shrink.x, (place.y - centre.y) * shrink.y};
        pixel.darken(strength * ease(1, 0.25F, dot(out, out)));
    });
}

void RasterTarget::glow(Vec centre, float radius, Paint paint, float strength) const {
    each_pixel(box_around(centre, {radius, radius}), [=](Vec place, Pixel pixel) {
        pixel.lay(paint, strength * ease(radius, 0, length(place - centre)));
    });
}

void RasterTarget::rod(End from, End to, Ramp const& ramp, float opacity) const {
    Vec const way = to.at - from.at;
    Vec const gauge = way * (1 / std::max(dot(way, way), 1e-6F));
    Box const box = box_between(from.at, to.at).grown(std::max(from.radius, to.radius) + pixel_);
    each_pixel(box, [&](Vec place, Pixel pixel) {
        float const along = unit(dot(place - from.at, gauge));
        Vec const out = place - from.at - way * along;
        float const radius = blend(from.radius, to.radius, along);
        if (dot(out, out) > (radius + pixel_) * (radius + pixel_)) return;
        float const facing = dot(out, {-0.7F, -0.7F}) / std::max(radius, pixel_);
        pixel.lay(ramp.at(blend(from.light, to.light, along) + 0.5F * facing),
                  opacity * cover(radius - length(out)));
    });
}

void RasterTarget::ring(Vec centre, Vec radius, float wire_radius, Ramp const& ramp) const {
    each_pixel(box_around(centre, radius).grown(wire_radius + pixel_), [&](Vec place, Pixel pixel) {
        Vec const way = place - centre;
        Vec const out{way.x / radius.x, way.y / radius.y};
        float const off = length(way) * std::abs(1 - 1 / std::max(length(out), 0.01F));
        pixel.lay(ramp.at(0.15F + 0.4F * dot(out, to_light)), cover(wire_radius - off));
    });
}

void RasterTarget::spot(Vec centre, Vec radius, Paint paint, float opacity) const {
    each_pixel(box_around(centre, radius).grown(pixel_), [&](Vec place, Pixel pixel) {
        float const out =
            length({(place.x - centre.x) / radius.x, (place.y - centre.y) / radius.y});
        pixel.lay(paint, opacity * cover((1 - out) * std::min(radius.x, radius.y)));
    });
}

} // namespace ghostreef::scenery
