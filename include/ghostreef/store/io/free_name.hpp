#pragma once

#include "ghostreef/store/io/files.hpp"

#include <string>
#include <vector>

namespace ghostreef {

// Names that differ only in letter case or in the form of their accents count as one, as they do in
// a pack, on Windows and on macOS.

/// `wanted` if nothing in its folder and nothing in `reserved` has its name, or else the same with
/// the first free number before its ending.
Path free_path(Path const& wanted, std::vector<std::string> const& reserved = {});

/// The file that has this name, however it is spelled, or else `path`.
Path as_spelled_on_disk(Path const& path);

} // namespace ghostreef
