#pragma once

#include "ghostreef/store/io/files.hpp"

#include <functional>
#include <map>
#include <vector>

namespace ghostreef {

using NamedBytes = std::map<std::string, std::string>;

/// For a list that was sorted by giving each item a key, which is then worked out only once.
template <class Pairs>
auto second_of_each(Pairs const& pairs) {
    std::vector<typename Pairs::value_type::second_type> items;
    items.reserve(pairs.size());
    for (auto const& [key, item] : pairs) items.push_back(item);
    return items;
}

/// Exact, for storing. What is shown goes through `shown`.
std::string path_to_utf8(Path const& path);

// Each follows links, and is false for a path that cannot be looked at.
bool path_exists(Path const& path);
bool is_file(Path const& path);
bool is_folder(Path const& path);
bool is_same_file(Path const& one, Path const& other);

bool holds_bytes(Path const& file, std::string const& bytes);

/// For a file that does no harm if it stays, and may never have been there.
void try_remove(Path const& file);

/// The file that `path` stands for once all links are followed, whether or not it exists.
Path link_target(Path const& path);

/// As many as can be listed, in no order.
std::vector<Path> entries_in(Path const& folder);

/// The ordinary files with that extension in a folder, which need not exist.
std::vector<Path> newest_first(Path const& folder, Path const& extension);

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
