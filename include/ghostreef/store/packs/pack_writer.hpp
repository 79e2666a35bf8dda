#pragma once

#include "ghostreef/store/packs/pack.hpp"

#include <string>

namespace ghostreef {

// These throw a `UserError` if they cannot do it, and then leave nothing behind.

/// An empty pack, as a new folder in the user's `maps`.
Path make_pack(std::string const& name, Folders const& folders);

/// A new folder there with the files that a pack uses and its paperwork, for one that cannot be
/// changed in place. It is called `name`.
Path copy_pack(Pack const& pack, std::string const& name, Folders const& folders);

/// Where its zip belongs, in the user's `exports`. There may be a file already. Every dive must be
/// sound.
Path export_path(Pack const& pack, Folders const& folders);

/// Writes a zip with the same files as a copy has, over any other pack's.
void export_pack(Pack const& pack, Path const& zip);

} // namespace ghostreef
