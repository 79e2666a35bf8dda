#pragma once

#include "ghostreef/maze/import/foreign_grid.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <string>

namespace ghostreef {

/// A name is only ever text, so nothing but its letters and digits goes into a file's name.
std::string file_stem_for(std::string const& name);

/// Gives a map another name, and its file one to match that is still free. Returns that file.
Path rename_map(Path const& file, std::string const& name, Folders const& folders);

/// None for a file whose cells are all known, and for what is no plain file.
std::optional<ForeignGrid> foreign_grid_in(Path const& file);

/// Writes a copy of `file` with the grid's answers to the user's `maps`, and returns it.
Path save_with_legend(Path const& file, ForeignGrid const& grid, Folders const& folders);

/// Writes a map that is in no file to the user's `maps`, unless it is there. Returns its file.
Path keep_map(Map const& map, Folders const& folders);

/// The same for a map file from elsewhere, which is copied as it is.
Path keep_map_file(Path const& file, Folders const& folders);

/// Writes a file to `deleted` in the user's folder, under a name that is free. Returns that file.
Path keep_in_deleted(Path const& name, std::string_view bytes, Folders const& folders);

/// Moves a map to `deleted` in the user's folder, from where it can be fetched back. Returns its
/// place there.
Path delete_map(Path const& file, Folders const& folders);

/// The same for a listed pack other than the Expedition. Of a linked folder only the link moves.
Path delete_pack(Path const& pack, Folders const& folders);

} // namespace ghostreef
