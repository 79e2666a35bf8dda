#include "play/game_keeper.hpp"

#include "ghostreef/store/replay_shelf.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <utility>

namespace ghostreef {

void GameKeeper::save_to_continue(Replay const& game) {
    write(game, [&] { return saved_game_file(folders_, game.notes.id); });
}

void GameKeeper::forget_saved(std::string const& game) const {
    std::error_code never_saved;
    if (!folders_.user.empty())
        std::filesystem::remove(saved_game_file(folders_, game), never_saved);
}

std::optional<int> GameKeeper::finish(Replay const& game) {
    TableKey const table = table_for(game.setup).key;
    bool const counts = !game.notes.assisted && game.score > 0;
    bool is_safe = !counts || enter_score(game);
    std::optional<int> rank = counts ? scores_.rank(table, game.notes.id) : std::nullopt;
    // Another window may have finished the same saved game with more points.
    if (rank && scores_.tables().at(table).scores[*rank - 1].points != game.score) rank.reset();
    if (rank)
        is_safe =
            write(game, [&] { return high_score_replay_file(folders_, game.notes.id); }) && is_safe;
    write(game, [&] { return last_game_file(folders_); });

    // Last of all, so that whatever goes wrong before, the game can still be continued.
    if (is_safe) forget_saved(game.notes.id);
    return rank;
}

void GameKeeper::name_score(Replay const& game, std::string const& name) {
    if (name.empty() || name == settings().name) return;
    preferences_.change([&](Settings& settings) { settings.name = name; });
    enter_score(game);
}

bool GameKeeper::write(Replay const& game, std::function<Path()> const& file) {
    try {
        write_with_folder(file(), write_replay(game));
        return true;
    } catch (UserError const& error) {
        if (std::exchange(game_complained_of_, game.notes.id) != game.notes.id) {
            notices_.complain(fmt::format("not saved: {}", error.what()));
        }
        return false;
    }
}

bool GameKeeper::enter_score(Replay const& game) {
    std::time_t const now = std::time(nullptr);
    std::string const today = fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
    return scores_.enter(table_for(game.setup), {game.notes.id, settings().name, game.score,
                                                 game.level, game.notes.speed, today});
}

} // namespace ghostreef
