#include "ghostreef/store/packs/pack_files.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "packs/pack_source.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace ghostreef {
namespace {

std::vector<PackEntry> list_pack(Path const& pack) {
    std::error_code error;
    std::filesystem::file_status const status = std::filesystem::status(pack, error);
    if (std::filesystem::is_directory(status)) return list_pack_folder(pack);
    if (std::filesystem::is_regular_file(status)) return list_zip(pack, pack_limits);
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

std::string_view shared_folder(std::vector<std::string_view> const& names) {
    std::string_view shared = names.empty() ? "" : folder_part(names.front());
    for (std::string_view const name : names)
        shared =
            folder_part(shared.substr(0, std::ranges::mismatch(shared, name).in1 - shared.begin()));
    return shared;
}

std::string_view without_ending(std::string_view name) {
    return name.substr(0, name.rfind('.'));
}

constexpr std::array<std::string_view, 6> paperwork_words{"readme",  "read me", "license",
                                                          "licence", "copying", "credits"};

bool is_dive_name(std::string_view key) {
    return is_map_name(key) &&
           std::ranges::count(paperwork_words, without_ending(file_part(key))) == 0;
}

/// Also `LICENSE-MIT` and `README.vi.md`.
bool is_paperwork(std::string_view key) {
    return std::ranges::any_of(
        paperwork_words, [key](std::string_view word) { return file_part(key).starts_with(word); });
}

std::string advice_on_names() {
    return tr("the names of the pack's files are not UTF-8; give them plain letters without "
              "accents, or zip them with a program that writes UTF-8, such as the pack editor");
}

} // namespace

PackFiles::PackFiles(Path const& pack) {
    std::map<std::string, std::string> spellings;
    for (PackEntry& entry : list_pack(pack)) {
        std::string const name = name_within_pack(entry.name);
        if (lies_in_clutter(name)) continue;
        std::string const key = folded(name);
        if (spellings.try_emplace(key, entry.name).first->second != entry.name)
            clashes_.push_back(name);
        files_.push_back({name, key, std::move(entry)});
    }
    // Of two entries with one name the later counts, as it would if the zip were unpacked.
    std::ranges::reverse(files_);
    std::ranges::stable_sort(files_, {}, &File::name);
    auto const is_same = [](File const& one, File const& other) {
        if (one.name != other.name) return false;
        if (!one.entry.has_utf8_name && one.entry.name != other.entry.name)
            throw UserError{tr("two files read as '{}': {}", one.name, advice_on_names())};
        return true;
    };
    files_.erase(std::ranges::unique(files_, is_same).begin(), files_.end());
    drop_top_folder();
}

std::vector<std::string> PackFiles::maps() const {
    std::vector<std::pair<std::string, std::string>> keyed;
    for (File const& file : files_) {
        if (is_dive_name(file.key))
            keyed.emplace_back(natural_key(without_ending(file.name)), file.name);
    }
    std::ranges::sort(keyed);
    return second_of_each(keyed);
}

std::vector<std::string> PackFiles::toml_files() const {
    return names_where(
        [](std::string_view key) { return is_toml_name(key) && key != manifest_name; });
}

std::vector<std::string> PackFiles::others() const {
    return names_where([](std::string_view key) {
        return !is_map_name(key) && !is_toml_name(key) && !is_paperwork(key);
    });
}

std::vector<std::string> PackFiles::paperwork() const {
    return names_where(is_paperwork);
}

std::vector<std::string> PackFiles::names_where(bool (*is_wanted)(std::string_view key)) const {
    std::vector<std::string> names;
    for (File const& file : files_) {
        if (is_wanted(file.key)) names.push_back(file.name);
    }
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
    if (file.entry.size > most_pack_file_bytes) {
        throw UserError{
            tr("'{}' is larger than the limit of {} MiB", file.name, most_pack_file_bytes >> 20U)};
    }
    return file.entry.read();
}

std::string PackFiles::read_if_possible(std::string_view name) const {
    try {
        return read(name);
    } catch (UserError const&) {
        return {};
    }
}

bool PackFiles::has_utf8_name(std::string_view name) const {
    auto const file = std::ranges::find(files_, name, &File::name);
    return file == files_.end() || file->entry.has_utf8_name;
}

std::optional<Path> PackFiles::file_on_disk(std::string_view name) const {
    return find(name).entry.file_on_disk;
}

PackFiles::File const& PackFiles::find(std::string_view name) const {
    std::string const wanted = name_within_pack(name);
    std::string const key = folded(wanted);
    auto found = std::ranges::find(files_, wanted, &File::name);
    if (found == files_.end()) found = std::ranges::find(files_, key, &File::key);

    if (found != files_.end() && found->entry.is_ordinary) return *found;

    File const* alike = nullptr;
    for (File const& file : files_) {
        if (!file.entry.is_ordinary && (key == file.key || key.starts_with(file.key + '/'))) {
            throw UserError{tr("'{}' is a link or a device, which could lead outside the "
                               "pack; put the file itself there",
                               file.name)};
        }
        if (without_ending(file_part(file.key)) == without_ending(file_part(key))) alike = &file;
    }
    auto const is_garbled = [](File const& file) { return !file.entry.has_utf8_name; };
    if (alike == nullptr && std::ranges::any_of(files_, is_garbled))
        throw UserError{tr("'{}' cannot be found, since {}", printable(name), advice_on_names())};
    if (alike == nullptr) throw UserError{tr("there is no file '{}' in the pack", printable(name))};
    throw UserError{
        tr("there is no file '{}' in the pack; did you mean '{}'?", printable(name), alike->name)};
}

/// The folder of its `pack.toml`, or else the deepest that holds all its maps and TOML files.
std::string PackFiles::top_folder() const {
    std::vector<std::string_view> manifests;
    std::vector<std::string_view> others;
    for (File const& file : files_) {
        if (file_part(file.key) == manifest_name) {
            manifests.push_back(file.name);
        } else if (is_dive_name(file.key) || is_toml_name(file.key)) {
            others.push_back(file.name);
        }
    }
    std::string_view const top = shared_folder(manifests.empty() ? others : manifests);
    if (manifests.size() > 1 && std::ranges::count(manifests, top, folder_part) == 0) {
        constexpr std::size_t most_named = 4;
        manifests.resize(std::min(manifests.size(), most_named));
        throw UserError{tr("it holds several packs, with '{}'; open each of their folders by "
                           "itself, after unpacking a zip",
                           fmt::join(manifests, "', '"))};
    }
    return std::string{top};
}

void PackFiles::drop_top_folder() {
    std::string const top = top_folder();
    std::vector<File> outside;
    for (File& file : std::exchange(files_, {})) {
        if (!file.name.starts_with(top)) {
            outside.push_back(std::move(file));
            continue;
        }
        file.key = folded(file.name.erase(0, top.size()));
        files_.push_back(std::move(file));
    }
    for (File const& file : outside) {
        std::string const name{file_part(file.name)};
        if (is_dive_name(file.key) || is_toml_name(file.key)) {
            left_out_.push_back(file.name);
        } else if (is_paperwork(file.key) && !contains(name)) {
            // A licence above the maps is theirs.
            files_.push_back({name, folded(name), file.entry});
        }
    }
}

} // namespace ghostreef
