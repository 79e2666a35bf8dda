#pragma once

#include "ghostreef/game/step.hpp"

#include <array>
#include <deque>
#include <optional>
#include <string>

namespace ghostreef {

/// Works out, from positions alone, where long ghosts lie and who has met whom. It shares no code
/// with the game's own test of contact.
class ContactWatch {
public:
    /// To be called after every tick in which nobody is invincible. Says what was missed, and is
    /// empty if nothing was.
    [[nodiscard]] std::string check(State const& state, Level const& level, Events const& events);

private:
    [[nodiscard]] std::string follow_body(Ghost const& ghost, Level const& level);

    std::optional<State> before_;
    std::array<std::deque<Tile>, max_ghosts> passed_; ///< The centres, latest first.
};

} // namespace ghostreef
