#pragma once

#include "ghostreef/store/folders.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// Where packs lie.

Path expedition_folder(Folders const& folders);

/// Whether it is a folder or a zip, and so is to be opened as a pack and not as a map.
bool is_pack_path(Path const& path);

/// The Expedition, then the packs in both `maps` folders and in the user's folder by file name.
std::vector<Path> list_packs(Folders const& folders);

/// The listed pack of this name or file name.
std::optional<Path> known_pack(std::string_view name, Folders const& folders);

/// From its path, that of its `pack.toml`, or the name of a known pack. Throws a `UserError`.
Path find_pack(std::string_view name_or_path, Folders const& folders);

/// Makes a pack from elsewhere one of the listed: a zip by a copy in the user's `maps`, a folder by
/// a link there. Returns its path in the list. Throws a `UserError`.
Path shelve_pack(Path const& pack, Folders const& folders);

/// It changes when any file of the pack does, and reads none of them.
std::string pack_stamp(Path const& pack);

} // namespace ghostreef
