#include "dialogs/briefing.hpp"

#include "descent/descent_help.hpp"
#include "descent/reef_card.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/labels.hpp"
#include "widgets/touch_words.hpp"

namespace ghostreef {
namespace {

constexpr Size briefing_cell{432, 94};

/// Of the map's own words.
int briefing_width(Stage const& stage) {
    return stage.is_upright() ? briefing_cell.width - 20 : 600;
}

/// A note of two lines is broken near its middle.
TextStyle note_style(Stage const& stage, Map const& map) {
    int const width = stage.text_width(note_on(stage, map), TextSize::body);
    return {ink::pearl, Align::centre, TextSize::body,
            width <= briefing_width(stage) ? briefing_width(stage)
                                           : std::min(width / 2 + 60, briefing_width(stage))};
}

int note_height(Stage const& stage, Map const& map) {
    return std::min(stage.paragraph_size(note_on(stage, map), note_style(stage, map)).height,
                    (stage.is_upright() ? 5 : 3) * Stage::line_height(TextSize::body));
}

void draw_map_words(Stage const& stage, GameRun const& run, int top) {
    Map const& map = run.level().maze().map;
    DiveTerms const* const dive = run.setup().dive();
    auto const centred = [&](Color color, TextSize size) {
        return TextStyle{color, Align::centre, size, briefing_width(stage)};
    };
    stage.text(dive != nullptr ? tr("Dive {}  ·  {}", dive->number, tr_data(dive->pack))
                               : tr("Depth {}", run.state().level),
               {stage_middle, top + 24}, centred(ink::soft, TextSize::small));
    bool const is_long =
        stage.text_width(tr_data(map.name), TextSize::heading) > briefing_width(stage);
    stage.text(tr_data(map.name), {stage_middle, top + 56},
               centred(ink::pearl, is_long ? TextSize::large : TextSize::heading));
    stage.paragraph_within(note_on(stage, map), {stage_middle, top + 82}, note_style(stage, map),
                           note_height(stage, map));
    std::string goal = goal_in_words(map);
    if (dive != nullptr && dive->par_seconds)
        goal +=
            "  ·  " + tr("Par {}", as_time(std::int64_t{*dive->par_seconds} * ticks_per_second));
    stage.text(goal, {stage_middle, top + 102 + note_height(stage, map)},
               centred(ink::brass, TextSize::body));
}

std::string novelty_title(Briefing const& briefing) {
    if (briefing.novelty_count() == std::ssize(briefing.fittings)) return tr("Fittings");
    if (briefing.novelty_count() > std::ssize(briefing.ghosts)) return tr("New in these waters");
    return briefing.ghosts.size() == 1 ? tr("A ghost wakes") : tr("Ghosts wake");
}

void draw_novelties(Stage const& whole, Briefing const& card, GameRun const& run, Point centre,
                    int page, std::span<Explanation const> all, std::optional<int> line_left) {
    constexpr int title_height = 56;
    int const first = page * card.page_length();
    int const count = std::min(card.novelty_count() - first, card.page_length());
    int const columns = count > (card.tells_map ? 1 : 2) && !whole.is_upright() ? 2 : 1;
    int const rows = (count + columns - 1) / columns;
    int const head = card.tells_map ? 124 + note_height(whole, run.level().maze().map) : 0;
    int const width = columns * briefing_cell.width;
    Rect const box = centred_on(
        centre, {std::max(width, card.tells_map ? briefing_width(whole) + 20 : 0) + 28,
                 head + (count > 0 ? title_height + rows * briefing_cell.height + 24 : 12)});
    Stage const stage = whole.showing(box.inset(-6));
    draw_plaque(stage, box);
    if (line_left)
        stage.fill(centred_on({stage_middle, box.bottom() - 12}, {*line_left, 2}), ink::copper);
    if (card.tells_map) draw_map_words(stage, run, box.y);
    if (count == 0) return;

    if (card.tells_map) stage.fill({box.x + 30, box.y + head + 2, box.width - 60, 1}, ink::frame);
    std::string title = novelty_title(card);
    // Translators: the title of a card, its page, and how many pages it has.
    if (card.novelty_pages() > 1) title = tr("{}, {} of {}", title, page + 1, card.novelty_pages());
    stage.text(title, {centre.x, box.y + head + 32}, {ink::brass, Align::centre, TextSize::large});
    draw_explanations(stage, all.subspan(first, count),
                      {centre.x - width / 2, box.y + head + title_height}, briefing_cell, columns);
}

} // namespace

void draw_briefing(Stage const& stage, Briefing const& card, GameRun const& run, Point centre,
                   int page, std::string const& lamp_key, std::int64_t age,
                   std::optional<int> line_left) {
    Level const& level = run.level();
    std::vector<Explanation> all;
    all.reserve(card.novelty_count());
    for (Role const role : card.ghosts)
        all.push_back(explain_ghost(stage, level.rules().cast, role, age));
    for (Feature const& feature : card.features) all.push_back(explain_feature(feature, age));
    for (Fitting const* fitting : card.fittings)
        all.push_back(explain_fitting(*fitting, 64, lamp_key));

    page -= int{card.teaches} + int{card.tells_reef};
    if (page >= 0) {
        draw_novelties(stage, card, run, centre, page, all, line_left);
    } else if (page == -1) {
        draw_reef_card(stage, run, centre, lamp_key, age);
    } else {
        draw_descent_lesson(stage, level.rules(), *level.gear().tool(), centre, lamp_key, age);
    }
}

} // namespace ghostreef
