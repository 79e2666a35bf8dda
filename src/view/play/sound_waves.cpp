#include "ghostreef/view/play/sound_waves.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

Image paint_sound_waves(int radius, int arcs, int half, Color color) {
    auto const first = static_cast<float>(radius) * 1.15F;
    float const apart = std::max(first / 4, 4.0F);
    auto const within = [](float depth) { return std::clamp(depth + 0.5F, 0.0F, 1.0F); };
    return paint_pixels({2 * half, 2 * half}, [&](int x, int y) {
        float const across = std::abs(static_cast<float>(x - half) + 0.5F);
        float const down = std::abs(static_cast<float>(y - half) + 0.5F);
        float const out = std::sqrt(across * across + down * down) - first;
        float const arc = std::clamp(std::round(out / apart), 0.0F, static_cast<float>(arcs - 1));
        float const past_end = std::max(0.85F * down - 0.53F * across, 0.0F);
        float const off = out - arc * apart;
        float const depth = apart / 4.5F - std::sqrt(off * off + past_end * past_end);
        return mix(ink::abyss, color, within(depth))
            .with_alpha(static_cast<int>(255 * within(depth + apart / 4)));
    });
}

} // namespace

void draw_sound_waves(Canvas& canvas, Point middle, int radius, int arcs, Color color, int alpha) {
    int const half = 2 * radius + 12;
    canvas.picture(
        picture_name("sound waves", radius, arcs, color.argb()), 0, middle - Point{half, half},
        [&] { return paint_sound_waves(radius, arcs, half, color); }, alpha);
}

} // namespace ghostreef
