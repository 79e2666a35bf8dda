#include "dialogs/briefing.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/cast_list.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr Size briefing_cell{432, 94};
constexpr int briefing_width = 600; ///< Of the map's own words.
constexpr int most_note_lines = 3;

int novelty_count(Briefing const& briefing) {
    return static_cast<int>(briefing.ghosts.size() + briefing.features.size());
}

int novelties_to_a_page(Briefing const& briefing) {
    return briefing.tells_map ? 4 : 8;
}

/// A note of two lines is broken near its middle.
TextStyle note_style(Stage const& stage, Map const& map) {
    int const width = stage.text_width(tr_data(map.note), TextSize::body);
    return {ink::pearl, Align::centre, TextSize::body,
            width <= briefing_width ? briefing_width : std::min(width / 2 + 60, briefing_width)};
}

int note_height(Stage const& stage, Map const& map) {
    return std::min(stage.paragraph_size(tr_data(map.note), note_style(stage, map)).height,
                    most_note_lines * Stage::line_height(TextSize::body));
}

void draw_map_words(Stage const& stage, GameRun const& run, int top) {
    Map const& map = run.level().maze().map;
    DiveTerms const* const dive = run.setup().dive();
    auto const centred = [](Color color, TextSize size) {
        return TextStyle{color, Align::centre, size, briefing_width};
    };
    stage.text(dive ? tr("Dive {}  ·  {}", dive->number, tr_data(dive->pack))
                    : tr("Depth {}", run.state().level),
               {stage_middle, top + 24}, centred(ink::soft, TextSize::small));
    bool const is_long = stage.text_width(tr_data(map.name), TextSize::heading) > briefing_width;
    stage.text(tr_data(map.name), {stage_middle, top + 56},
               centred(ink::pearl, is_long ? TextSize::large : TextSize::heading));
    stage.paragraph_within(tr_data(map.note), {stage_middle, top + 82}, note_style(stage, map),
                           note_height(stage, map));
    std::string goal = goal_in_words(map);
    if (dive && dive->par_seconds)
        goal +=
            "  ·  " + tr("Par {}", as_time(std::int64_t{*dive->par_seconds} * ticks_per_second));
    stage.text(goal, {stage_middle, top + 102 + note_height(stage, map)},
               centred(ink::brass, TextSize::body));
}

std::string novelty_title(Briefing const& briefing) {
    if (!briefing.features.empty()) return tr("New in these waters");
    return briefing.ghosts.size() == 1 ? tr("A ghost wakes") : tr("Ghosts wake");
}

} // namespace

int Briefing::pages() const {
    int const length = novelties_to_a_page(*this);
    return std::max((novelty_count(*this) + length - 1) / length, int{tells_map});
}

Rect Briefing::draw(Stage const& stage, GameRun const& run, Point centre, int page,
                    std::int64_t age) const {
    constexpr int title_height = 56;
    int const first = page * novelties_to_a_page(*this);
    int const count = std::min(novelty_count(*this) - first, novelties_to_a_page(*this));
    int const columns = count > (tells_map ? 1 : 2) ? 2 : 1;
    int const rows = (count + columns - 1) / columns;
    int const head = tells_map ? 124 + note_height(stage, run.level().maze().map) : 0;
    int const width = columns * briefing_cell.width;
    Rect const box = centred_on(
        centre, {std::max(width, tells_map ? briefing_width + 20 : 0) + 28,
                 head + (count > 0 ? title_height + rows * briefing_cell.height + 24 : 12)});
    draw_plaque(stage, box);
    if (tells_map) draw_map_words(stage, run, box.y);
    if (count == 0) return box;

    if (tells_map) stage.fill({box.x + 30, box.y + head + 2, box.width - 60, 1}, ink::frame);
    std::string title = novelty_title(*this);
    // Translators: the title of a card, its page, and how many pages it has.
    if (pages() > 1) title = tr("{}, {} of {}", title, page + 1, pages());
    stage.text(title, {centre.x, box.y + head + 32}, {ink::brass, Align::centre, TextSize::large});
    std::vector<std::string> texts;
    texts.reserve(novelty_count(*this));
    for (auto const role : ghosts) texts.push_back(tr_data(run.level().rules().cast[role].habit));
    for (Feature const& feature : features) texts.push_back(tr(feature.card.rule));
    Stage const cells =
        fitted_to_explain(stage, briefing_cell, std::span{texts}.subspan(first, count));
    for (int i = 0; i < count; ++i) {
        Rect const cell{centre.x - width / 2 + i % columns * briefing_cell.width,
                        box.y + head + title_height + i / columns * briefing_cell.height,
                        briefing_cell.width, briefing_cell.height};
        if (std::size_t const index = first + i; index < ghosts.size()) {
            draw_introduction(cells, run.level().rules().cast, ghosts[index], cell, age);
        } else {
            draw_feature(cells, features[index - ghosts.size()], cell, age);
        }
    }
    return box;
}

bool has_something_to_tell(Map const& map) {
    return !map.note.empty() || map.goal != Goal{} || map.air > 0 || map.light > 0;
}

} // namespace ghostreef
