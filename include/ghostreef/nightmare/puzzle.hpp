#pragma once

#include "ghostreef/maze/model/maze.hpp"
#include "ghostreef/nightmare/escape_table.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

enum class PuzzleStatus : std::uint8_t { playing, escaped, exploded };

/// Where the player stands with the mine, and how it got there.
struct Footprint {
    Tile tile;
    Direction heading = Direction::right;
    int fuse = 0;

    friend constexpr bool operator==(Footprint, Footprint) = default;
};

/// A Nightmare puzzle in play. Only the constructor searches; all else takes constant time.
class Puzzle {
public:
    static constexpr int most_stars = 3;

    /// Throws `std::invalid_argument` unless the maze is a puzzle with a solution, as every
    /// puzzle is that passes the map checks.
    explicit Puzzle(Maze maze);

    /// False, with nothing changed, for a step into a wall or after the end.
    bool step(Direction direction);
    /// Takes back one step, even the last of a finished game. False at the start.
    bool undo();
    void restart();

    [[nodiscard]] Maze const& maze() const { return maze_; }
    [[nodiscard]] Tile position() const { return trail_.back().tile; }
    [[nodiscard]] Direction heading() const { return trail_.back().heading; }
    [[nodiscard]] int fuse() const { return trail_.back().fuse; }
    [[nodiscard]] int full_fuse() const { return maze_.map.fuse; }
    [[nodiscard]] int steps() const { return static_cast<int>(trail_.size()) - 1; }
    [[nodiscard]] int par() const { return par_; }
    [[nodiscard]] PuzzleStatus status() const;

    /// The start, and then a footprint for each step.
    [[nodiscard]] std::vector<Footprint> const& trail() const { return trail_; }

    /// True after an escape, too.
    [[nodiscard]] bool has_way_out() const { return steps_left(trail_.back()).has_value(); }
    /// The next step of a shortest way out. Empty after the end, and when no way is left.
    [[nodiscard]] std::optional<Direction> hint() const;

    /// For an escape in so many steps: 3 at par, 2 within half as many again, otherwise 1.
    [[nodiscard]] int stars_for(int steps) const;

private:
    [[nodiscard]] std::optional<Footprint> after(Direction direction) const;
    [[nodiscard]] std::optional<int> steps_left(Footprint from) const;

    Maze maze_;
    EscapeTable escapes_;
    std::vector<Footprint> trail_;
    int par_ = 0;
};

} // namespace ghostreef
