#pragma once

#include "ghostreef/store/io/files.hpp"

#include <functional>
#include <map>
#include <vector>

namespace ghostreef {

using NamedBytes = std::map<std::string, std::string>;

/// Exact, for storing. What is shown goes through `shown`.
std::string path_to_utf8(Path const& path);

/// The file that `path` stands for once all links are followed, whether or not it exists.
Path link_target(Path const& path);

/// As many as can be listed, in no order.
std::vector<Path> entries_in(Path const& folder);

void make_folder_of(Path const& file);

/// Throws a `UserError` unless `path` is free or an ordinary file, in a folder that takes new
/// files.
void check_replaceable(Path const& path);

/// As `write_atomically`. `approve` sees the new file under its temporary name, and may throw a
/// `UserError` to keep the old one.
void replace_file(Path const& path, std::string_view bytes,
                  std::function<void(Path const& temporary)> const& approve);

/// A new folder with these files, by their paths in it. It appears whole or not at all.
void write_new_folder(Path const& folder, NamedBytes const& files);

} // namespace ghostreef
