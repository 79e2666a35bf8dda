#pragma once

#include "ghostreef/store/io/files.hpp"
#include "ghostreef/store/rules/ghost_pictures.hpp"
#include "io/toml_fields.hpp"

namespace ghostreef {

/// Of a ghost's `picture` key.
GhostPicture read_picture(Field const& name, PictureFinder const& find);

/// Its average, made bright enough to show on dark water.
Rgb color_of_picture(GhostPicture const& picture);

/// Looks in that folder and below it. As in a pack, a file's name may be in any letter case.
PictureFinder pictures_in(Path const& folder);

} // namespace ghostreef
