#pragma once

#include "context.hpp"
#include "widgets/map_list.hpp"

#include <string>

namespace ghostreef {

// How files reach the player and the game, with or without a folder that the player can open.

/// Says where a new file is to be found. Where that is out of reach, it is downloaded and removed.
std::string hand_over(Path const& file, Host const& host);

/// A file of the player's, by its whole path only if that is of use.
std::string shown_place(Path const& file, Host const& host);

std::string fate_of_deleted(Path const& file, Host const& host);

// A row for a host that has a picker.
MenuItem picking_item(Host const& host);
MapListScreen::Entry picking_entry();

} // namespace ghostreef
