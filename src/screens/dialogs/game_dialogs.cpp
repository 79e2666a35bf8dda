#include "dialogs/game_dialogs.hpp"

#include "descent/day_names.hpp"
#include "descent/fleet.hpp"
#include "descent/pause_picture.hpp"
#include "descent/run_report.hpp"
#include "dialogs/dive_result.hpp"
#include "dialogs/game_report.hpp"
#include "echoes/race_words.hpp"
#include "echoes/sharing.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "screen.hpp"
#include "widgets/features.hpp"
#include "widgets/seat_figures.hpp"

namespace ghostreef {
namespace {

MenuItem way_out(ActiveGame const& game) {
    if (game.request().purpose == PlayGame::Purpose::trial)
        return {tr("Back to the editor"), go_back};
    return {game.is_saved() && !game.is_decided() ? tr("Save and quit") : tr("Quit"), go_back};
}

Next leave_dive(std::optional<PackedDive> const& place) {
    return place ? replace_with(place->chart()) : go_back();
}

MenuItem to_the_chart(std::optional<PackedDive> const& place) {
    return {place ? tr("To the chart") : tr("Quit"), [&place] { return leave_dive(place); }};
}

/// The ways to see a game again: anew, wound back, or as a replay.
std::vector<MenuItem> again_items(GameActions const& actions, std::string restart_label) {
    std::vector<MenuItem> items{{std::move(restart_label), actions.restart}};
    if (actions.rewind) items.push_back({tr("Rewind"), actions.rewind});
    if (actions.watch) items.push_back({tr("Watch the replay"), actions.watch});
    return items;
}

/// For a game that cannot go on. `exit` is its last item, and also what going back does.
Ask end_question(std::string title, std::string text, std::vector<MenuItem> items,
                 MenuItem const& exit, GameActions const& actions, SidePicture picture = {}) {
    if (actions.copy)
        items.insert(items.end(), {copying_item(actions.copy), clip_item(actions.save_clip)});
    items.push_back(exit);
    Ask ask = question(std::move(title), std::move(text), std::move(items), exit.choose);
    ask.picture = std::move(picture);
    ask.ends_game = true;
    ask.retry = actions.restart;
    return ask;
}

Ask won_dialog(ActiveGame const& game, GameActions const& actions, SidePicture const& result) {
    std::optional<PackedDive> const& place = actions.place;
    std::vector<MenuItem> items = again_items(actions, tr("Retry"));
    if (place) {
        std::optional<PlayDive> const next = place->next();
        Request const onwards = next ? Request{*next} : Request{ShowEnding{place->chart()}};
        items.insert(items.begin(), {next ? tr("Next dive") : tr("To the surface"),
                                     [onwards] { return replace_with(onwards); }});
    }
    return end_question(tr("The dive is won"), tr("{} points", grouped(game.run().state().score)),
                        std::move(items), to_the_chart(place), actions, result);
}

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
    case Goal::Kind::exit:
        if (shafts_are_open(state, run.level().maze())) return tr("The shaft was open");
        return tr_n("{} pearl to go", "{} pearls to go",
                    goal_target(run.level().maze()) - state.goal_progress);
    case Goal::Kind::dots: break;
    }
    return tr_n("{} pearl to go", "{} pearls to go", state.dots_left);
}

Ask lost_dialog(ActiveGame const& game, GameActions const& actions) {
    bool const ran_out = !game.log().losses().empty() && !game.log().losses().back().role;
    return end_question(ran_out ? tr("Out of air") : tr("The dive is lost"), shortfall(game.run()),
                        again_items(actions, tr("Retry")), to_the_chart(actions.place), actions,
                        report_of(game.run(), game.log()));
}

/// With the margin, if it was a race.
std::string points_won(ActiveGame const& game) {
    std::string const points = tr("{} points", grouped(game.run().final_score()));
    std::optional<Margin> const margin = margin_over(game.rival(), game.run());
    return margin ? fmt::format("{}\n{} ({})", points, margin->words, game.rival().name) : points;
}

Ask game_over_dialog(ActiveGame const& game, GameActions const& actions) {
    State const& state = game.run().state();
    bool const is_hunt = state.has_hunter();
    std::vector<MenuItem> items =
        again_items(actions, is_hunt ? tr("Hunt again") : tr("Dive again"));
    if (game.is_saved())
        items.push_back(
            {tr("High scores"), opening(ShowScores{table_for(game.run().setup()).key})});
    return end_question(is_hunt ? tr("The Hunt is over") : tr("Game over"),
                        is_hunt ? "" : points_won(game), std::move(items), way_out(game), actions,
                        report_of(game.run(), game.log()));
}

Ask run_over_dialog(ActiveGame const& game, GameActions const& actions, SidePicture const& report) {
    GameSetup const& setup = game.run().setup();
    std::vector<MenuItem> items = again_items(actions, tr("Dive again"));
    bool const is_daily = &setup.mode->kind() == &daily_descent_kind;
    if (game.is_saved()) {
        Request const choice = is_daily ? Request{ShowDailies{setup.seating()}}
                                        : Request{ShowDescent{setup.seating()}};
        items.insert(items.begin() + 1, {is_daily ? tr("Other days") : tr("Submarines"),
                                         [choice] { return replace_with(choice); }});
        items.push_back({tr("High scores"), opening(ShowScores{table_for(setup).key})});
    }
    return end_question(is_daily ? daily_name(setup) : tr("Descent"), points_won(game),
                        std::move(items), way_out(game), actions, report);
}

std::string who_scored(State const& state) {
    if (state.has_mate()) return tr("What is your crew called?");
    std::optional<int> const winner = hunt_winner(state);
    return winner ? tr("Who is {}?", player_name(*winner)) : tr("Who was at the helm?");
}

/// Asks who set a high score, then shows its table. A Descent goes straight on to its last dialog.
AskText name_dialog(ActiveGame const& game, GameSaver& saver, int rank, SidePicture report) {
    State const& state = game.run().state();
    Replay const replay = game.replay();
    return {rank == 1 ? tr("A new record!") : tr("A high score!"),
            tr("{} points, number {}.\n{}", grouped(replay.score), rank, who_scored(state)),
            saver.last_name(replay.setup),
            longest_player_name(state.seating),
            [&saver, replay](std::string const& name) {
                saver.name_score(replay, name);
                if (replay.setup.is_descent()) return stay();
                return go_to(ShowScores{table_for(replay.setup).key, replay.notes.id});
            },
            std::move(report),
            /*ends_game=*/true};
}

/// An item of a Descent's pause that ends the run. It asks first, unless there is nothing to lose.
MenuItem ending_the_run(std::string const& label, GameRun const& run,
                        std::function<Next()> const& end) {
    if (run.state().score == 0) return {label, end};
    auto const close_both = [end] {
        Next next = end();
        ++next.close;
        return next;
    };
    Ask const ask = question(tr("End this run?"),
                             tr("You would keep half of your haul: {} of {}.",
                                grouped(run.final_score()), grouped(run.state().score)),
                             {{tr("No"), stay}, {label, close_both}});
    return {label, [ask] { return over_dialog(ask); }};
}

} // namespace

Ask pause_dialog(ActiveGame& game, GameActions const& actions) {
    auto const visit = [&](Request const& page) {
        return [open = actions.visit, page] { return open(page); };
    };
    GameSetup const& setup = game.run().setup();
    std::vector<MenuItem> items{{tr("Resume"), stay},
                                {game.is_dive() ? tr("Retry") : tr("Restart"), actions.restart},
                                {tr("How to play"), visit(ShowHelp{setup.rules, setup.seating()})},
                                {tr("Options"), visit(Page::options)}};
    if (actions.change_seats) items.push_back({tr("Change seats"), actions.change_seats});
    if (game.is_descent()) {
        items.insert(
            items.begin() + 2,
            {tr("Fittings"), visit(ShowFittings{game.run().level().gear(), setup.rules.values})});
        items[1] = ending_the_run(tr("Restart"), game.run(), actions.restart);
        items.push_back(
            ending_the_run(tr("Give up"), game.run(), staying([&game] { game.give_up(); })));
        items.push_back(way_out(game));
        Ask ask = question(tr("Paused"), daily_name(setup), std::move(items));
        ask.picture = pause_picture_of(game.run());
        return ask;
    }
    if (!game.is_dive()) {
        if (actions.end_hunt) items.push_back({tr("End the Hunt"), actions.end_hunt});
        items.push_back(way_out(game));
        return question(tr("Paused"), "", std::move(items));
    }
    auto const give_up = [&game, &place = actions.place] {
        game.give_up();
        return leave_dive(place);
    };
    items.push_back({actions.place ? tr("Give up, to the chart") : tr("Give up"), give_up});
    if (game.is_saved()) items.push_back({tr("Save and quit"), go_back});
    Ask ask =
        question(tr("Paused"), goal_in_words(game.run().level().maze().map), std::move(items));
    ask.retry = actions.restart;
    return ask;
}

Ask hunt_decided_dialog(ActiveGame const& game, GameActions const& actions) {
    State const& state = game.run().state();
    Ask ask =
        question(tr("{} has won", player_name(state.diver)),
                 tr("The score to beat, {}, is beaten.", grouped(state.first_half_score)),
                 {{tr("End the Hunt"), actions.end_hunt}, {tr("Play on for a high score"), stay}});
    ask.ends_game = true;
    return ask;
}

Ask minds_dialog(ActiveGame const& game, std::function<Next()> show) {
    return question(
        tr("See the ghosts' minds?"),
        game.is_dive()
            ? tr("This try will then earn no stars.")
            : tr("This game will then set no high score.\nIn Practice they are free to see."),
        {{tr("No, play on"), stay},
         {game.is_dive() ? tr("Yes, give up the stars") : tr("Yes, give up the high score"),
          std::move(show)}});
}

Ask bot_failure_dialog(ActiveGame const& game, GameActions actions, BotFault const& failure) {
    actions.rewind = nullptr; // The bot would still be gone.
    std::string title = tr("The bot failed");
    if (failure.seat == ghost_team_seat) {
        title = tr("The ghost bot failed");
    } else if (game.run().state().seats() > 1) {
        title = tr("{}'s bot failed", player_name(failure.seat));
    }
    return end_question(std::move(title), failure.shown, again_items(actions, tr("Start again")),
                        to_the_chart(actions.place), actions);
}

bool GameEnd::is_due(GameRun const& run) {
    if (waited_ >= ticks_per_second || run.is_won()) return true;
    ++waited_;
    return false;
}

Next GameEnd::show(ActiveGame& game, GameActions const& actions, Context& context) {
    waited_ = ticks_per_second;
    Next next = dialog_for(game, actions, context);
    if (auto* const ask = std::get_if<Ask>(&next.open)) {
        // After the first, the hands have come to rest.
        ask->ends_game = !has_shown_one_;
        if (context.host.download && actions.copy) {
            std::vector<MenuItem> items = ask->items();
            items.insert(items.end() - 1, replay_download_item(game.replay(), context));
            ask->items = [items] { return items; };
        }
    }
    has_shown_one_ = true;
    return next;
}

Next GameEnd::dialog_for(ActiveGame& game, GameActions const& actions, Context& context) {
    if (game.is_dive() && game.run().is_won()) {
        if (!result_.draw)
            result_ = dive_result_of(
                game, actions.place ? context.makers.of(actions.place->dive()) : std::nullopt,
                context.mixer);
        return go_to(won_dialog(game, actions, result_));
    }
    if (game.is_dive()) return go_to(lost_dialog(game, actions));
    if (game.is_descent() && !result_.draw) {
        std::optional<Fleet> fleet;
        if (game.is_saved() && !game.is_assisted()) fleet.emplace(context);
        result_ = run_report_of(game.run(), fleet ? &*fleet : nullptr);
        if (ending_of(game.run()) == Ending::won)
            return go_to(ShowAscent{std::make_shared<GameRun const>(game.run())});
    }
    std::optional<int> const rank = game.take_rank();
    if (!rank && game.is_descent()) return go_to(run_over_dialog(game, actions, result_));
    if (!rank) return go_to(game_over_dialog(game, actions));
    context.mixer.play(Sound::high_score);
    return go_to(name_dialog(game, context.saver, *rank,
                             game.is_descent() ? result_ : report_of(game.run(), game.log())));
}

} // namespace ghostreef
