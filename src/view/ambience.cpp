#include "ghostreef/view/ambience.hpp"

namespace ghostreef {

void draw_ambience(Canvas& /*canvas*/, Camera const& /*camera*/, Maze const& /*maze*/,
                   double /*seconds*/) {}

} // namespace ghostreef
