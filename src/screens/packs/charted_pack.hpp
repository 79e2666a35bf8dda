#pragma once

#include "echoes/makers_times.hpp"
#include "ghostreef/view/scenes/chart_view.hpp"
#include "packs/pack_standing.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// A pack laid out along a route, with what the player has won in it.
class ChartedPack {
public:
    /// It must have a dive.
    ChartedPack(Pack pack, DiveProgress const& progress);

    [[nodiscard]] Pack const& pack() const { return pack_; }
    [[nodiscard]] ChartRoute const& route() const { return route_; }
    [[nodiscard]] PackStanding const& standing() const { return standing_; }

    /// The clam is open once the last dive is won.
    [[nodiscard]] bool is_open(int stop) const;

    [[nodiscard]] int wins_to_open(int dive) const;

    /// All that stays in its place: the route, the stops, and each ghost where it first wakes.
    void draw(Stage const& stage, ChartView const& view, int chosen, double ticks,
              MakersTimes& makers) const;

private:
    /// It plays the maker's run the first time, so ask only for the dives in view.
    [[nodiscard]] bool has_medal(int dive, MakersTimes& makers) const;

    [[nodiscard]] ChartView::Mark mark_of(int dive) const;
    void draw_newcomer(Stage const& stage, ChartView const& view, int dive, double ticks) const;

    Pack pack_;
    ChartRoute route_;
    PackStanding standing_;
    std::vector<bool> open_;
    std::vector<std::optional<Role>> newcomers_; ///< For each dive.
    std::vector<std::optional<std::int64_t>> best_ticks_;
};

} // namespace ghostreef
