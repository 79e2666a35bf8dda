#pragma once

#include "command.hpp"

namespace pacman {

// Each command has a file of its own.

void add_sim(Command& parent);
void add_check(Command& parent);
void add_solve_route(Command& solve);

} // namespace pacman
