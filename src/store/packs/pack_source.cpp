#include "packs/pack_source.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

namespace ghostreef {

std::vector<PackEntry> list_pack_folder(Path const& folder) {
    namespace fs = std::filesystem;
    using Walk = fs::recursive_directory_iterator; // It follows no link.
    std::vector<PackEntry> entries;
    std::uint64_t count = 0;
    std::uint64_t unpacked = 0;
    std::error_code error;
    for (Walk walk{folder, fs::directory_options::skip_permission_denied, error};
         !error && walk != Walk{}; walk.increment(error)) {
        check_entry_count(++count, pack_limits);
        Path const& file = walk->path();
        if (is_clutter(path_to_utf8(file.filename()))) {
            walk.disable_recursion_pending();
            continue;
        }
        std::error_code gone;
        fs::file_status const status = walk->symlink_status(gone);
        bool const is_ordinary = fs::is_regular_file(status);
        std::uint64_t const size = is_ordinary ? walk->file_size(gone) : 0;
        if (gone || fs::is_directory(status)) continue;
        add_to_unpacked_size(unpacked, size, pack_limits);
        std::string const name = path_to_utf8(file.lexically_relative(folder));
        auto const read = [copy = file] { return read_whole_file(copy, most_pack_file_bytes); };
        entries.push_back({name, size, is_ordinary, is_utf8(name), read, file});
    }
    if (error) throw UserError{tr("it cannot be read: {}", in_words(error))};
    return entries;
}

void check_entry_count(std::uint64_t count, SizeLimits limits) {
    if (count > limits.entries) {
        throw UserError{
            tr("it has more than the limit of {} entries (files and folders)", limits.entries)};
    }
}

void add_to_unpacked_size(std::uint64_t& total, std::uint64_t size, SizeLimits limits) {
    if (size > limits.bytes - total) {
        throw UserError{tr("unpacked, it is larger than the limit of {} MiB", limits.bytes >> 20U)};
    }
    total += size;
}

bool is_clutter(std::string_view name) {
    return name.starts_with('.') || ascii_lowercase(std::string{name}) == "__macosx";
}

} // namespace ghostreef
