#pragma once

#include "ghostreef/pilot/voters.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ghostreef {

/// The odds of meeting Friendy on each tile in each beat. While he is calm he ignores the player,
/// so one forecast serves all the lines of a search.
class FriendyForecast {
public:
    /// Returns the steps that it took.
    int make(State const& state, Level const& level, int beats);

    /// Whether he is calm and made a choice before this beat. If not, the state has him right.
    [[nodiscard]] bool is_unsure(int beat) const { return beat > first_choice_; }

    /// The cost of ending `beat` on the tile with this number.
    [[nodiscard]] Worth risk(int beat, int number) const;

private:
    /// All the futures in which he has come the same way.
    struct Walk {
        Ghost ghost;
        int futures = 0;
        Units distance = 0;      ///< Still to go in this beat.
        bool has_chosen = false; ///< At the centre that he is on.
    };

    void walk_on(std::size_t index, Maze const& maze, int beat);
    void share_out(std::size_t index, DirectionSet exits);
    void mark(Walk const& walk, Tile start, Maze const& maze, int beat);

    Random dice_;
    std::vector<Walk> walks_;
    std::vector<std::uint8_t> futures_; ///< How many pass there: a row of tiles for each beat.
    int row_size_ = 0;
    int first_choice_ = 0;
};

} // namespace ghostreef
