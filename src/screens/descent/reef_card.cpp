#include "descent/reef_card.hpp"

#include "descent/day_names.hpp"
#include "descent/shaft_offers.hpp"
#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/labels.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int reef_card_width = 832; ///< Within its margins.
constexpr int upright_reef_card_width = 440;
constexpr int reef_card_margin = 16;
constexpr int reef_card_head = 72;
constexpr int arrival_height = 88;
constexpr int reef_goal_height = 36;
constexpr int lair_height = 170;
constexpr int arrival_emblem = 54;

struct Arrival {
    std::string caption;
    Explanation what;
};

std::vector<Arrival> arrivals_of(GameRun const& run, std::string const& lamp_key) {
    Level const& level = run.level();
    ShaftOffer const& offer = level.arrival();
    Fitting const* const tool = level.gear().tool();
    std::vector<Arrival> all;
    if (offer.reward != nullptr) {
        all.push_back({tr("You have gained"), offer.reward == tool
                                                  ? explain_fitting(*tool, arrival_emblem, lamp_key)
                                                  : explain_reward(*offer.reward, arrival_emblem)});
        if (offer.hazard != nullptr)
            all.push_back({tr("On this reef"), explain_hazard(*offer.hazard, arrival_emblem)});
        return all;
    }
    Submarine const& submarine = *run.setup().mode->submarine(level.rules());
    all.push_back({tr("Your submarine"),
                   {tr_data(submarine.name), ink::brass,
                    tr_data(submarine.start) + ' ' + tr_data(submarine.drawback),
                    [shape = level.gear().shape()](Stage const& stage, Point at) {
                        stage.sprite(sprites::hull(shape), at, 66);
                    }}});
    if (tool != nullptr)
        all.push_back({tr("Your tool"), explain_fitting(*tool, arrival_emblem, lamp_key)});
    return all;
}

void draw_reef_head(Stage const& stage, GameRun const& run, Rect area) {
    int const chart_width = std::min(area.width, 480);
    int const room = area.width - (stage.is_upright() ? 0 : chart_width) - 20;
    Level const& level = run.level();
    Map const& map = level.maze().map;
    std::string const day = daily_name(run.setup());
    stage.text(tr_data(map.name), {area.x + 8, area.y + 18},
               {accent_of(map.water), Align::left,
                stage.text_width(tr_data(map.name), TextSize::heading) > room ? TextSize::large
                                                                              : TextSize::heading,
                room});
    stage.text(depth_in_words(level) + (day.empty() ? "" : "  ·  " + day),
               {area.x + 8, area.y + 50}, {ink::soft, Align::left, TextSize::body, room});
    draw_zone_chart(stage, level,
                    {area.right() - chart_width, area.y + (stage.is_upright() ? reef_card_head : 0),
                     chart_width, 60});
}

void draw_lair(Stage const& stage, GameRun const& run, Rect area, std::int64_t age) {
    int const picture = stage.is_upright() ? 130 : 220;
    Level const& level = run.level();
    std::span<Character const> const cast = level.rules().cast;
    auto const beast = std::ranges::find_if(
        level.spawns(), [&](GhostSpawn const& spawn) { return cast[spawn.role].length > 0; });
    std::string name = tr_data(level.maze().map.name);
    std::string text = tr_data(level.maze().map.note);
    stage.panel(area, ink::coral, ink::night);
    if (beast != level.spawns().end()) {
        Character const& character = cast[beast->role];
        name = tr_data(character.name);
        text = tr_data(character.habit);
        if (!character.later_phases.empty())
            text +=
                '\n' + tr_n("It grows back: beat it {} time.", "It grows back: beat it {} times.",
                            character.later_phases.size() + 1);
        draw_ghost(stage, cast, beast->role, {area.x + picture / 2, area.centre().y}, 124, age);
    }
    int const left = area.x + picture;
    int const room = area.width - picture - 16;
    stage.text(name, {left, area.y + 34}, {ink::coral, Align::left, TextSize::heading, room});
    stage.paragraph_within(text, {left, area.y + 64},
                           {ink::pearl, Align::left, TextSize::body, room}, area.height - 110);
    stage.text(tr("Beat it, and your haul of {} is doubled.", grouped(run.state().score)),
               {left, area.bottom() - 28}, {ink::brass, Align::left, TextSize::body, room});
}

} // namespace

void draw_reef_card(Stage const& whole, GameRun const& run, Point centre,
                    std::string const& lamp_key, std::int64_t age) {
    Level const& level = run.level();
    bool const is_upright = whole.is_upright();
    int const width = is_upright ? upright_reef_card_width : reef_card_width;
    OfferBoard const offers{level, width};
    std::vector<Arrival> const arrivals = arrivals_of(run, lamp_key);
    bool const has_two = arrivals.size() > 1;
    int const head = (is_upright ? 2 : 1) * reef_card_head;
    int const drop = is_upright && has_two ? arrival_height : 0;
    int const goal = reef_goal_height + (is_upright ? 24 : 0);
    int const lair = lair_height + (is_upright ? 80 : 0);
    int const foot = offers.height() > 0 ? goal + offers.height() : lair + 8;
    Rect const inside = centred_on(centre, {width, head + arrival_height + drop + foot});
    Stage const stage = whole.showing(inside.inset(-reef_card_margin - 6));
    draw_plaque(stage, inside.inset(-reef_card_margin));
    draw_reef_head(stage, run, inside);

    int const column = has_two && !is_upright ? width / 2 - 4 : width;
    for (Point at{inside.x, inside.y + head}; Arrival const& one : arrivals) {
        stage.text(one.caption, at + Point{8, 10},
                   {ink::soft, Align::left, TextSize::small, column});
        draw_brief(stage, one.what, {at.x, at.y + 22, column, arrival_height - 22}, 76);
        at = at + Point{width - column, drop};
    }
    int const y = inside.bottom() - foot;
    if (offers.height() == 0) {
        draw_lair(stage, run, {inside.x, y + 8, inside.width, lair}, age);
        return;
    }
    std::string const how =
        tr("With {}% of the pearls, the shafts open. Swim into the one that you want.",
           level.maze().map.goal.count);
    TextStyle const style{ink::glow, Align::centre, TextSize::body, inside.width};
    if (is_upright) {
        stage.paragraph(how, {centre.x, y + 17}, style, 2);
    } else {
        stage.text(how, {centre.x, y + 17}, style);
    }
    offers.draw(stage, {inside.x, y + goal}, run.state().score);
}

} // namespace ghostreef
