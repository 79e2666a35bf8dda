#pragma once

#include "ghostreef/game/motion.hpp"
#include "ghostreef/game/rules.hpp"
#include "ghostreef/maze/route_table.hpp"

#include <array>
#include <memory>
#include <span>

namespace ghostreef {

/// A playable maze with its route table, which is costly to build and so is shared.
struct Board {
    explicit Board(Maze playable) : maze(std::move(playable)), routes(maze) {}

    Maze maze;
    RouteTable routes;
};

/// How a ghost takes part in a level.
struct Entrant {
    Actor start;
    bool starts_inside = false;
    Tile corner; ///< Its target in scatter, for the first four.
};

/// The rules as they apply to one maze at one level. It never changes during play.
class Level {
public:
    Level(std::shared_ptr<Board const> board, std::shared_ptr<Rules const> rules, int number);

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] Maze const& maze() const { return board_->maze; }
    [[nodiscard]] RouteTable const& routes() const { return board_->routes; }
    [[nodiscard]] Rules const& rules() const { return *rules_; }

    /// This level's figures, with counts of dots scaled to this maze.
    [[nodiscard]] Difficulty const& difficulty() const { return difficulty_; }
    [[nodiscard]] Release const& release() const { return release_; }
    [[nodiscard]] ReleaseDots const& dots_after_death() const { return dots_after_death_; }
    [[nodiscard]] int greendy_dots_left() const { return greendy_dots_left_; }
    [[nodiscard]] std::span<Ticks const> waves() const { return waves_; }

    /// A count of dots from the rules, in proportion to this maze's dots and rounded up.
    [[nodiscard]] int scaled(int dots) const;

    [[nodiscard]] bool plays(GhostName name) const { return plays_[index_of(name)]; }
    [[nodiscard]] Entrant const& entrant(GhostName name) const { return entrants_[index_of(name)]; }

private:
    void start_on_marks();
    void start_at_house(House const& house);
    void find_corners();

    std::shared_ptr<Board const> board_;
    std::shared_ptr<Rules const> rules_;
    int number_;
    Difficulty difficulty_;
    Release release_;
    ReleaseDots dots_after_death_;
    int greendy_dots_left_;
    std::span<Ticks const> waves_;
    std::array<bool, max_ghosts> plays_{};
    std::array<Entrant, max_ghosts> entrants_{};
};

/// Who plays a level of a maze, by `GhostName`.
std::array<bool, max_ghosts> line_up(Maze const& maze, Rules const& rules, int level);

} // namespace ghostreef
