#pragma once

#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/view/camera.hpp"

#include <cstdint>

namespace ghostreef {

/// Draws a Nightmare puzzle, with the player gliding after each step.
class PuzzleView {
public:
    explicit PuzzleView(Puzzle const& puzzle) { jump_to(puzzle); }

    void jump_to(Puzzle const& puzzle);

    /// Call it every tick.
    void follow(Puzzle const& puzzle);

    /// Ticks since the player came to rest on the tile where the puzzle ended; 0 until then.
    [[nodiscard]] Ticks since_end() const { return since_end_; }

    void draw(Stage const& stage, Puzzle const& puzzle, float blend, bool with_hint) const;

private:
    void draw_bearer(Stage const& stage, Camera const& camera, Puzzle const& puzzle,
                     float blend) const;

    Position before_;
    Position now_;
    Focus focus_;
    std::int64_t age_ = 0;
    Ticks since_end_ = 0;
};

/// A puzzle's walls, resets and exits.
void draw_puzzle_maze(Canvas& canvas, Camera const& camera, Maze const& maze);

void draw_stars(Stage const& stage, Point centre, int stars, int cell);

} // namespace ghostreef
