#include "dialogs/dive_dialogs.hpp"

#include "dialogs/story.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "widgets/features.hpp"

namespace ghostreef {
namespace {

/// How far the goal was off.
std::string shortfall(GameRun const& run) {
    State const& state = run.state();
    Goal const goal = run.level().maze().map.goal;
    switch (goal.kind) {
    case Goal::Kind::survive:
        return tr_n("{} second to go", "{} seconds to go",
                    goal.count - state.goal_progress / ticks_per_second);
    case Goal::Kind::ghosts:
        return tr_n("{} ghost to go", "{} ghosts to go", goal.count - state.goal_progress);
    case Goal::Kind::dots: break;
    }
    return tr_n("{} pearl to go", "{} pearls to go", state.dots_left);
}

/// `items` are followed by those that every dive ends with.
Ask dive_end_dialog(std::string title, std::vector<MenuItem> items, GameActions const& actions,
                    std::optional<PackedDive> const& place) {
    items.push_back({tr("Retry"), actions.restart});
    if (actions.rewind) items.push_back({tr("Rewind"), actions.rewind});
    if (actions.watch) items.push_back({tr("Watch the replay"), actions.watch});
    items.push_back(to_the_chart(place));
    Ask ask = question(std::move(title), "", items, items.back().choose);
    ask.retry = actions.restart;
    ask.ends_game = true;
    return ask;
}

} // namespace

MenuItem to_the_chart(std::optional<PackedDive> const& place) {
    return {place ? tr("To the chart") : tr("Quit"), [&place] { return leave_dive(place); }};
}

Next leave_dive(std::optional<PackedDive> const& place) {
    return place ? replace_with(place->chart()) : go_back();
}

Ask dive_pause_dialog(ActiveGame& game, GameActions const& actions,
                      std::optional<PackedDive> const& place) {
    std::vector<MenuItem> items = pause_items(game, actions, tr("Retry"));
    items.push_back({place ? tr("Give up, to the chart") : tr("Give up"), [&game, &place] {
                         game.give_up();
                         return leave_dive(place);
                     }});
    if (game.is_saved()) items.push_back({tr("Save and quit"), go_back});
    Ask ask =
        question(tr("Paused"), goal_in_words(game.run().level().maze().map), std::move(items));
    ask.retry = actions.restart;
    return ask;
}

Ask won_dialog(ActiveGame const& game, GameActions const& actions,
               std::optional<PackedDive> const& place, DiveResult& result, Mixer& mixer) {
    std::vector<MenuItem> onwards;
    if (std::optional<PlayDive> const next = place ? place->next() : std::nullopt) {
        onwards.push_back({tr("Next dive"), [next = *next] { return replace_with(next); }});
    } else if (place) {
        onwards.push_back({tr("To the surface"),
                           [ending = ShowEnding{place->chart()}] { return replace_with(ending); }});
    }
    Ask ask = dive_end_dialog(tr("The dive is won"), std::move(onwards), actions, place);
    ask.text = tr("{} points", grouped(game.run().state().score));
    ask.aside = {DiveResult::size,
                 [&result](Stage const& stage, Point corner) { result.draw(stage, corner); },
                 [&result, &mixer] { return result.tick(mixer); }};
    return ask;
}

Ask lost_dialog(ActiveGame const& game, GameActions const& actions,
                std::optional<PackedDive> const& place) {
    bool const ran_out = !game.log().losses().empty() && !game.log().losses().back().role;
    Ask ask =
        dive_end_dialog(ran_out ? tr("Out of air") : tr("The dive is lost"), {}, actions, place);
    ask.text = shortfall(game.run());
    ask.aside = story_of(game.run(), game.log());
    return ask;
}

} // namespace ghostreef
