#pragma once

#include "ghostreef/screens/host.hpp"

namespace ghostreef {

/// What the page at this address does for the game.
Host page_host(std::string site);

} // namespace ghostreef
