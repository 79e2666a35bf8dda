#include "ghostreef/store/pack_files.hpp"

#include "file_names.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/pack_manifest.hpp"
#include "ghostreef/words/tr.hpp"
#include "pack_source.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

std::unique_ptr<PackSource> open_pack_source(Path const& pack) {
    std::error_code error;
    std::filesystem::file_status const status = std::filesystem::status(pack, error);
    if (std::filesystem::is_directory(status)) return open_pack_folder(pack);
    if (std::filesystem::is_regular_file(status)) return open_pack_zip(pack);
    throw UserError{error ? tr("it cannot be read: {}", in_words(error))
                          : tr("it is neither a folder nor a zip")};
}

std::string name_within_pack(std::string_view name) {
    if (std::ssize(to_utf32(name)) > longest_pack_path) {
        throw UserError{
            tr("a file's name is longer than the limit of {} characters", longest_pack_path)};
    }
    std::optional<std::string> const within = path_within(name);
    if (!within) {
        throw UserError{
            tr("'{}' leads outside the pack, and a pack reads nothing but its own files",
               printable(name))};
    }
    return printable(composed(*within));
}

bool lies_in_clutter(std::string_view name) {
    for (std::size_t slash = 0; slash != std::string_view::npos; name.remove_prefix(slash + 1)) {
        slash = name.find('/');
        if (is_clutter(name.substr(0, slash))) return true;
    }
    return false;
}

/// With the slash after it.
std::string_view folder_part(std::string_view name) {
    return name.substr(0, name.rfind('/') + 1);
}

std::string_view file_part(std::string_view name) {
    return name.substr(folder_part(name).size());
}

std::string_view without_ending(std::string_view name) {
    return name.substr(0, name.rfind('.'));
}

bool is_dive_name(std::string_view key) {
    constexpr std::array<std::string_view, 6> paperwork{"readme",  "read me", "license",
                                                        "licence", "copying", "credits"};
    return is_map_name(key) && std::ranges::count(paperwork, without_ending(file_part(key))) == 0;
}

} // namespace

PackFiles::PackFiles(Path const& pack) : source_(open_pack_source(pack)) {
    for (std::size_t entry = 0; entry < source_->entries().size(); ++entry) {
        std::string const name = name_within_pack(source_->entries()[entry].name);
        if (!lies_in_clutter(name)) files_.push_back({name, folded(name), entry});
    }
    // Of two entries with one name the later counts, as it would if the zip were unpacked.
    std::ranges::reverse(files_);
    std::ranges::stable_sort(files_, {}, &File::name);
    files_.erase(std::ranges::unique(files_, {}, &File::name).begin(), files_.end());
    drop_top_folders();
}

PackFiles::~PackFiles() = default;

std::vector<std::string> PackFiles::maps() const {
    std::vector<std::pair<std::string, std::string>> keyed;
    for (File const& file : files_) {
        if (is_dive_name(file.key))
            keyed.emplace_back(natural_key(without_ending(file.name)), file.name);
    }
    std::ranges::sort(keyed);
    std::vector<std::string> names;
    names.reserve(keyed.size());
    for (auto& [key, name] : keyed) names.push_back(std::move(name));
    return names;
}

bool PackFiles::contains(std::string_view name) const {
    std::optional<std::string> const within = path_within(name);
    return within && std::ranges::count(files_, folded(*within), &File::key) > 0;
}

std::string const& PackFiles::name_of(std::string_view name) const {
    return find(name).name;
}

std::string PackFiles::read(std::string_view name) const {
    File const& file = find(name);
    if (source_->entries()[file.entry].size > most_pack_file_bytes) {
        throw UserError{
            tr("'{}' is larger than the limit of {} MiB", file.name, most_pack_file_bytes >> 20U)};
    }
    return source_->read(file.entry);
}

std::optional<Path> PackFiles::file_on_disk(std::string_view name) const {
    return source_->file_on_disk(find(name).entry);
}

PackFiles::File const& PackFiles::find(std::string_view name) const {
    std::string const wanted = name_within_pack(name);
    std::string const key = folded(wanted);
    auto found = std::ranges::find(files_, wanted, &File::name);
    if (found == files_.end()) found = std::ranges::find(files_, key, &File::key);
    auto const is_ordinary = [this](File const& file) {
        return source_->entries()[file.entry].is_ordinary;
    };
    if (found != files_.end() && is_ordinary(*found)) return *found;

    File const* alike = nullptr;
    for (File const& file : files_) {
        if (!is_ordinary(file) && (key == file.key || key.starts_with(file.key + '/'))) {
            throw UserError{tr("'{}' is a link or a device, which could lead outside the "
                               "pack; put the file itself there",
                               file.name)};
        }
        if (without_ending(file_part(file.key)) == without_ending(file_part(key))) alike = &file;
    }
    if (alike == nullptr) throw UserError{tr("there is no file '{}' in the pack", printable(name))};
    throw UserError{
        tr("there is no file '{}' in the pack; did you mean '{}'?", printable(name), alike->name)};
}

/// The pack starts at the deepest folder that holds all of its maps and its `pack.toml`.
void PackFiles::drop_top_folders() {
    std::optional<std::string> top;
    for (File const& file : files_) {
        if (!is_dive_name(file.key) && file_part(file.key) != manifest_name) continue;
        std::string_view shared = file.name;
        if (top) shared = {shared.begin(), std::ranges::mismatch(shared, *top).in1};
        top = folder_part(shared);
    }
    std::string const prefix = top.value_or("");
    std::erase_if(files_, [&](File const& file) { return !file.name.starts_with(prefix); });
    for (File& file : files_) file.key = folded(file.name.erase(0, prefix.size()));
}

} // namespace ghostreef
