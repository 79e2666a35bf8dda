#include "ghostreef/store/pack_shelf.hpp"

#include "file_names.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/change_stamp.hpp"
#include "ghostreef/store/kept_file.hpp"
#include "ghostreef/store/pack.hpp"
#include "ghostreef/store/pack_files.hpp"
#include "ghostreef/words/tr.hpp"
#include "pack_source.hpp"
#include "replace_file.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace ghostreef {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 1> no_packs_in_maps{"nightmare"};
constexpr std::array<std::string_view, 7> no_packs_in_user_folder{
    "maps", "assets", "replays", "saved", "recovery", "deleted", "exports"};

bool is_same_file(Path const& one, Path const& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing);
}

/// One that is refused is listed too, so that the player learns why.
bool is_worth_listing(Path const& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return is_pack_path(path);
    try {
        PackFiles const files{path};
        return files.contains(manifest_name) || !files.maps().empty();
    } catch (UserError const&) {
        return true;
    }
}

void add_packs_in(Path const& folder, std::span<std::string_view const> others,
                  std::vector<Path>& packs) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        Path const& path = entry->path();
        std::string const name = shown(path.filename());
        if (is_clutter(name) || std::ranges::count(others, name) > 0 || !is_worth_listing(path))
            continue;
        // Installed under ~/.local, the shipped folder is the user's own.
        if (std::ranges::none_of(packs, [&](Path const& pack) { return is_same_file(pack, path); }))
            packs.push_back(path);
    }
}

bool holds_bytes(Path const& file, std::string const& bytes) {
    std::error_code no_file;
    return fs::file_size(file, no_file) == bytes.size() && read_file(file, bytes.size()) == bytes;
}

using FolderBytes = std::map<std::string, std::string>;

FolderBytes bytes_in_folder(Path const& folder) {
    std::unique_ptr<PackSource> const source = open_pack_folder(folder);
    FolderBytes files;
    for (std::size_t index = 0; PackSource::Entry const& entry : source->entries()) {
        if (entry.is_ordinary) files[entry.name] = source->read(index);
        ++index;
    }
    return files;
}

bool holds_files(Path const& folder, FolderBytes const& files) {
    try {
        return bytes_in_folder(folder) == files;
    } catch (UserError const&) {
        return false;
    }
}

Path copy_folder(Path const& folder, Path const& copy, std::vector<Path> const& listed) {
    FolderBytes const files = bytes_in_folder(folder);
    for (Path const& known : listed) {
        if (holds_files(known, files)) return known;
    }
    for (auto const& [name, bytes] : files) {
        Path const file = copy / path_from_utf8(name);
        make_folder_of(file);
        write_atomically(file, bytes);
    }
    return copy;
}

/// A link, so that later edits count, or a copy where links cannot be made, as on Windows.
Path shelve_folder(Path const& folder, Path const& shelf, std::vector<Path> const& listed) {
    std::error_code error;
    Path const target = fs::canonical(folder, error);
    Path const link = unused_path(shelf / target.filename());
    make_folder_of(link);
    if (error) throw UserError{tr("cannot write {}: {}", shown(link), in_words(error))};
    fs::create_directory_symlink(target, link, error);
    return error ? copy_folder(target, link, listed) : link;
}

} // namespace

Path expedition_folder(Folders const& folders) {
    return folders.shipped_maps() / "expedition";
}

bool is_pack_path(Path const& path) {
    std::error_code error;
    return fs::is_directory(path, error) || ascii_lowercase(shown(path.extension())) == ".zip";
}

std::vector<Path> list_packs(Folders const& folders) {
    std::vector<Path> packs;
    add_packs_in(folders.shipped_maps(), no_packs_in_maps, packs);
    if (!folders.user.empty()) {
        add_packs_in(folders.user / "maps", no_packs_in_maps, packs);
        add_packs_in(folders.user, no_packs_in_user_folder, packs);
    }
    std::ranges::stable_sort(packs, {}, [&](Path const& pack) {
        return std::pair{pack != expedition_folder(folders), natural_key(shown(pack.filename()))};
    });
    return packs;
}

std::optional<Path> known_pack(std::string_view name, Folders const& folders) {
    std::string const wanted = folded(name);
    std::vector<Path> const packs = list_packs(folders);
    for (Path const& pack : packs) {
        std::string const file = folded(shown(pack.filename()));
        if (file == wanted || file == wanted + ".zip") return pack;
    }
    for (Path const& pack : packs) {
        if (folded(pack_name(pack)) == wanted) return pack;
    }
    return std::nullopt;
}

Path find_pack(std::string_view name_or_path, Folders const& folders) {
    Path path = path_from_utf8(name_or_path);
    std::error_code error;
    if (fs::exists(path, error)) {
        bool const is_manifest = folded(shown(path.filename())) == manifest_name;
        if (!is_manifest) return path;
        return path.has_parent_path() ? path.parent_path() : ".";
    }
    if (std::optional<Path> const known = known_pack(name_or_path, folders)) return *known;

    std::vector<std::string> files;
    for (Path const& pack : list_packs(folders)) files.push_back(shown(pack.filename()));
    if (files.empty()) throw UserError{tr("there is no pack, folder or zip '{}'", shown(path))};
    std::vector<std::string_view> const names(files.begin(), files.end());
    throw UserError{tr("there is no pack, folder or zip '{}'; the nearest known pack is '{}'",
                       shown(path), nearest_word(shown(path), names))};
}

Path shelve_pack(Path const& pack, Folders const& folders) {
    std::vector<Path> const listed = list_packs(folders);
    for (Path const& known : listed) {
        if (is_same_file(known, pack)) return known;
    }
    if (Pack const read = load_pack(pack, folders); read.dives.empty())
        throw UserError{describe_problems(read.problems, pack)};
    Path const shelf = folders.in_user_folder("maps");
    std::error_code error;
    if (fs::is_directory(pack, error)) return shelve_folder(pack, shelf, listed);

    std::string const bytes = read_whole_file(pack, most_pack_bytes);
    for (Path const& known : listed) {
        if (holds_bytes(known, bytes)) return known;
    }
    Path copy = unused_path(shelf / (pack.stem() += ".zip"));
    make_folder_of(copy);
    write_atomically(copy, bytes);
    return copy;
}

std::string pack_stamp(Path const& pack) {
    Hasher hasher;
    auto const add = [&](Path const& file) {
        std::error_code gone;
        hasher.add(path_to_utf8(file));
        hasher.add_all(fs::file_size(file, gone), change_stamp(file));
    };
    try {
        std::error_code error;
        if (fs::is_directory(pack, error)) {
            std::unique_ptr<PackSource> const folder = open_pack_folder(pack);
            for (std::size_t entry = 0; entry < folder->entries().size(); ++entry)
                add(folder->file_on_disk(entry).value_or(pack));
        } else {
            add(pack);
        }
    } catch (UserError const& refusal) {
        hasher.add(std::string_view{refusal.what()});
    }
    return hasher.hex();
}

} // namespace ghostreef
