#pragma once

#include "ghostreef/game/motion.hpp"

#include <array>
#include <vector>

namespace ghostreef {

/// How far a ghost can go straight on with nothing to decide: no junction, corner, bait, kelp,
/// current, whirlpool or seam. Most of a ghost's ticks need only this one look-up.
class StraightRuns {
public:
    explicit StraightRuns(Maze const& maze);

    /// For an actor in the corridors. It is below 0 off any run.
    [[nodiscard]] Units room_ahead(Actor const& actor) const {
        Units const place = place_of(actor);
        return ends_[static_cast<unsigned>(place + tile_units - 1) / tile_units] - place;
    }

private:
    /// The rows or columns of one heading are laid end to end on one line, as are the four
    /// headings.
    struct Layout {
        int per_x = 0;
        int per_y = 0;
        Units start = 0;
    };

    /// On that line, along which an actor's place rises as it goes.
    [[nodiscard]] Units place_of(Actor const& actor) const {
        Layout const& layout = layouts_[index_of(actor.heading)];
        return layout.start + actor.position.x * layout.per_x + actor.position.y * layout.per_y;
    }

    std::array<Layout, 4> layouts_;
    std::vector<Units> ends_; ///< The place where the run ends, by the centre ahead.
};

} // namespace ghostreef
