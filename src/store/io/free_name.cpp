#include "ghostreef/store/io/free_name.hpp"

#include "io/disk.hpp"
#include "io/file_names.hpp"

#include <fmt/format.h>

#include <map>

namespace ghostreef {
namespace {

std::string name_key(Path const& path) {
    return folded(path_to_utf8(path.filename()));
}

/// A link counts even if it leads nowhere.
bool is_present(Path const& path) {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

std::map<std::string, Path> names_beside(Path const& path) {
    std::map<std::string, Path> names;
    for (Path const& entry : entries_in(path.has_parent_path() ? path.parent_path() : Path{"."}))
        names.try_emplace(name_key(entry), entry.filename());
    return names;
}

} // namespace

Path free_path(Path const& wanted, std::vector<std::string> const& reserved) {
    std::map<std::string, Path> taken = names_beside(wanted);
    for (std::string const& name : reserved) taken.try_emplace(folded(name));
    Path path = wanted;
    // A folder may let files be made that it does not let be listed.
    for (int number = 2; taken.contains(name_key(path)) || is_present(path); ++number) {
        path = wanted.parent_path() / wanted.stem();
        path += fmt::format("-{}", number);
        path += wanted.extension();
    }
    return path;
}

Path as_spelled_on_disk(Path const& path) {
    if (is_present(path)) return path;
    std::map<std::string, Path> const names = names_beside(path);
    auto const found = names.find(name_key(path));
    return found == names.end() ? path : path.parent_path() / found->second;
}

} // namespace ghostreef
