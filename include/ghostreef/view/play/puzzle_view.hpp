#pragma once

#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/sprites/effects.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <cstdint>

namespace ghostreef {

/// Draws a Nightmare puzzle, with the submarine and the mine that it tows gliding after each step.
class PuzzleView {
public:
    explicit PuzzleView(Puzzle const& puzzle) { jump_to(puzzle); }

    void jump_to(Puzzle const& puzzle);

    /// Call it every tick.
    void follow(Puzzle const& puzzle);

    /// Ticks since the player came to rest on the tile where the puzzle ended; 0 until then.
    [[nodiscard]] Ticks since_end() const { return since_end_; }

    /// It covers the whole canvas.
    void draw(Stage const& stage, Puzzle const& puzzle, float blend, bool with_hint) const;

private:
    /// Something that slides from tile to tile.
    struct Glider {
        Position before;
        Position now;

        void follow(Position goal, Maze const& maze);
    };

    void draw_tow(Canvas& canvas, Camera const& camera, Puzzle const& puzzle, float blend) const;
    void draw_blast(Canvas& canvas, Camera const& camera) const;

    Glider player_;
    Glider mine_;
    Bearing bearing_;
    Focus focus_;
    Effects effects_;
    std::int64_t age_ = 0;
    Ticks since_end_ = 0;
};

/// A puzzle's scenery, winding posts and exits, over the whole canvas.
void draw_puzzle_maze(Canvas& canvas, Camera const& camera, Maze const& maze,
                      std::int64_t tick = 0);

/// In the last third of the mine's clock, when the music grows urgent.
bool fuse_is_short(Puzzle const& puzzle);

void draw_stars(Stage const& stage, Point centre, int stars, int cell);

} // namespace ghostreef
