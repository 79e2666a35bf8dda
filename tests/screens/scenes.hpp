#pragma once

#include "desk.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// A way into a screen, and on through its pages and dialogs.
struct Scene {
    std::string name;
    Request entrance;
    /// SDL's names of keys, or ticks to wait, such as `Down*3 Return +60`.
    std::string steps;
    std::string settings{}; ///< Lines for `settings.toml`.
    Host host{};
};

/// Between them they show every screen. Later ones find the scores and saves of earlier ones.
/// Nothing of the user's in them has a vowel, so that it is not taken for untranslated English.
std::vector<Scene> scenes_on(Desk& desk);

} // namespace ghostreef
