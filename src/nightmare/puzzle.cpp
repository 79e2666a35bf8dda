#include "ghostreef/nightmare/puzzle.hpp"

#include "ghostreef/maze/routing/fuse.hpp"

#include <stdexcept>
#include <utility>

namespace ghostreef {

Puzzle::Puzzle(Maze maze)
    : maze_(std::move(maze)), escapes_(maze_),
      trail_{{maze_.player_start.first, Direction::right, maze_.map.fuse}} {
    std::optional<int> const par =
        maze_.is_walkable(position()) ? steps_left(trail_.front()) : std::nullopt;
    if (!par) throw std::invalid_argument{"the maze is not a puzzle with a solution"};
    par_ = *par;
}

bool Puzzle::step(Direction direction) {
    std::optional<Footprint> const next = after(direction);
    if (next) trail_.push_back(*next);
    return next.has_value();
}

bool Puzzle::undo() {
    if (steps() == 0) return false;
    trail_.pop_back();
    return true;
}

void Puzzle::restart() {
    trail_.resize(1);
}

PuzzleStatus Puzzle::status() const {
    if (fuse() == 0) return PuzzleStatus::exploded;
    return maze_.map.cells[position()] == Cell::exit ? PuzzleStatus::escaped
                                                     : PuzzleStatus::playing;
}

std::optional<Direction> Puzzle::hint() const {
    std::optional<int> const left = steps_left(trail_.back());
    if (!left) return std::nullopt;
    for (Direction const direction : all_directions) {
        std::optional<Footprint> const next = after(direction);
        if (next && steps_left(*next) == *left - 1) return direction;
    }
    return std::nullopt;
}

int Puzzle::stars_for(int steps) const {
    if (steps <= par_) return most_stars;
    return steps <= par_ + par_ / 2 ? 2 : 1;
}

std::optional<Footprint> Puzzle::after(Direction direction) const {
    if (status() != PuzzleStatus::playing || !maze_.exits(position()).contains(direction)) {
        return std::nullopt;
    }
    Tile const next = maze_.neighbour(position(), direction);
    return Footprint{next, direction, fuse_after_step(fuse(), maze_.map.cells[next], full_fuse())};
}

std::optional<int> Puzzle::steps_left(Footprint from) const {
    return escapes_.steps(maze_.number(from.tile), from.fuse);
}

} // namespace ghostreef
