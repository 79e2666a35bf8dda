#include "ghostreef/maze/routing/route_table.hpp"

#include <limits>

namespace ghostreef {

int most_tiles_filled_at_once() {
    return std::numeric_limits<int>::max();
}

} // namespace ghostreef
