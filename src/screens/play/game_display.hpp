#pragma once

#include "echoes/race_display.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "ghostreef/screens/game_sounds.hpp"
#include "ghostreef/session/game_log.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "screen.hpp"

namespace ghostreef {

/// What the band over the maze says that the game's state does not.
struct HudWords {
    Gauge standing;
    std::string caption{};
    std::optional<DiveClock> clock{};
};

/// A game as it is seen and heard, in play and in a replay alike, with the ghosts' minds on
/// request.
class GameDisplay {
public:
    GameDisplay(State const& state, Mixer& mixer) : view_(state), mixer_(mixer) {}

    [[nodiscard]] bool shows_minds() const { return minds_; }
    void show_minds(bool shown) { minds_ = shown; }
    [[nodiscard]] std::vector<Hint> hints() const;
    void handle(WindowEvent const& event, State const& state);

    /// Call it after every tick.
    void follow(Timeline const& timeline, GameLog const& log, Events const& events,
                bool with_sound);
    void jump_to(State const& state);
    void hold();

    /// Call it after every jump.
    void race(Rival const& rival, GameRun const& run, GameLog const& log);

    /// Holds the picture, but lets the music go on, since the wait may be short.
    void wait();
    [[nodiscard]] std::optional<Music> music() const { return sounds_.music(); }

    void draw(Stage const& stage, GameRun const& run, float blend, HudWords const& words,
              Pilot const* pilot);

    /// Before a life begins: the call to dive, on a tag that points out the submarine, and where
    /// two play, who is who.
    void draw_call(Stage const& stage, GameRun const& run) const;

    [[nodiscard]] Camera camera(Stage const& stage, Maze const& maze, int seat) const {
        return view_.camera(stage, maze, 1, seat);
    }

private:
    /// The ghost whose heat map is shown, if any.
    [[nodiscard]] Ghost const* heated_ghost(State const& state) const;
    void draw_field(Stage const& stage, Camera const& camera, GameRun const& run, float blend,
                    Pilot const* pilot);

    GameView view_;
    std::optional<RaceDisplay> race_;
    HeatMap heat_map_;
    GameSounds sounds_;
    Mixer& mixer_;
    bool minds_ = false;
    bool has_ghost_team_ = false; ///< The ghosts then do not follow their own plans.
    int heat_ghost_ = -1;         ///< Whose table is shown, if anyone's.
};

} // namespace ghostreef
