#pragma once

namespace ghostreef {

/// How many of each a generated reef is to get.
struct ReefTiles {
    int kelp = 0;       ///< Corridors of it.
    int currents = 0;   ///< Likewise.
    int whirlpools = 0; ///< Pairs.
    int buoys = 0;
    int vaults = 0; ///< Corridors with a flare between two gates, and a key for each.
};

} // namespace ghostreef
