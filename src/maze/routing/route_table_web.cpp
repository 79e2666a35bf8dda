#include "ghostreef/maze/routing/route_table.hpp"

namespace ghostreef {

int most_tiles_filled_at_once() {
    return 1200; // That takes about 15 ms.
}

} // namespace ghostreef
