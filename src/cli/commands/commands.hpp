#pragma once

#include "command.hpp"

namespace ghostreef {

// Each command has a file of its own.

void add_play(Command& parent);
void add_sim(Command& parent);
void add_arena(Command& parent);
void add_check(Command& parent);
void add_render(Command& parent);
void add_edit(Command& parent);
void add_replay(Command& parent);
void add_bottle(Command& parent);
void add_files(Command& parent);
void add_generate(Command& parent);
void add_solve(Command& parent);

} // namespace ghostreef
