#pragma once

#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

// For a page that is one wide pane. An upright window shows all its columns under one another.

/// A strip across the pane, from where the last one ends. What has one column stands in its middle.
struct PageBand {
    int bottom = 0;
    int columns = 1;
};

/// The room for a line in the middle of the pane.
int band_width(Stage const& stage);

/// As it is, if there are no bands.
Stage stacked_bands(Stage const& whole, std::span<PageBand const> bands);
void draw_banded_pane(Stage const& stage, std::span<PageBand const> bands);

} // namespace ghostreef
