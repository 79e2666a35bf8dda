#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/view/hud/hud_details.hpp"
#include "ghostreef/view/moments/flare_light.hpp"
#include "ghostreef/view/moments/moments.hpp"
#include "ghostreef/view/play/lit_lanes.hpp"
#include "ghostreef/view/play/sign.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/sprites/effects.hpp"
#include "ghostreef/view/sprites/ghost_figure.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Draws a game in play. It remembers the tick before, to move smoothly between the two.
class GameView {
public:
    explicit GameView(State const& state) { jump_to(state); }

    /// Call it after every tick.
    void follow(State const& state, Level const& level, Events const& events);
    void jump_to(State const& state);

    /// For the next `sign_time` ticks.
    void show(Sign sign);

    /// Of `life.submarine(index)`, in the tick that was just followed.
    void show_near_miss(int index) { moments_.add_near_miss(now_.life.submarine(index)); }

    /// For `Canvas::shift`, while the maze and its figures are drawn.
    [[nodiscard]] Point jolt(Canvas const& canvas, Camera const& camera) const {
        return moments_.jolt(camera.tile, canvas.display_options);
    }

    /// Stops between ticks, for a game that is held still.
    void hold();

    /// Where two play on a map that scrolls, each seat has a camera with a pane of its own.
    [[nodiscard]] Camera camera(Stage const& stage, Maze const& maze, float blend,
                                int seat = 0) const;

    /// Overlays go between the two. The first covers the camera's window, and leaves the canvas
    /// clipped to the maze.
    void draw_maze(Canvas& canvas, Camera const& camera, Level const& level, float blend) const;
    void draw_actors(Canvas& canvas, Camera const& camera, Level const& level, float blend) const;

    /// The points that float up from a burst ghost or from salvage.
    void draw_words(Stage const& stage, Camera const& camera) const;

    /// Only where the maze scrolls. It goes under the actors, so that it hides no ghost.
    void draw_overview(Stage const& stage, Camera const& camera, Level const& level) const;

    /// What there is to see of each warning that is heard, and pointers to what is out of view.
    void draw_signs(Stage const& stage, Camera const& camera, Level const& level,
                    float blend) const;

    /// The name of a long ghost that has just begun a phase, and its call.
    void draw_banner(Stage const& stage, Level const& level) const;

    [[nodiscard]] HudDetails hud_details(Level const& level) const {
        return hud_details_of(now_, level, pulses_);
    }

    /// Where a seat's submarine or ghost is drawn.
    [[nodiscard]] Position figure_of_seat(Level const& level, int seat, float blend) const;

private:
    static constexpr Ticks score_float_time = 70;
    static constexpr Ticks parting_time = 24;

    struct FloatingScore {
        Position position;
        std::string text;
        Color color;
        std::int64_t tick = 0;
        int size = 1;           ///< It grows along a chain of ghosts, and with the lamp.
        std::int64_t bites = 0; ///< The points of a row of bites, which share one figure.
    };

    struct ShownSign {
        Sign sign;
        Ticks age = 0;
    };

    struct Banner {
        std::uint8_t ghost = 0; ///< Its slot.
        Ticks age = 0;
    };

    struct SignPainter;

    void follow_maze(Maze const& maze, Events const& events);
    void follow_submarine(Level const& level, int index, Events const& events);
    void follow_scores(Level const& level, Events const& events);
    void follow_lost_hull(Level const& level, std::optional<Role> caught_by);
    void follow_seats();
    void follow_ghost(Level const& level, Ghost const& ghost);
    void follow_cleared(Level const& level, int index);

    // For long ghosts.
    void follow_phases(Level const& level, Events const& events);
    void follow_bite(Level const& level, Events const& events);
    void burst_along(Level const& level, Ghost ghost);
    /// Bites come too fast for a figure each, so each figure takes up the one before.
    std::int64_t take_bite_points();

    // For fittings.
    void follow_gear(Level const& level, Events const& events);
    void follow_action(Level const& level, Action const& action, int index);
    void follow_drill(Tile from, Tile to);
    void follow_flare(Level const& level, Tile source);

    /// Returns whether an actor has gone through a whirlpool, and if so stirs both ends.
    bool follow_jump(Position before, Position now, Maze const& maze);

    [[nodiscard]] Position submarine_position(Maze const& maze, int index, float blend) const;
    [[nodiscard]] Position ghost_position(Level const& level, Ghost const& ghost,
                                          float blend) const;
    [[nodiscard]] Position culprit_position(Level const& level, Ghost const& ghost) const;
    [[nodiscard]] int ghosts_alpha(Maze const& maze) const;
    [[nodiscard]] Darkness darkness(Level const& level, float blend) const;

    void draw_lamps(Canvas& canvas, Camera const& camera, Level const& level, float blend) const;
    void draw_submarines(Canvas& canvas, Camera const& camera, Level const& level,
                         float blend) const;
    void draw_submarine(Canvas& canvas, Camera const& camera, Level const& level, int index,
                        Position position) const;
    void draw_culprit(Canvas& canvas, Camera const& camera, Level const& level) const;
    void draw_ghost_control(Canvas& canvas, Camera const& camera, Level const& level,
                            float blend) const;
    void draw_ghost(Canvas& canvas, Camera const& camera, Level const& level, Ghost const& ghost,
                    float blend, int opacity) const;

    State before_;
    State now_;
    std::array<Focus, most_seats> focuses_;    ///< By seat.
    std::array<Bearing, most_seats> bearings_; ///< By submarine.
    std::array<GhostFigure, max_ghosts> ghosts_;
    Ticks parting_ = 0;  ///< Ticks left for which those that share a start are drawn apart.
    Ticks swap_age_ = 0; ///< Since the hunter was given a ghost.
    Ticks gates_opening_ = 0;
    int dark_depth_ = 0;
    LitLanes lit_lanes_;
    FlareLight flare_light_;
    Ticks flare_length_ = 0; ///< Of the one that burns. 0 if it was not seen to be lit.
    FittingPulses pulses_{};
    std::optional<Banner> banner_;
    Moments moments_;
    std::optional<std::uint8_t> culprit_; ///< The slot of the ghost that has just sunk a hull.
    Position ping_;
    Ticks ping_age_ = ping_time;
    Effects effects_; ///< Under the figures.
    Effects streaks_; ///< The same, but they tell something, and so show in high contrast.
    Effects bursts_;  ///< Over them.
    std::vector<FloatingScore> scores_;
    std::vector<ShownSign> signs_;
};

/// The picture of a map as its first level starts. It needs no display.
Image render_map(Level const& level, std::filesystem::path const& assets);

} // namespace ghostreef
