#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/view/camera.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// The heights on the stage between which the maze lies.
inline constexpr int field_top = hud_height;
inline constexpr int field_bottom = stage_size.height;

/// Draws a game in play. It remembers the tick before, to move smoothly between the two.
class GameView {
public:
    explicit GameView(State const& state) { jump_to(state); }

    /// Call it after every tick.
    void follow(State const& state, Level const& level, Events const& events);
    void jump_to(State const& state);

    /// Stops between ticks, for a game that is held still.
    void hold() {
        before_ = now_;
        focus_.jump_to(focus_.at(1));
    }

    [[nodiscard]] Camera camera(Stage const& stage, Maze const& maze, float blend) const;

    /// Overlays go between the two.
    void draw_maze(Canvas& canvas, Camera const& camera, Level const& level) const;
    void draw_actors(Canvas& canvas, Camera const& camera, Level const& level, float blend) const;

    /// Floating scores, READY and GAME OVER.
    void draw_words(Stage const& stage, Camera const& camera, Level const& level) const;

private:
    struct FloatingScore {
        Position position;
        int points = 0;
        Color color;
        std::int64_t tick = 0;
    };

    void draw_player(Canvas& canvas, Camera const& camera, Level const& level, float blend) const;
    void draw_ghost(Canvas& canvas, Camera const& camera, Level const& level, int index,
                    float blend) const;

    State before_;
    State now_;
    Focus focus_;
    std::vector<FloatingScore> scores_;
};

/// The picture of a map as its first level starts. It needs no display.
Image render_map(Level const& level, std::filesystem::path const& assets);

} // namespace ghostreef
