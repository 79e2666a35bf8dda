#pragma once

#include "ghostreef/store/archive/merge.hpp"

#include <string_view>

namespace ghostreef {

/// No part of a path in an archive is longer, in bytes. It leaves room for a number.
inline constexpr std::size_t longest_archive_name = 240;

/// Whether a file or folder of this name is a lock, a temporary file, or a system's own.
bool is_left_out(std::string_view name);

/// Whether it begins as the game's own archives do.
bool starts_as_archive(Path const& file);

/// The player's files in a folder, through links too, by names that an archive can hold. Earlier
/// archives are left out. Throws a `UserError` if it cannot be read or is past the limits.
IncomingFiles list_user_files(Path const& folder, Folders const& folders);

} // namespace ghostreef
