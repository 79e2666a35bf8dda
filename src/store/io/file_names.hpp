#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// Sorts as people count, `a2` before `a10`, and in any letter case.
std::string natural_key(std::string_view name);

/// Whether a file of this name is taken for a map.
bool is_map_name(std::string_view name);
bool is_toml_name(std::string_view name);
bool is_png_name(std::string_view name);

/// With each accent joined to its letter. macOS stores them apart, and people type them as one.
std::string composed(std::string_view name);

/// Composed and in small letters.
std::string folded(std::string_view name);

/// A relative path with `/` between its parts and no `.` or `..` among them. None if it is absolute
/// on any system, or leads above its start.
std::optional<std::string> path_within(std::string_view path);

/// On Windows `nul.txt` is a device, where a map would be lost. Such a name is made longer.
std::string unlike_a_device(std::string name);

} // namespace ghostreef
