#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// The steps from a ghost to every tile that it can reach.
class HeatMap {
public:
    /// Returns whether it searched: only if the level, the gates or the ghost's tile or heading
    /// have changed.
    bool follow(Level const& level, State const& state, Ghost const& ghost);

    /// For the maze that it last followed a ghost in.
    void draw(Canvas& canvas, Camera const& camera, Maze const& maze) const;

private:
    struct Start {
        int level = 0;
        Tile tile{};
        Direction heading{};
        bool gates_open = false;

        friend bool operator==(Start const&, Start const&) = default;
    };

    std::optional<Start> start_;
    std::vector<int> steps_; ///< By the tile's number.
    int furthest_ = 1;
};

/// Each ghost's target and planned route, a shoal's net, and the submarines' queued turns. It goes
/// under the actors.
void draw_plans(Canvas& canvas, Camera const& camera, State const& state, Level const& level);

/// Each ghost's mode, over its head, with the submarine of a crew that it hunts.
void draw_modes(Stage const& stage, Camera const& camera, State const& state, Level const& level);

/// The voters' pull in each direction, and the line that the pilot plans.
void draw_pilot_thoughts(Canvas& canvas, Camera const& camera, Maze const& maze,
                         PilotThoughts const& thoughts);

} // namespace ghostreef
