#pragma once

#include "ghostreef/game/step.hpp"

namespace ghostreef {

/// A ghost has caught one of a crew. It lies where it is, and if the other does too a life is lost.
void disable(Life& life, Player& submarine, Role caught_by, Events& events);

/// The other's touch saves a disabled submarine, once no deadly ghost lies on it. Otherwise its
/// time runs on, and at the end a life is lost.
void tend_disabled(Life& life, Maze const& maze, Events& events);

} // namespace ghostreef
