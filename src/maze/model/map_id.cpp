#include "ghostreef/maze/model/map_id.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/old_names.hpp"

namespace ghostreef {

std::string map_id(Map const& map) {
    auto const& [name, author, color, ghosts, no_up, fuse, goal, air, light, lamp, fittings, water,
                 note, cells] = map;
    Hasher hasher;
    hasher.add(cells.width());
    std::string tiles;
    for (int index = 0; index < cells.size(); ++index)
        tiles += static_cast<char>(cells[cells.tile(index)]);
    hasher.add(tiles);
    hasher.add(fuse);
    hasher.add(ghosts ? std::ssize(*ghosts) : -1);
    for (std::string const& id : ghosts.value_or(std::vector<std::string>{})) {
        hasher.add(old::ghost_name_for(id));
    }
    for (Tile const tile : no_up) hasher.add(cells.index(tile));
    // A map without these keys keeps the signature that it had in release 1.
    if (goal != Goal{} || air != 0 || light != 0) hasher.add_all(goal.kind, goal.count, air, light);
    if (!lamp.empty()) hasher.add(lamp);
    for (std::string const& id : fittings) hasher.add(id);
    return hasher.hex();
}

} // namespace ghostreef
