#pragma once

#include "ghostreef/i18n/tr.hpp"

#include <string>

namespace ghostreef {

// What a browser's page has to tell the player, for `App::complain`.

inline std::string storage_refused_message() {
    return tr("This browser refuses storage, so nothing is kept after the tab closes. “Your files” "
              "saves it all as a zip.");
}

inline std::string storage_full_message() {
    return tr("The browser's storage is full, so your latest changes are not kept yet.");
}

inline std::string assets_missing_message() {
    return tr("The sounds and sharp pictures could not be downloaded. The game will try again.");
}

} // namespace ghostreef
