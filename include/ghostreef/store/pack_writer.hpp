#pragma once

#include "ghostreef/store/pack.hpp"

#include <string>

namespace ghostreef {

// These return what they made, and throw a `UserError` if they cannot.

/// An empty pack, as a new folder in the user's `maps`.
Path make_pack(std::string const& name, Folders const& folders);

/// A new folder there with the files that a pack uses, for one that cannot be changed in place.
Path copy_pack(Pack const& pack, Folders const& folders);

/// A zip in the user's `exports` with the files that a pack uses. Every dive must be sound.
Path export_pack(Pack const& pack, Folders const& folders);

} // namespace ghostreef
