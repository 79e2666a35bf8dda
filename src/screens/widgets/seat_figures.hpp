#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/game/seating.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>
#include <string>

namespace ghostreef {

/// As "Player 2".
std::string player_name(int seat);

/// Of a game for two.
std::string seating_name(Seating seating);

/// As "Crew: Tour". Alone, it is the title as it is.
std::string title_for(Seating seating, std::string const& title);

/// A ghost in the wheel of the seat that steers it. With no cast there is only the wheel.
void draw_hunter(Stage const& stage, std::span<Character const> cast, int seat, Point centre,
                 int cell, std::int64_t tick, Direction heading = Direction::right);

} // namespace ghostreef
