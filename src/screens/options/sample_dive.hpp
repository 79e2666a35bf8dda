#pragma once

#include "ghostreef/session/junction_assist.hpp"
#include "ghostreef/view/play/game_view.hpp"

#include <optional>

namespace ghostreef {

/// A small game that plays itself for ever, to show what the options do.
class SampleDive {
public:
    explicit SampleDive(RuleSet const& rules);

    /// With `lingers`, it waits at each junction as the assist would.
    void tick(bool lingers);
    void draw(Stage const& stage, Rect area, float blend) const;

private:
    [[nodiscard]] Direction wander(Junction junction);

    GameRun run_;
    State start_;
    GameView view_;
    JunctionAssist assist_;
    Random random_{1};
    Ticks waited_ = 0;
    std::optional<Junction> waiting_at_;
};

} // namespace ghostreef
