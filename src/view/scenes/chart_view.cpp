#include "ghostreef/view/scenes/chart_view.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/scenery/scenery.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

/// A porthole with its rim lit from above, in a halo that fills the rest of the picture.
Image paint_porthole(int side, Color rim, Color glass, Color halo) {
    float const half = static_cast<float>(side) / 2;
    auto const within = [half](float radius, float distance) {
        return std::clamp((radius - distance) * half + 0.5F, 0.0F, 1.0F);
    };
    return paint_pixels({side, side}, [&](int x, int y) {
        float const down = (static_cast<float>(y) + 0.5F) / half - 1;
        float const distance = std::hypot((static_cast<float>(x) + 0.5F) / half - 1, down);
        float const glow = std::clamp((1 - distance) / 0.45F, 0.0F, 1.0F);
        float const shade = std::clamp(0.2F + 0.45F * down, 0.0F, 1.0F);
        Color color = mix(halo.with_alpha(0), halo, glow * glow);
        color = mix(color, ink::night, within(0.58F, distance));
        color = mix(color, mix(rim, ink::night, shade), within(0.55F, distance));
        color = mix(color, ink::night, within(0.45F, distance));
        return mix(color, mix(glass, ink::night, 0.5F - shade / 2), within(0.42F, distance));
    });
}

/// By `ChartView::Mark`.
constexpr std::array rim_colors{ink::frame, ink::coral, ink::glow, ink::brass};

} // namespace

void ChartView::draw_route(double reached) const {
    constexpr double between_pearls = 15;
    double const end = route_.place_of(route_.clam()).depth - 20;
    // It is measured out anew from each stop, so that only what shows need be walked.
    for (int stop = 0; stop <= route_.clam(); ++stop) {
        double const from = stop == 0 ? 8 : route_.place_of(stop - 1).depth;
        double const to = std::min(route_.place_of(stop).depth, end);
        if (!shows(from) && !shows(to)) continue;
        double walked = 0;
        double last_x = route_.at_depth(from).x;
        for (int down = 1; from + down < to; ++down) {
            ChartPlace const place = route_.at_depth(from + down);
            walked += std::hypot(place.x - last_x, 1.0);
            last_x = place.x;
            if (walked < between_pearls) continue;
            walked -= between_pearls;
            bool const is_reached = place.depth <= reached;
            sprite(sprites::dot, place, is_reached ? 38 : 26, is_reached ? 255 : 90);
        }
    }
}

void ChartView::draw_titles() const {
    constexpr int widest = 220;
    for (ChartRoute::Stretch const& stretch : route_.stretches()) {
        ChartPlace const place = route_.title_place(stretch);
        if (stretch.title.empty() || !shows(place.depth)) continue;
        std::string const title = tr_data(stretch.title);
        TextStyle style{accent_of(stretch.water), Align::centre, TextSize::large, widest};
        if (stage_.text_width(title, style.size) > widest) style.size = TextSize::body;
        int const width = std::min(stage_.text_width(title, style.size), widest);
        Point const centre = stage_.from_pixels(pixel_of(place));
        stage_.panel(centred_on(centre, {width + 32, 36}), style.color.with_alpha(140),
                     ink::night.with_alpha(225));
        stage_.text(title, centre, style);
    }
}

void ChartView::draw_stop(int stop, Mark mark, int stars, bool chosen) const {
    ChartPlace const place = route_.place_of(stop);
    Point const centre = pixel_of(place);
    int const side = stage_.to_pixels(chosen ? 80 : 66);
    Color const rim =
        chosen && mark == Mark::locked ? ink::soft : rim_colors[static_cast<int>(mark)];
    Color const glass = mark == Mark::locked ? ink::panel : mix(ink::selection, rim, 0.2F);
    Color halo = mark == Mark::open ? ink::glow.with_alpha(150) : ink::night.with_alpha(170);
    if (chosen) halo = ink::pearl.with_alpha(190);
    Canvas& canvas = stage_.canvas();
    canvas.picture(picture_name("porthole", static_cast<int>(mark), chosen), side,
                   centre - Point{side / 2, side / 2},
                   [&] { return paint_porthole(side, rim, glass, halo); });
    std::string const label = mark == Mark::broken ? "!" : std::to_string(stop + 1);
    int const em = stage_.to_pixels(stop < 99 ? TextSize::body : TextSize::small);
    canvas.text(label, centre - Point{canvas.text_width(label, em) / 2, 0}, em,
                mark == Mark::locked ? ink::soft.with_alpha(200) : ink::pearl);
    if (mark != Mark::won && mark != Mark::open) return;
    for (int star = 0; star < 3; ++star) {
        sprite(star < stars ? sprites::star : sprites::empty_star,
               {place.x + 17 * (star - 1), place.depth + (star == 1 ? 27 : 22)}, 32);
    }
}

void ChartView::sprite(Sprite const& sprite, ChartPlace place, int cell, int alpha) const {
    stage_.canvas().sprite(sprite, pixel_of(place), stage_.to_pixels(cell), alpha);
}

bool ChartView::shows(double depth) const {
    int const y = pixel_of({0, depth}).y;
    int const margin = stage_.to_pixels(70);
    return y > -margin && y < stage_.canvas().size().height + margin;
}

Point ChartView::pixel_of(ChartPlace place) const {
    auto const pixels = [scale = stage_.to_pixels(1'000'000) / 1e6](ChartPlace of) {
        return Point{static_cast<int>(std::lround(of.x * scale)),
                     static_cast<int>(std::lround(of.depth * scale))};
    };
    return stage_.to_pixels(Point{}) + pixels(ship_) + pixels(place);
}

} // namespace ghostreef
