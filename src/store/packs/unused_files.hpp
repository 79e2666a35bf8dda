#pragma once

#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"

namespace ghostreef {

// Files of a pack that their maker may believe to count, and that do not.

/// Throws a `UserError` if there is no `pack.toml`, but a file that was meant to be it.
void refuse_misnamed_manifest(PackFiles const& files);

/// A warning for each such file, up to a few.
std::vector<std::string> unused_files_in(PackFiles const& files, PackManifest const& manifest);

/// A warning of a bottle that no dive takes for its maker's run, as after a change to its map.
std::optional<std::string> unused_run_in(PackFiles const& files, Pack const& pack);

} // namespace ghostreef
