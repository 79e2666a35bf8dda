#include "painter.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Beyond this many, painting the whole frame is no slower.
constexpr std::size_t most_areas = 48;

/// How far ahead a stroke is looked for, past some that are gone.
constexpr std::ptrdiff_t most_skipped = 24;

void merge_into(std::vector<Rect>& areas, Rect area) {
    auto const touched =
        std::ranges::find_if(areas, [&](Rect other) { return overlaps(area, other); });
    if (touched == areas.end()) {
        areas.push_back(area);
    } else {
        *touched = bounding_box(*touched, area);
    }
}

} // namespace

Stroke cropped(Stroke stroke, Rect bounds) {
    Rect const inside = intersection(stroke.area, bounds);
    stroke.source = stroke.source + (inside.corner() - stroke.area.corner());
    stroke.area = inside;
    return stroke;
}

Painter::Painter(SDL_Renderer* renderer) : renderer_(renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_, &info);
    keeps_pixels_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void Painter::present(Size size) {
    for (Rect const area : changed_areas({0, 0, size.width, size.height})) {
        paint({nullptr, {}, area, ink::black});
        for (Stroke const& stroke : strokes_) {
            if (overlaps(stroke.area, area)) paint(cropped(stroke, area));
        }
    }
    SDL_RenderPresent(renderer_);
    std::swap(strokes_, last_strokes_);
    strokes_.clear();
}

// Strokes are matched in order, so a pixel outside these areas gets the same ones in the same
// order.
std::vector<Rect> Painter::changed_areas(Rect whole) const {
    if (!keeps_pixels_ || last_strokes_.empty()) return {whole};
    std::vector<Rect> areas;
    auto old = last_strokes_.begin();
    for (Stroke const& stroke : strokes_) {
        auto const horizon = old + std::min(most_skipped, last_strokes_.end() - old);
        auto const match = std::find(old, horizon, stroke);
        if (match == horizon) {
            merge_into(areas, stroke.area);
        } else {
            for (; old != match; ++old) merge_into(areas, old->area);
            ++old;
        }
        if (areas.size() > most_areas) return {whole};
    }
    for (; old != last_strokes_.end() && areas.size() <= most_areas; ++old)
        merge_into(areas, old->area);

    int pixels = 0;
    for (Rect const area : areas) pixels += area.width * area.height;
    return areas.size() > most_areas || pixels > whole.width * whole.height ? std::vector{whole}
                                                                            : areas;
}

void Painter::paint(Stroke const& stroke) const {
    SDL_Rect const target{stroke.area.x, stroke.area.y, stroke.area.width, stroke.area.height};
    Color const color = stroke.color;
    if (stroke.texture) {
        SDL_Rect const source{stroke.source.x, stroke.source.y, target.w, target.h};
        SDL_SetTextureAlphaMod(stroke.texture.get(), color.alpha);
        SDL_RenderCopy(renderer_, stroke.texture.get(), &source, &target);
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer_,
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRect(renderer_, &target);
}

} // namespace ghostreef
