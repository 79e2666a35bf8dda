#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

/// A flare's light. It races out along the lanes by their own steps, keeps the reef warm, and draws
/// back to where it began as the flare gutters.
class FlareLight {
public:
    void kindle(Maze const& maze, Tile flare);

    /// Call it after every tick.
    void follow(State const& state, Level const& level);

    /// Over the scenery, and under all that can be taken.
    void draw(Canvas& canvas, Camera const& camera, Maze const& maze) const;

private:
    // By `Maze::number`. Both are empty while there is no light.
    std::vector<int> steps_;
    std::vector<std::uint8_t> warmth_;

    int farthest_ = 0;
    int front_ = 0;       ///< The steps that the light has come.
    int even_warmth_ = 0; ///< Of all lanes alike, for a player who wants nothing to race.
};

} // namespace ghostreef
