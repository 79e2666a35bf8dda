#pragma once

#include "pacman/blocks/drop.hpp"
#include "pacman/maze/routes.hpp"

#include <optional>
#include <string>

namespace pacman {

// What the `solve` commands print with `--json`. Programs rely on these names.

std::string route_json(int steps, MazeRoute const& route);
std::string drop_json(std::optional<DropPlan> const& plan);

} // namespace pacman
