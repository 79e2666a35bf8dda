#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/platform/sound.hpp"

#include <array>
#include <optional>

namespace ghostreef {

/// Decides when a ghost gives its warning: always when it is roused, and when it leaves the house
/// or closes in, if neither it nor another has called lately.
class GhostCalls {
public:
    /// Call it for each ghost in each tick of play.
    std::optional<SoundEffect> call_of(Ghost const& ghost, State const& before, State const& state,
                                       Level const& level);

private:
    struct Caller {
        std::int64_t quiet_until = 0;
        bool has_been_far = false; ///< Since it last closed in.
    };

    std::array<Caller, max_ghosts> callers_{};
    std::int64_t all_quiet_until_ = 0;
};

} // namespace ghostreef
