#pragma once

#include "ghostreef/maze/routing/routes.hpp"
#include "ghostreef/mazegen/drop.hpp"

#include <optional>
#include <string>

namespace ghostreef {

// What the `solve` commands print with `--json`. Programs rely on these names.

std::string route_json(MazeRoute const& route);
std::string drop_json(std::optional<DropPlan> const& plan);

} // namespace ghostreef
