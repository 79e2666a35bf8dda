#include "play/live_reload.hpp"

namespace ghostreef {

void LiveReload::watch_map() {
    PlayGame const& request = game_.request();
    if (request.purpose != PlayGame::Purpose::real || request.setup.generates_mazes() ||
        game_.is_dive())
        return;
    map_.watch(request.file ? request.file : map_finder_.file_of(game_.run().level().maze().map),
               PlayTerms{request.setup.rules, game_.run().state().level});
}

bool LiveReload::look(std::function<void()> const& reloaded) {
    // After the game, the map waits until the dialogs are gone.
    if (game_.is_decided()) return false;
    if (dive_) {
        return dive_->look([&](GameSetup dive) {
            game_.reload(std::move(dive));
            reloaded();
        });
    }
    return map_.look(false, [&](Maze const& maze) {
        Map const old = game_.run().level().maze().map;
        game_.reload(maze);
        map_finder_.note_edit(old, maze.map);
        reloaded();
    });
}

void LiveReload::draw(Stage const& stage) const {
    bool const is_starting = game_.run().state().tick < 5 * ticks_per_second;
    map_.draw(stage, is_starting);
    if (dive_) dive_->draw(stage, is_starting);
}

} // namespace ghostreef
