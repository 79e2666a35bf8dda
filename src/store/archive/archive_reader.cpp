#include "ghostreef/store/archive/archive.hpp"

#include "archive/folder_listing.hpp"
#include "ghostreef/base/json.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "io/file_names.hpp"
#include "packs/pack_source.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

constexpr std::size_t longest_archive_path = 1000;

/// With `/` and composed accents. None for a file that is left out.
std::optional<std::string> name_in_archive(PackEntry const& entry) {
    auto const outside = [&] {
        return UserError{tr("'{}' leads outside your files", printable(entry.name))};
    };
    auto const too_long = [&] {
        return UserError{tr("the name '{}…' is too long", printable(entry.name.substr(0, 40)))};
    };
    std::optional<std::string> const within = path_within(entry.name);
    if (!within || within->empty()) throw outside();
    std::string name = printable(composed(*within));
    if (name.size() > longest_archive_path) throw too_long();
    for (std::size_t start = 0; start < name.size();) {
        std::string const part = name.substr(start, name.find('/', start) - start);
        if (is_left_out(part)) return std::nullopt;
        if (!path_within(part)) throw outside(); // Windows would take `c:x` for a drive.
        if (part.size() > longest_archive_name) throw too_long();
        start += part.size() + 1;
    }
    if (!entry.is_ordinary)
        throw UserError{tr("'{}' is a link, which could lead outside your files", name)};
    return name;
}

bool is_archive_manifest(PackEntry const& entry) {
    return entry.name.substr(entry.name.find_last_of("/\\") + 1) == archive_manifest_name;
}

void check_archive_manifest(PackEntry const& manifest) {
    std::string bytes = manifest.read();
    try {
        if (text_in(parse_versioned(std::move(bytes), archive_version), "kind") != archive_kind)
            throw Damaged{tr("it is another kind of file")};
    } catch (Damaged const& damage) {
        throw UserError{tr("'{}' is damaged: {}", manifest.name, damage.what())};
    }
}

/// Two files with one name, or a file with that of a folder, cannot both be unpacked.
void refuse_double_names(std::vector<PackEntry> const& entries) {
    std::set<std::string> names;
    auto const twice = [](std::string const& name) {
        return UserError{tr("it has '{}' twice", name)};
    };
    for (PackEntry const& entry : entries) {
        if (!names.insert(entry.name).second) throw twice(entry.name);
    }
    for (std::string const& name : names) {
        auto const inside = names.lower_bound(name + '/');
        if (inside != names.end() && inside->starts_with(name + '/')) throw twice(name);
    }
}

IncomingFiles files_in_archive(Path const& zip) {
    std::vector<PackEntry> entries;
    for (PackEntry& entry : list_zip(zip, archive_limits)) {
        if (std::optional<std::string> name = name_in_archive(entry)) {
            entry.name = *std::move(name);
            entries.push_back(std::move(entry));
        }
    }
    refuse_double_names(entries);

    // A person who zips it again may put a folder round it.
    auto const manifest = std::ranges::min_element(entries, {}, [](PackEntry const& entry) {
        return is_archive_manifest(entry) ? entry.name.size() : std::string::npos;
    });
    if (manifest == entries.end() || !is_archive_manifest(*manifest)) {
        throw UserError{
            tr("it has no {}, so it is no zip of a player's files", archive_manifest_name)};
    }
    check_archive_manifest(*manifest);
    std::string const top = manifest->name.substr(0, manifest->name.rfind('/') + 1);

    IncomingFiles files{zip};
    for (PackEntry& entry : entries) {
        if (!entry.name.starts_with(top)) {
            files.warnings.push_back(tr("{} is left out: it lies outside {}", entry.name, top));
        } else if (entry.name.erase(0, top.size()) != archive_manifest_name) {
            files.entries.push_back(std::move(entry));
        }
    }
    return files;
}

} // namespace

bool is_archive(Path const& file) {
    try {
        return is_file(file) && read_file(file, 2).starts_with("PK") &&
               (starts_as_archive(file) ||
                std::ranges::any_of(list_zip(file, archive_limits), is_archive_manifest));
    } catch (UserError const&) {
        return false; // Whatever it is then opened as names the cause.
    }
}

IncomingFiles open_archive(Path const& zip) {
    try {
        return files_in_archive(zip);
    } catch (UserError const& cause) {
        throw nothing_imported(zip, cause);
    }
}

} // namespace ghostreef
