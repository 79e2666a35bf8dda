#pragma once

#include "ghostreef/store/folders.hpp"

#include <string>

namespace ghostreef {

/// A name is only ever text, so nothing but its letters and digits goes into a file's name.
std::string file_stem_for(std::string const& name);

/// Gives a map another name, and its file one to match that is still free. Returns that file.
Path rename_map(Path const& file, std::string const& name, Folders const& folders);

/// Moves a map to `deleted` in the user's folder, from where it can be fetched back. Returns its
/// place there.
Path delete_map(Path const& file, Folders const& folders);

/// The same for a listed pack other than the Expedition. Of a linked folder only the link moves.
Path delete_pack(Path const& pack, Folders const& folders);

} // namespace ghostreef
