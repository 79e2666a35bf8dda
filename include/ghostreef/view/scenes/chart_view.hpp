#pragma once

#include "ghostreef/view/render/stage.hpp"
#include "ghostreef/view/scenes/chart_route.hpp"

#include <cstdint>

namespace ghostreef {

enum class Sky : std::uint8_t { night, dawn };

/// Draws on a chart that has been scrolled. It works in real pixels, so that all moves as one.
class ChartView {
public:
    enum class Mark : std::uint8_t { locked, broken, open, won };

    /// `ship` is where on the stage the route begins.
    ChartView(Stage const& stage, ChartRoute const& route, ChartPlace ship)
        : stage_(stage), route_(route), ship_(ship) {}

    /// The sky, the ship and the canyon, over the whole canvas. In `scenery/canyon.cpp`.
    void draw_sea(Sky sky) const;

    /// A string of pearls as far as `reached`, and of faint ones below.
    void draw_route(double reached) const;
    void draw_titles() const;
    void draw_stop(int stop, Mark mark, int stars, bool chosen) const;

    void sprite(Sprite const& sprite, ChartPlace place, int cell, int alpha = 255) const;

    /// Whether anything at this depth can be seen.
    [[nodiscard]] bool shows(double depth) const;

private:
    [[nodiscard]] Point pixel_of(ChartPlace place) const;

    Stage const& stage_;
    ChartRoute const& route_;
    ChartPlace ship_;
};

} // namespace ghostreef
