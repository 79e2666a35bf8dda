#include "dialogs/game_dialogs.hpp"

#include "dialogs/story.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "widgets/seat_figures.hpp"

namespace ghostreef {
namespace {

MenuItem way_out(ActiveGame const& game) {
    if (game.request().purpose == PlayGame::Purpose::trial)
        return {tr("Back to the editor"), go_back};
    return {game.is_saved() && !game.is_decided() ? tr("Save and quit") : tr("Quit"), go_back};
}

std::string who_scored(State const& state) {
    if (state.has_mate()) return tr("What is your crew called?");
    std::optional<int> const winner = hunt_winner(state);
    return winner ? tr("Who is {}?", player_name(*winner)) : tr("Who was at the helm?");
}

} // namespace

std::vector<MenuItem> pause_items(ActiveGame const& game, GameActions const& actions,
                                  std::string const& restart_label) {
    auto const visit = [&](Request const& page) {
        return [open = actions.visit, page] { return open(page); };
    };
    GameSetup const& setup = game.run().setup();
    std::vector<MenuItem> items{{tr("Resume"), stay},
                                {restart_label, actions.restart},
                                {tr("How to play"), visit(ShowHelp{setup.rules, setup.seating()})},
                                {tr("Options"), visit(Page::options)}};
    if (actions.change_seats) items.push_back({tr("Change seats"), actions.change_seats});
    return items;
}

Ask pause_dialog(ActiveGame const& game, GameActions const& actions) {
    std::vector<MenuItem> items = pause_items(game, actions, tr("Restart"));
    if (actions.end_hunt) items.push_back({tr("End the Hunt"), actions.end_hunt});
    items.push_back(way_out(game));
    return question(tr("Paused"), "", std::move(items));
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
    bool const is_dive = game.run().setup().dive() != nullptr;
    return question(
        tr("See the ghosts' minds?"),
        is_dive ? tr("This try will then earn no stars.")
                : tr("This game will then set no high score.\nIn Practice they are free to see."),
        {{tr("No, play on"), stay},
         {is_dive ? tr("Yes, give up the stars") : tr("Yes, give up the high score"),
          std::move(show)}});
}

Ask bot_failure_dialog(ActiveGame const& game, GameActions const& actions, BotFault const& failure,
                       MenuItem const& quit) {
    std::vector<MenuItem> items{{tr("Start again"), actions.restart}};
    if (actions.watch) items.push_back({tr("Watch the replay"), actions.watch});
    items.push_back(quit);
    std::string title = game.run().state().seats() == 1
                            ? tr("The bot failed")
                            : tr("{}'s bot failed", player_name(failure.seat));
    Ask ask = question(std::move(title), failure.shown, std::move(items), quit.choose);
    ask.ends_game = true;
    ask.retry = actions.restart;
    return ask;
}

Ask game_over_dialog(ActiveGame const& game, GameActions const& actions) {
    State const& state = game.run().state();
    bool const is_hunt = state.has_hunter();
    std::vector<MenuItem> items{{is_hunt ? tr("Hunt again") : tr("Dive again"), actions.restart}};
    if (actions.rewind) items.push_back({tr("Rewind"), actions.rewind});
    if (actions.watch) items.push_back({tr("Watch the replay"), actions.watch});
    if (game.is_saved()) {
        items.push_back({tr("High scores"), [key = table_for(game.run().setup()).key] {
                             return go_to(ShowScores{key});
                         }});
    }
    items.push_back(way_out(game));
    Ask ask =
        question(is_hunt ? tr("The Hunt is over") : tr("Game over"),
                 is_hunt ? "" : tr("{} points", grouped(state.score)), std::move(items), go_back);
    ask.aside = story_of(game.run(), game.log());
    ask.ends_game = true;
    ask.retry = actions.restart;
    return ask;
}

AskText name_dialog(ActiveGame const& game, GameSaver& saver, int rank) {
    State const& state = game.run().state();
    std::size_t const longest_name = state.has_mate() ? 20 : 12;
    Replay const replay = game.replay();
    return {rank == 1 ? tr("A new record!") : tr("A high score!"),
            tr("{} points, number {}.\n{}", grouped(replay.score), rank, who_scored(state)),
            saver.last_name(replay.setup),
            longest_name,
            [&saver, replay](std::string const& name) {
                saver.name_score(replay, name);
                return go_to(ShowScores{table_for(replay.setup).key, replay.notes.id});
            },
            story_of(game.run(), game.log()),
            /*ends_game=*/true};
}

} // namespace ghostreef
