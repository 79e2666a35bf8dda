#include "play/game_dialogs.hpp"

#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/view/hud.hpp"

#include <fmt/core.h>

namespace ghostreef {

Ask pause_dialog(GameActions const& actions) {
    std::string const quit = actions.is_kept ? "Save and quit" : "Quit";
    return question("PAUSED", "",
                    {{"Resume", stay},
                     {"Restart", actions.restart},
                     {"Options", actions.options},
                     {actions.is_trial ? "Back to the editor" : quit, go_back}});
}

Ask game_over_dialog(GameActions const& actions, Replay const& game, Folders const& folders) {
    std::vector<MenuItem> items{{"Play again", actions.restart}};
    if (actions.rewind) items.push_back({"Rewind", actions.rewind});
    if (actions.is_kept) {
        items.push_back({"Watch the replay",
                         [&folders] { return go_to(WatchReplay{last_game_file(folders)}); }});
        items.push_back(
            {"High scores", [key = table_for(game.setup).key] { return go_to(ShowScores{key}); }});
    }
    items.push_back({actions.is_trial ? "Back to the editor" : "Quit", go_back});
    return question("GAME OVER",
                    fmt::format("{} points, level {}", grouped(game.score), game.level),
                    std::move(items), go_back);
}

AskText name_dialog(GameKeeper& keeper, Replay const& game, int rank) {
    constexpr std::size_t longest_name = 12;
    return {rank == 1 ? "NEW RECORD!" : "HIGH SCORE!",
            fmt::format("{} points, number {}.\nWhat is your name?", grouped(game.score), rank),
            keeper.settings().name, longest_name, [&keeper, game](std::string const& name) {
                keeper.name_score(game, name);
                return go_to(ShowScores{table_for(game.setup).key, game.notes.id});
            }};
}

} // namespace ghostreef
