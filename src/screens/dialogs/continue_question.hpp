#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"

namespace ghostreef {

/// What to ask before a saved dive goes on, if its stars would not count or it has all three.
/// The game must have been played through.
std::optional<Ask> ask_before_continuing(ContinueGame const& game, Folders const& folders,
                                         DiveProgress const& progress);

} // namespace ghostreef
