#pragma once

#include "ghostreef/game/board.hpp"
#include "ghostreef/game/rules.hpp"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace ghostreef {

/// How a ghost takes part in a level.
struct GhostSpawn {
    Role role = 0;
    Actor start{};
    bool starts_inside = false;
    Release release{}; ///< With its counts of dots scaled to the maze.
    Tile corner{};
};

/// The rules as they apply to one maze at one level. It never changes during play.
class Level {
public:
    using RoleSpeeds = std::array<Units, max_ghosts>;

    Level(std::shared_ptr<Board const> board, std::shared_ptr<Rules const> rules, int number,
          ShaftOffers const& offers = {});

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] Rules const& rules() const { return *rules_; }

    /// With the gates open. For cells, places and the numbers of tiles, that makes no difference.
    [[nodiscard]] Board const& board() const { return *board_; }
    [[nodiscard]] Maze const& maze() const { return board_->maze; }

    /// As the gates stand, for exits and routes.
    [[nodiscard]] Board const& board(State const& state) const {
        return state.keys_left > 0 && board_->shut ? *board_->shut : *board_;
    }
    [[nodiscard]] Maze const& maze(State const& state) const { return board(state).maze; }

    /// The same, with the exits that a submarine has.
    [[nodiscard]] Maze const& lanes(State const& state) const {
        Board const& now = board(state);
        return gear_.traits().swims_upstream && now.upstream ? *now.upstream : now.maze;
    }

    [[nodiscard]] Gear const& gear() const { return gear_; }

    /// What leaving by that tile brings, or null.
    [[nodiscard]] ShaftOffer const* offer_at(Tile shaft) const;
    [[nodiscard]] ShaftOffer const& arrival() const { return offers_.arrival; }

    /// Whether it has no fitting, and no ghost with a body, a patrol or a speed of its own. Most
    /// levels are plain, and a tick then skips all of that.
    [[nodiscard]] bool is_plain() const { return is_plain_; }

    /// The rules' handling, with what fittings add.
    [[nodiscard]] Rules::Player const& handling() const { return handling_; }

    /// This level's figures, with counts of dots scaled to this maze and speeds to its fittings.
    [[nodiscard]] Difficulty const& difficulty() const { return difficulty_; }
    [[nodiscard]] Units player_speed(Life const& life) const {
        return life.fright > 0 ? difficulty_.fright_player_speed : difficulty_.player_speed;
    }
    /// Of a ghost that is neither frightened nor in a mood.
    [[nodiscard]] RoleSpeeds const& ghost_speeds(int frenzy_stage) const {
        return ghost_speeds_[frenzy_stage];
    }
    [[nodiscard]] Ticks patience() const { return patience_; }
    [[nodiscard]] std::span<Ticks const> waves() const { return waves_; }

    /// A count of dots from the rules, in proportion to this maze's dots and rounded up.
    [[nodiscard]] int scaled(int dots) const;

    /// One for each ghost in play, in the order of the cast.
    [[nodiscard]] std::span<GhostSpawn const> spawns() const {
        return std::span{spawns_}.first(spawn_count_);
    }
    [[nodiscard]] GhostSpawn const& spawn(Ghost const& ghost) const { return spawns_[ghost.slot]; }
    [[nodiscard]] Character const& character(Ghost const& ghost) const { return cast_[ghost.role]; }

private:
    [[nodiscard]] GhostSpawn spawn_for(Role role) const;
    void apply_traits();
    void start_at_house(House const& house);

    std::shared_ptr<Board const> board_;
    std::shared_ptr<Rules const> rules_;
    int number_;
    Difficulty difficulty_;
    std::array<RoleSpeeds, 3> ghost_speeds_{};
    Ticks patience_;
    std::span<Ticks const> waves_;
    std::span<Character const> cast_;
    std::array<GhostSpawn, max_ghosts> spawns_{};
    int spawn_count_ = 0;
    bool is_plain_ = true;
    Rules::Player handling_;
    Gear gear_;
    ShaftOffers offers_;
};

/// Who plays a level of a maze, in the map's order. An id that the cast lacks is left out.
std::vector<Role> line_up(Maze const& maze, Rules const& rules, int level);

} // namespace ghostreef
