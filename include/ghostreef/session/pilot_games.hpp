#pragma once

#include "ghostreef/session/input_source.hpp"
#include "ghostreef/session/timeline.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace ghostreef {

/// Games of the `keen` pilot on one dive for one player, until it has won enough. The dive keeps
/// its seed, and the pilot has another each time. They are played a little at a time.
class PilotGames {
public:
    PilotGames(GameSetup dive, int wins_wanted);

    /// Returns how far it has come, in percent.
    int advance();

    /// Fewer than were wanted, if the pilot lost too often.
    [[nodiscard]] std::vector<Timeline> const& wins() const { return wins_; }

    /// A quarter over the middle one of their times, in fives of seconds. None without a win.
    [[nodiscard]] std::optional<int> par_seconds() const;

private:
    void start_game();

    GameSetup dive_;
    int wins_wanted_;
    int games_ = 0;
    std::unique_ptr<Timeline> game_;
    std::unique_ptr<PilotInput> pilot_;
    std::vector<Timeline> wins_;
};

} // namespace ghostreef
