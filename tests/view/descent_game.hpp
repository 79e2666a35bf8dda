#pragma once

#include "framed_game.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <set>

namespace ghostreef {

/// A map under the Descent's rules, which have the Leviathan and a bonus for the last pearl.
inline GameSetup with_descent_rules(std::string const& map) {
    GameSetup setup = setup_for(maze_from(map));
    setup.rules = descent_rules();
    return setup;
}

/// Changes a game's state, as if it had come about by play.
inline void change(WatchedGame& game, std::function<void(State&)> const& edit) {
    State state = game.run.state();
    edit(state);
    game.run.restore(state);
    game.view.jump_to(state);
}

inline void start_play(WatchedGame& game) {
    while (game.run.state().phase == Phase::ready) game.play();
}

inline int count_in(Image const& image, Rect area, std::function<bool(Color)> const& is_counted) {
    return static_cast<int>(std::ranges::count_if(colors_in(image, area), is_counted));
}

inline bool is_golden(Color color) {
    return color.red > 200 && color.green > 140 && color.blue < 110;
}

inline std::set<std::string> words_of(std::function<void(Stage const&)> const& draw) {
    std::set<std::string> words;
    picture_with({}, [&](Canvas& canvas) {
        canvas.watcher = [&](Drawn const& piece) { words.insert(piece.text); };
        draw(Stage{canvas});
    });
    return words;
}

inline void draw_hud_of(Stage const& stage, WatchedGame const& game) {
    draw_hud(stage, game.run.state(), game.maze(), {}, "", {},
             game.view.hud_details(game.run.level()));
}

/// Whether those points, and no others, float over the maze in the `size` of a chain's bursts.
inline bool floats(WatchedGame const& game, std::string const& points, Color color, int size) {
    return light_of(picture_with({}, [&](Canvas& canvas) {
               Stage const stage{canvas};
               game.view.draw_words(stage, game.view.camera(stage, game.maze(), 1));
           })) == light_of(picture_with({}, [&](Canvas& canvas) {
               canvas.text(points, {50, 50},
                           Stage{canvas}.to_pixels(TextSize::body) * (5 + size) / 6, color,
                           Rim::dark);
           }));
}

/// With the signs, the band and the banner.
inline std::set<std::string> words_of(WatchedGame const& game) {
    return words_of([&](Stage const& stage) {
        draw_frame(stage.canvas(), game);
        draw_hud_of(stage, game);
        game.view.draw_banner(stage, game.run.level());
    });
}

} // namespace ghostreef
