#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace ghostreef {

// A changed dive has another signature, so its stars go unless `was` names the old one.

/// The dive's signature, if this version of it has been won, alone or by a crew.
std::optional<std::string> signature_if_won(PackDive const& dive, DiveProgress const& progress);

/// Asks whether to keep the stars, if any dive of `pack` no longer has the signature that `won`
/// gives for its index. `then` follows either way.
Next offer_to_keep_stars(Pack const& pack, std::map<int, std::string> won, Folders const& folders,
                         Next const& then = stay());

/// Calls `save`, which may write over a map, and makes that offer for the dives on the map.
Next save_and_offer_stars(Path const& map_file, std::function<Next()> const& save,
                          Folders const& folders, DiveProgress& progress);

} // namespace ghostreef
