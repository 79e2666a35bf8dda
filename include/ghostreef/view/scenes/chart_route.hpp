#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <span>
#include <string>
#include <vector>

namespace ghostreef {

/// A place on a chart, in the stage's units from the ship at the surface.
struct ChartPlace {
    double x = 0;
    double depth = 0;
};

/// The winding way down a chart: from the ship, by a stop for each dive, to the clam on the sea
/// bed.
class ChartRoute {
public:
    struct Stop {
        std::string zone;
        Water water = Water::reef;
        Rgb color;
    };

    /// Stops that lie in the same water and rock. A long zone is several.
    struct Stretch {
        std::string title; ///< Only where a zone begins.
        int first_stop = 0;
        int top = 0;
        Water water = Water::reef;
        Rgb color;
    };

    /// There must be a stop.
    explicit ChartRoute(std::span<Stop const> stops);

    /// The clam is the stop after the last dive.
    [[nodiscard]] int clam() const { return static_cast<int>(depths_.size()) - 1; }
    [[nodiscard]] ChartPlace place_of(int stop) const { return at_depth(depths_[stop]); }
    [[nodiscard]] ChartPlace at_depth(double depth) const;
    [[nodiscard]] ChartPlace title_place(Stretch const& stretch) const;
    [[nodiscard]] int sea_bed() const { return depths_.back() + 34; }

    [[nodiscard]] std::vector<Stretch> const& stretches() const { return stretches_; }
    [[nodiscard]] int stretch_at(double depth) const;

private:
    int step_; ///< How much deeper each stop is.
    std::vector<int> depths_;
    std::vector<Stretch> stretches_;
};

} // namespace ghostreef
