#include "archive/folder_listing.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "io/file_names.hpp"
#include "packs/pack_source.hpp"

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

/// Without what another system would take for a folder or a drive.
std::string portable_name(Path const& file) {
    std::string name = printable(composed(path_to_utf8(file.filename())));
    std::ranges::replace(name, '\\', '_');
    if (name.find(':') == 1) name[1] = '_';
    return name;
}

class UserFileLister {
public:
    UserFileLister(Path const& top, Folders const& folders) : folders_(folders), files_{top} {}

    IncomingFiles list() {
        to_list_.push_back({files_.source, ""});
        while (!to_list_.empty()) {
            Folder const folder = std::move(to_list_.back());
            to_list_.pop_back();
            std::error_code error;
            for (std::filesystem::directory_iterator entry{folder.path, error};
                 !error && entry != std::filesystem::directory_iterator{}; entry.increment(error))
                add(entry->path(), folder.prefix);
            if (error)
                throw UserError{tr("cannot read {}: {}", shown(folder.path), in_words(error))};
        }
        std::ranges::sort(files_.entries, {}, &PackEntry::name);
        return std::move(files_);
    }

private:
    struct Folder {
        Path path;
        std::string prefix;
    };

    /// Installed under ~/.local, the shipped folder is the user's own.
    [[nodiscard]] bool is_shipped(Path const& path) const {
        return path == folders_.assets() || path == folders_.shipped / "bots" ||
               path == expedition_folder(folders_);
    }

    /// Whether it is a link back to a folder that it lies in.
    [[nodiscard]] static bool leads_in_a_circle(Path const& folder) {
        std::error_code error;
        if (!std::filesystem::is_symlink(folder, error)) return false;
        for (Path above = folder; above.has_relative_path();) {
            above = above.parent_path();
            if (is_same_file(above, folder)) return true;
        }
        return false;
    }

    void add(Path const& path, std::string const& prefix) {
        std::string const part = portable_name(path);
        std::string const name = prefix + part;
        if (is_left_out(part) || name == archive_manifest_name || is_shipped(path)) return;
        check_entry_count(names_.size() + 2, archive_limits); // With this one and the manifest.
        std::error_code no_file;
        std::uint64_t const size = std::filesystem::file_size(path, no_file);
        if (part.size() > longest_archive_name || !names_.insert(name).second) {
            files_.warnings.push_back(tr("{} is left out: give it a plainer name", name));
        } else if (is_folder(path) && !leads_in_a_circle(path)) {
            to_list_.push_back({path, name + '/'});
        } else if (no_file) {
            files_.warnings.push_back(tr("{} is left out: it is not an ordinary file", name));
        } else if (!is_pack_path(path) || !starts_as_archive(path)) {
            add_to_unpacked_size(bytes_, size, archive_limits);
            auto const read = [copy = path] { return read_whole_file(copy, archive_limits.bytes); };
            files_.entries.push_back({.name = name, .size = size, .read = read});
        }
    }

    Folders const& folders_;
    IncomingFiles files_;
    std::vector<Folder> to_list_;
    std::set<std::string> names_;
    std::uint64_t bytes_ = 0;
};

} // namespace

bool is_left_out(std::string_view name) {
    std::string const small = ascii_lowercase(std::string{name});
    return is_clutter(name) || small.ends_with(".lock") || small == "thumbs.db" ||
           small == "desktop.ini";
}

bool starts_as_archive(Path const& file) {
    constexpr std::size_t first_name_at = 30;
    std::string const head = read_file(file, first_name_at + archive_manifest_name.size());
    return head.starts_with("PK\3\4") && head.find(archive_manifest_name) == first_name_at;
}

IncomingFiles list_user_files(Path const& folder, Folders const& folders) {
    return UserFileLister{folder, folders}.list();
}

} // namespace ghostreef
