#include "descent/run_report.hpp"

#include "descent/fleet.hpp"
#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/labels.hpp"

#include <fmt/ranges.h>

namespace ghostreef {
namespace {

constexpr Size run_report_size{530, 316};
constexpr int opened_height = 76;

struct Outcome {
    std::string title;
    Color color;
    std::string factor;
    std::string reason;
};

Outcome outcome_of(GameRun const& run) {
    std::optional<Ending> const ending = ending_of(run);
    // Translators: the last word of each stands under the factor by which a haul is multiplied.
    if (ending == Ending::won)
        return {tr("The Leviathan is beaten"), ink::brass, "×2", tr_in("haul", "Won")};
    if (ending == Ending::surfaced)
        return {tr("Back at the surface"), ink::weed, "×1", tr("Surfaced")};
    if (ending) return {tr("You have sunk"), ink::coral, "×½", tr("Sunk")};
    return {tr("You have given up"), ink::coral, "×½", tr("Given up")};
}

void draw_reckoning(Stage const& stage, GameRun const& run, Outcome const& outcome, Rect area) {
    int const y = area.centre().y;
    auto const figure = [&](int x, int room, std::string const& value, std::string const& name,
                            Color color, TextSize size) {
        stage.text(value, {area.x + x, y - 11}, {color, Align::centre, size, room});
        stage.text(name, {area.x + x, y + 22}, {ink::soft, Align::centre, TextSize::small, room});
    };
    stage.panel(area, ink::frame, ink::night);
    figure(80, 140, grouped(run.state().score), tr("Haul"), ink::pearl, TextSize::large);
    figure(215, 120, outcome.factor, outcome.reason, outcome.color, TextSize::large);
    stage.text("=", {area.x + 296, y - 11}, {ink::soft, Align::centre, TextSize::large});
    figure(420, 200, grouped(run.final_score()), tr("Banked"), ink::brass, TextSize::heading);
}

void draw_run_report(Stage const& stage, GameRun const& run, Point corner) {
    constexpr int width = run_report_size.width;
    Level const& level = run.level();
    Outcome const outcome = outcome_of(run);
    stage.text(outcome.title, corner + Point{0, 14},
               {outcome.color, Align::left, TextSize::heading, width});
    stage.text(fmt::format("{}  ·  {}  ·  {}", depth_in_words(level),
                           tr_data(level.maze().map.name), as_time(run.state().tick)),
               corner + Point{0, 52}, {ink::soft, Align::left, TextSize::body, width});
    draw_zone_chart(stage, level, {corner.x, corner.y + 74, width, 90},
                    ending_of(run) == Ending::won);
    draw_reckoning(stage, run, outcome, {corner.x, corner.y + 174, width, 84});
    draw_fitting_row(stage, level.gear().fittings(), {corner.x, corner.y + 270, width, 44});
}

void draw_opened(Stage const& stage, std::span<Submarine const* const> opened, Rules const& rules,
                 Rect area) {
    std::vector<std::string> names;
    stage.panel(area, ink::brass, ink::selection);
    int x = area.x + 8;
    for (Submarine const* submarine : opened) {
        names.push_back(tr_data(submarine->name));
        stage.sprite(sprites::hull(shape_of(*submarine, rules)), {x + 36, area.centre().y}, 68);
        x += 72;
    }
    int const room = area.right() - x - 20;
    stage.text(tr("Now yours to choose"), {x + 8, area.y + 18},
               {ink::pearl, Align::left, TextSize::small, room});
    stage.text(fmt::to_string(fmt::join(names, ", ")), {x + 8, area.y + 44},
               {ink::brass, Align::left, TextSize::large, room});
}

} // namespace

SidePicture run_report_of(GameRun const& run, Fleet* fleet) {
    std::vector<Submarine const*> opened;
    std::shared_ptr<Rules const> fleet_rules;
    if (fleet != nullptr) {
        opened = fleet->take_news();
        fleet_rules = fleet->rules().values;
    }
    Size const size{run_report_size.width,
                    run_report_size.height + (opened.empty() ? 0 : opened_height)};
    return {size, [run, opened, fleet_rules](Stage const& stage, Point corner) {
                draw_run_report(stage, run, corner);
                if (opened.empty()) return;
                draw_opened(stage, opened, *fleet_rules,
                            {corner.x, corner.y + run_report_size.height + 10,
                             run_report_size.width, opened_height - 10});
            }};
}

} // namespace ghostreef
