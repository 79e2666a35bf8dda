#include "game_keeper.hpp"

#include "pacman/store/replay_shelf.hpp"

#include <fmt/chrono.h>

#include <ctime>
#include <utility>

namespace pacman {

void GameKeeper::save_to_continue(Replay const& game) {
    write(game, [&] { return saved_game_file(folders_, game.notes.id); });
}

std::optional<int> GameKeeper::finish(Replay const& game) {
    bool const counts = !game.notes.assisted && game.score > 0;
    bool const score_is_safe = !counts || enter_score(game);
    std::optional<int> const rank =
        counts ? scores_.rank(table_for(game.setup).key, game.notes.id) : std::nullopt;
    if (rank) write(game, [&] { return high_score_replay_file(folders_, game.notes.id); });
    write(game, [&] { return last_game_file(folders_); });

    // Last of all, so that whatever goes wrong before, the game can still be continued.
    std::error_code never_saved;
    if (score_is_safe && !folders_.user.empty())
        std::filesystem::remove(saved_game_file(folders_, game.notes.id), never_saved);
    return rank;
}

void GameKeeper::name_score(Replay const& game, std::string const& name) {
    if (name.empty() || name == settings().name) return;
    preferences_.change([&](Settings& settings) { settings.name = name; });
    enter_score(game);
}

void GameKeeper::write(Replay const& game, std::function<Path()> const& file) {
    try {
        write_with_folder(file(), write_replay(game));
    } catch (UserError const& error) {
        if (std::exchange(game_complained_of_, game.notes.id) != game.notes.id) {
            complain_(fmt::format("not saved: {}", error.what()));
        }
    }
}

bool GameKeeper::enter_score(Replay const& game) {
    std::string const today = fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr)));
    return scores_.enter(table_for(game.setup), {game.notes.id, settings().name, game.score,
                                                 game.level, game.notes.speed, today});
}

} // namespace pacman
