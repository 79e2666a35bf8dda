#include "descent/pause_picture.hpp"

#include "descent/shaft_offers.hpp"
#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "widgets/labels.hpp"

namespace ghostreef {
namespace {

constexpr int pause_width = 570;
constexpr int pause_head = 34;
constexpr int pause_hazard = 56;
constexpr int carried_height = 92;

/// A few have their names. More have only their emblems.
void draw_carried(Stage const& stage, Gear const& gear, Rect area) {
    constexpr int columns = 3;
    std::span<Fitting const* const> const fittings = gear.fittings();
    stage.text(tr("Fittings"), {area.x + 6, area.y + 18},
               {ink::soft, Align::left, TextSize::small});
    if (std::ssize(fittings) > 2 * columns) {
        draw_fitting_row(stage, fittings, {area.x + 6, area.y + 36, area.width - 12, 46});
        return;
    }
    int const column = area.width / columns;
    for (int i = 0; i < std::ssize(fittings); ++i) {
        Point const at{area.x + i % columns * column, area.y + 46 + i / columns * 32};
        draw_fitting(stage, *fittings[i], at + Point{20, 0}, 30);
        stage.text(tr_data(fittings[i]->name), at + Point{42, 0},
                   {ink::pearl, Align::left, TextSize::small, column - 44});
    }
}

void draw_pause_picture(Stage const& stage, GameRun const& run, Point corner) {
    Level const& level = run.level();
    Map const& map = level.maze().map;
    stage.text(tr_data(map.name), corner + Point{6, 12},
               {accent_of(map.water), Align::left, TextSize::large, 340});
    stage.text(depth_in_words(level), corner + Point{pause_width - 6, 13},
               {ink::soft, Align::right, TextSize::body, 210});
    corner.y += pause_head;
    if (Hazard const* const hazard = level.arrival().hazard) {
        Explanation present = explain_hazard(*hazard, 40);
        present.note = tr("on this reef");
        draw_brief(stage, present, {corner.x, corner.y, pause_width, pause_hazard - 6}, 54);
        corner.y += pause_hazard;
    }
    OfferBoard const offers{level, pause_width};
    offers.draw(stage, corner, run.state().score);
    corner.y += offers.height();
    if (offers.height() == 0) {
        stage.paragraph_within(tr_data(map.note), corner + Point{6, 4},
                               {ink::pearl, Align::left, TextSize::body, pause_width - 12},
                               pause_hazard);
        corner.y += pause_hazard;
    }
    draw_carried(stage, level.gear(), {corner.x, corner.y, pause_width, carried_height});
}

} // namespace

SidePicture pause_picture_of(GameRun const& run) {
    int const offers = OfferBoard{run.level(), pause_width}.height();
    int const height = pause_head + (run.level().arrival().hazard != nullptr ? pause_hazard : 0) +
                       (offers > 0 ? offers : pause_hazard) + carried_height;
    return {{pause_width, height},
            [&run](Stage const& stage, Point corner) { draw_pause_picture(stage, run, corner); }};
}

} // namespace ghostreef
