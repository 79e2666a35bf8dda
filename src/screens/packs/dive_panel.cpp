#include "packs/dive_panel.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "widgets/features.hpp"
#include "widgets/touch_words.hpp"

namespace ghostreef {
namespace {

void draw_panel_head(Stage const& stage, std::string const& place, std::string const& name) {
    stage.panel(dive_panel, ink::frame, ink::night.with_alpha(232));
    stage.text(place, {panel_inside.x, dive_panel.y + 22},
               {ink::soft, Align::left, TextSize::small, panel_inside.width});
    stage.text(name, {panel_inside.x, dive_panel.y + 49},
               {ink::brass, Align::left, TextSize::large, panel_inside.width});
}

void draw_panel_text(Stage const& stage, std::string const& text, int y, Color color, int lines) {
    stage.paragraph(text, {panel_inside.x, y},
                    {color, Align::left, TextSize::small, panel_inside.width}, lines);
}

/// A line for each star, with what it asks for.
void draw_star_terms(Stage const& stage, PackDive const& dive, DiveRecord const& record) {
    constexpr int left = panel_inside.x + 32;
    constexpr int room = panel_inside.right() - left;
    constexpr int top = echo_button.y - 104;
    auto const star = [&](int y, bool earned) {
        stage.sprite(earned ? sprites::star : sprites::empty_star, {panel_inside.x + 12, y}, 40);
        return TextStyle{earned ? ink::pearl : ink::soft, Align::left, TextSize::small, room};
    };
    stage.fill({panel_inside.x, top - 28, panel_inside.width, 1}, ink::selection);
    std::string const goal = goal_in_words(dive.maze.map);
    bool const wraps = stage.text_width(goal, TextSize::small) > room;
    stage.paragraph(goal, {left, wraps ? top - 12 : top}, star(top, record.stars.won), 2);
    stage.text(tr("Lose no hull"), {left, top + 28}, star(top + 28, record.stars.unharmed));

    std::optional<int> const par = dive.entry.par_seconds;
    std::string const terms =
        par ? tr("Within {} (par)", as_time(std::int64_t{*par} * ticks_per_second))
            : tr("No par: any time");
    std::string const best =
        record.best_ticks ? tr("Best {}", as_dive_time(*record.best_ticks)) : "";
    Stage const line = stage.fitted([&](Stage const& smaller) {
        return smaller.text_width(terms + "  " + best, TextSize::small) <= room;
    });
    line.text(terms, {left, top + 56}, star(top + 56, record.stars.within_par));
    line.text(best, {panel_inside.right(), top + 56}, {ink::brass, Align::right, TextSize::small});
    if (!record.makers) return;
    bool const has_medal = record.makers->is_beaten_by(record.best_ticks);
    std::string const time = as_dive_time(record.makers->ticks);
    stage.canvas().sprite(sprites::medal, stage.to_pixels(Point{panel_inside.x + 12, top + 84}),
                          stage.to_pixels(34), has_medal ? 255 : 80);
    stage.text(record.makers->is_pilots ? tr("Beat the pilot's {}", time)
                                        : tr("Beat the maker's {}", time),
               {left, top + 84},
               {has_medal ? ink::pearl : ink::soft, Align::left, TextSize::small, room});
}

void draw_lock_note(Stage const& stage, std::string const& text) {
    stage.text(text, {dive_panel.centre().x, dive_button.centre().y},
               {ink::copper, Align::centre, TextSize::body, panel_inside.width});
}

} // namespace

void draw_dive_panel(Stage const& stage, Pack const& pack, int index, DiveRecord const& record) {
    PackDive const& dive = pack.dives[index];
    std::string place = tr("Dive {} of {}", index + 1, pack.dives.size());
    if (!dive.entry.zone.empty()) place += "  ·  " + tr_data(dive.entry.zone);
    draw_panel_head(stage, place, tr_data(dive.maze.map.name));
    draw_thumbnail(stage, dive.maze, panel_picture, "dive");
    constexpr int below_picture = panel_picture.bottom() + 20;
    if (!dive.setup) {
        draw_panel_text(stage, dive.error(), below_picture, ink::coral, 8);
        draw_lock_note(stage, tr("This dive is broken"));
        return;
    }
    draw_panel_text(stage, note_on(stage, dive.maze.map), below_picture, ink::pearl, 3);
    draw_star_terms(stage, dive, record);
    if (record.wins_to_open > 0) {
        stage.fill(panel_picture, ink::night.with_alpha(175));
        draw_tag(stage, panel_picture.centre(), tr("Locked"), ink::soft);
        draw_lock_note(stage, tr_n("Win {} more dive to open it", "Win {} more dives to open it",
                                   record.wins_to_open));
        return;
    }
    draw_button(stage, echo_button,
                record.friends > 0
                    ? tr_n("Echoes: {} from a friend", "Echoes: {} from friends", record.friends)
                    : tr("Choose an echo"),
                false);
    draw_button(stage, record.has_replay ? dive_button : panel_buttons, tr_in("verb", "Dive"),
                true);
    if (record.has_replay) draw_button(stage, watch_button, tr("Watch the best"), false);
}

void draw_ending_panel(Stage const& stage, bool is_open) {
    draw_panel_head(stage, tr("The sea bed"), tr("The great pearl"));
    stage.canvas().sprite({&sheets::clam}, stage.to_pixels(panel_picture.centre() + Point{0, 63}),
                          stage.to_pixels(110), is_open ? 255 : 70);
    stage.paragraph(is_open ? tr("You have brought it up to the light.")
                            : tr("It lies below the last dive."),
                    {dive_panel.centre().x, panel_picture.bottom() + 136},
                    {ink::pearl, Align::centre, TextSize::body, panel_inside.width}, 2);
    if (is_open) {
        draw_button(stage, panel_buttons, tr("See the ending"), true);
    } else {
        draw_lock_note(stage, tr("Win the last dive to reach it"));
    }
}

} // namespace ghostreef
