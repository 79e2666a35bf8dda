#include "descent/dock_screen.hpp"

#include "descent/fleet.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/labels.hpp"

#include <cmath>

namespace ghostreef {
namespace {

constexpr int berth_height = 184;
constexpr int berth_gap = 8;
constexpr int upright_dock_width = 456;
constexpr int tallies_height = 92;

/// Where everything stands. An upright window has it all under one another.
struct DockLayout {
    DockLayout(bool is_upright, bool is_touched, int berths)
        : width(is_upright ? upright_dock_width : page_area.width),
          columns(is_upright ? (berths + 1) / 2 : berths) {
        int const top = berth(berths - 1).bottom() + berth_gap;
        if (is_upright) {
            details = {page_area.x, top, width, 228};
            menu = {page_area.x, details.bottom() + berth_gap, width,
                    4 * Menu::finger_row_height + tallies_height};
        } else {
            // A finger's rows get the room of the key hints.
            details = {page_area.x, top, 557,
                       page_area.bottom() - top + (is_touched ? key_hints_height + 8 : 0)};
            menu = {details.right() + berth_gap, top, width - details.width - berth_gap,
                    details.height};
        }
    }

    [[nodiscard]] Rect berth(int index) const {
        auto const edge = [this](int at) {
            return page_area.x + (width + berth_gap) * at / columns;
        };
        int const column = index % columns;
        return {edge(column), page_area.y + index / columns * (berth_height + berth_gap),
                edge(column + 1) - edge(column) - berth_gap, berth_height};
    }

    int width;
    int columns;
    Rect details;
    Rect menu;
};

} // namespace

DockScreen::DockScreen(Context& context) : Screen(context), menu_(context.mixer, {}) {
    context.scores.refresh();
}

std::vector<Hint> DockScreen::hints() {
    std::vector<Hint> hints = menu_.hints(items());
    hints.insert(hints.begin(), untouched({{Button::left, Button::right}, subject()}));
    return hints;
}

Next DockScreen::handle(WindowEvent const& event) {
    if (goes_back(event, context_.mixer)) return go_back();
    auto const count = static_cast<int>(berths().size());
    int wanted = cycled(chosen_, sideways(event), count);
    for (int index = 0; index < count; ++index) {
        if (event.clicks(DockLayout{is_upright_, false, count}.berth(index))) wanted = index;
    }
    if (wanted == chosen_) return menu_.handle(event, items());
    chosen_ = wanted;
    context_.mixer.play(Sound::menu_move);
    return {};
}

Next DockScreen::tick() {
    ++age_;
    return {};
}

Stage DockScreen::framed(Stage const& whole) {
    if (!whole.is_upright()) return whole;
    Rect const menu = DockLayout{true, false, static_cast<int>(berths().size())}.menu;
    return whole.showing({menu.x - berth_gap, 8, menu.width + 2 * berth_gap, menu.bottom()});
}

void DockScreen::draw(Stage const& stage, float /*blend*/) {
    draw_heading(stage, heading());
    std::vector<Berth> const all = berths();
    auto const count = static_cast<int>(all.size());
    is_upright_ = stage.is_upright();
    DockLayout const places{is_upright_, stage.is_touched(), count};
    for (int index = 0; index < count; ++index)
        draw_berth(stage, all[index], index, places.berth(index));
    draw_details(stage, *all[chosen_].submarine, places.details);

    Rect const dock_menu = places.menu;
    int const rows = dock_menu.height - tallies_height;
    menu_.cursor().set_row_height(rows / 4);
    menu_.cursor().move_to({dock_menu.x + 10, dock_menu.y + 10, dock_menu.width - 20, rows});
    draw_pane(stage, dock_menu);
    menu_.draw(stage, items());
    stage.fill({dock_menu.x + 20, dock_menu.bottom() - 74, dock_menu.width - 40, 1}, ink::frame);
    for (int x = dock_menu.x + dock_menu.width / 4; Tally const& tally : tallies()) {
        draw_tally(stage, {x, dock_menu.bottom() - 37}, tally.figure, tally.name,
                   dock_menu.width / 2 - 12);
        x += dock_menu.width / 2;
    }
}

void DockScreen::draw_berth(Stage const& stage, Berth const& berth, int index, Rect area) const {
    bool const is_chosen = index == chosen_;
    if (is_chosen) {
        draw_selection(stage, area);
    } else {
        draw_pane(stage, area);
    }
    Color const plain = berth.is_locked ? ink::soft : ink::pearl;
    stage.text(berth.title, {area.centre().x, area.y + 24},
               {is_chosen ? ink::brass : plain, Align::centre,
                area.width > 150 ? TextSize::large : TextSize::body, area.width - 10});
    std::int64_t const age =
        is_chosen && !berth.is_locked ? stage.canvas().display_options.idle(age_) : 0;
    auto const bob = static_cast<int>(std::lround(3 * std::sin(static_cast<double>(age) / 22)));
    stage.canvas().sprite(animated(sprites::hull(shape_of(*berth.submarine, rules())), age),
                          stage.to_pixels(Point{area.centre().x, area.y + 86 + bob}),
                          stage.to_pixels(std::min(area.width - 32, 104)),
                          berth.is_locked ? 70 : 255);
    draw_foot(stage, index, {area.x + 6, area.bottom() - 52, area.width - 12, 46});
}

void DockScreen::draw_details(Stage const& stage, Submarine const& submarine, Rect area) const {
    Rect const room = area.inset(12);
    constexpr int row = 66;
    draw_pane(stage, area);
    stage.text(tr_data(submarine.start), {room.x + 8, room.y + 14},
               {ink::weed, Align::left, TextSize::body, room.width - 16});
    stage.text(tr_data(submarine.drawback), {room.x + 8, room.y + 40},
               {ink::coral, Align::left, TextSize::body, room.width - 16});
    // What shapes the hull is told in those two lines.
    std::vector<Explanation> all;
    for (Fitting const* fitting : fittings_of(submarine, rules())) {
        if (!fitting->shape && all.size() < 2) all.push_back(explain_fitting(*fitting, 50));
    }
    stage.fill({room.x + 8, room.y + 64, room.width - 16, 1}, ink::frame);
    draw_briefs(stage, all, {room.x, room.bottom() - 2 * row}, {room.width, row}, 1);
}

std::string score_or_dash(std::int64_t score) {
    return score > 0 ? grouped(score) : "–";
}

} // namespace ghostreef
