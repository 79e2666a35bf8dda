#include "io/keep_copy.hpp"

#include "ghostreef/store/io/free_name.hpp"
#include "io/file_names.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// The same for `Cove.txt`, `cove-2.txt` and `cove-2-2.txt`.
std::string unnumbered_name(Path const& path) {
    std::string stem = path_to_utf8(path.stem());
    for (std::size_t dash = stem.find_last_not_of("0123456789");
         dash != std::string::npos && stem[dash] == '-'; dash = stem.find_last_not_of("0123456789"))
        stem.erase(dash);
    return folded(stem + path_to_utf8(path.extension()));
}

KeptCopy place_for_copy(Path const& wanted, std::function<bool(Path const&)> const& is_same) {
    if (is_same(wanted)) return {wanted, false};
    Path const free = free_path(wanted);
    if (free != wanted) {
        std::string const name = unnumbered_name(wanted);
        for (Path const& other : entries_in(wanted.parent_path())) {
            if (unnumbered_name(other) == name && is_same(other)) return {other, false};
        }
    }
    return {free, true};
}

} // namespace

KeptCopy keep_file(Path const& wanted, std::string const& bytes) {
    KeptCopy copy =
        place_for_copy(wanted, [&](Path const& file) { return holds_bytes(file, bytes); });
    if (copy.is_new) {
        make_folder_of(copy.path);
        write_atomically(copy.path, bytes);
    }
    return copy;
}

KeptCopy keep_folder(Path const& wanted, NamedBytes const& files) {
    KeptCopy copy = place_for_copy(wanted, [&](Path const& folder) {
        return std::ranges::all_of(files, [&](auto const& file) {
            return holds_bytes(as_spelled_on_disk(folder / path_from_utf8(file.first)),
                               file.second);
        });
    });
    if (copy.is_new) write_new_folder(copy.path, files);
    return copy;
}

} // namespace ghostreef
