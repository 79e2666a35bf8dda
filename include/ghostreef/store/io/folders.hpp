#pragma once

#include "ghostreef/store/io/files.hpp"

namespace ghostreef {

struct Folders {
    Path shipped; ///< Holds `assets` and `maps`.
    Path user;    ///< Holds scores and the player's own maps. Empty if the system offers none.

    [[nodiscard]] Path assets() const { return shipped / "assets"; }
    [[nodiscard]] Path shipped_maps() const { return shipped / "maps"; }

    /// A file or folder in the user's folder. Throws `UserError` if there is no such folder.
    [[nodiscard]] Path in_user_folder(Path const& name) const;
};

/// The folder that holds `assets` and `maps`, for a program that lies in `program_folder`.
Path find_shipped_folder(Path const& program_folder);

/// The game's folder in `data_home`, which is created if need be; or release 1's, for as long as
/// there is no other. Empty if there can be none.
Path find_user_folder(Path const& data_home);

} // namespace ghostreef
