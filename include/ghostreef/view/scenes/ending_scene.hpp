#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/view/scenes/chart_view.hpp"

#include <vector>

namespace ghostreef {

/// The way home. The submarine takes the great pearl from its clam, and the ghosts follow its light
/// up the chart to the sunrise. It gathers the stars that lie at the stops on the way.
struct EndingScene {
    static constexpr Ticks pearl_taken = 150;
    static constexpr Ticks sets_off = 260;
    static constexpr Ticks surfaces = 1040;

    ChartRoute route;
    std::vector<int> stars; ///< For each stop but the clam.
    std::vector<Character> cast;

    [[nodiscard]] int stars_gathered(double ticks) const;
    void draw(Stage const& stage, double ticks) const;
};

} // namespace ghostreef
