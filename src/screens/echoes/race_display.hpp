#pragma once

#include "echoes/race_words.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <vector>

namespace ghostreef {

/// An echo beside the game in play, and the splits. Both go by the clock of the level, which runs
/// on through a burst or a lost hull, so whoever is seen ahead is ahead.
class RaceDisplay {
public:
    /// The rival must have an echo.
    RaceDisplay(Rival rival, GameRun const& run, GameLog const& log);

    /// Call it after every tick.
    void follow(GameRun const& run, GameLog const& log);
    void hold();

    /// It goes under the figures, so that it hides no ghost.
    void draw_echo(Stage const& stage, Camera const& camera, GameRun const& run, float blend) const;
    void draw_split(Stage const& stage) const;

private:
    struct Figure {
        Position before;
        Position now;
        Bearing bearing;
    };

    void move_figures(State const& state, GameLog const& log);

    Rival rival_;
    std::vector<Figure> figures_;
    int level_;
    int quarters_;     ///< The most of this level's goal that has been done.
    bool is_on_route_; ///< The echo has been in this level too.
    bool is_introducing_ = false;
    Margin split_;
    Ticks split_left_ = 0;
};

} // namespace ghostreef
