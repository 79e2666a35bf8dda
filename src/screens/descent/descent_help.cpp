#include "descent/descent_help.hpp"

#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/labels.hpp"
#include "widgets/topics.hpp"
#include "widgets/touch_words.hpp"

namespace ghostreef {
namespace {

constexpr int upright_lesson_width = 420;

void draw_lesson_in(Stage const& stage, Rules const& rules, Fitting const& tool, Rect area,
                    std::string const& lamp_key, std::int64_t age) {
    DescentRules const& descent = descent_of(rules);
    stage.text(tr("How deep do you dare?"), {stage_middle, area.y + 44},
               {ink::pearl, Align::centre, TextSize::heading,
                stage.is_upright() ? upright_lesson_width - 20 : area.width - 40});
    // Translators: {} is the name of a tool.
    std::string lamp_words = tr("Runs of pearls charge its three steps, which multiply points. Tap "
                                "to spend one on your tool, the {}.",
                                tr_data(tool.name));
    if (lamp_key != tap_as_key) {
        // Translators: a key, and the name of a tool.
        lamp_words = tr("Runs of pearls charge its three steps, which multiply points. Press {} "
                        "to spend one on your tool, the {}.",
                        lamp_key, tr_data(tool.name));
    }
    auto const [shaft, lamp, haul] =
        draw_topics(stage, area.y + 84, area.bottom() - 12,
                    {{{tr("Choose by steering"), tr("Pearls open two shafts. Each brings a reward, "
                                                    "and a hazard for one reef. Swim into one.")},
                      {tr("The lamp"), lamp_words},
                      {tr("The haul"), tr("Sink, and keep half your points. Surface after a zone, "
                                          "and keep all. Beat the Leviathan, and they double.")}}});
    stage.sprite(animated({&sheets::open_shaft}, age), shaft, 120);
    if (!descent.passives.empty())
        draw_fitting(stage, *rules.fitting(descent.passives.front()), shaft - Point{72, 0}, 50);
    if (!descent.hazards.empty())
        stage.sprite(sprites::emblem(descent.hazards.front().look), shaft + Point{72, 0}, 50);

    draw_submarine(stage, lamp - Point{44, 0}, 84, age, Direction::right, true);
    draw_fitting(stage, tool, lamp + Point{56, 0}, 60);

    stage.sprite({&sheets::dented, 1}, haul + Point{-76, -12}, 60);
    stage.sprite(sprites::emblem(descent.surface.look), haul + Point{0, -12}, 54);
    stage.sprite(sprites::star, haul + Point{76, -12}, 84);
    for (int x = -76; char const* const factor : {"×½", "×1", "×2"}) {
        stage.text(factor, haul + Point{x, 34}, {ink::glow, Align::centre, TextSize::large});
        x += 76;
    }
}

std::vector<Fitting const*> fittings_named(std::vector<std::string> const& ids,
                                           Rules const& rules) {
    std::vector<Fitting const*> fittings(ids.size());
    std::ranges::transform(ids, fittings.begin(),
                           [&](std::string const& id) { return rules.fitting(id); });
    return fittings;
}

/// Two in a row, under a title.
void draw_titled_briefs(Stage const& stage, std::string const& title,
                        std::vector<Explanation> const& all, Rect area) {
    constexpr int head = 36;
    stage.text(title, {area.centre().x, area.y + head / 2},
               {ink::glow, Align::centre, TextSize::body,
                stage.is_upright() ? band_width(stage) : area.width});
    int const rows = std::max(static_cast<int>(all.size() + 1) / 2, 1);
    draw_briefs(stage, all, {area.x, area.y + head}, {area.width / 2, (area.height - head) / rows},
                2);
}

void draw_tools_and_hazards(Stage const& stage, Rules const& rules) {
    constexpr Rect area = page_area.inset(10);
    constexpr int upper = 234;
    DescentRules const& descent = descent_of(rules);
    std::vector<Explanation> tools;
    for (Fitting const* tool : fittings_named(descent.tools, rules))
        tools.push_back(explain_fitting(*tool, 50));
    draw_titled_briefs(stage, tr("You carry one tool at a time. Passive fittings add up."), tools,
                       {area.x, area.y, area.width, upper});
    if (!stage.is_upright())
        stage.fill({area.x + 30, area.y + upper + 2, area.width - 60, 1}, ink::frame);
    std::vector<Explanation> hazards;
    hazards.reserve(descent.hazards.size());
    for (Hazard const& hazard : descent.hazards) hazards.push_back(explain_hazard(hazard, 50));
    draw_titled_briefs(stage, tr("A hazard lasts for one reef."), hazards,
                       {area.x, area.y + upper + 6, area.width, area.height - upper - 6});
}

} // namespace

void draw_descent_lesson(Stage const& stage, Rules const& rules, Fitting const& tool, Point centre,
                         std::string const& lamp_key, std::int64_t age) {
    Rect const box = centred_on(centre, {page_area.width, 344});
    if (!stage.is_upright()) {
        Stage const card = stage.showing(box.inset(-6));
        draw_plaque(card, box);
        draw_lesson_in(card, rules, tool, box, lamp_key, age);
        return;
    }
    // Its title and its three topics go under one another.
    Rect const title{stage_middle - upright_lesson_width / 2, box.y, upright_lesson_width, 76};
    auto const topic = [&](int column) {
        return Rect{stage_middle + column * topic_pitch - topic_pitch / 2, title.bottom(),
                    topic_pitch, box.height - title.height};
    };
    Rect const all{0, 0, title.width, title.height + 3 * topic(0).height};
    draw_plaque(stage.showing(all), all.inset(2));
    draw_lesson_in(stage.stacking({title, topic(-1), topic(0), topic(1)}), rules, tool, box,
                   lamp_key, age);
}

int descent_help_pages(Rules const& rules) {
    return 2 + fitting_pages(descent_of(rules).passives.size());
}

std::vector<PageBand> descent_help_bands(Rules const& rules, int page) {
    if (page == 0) return {{182, 1}, {456, 3}};
    if (page == 1) return {{130, 1}, {328, 2}, {370, 1}, {page_area.bottom(), 2}};
    return {{page_area.bottom(), fitting_columns(descent_of(rules).passives.size(), page - 2)}};
}

void draw_descent_help(Stage const& stage, Rules const& rules, int page,
                       std::string const& lamp_key, std::int64_t age) {
    DescentRules const& descent = descent_of(rules);
    if (page == 0) {
        draw_lesson_in(stage, rules, *rules.fitting(descent.submarines.front().tool),
                       {page_area.x, page_area.y + 22, page_area.width, 360}, lamp_key, age);
    } else if (page == 1) {
        draw_tools_and_hazards(stage, rules);
    } else {
        draw_fitting_page(stage, fittings_named(descent.passives, rules), page - 2);
    }
}

} // namespace ghostreef
