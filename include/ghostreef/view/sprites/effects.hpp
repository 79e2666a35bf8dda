#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/game/state.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ghostreef {

/// A sheet that plays once at a place in the maze: a glint, a bubble, a cloud of ink.
struct Effect {
    Sheet const* sheet = nullptr;
    Position position;
    std::optional<Role> role{}; ///< Whose colour it has.
    Units rise = 0;             ///< A tick.
    Ticks age = 0;              ///< Below 0 it is yet to begin.
    Pose pose{};
};

/// The effects that are playing. They are only for show, and never touch the game.
class Effects {
public:
    void add(Effect const& effect) { playing_.push_back(effect); }

    /// Call these every tick that a submarine is under way, or a squid jets. Some ticks add one.
    void add_wake(Actor submarine, std::int64_t tick);
    void add_ink(Ghost const& squid, std::int64_t tick);

    /// The longer, thicker wake of one that rides a current.
    void add_slipstream(Actor submarine, std::int64_t tick);

    void tick();
    void clear() { playing_.clear(); }
    void draw(Canvas& canvas, Camera const& camera, std::span<Character const> cast = {}) const;

private:
    std::vector<Effect> playing_;
};

/// The ring that a sonar buoy sent out `age` ticks ago. There is none after `ping_time`.
inline constexpr Ticks ping_time = 54;
void draw_ping(Canvas& canvas, Camera const& camera, Position from, Ticks age);

/// A wave of light and bubbles that spreads through a cleared maze, `age` ticks into `length`.
void draw_celebration(Canvas& canvas, Camera const& camera, Maze const& maze, Position from,
                      Ticks age, Ticks length);

} // namespace ghostreef
