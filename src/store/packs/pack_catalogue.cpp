#include "ghostreef/store/packs/pack_catalogue.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/change_stamp.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "packs/pack_source.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace ghostreef {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 1> no_packs_in_maps{"nightmare"};
constexpr std::array<std::string_view, 11> no_packs_in_user_folder{
    "maps",     "assets",  "bots",    "rules",   "replays", "saved",
    "recovery", "deleted", "exports", "bottles", "clips"};

/// How many folders above a map its pack is looked for.
constexpr int deepest_map = 4;

/// One that is refused is listed too, so that the player learns why.
bool is_worth_listing(Path const& path) {
    if (!is_folder(path)) return is_pack_path(path);
    if (path_exists(path / manifest_name)) return true;
    try {
        PackFiles const files{path};
        return files.contains(manifest_name) || !files.maps().empty();
    } catch (UserError const&) {
        return true;
    }
}

void add_packs_in(Path const& folder, std::span<std::string_view const> others,
                  std::vector<Path>& packs) {
    for (Path const& path : entries_in(folder)) {
        std::string const name = folded(shown(path.filename()));
        if (!is_clutter(name) && std::ranges::count(others, name) == 0 && is_worth_listing(path))
            packs.push_back(path);
    }
}

NamedBytes bytes_in_folder(Path const& folder) {
    NamedBytes files;
    for (PackEntry const& entry : list_pack_folder(folder)) {
        if (entry.is_ordinary) files[entry.name] = entry.read();
    }
    return files;
}

bool holds_files(Path const& folder, NamedBytes const& files) {
    try {
        return bytes_in_folder(folder) == files;
    } catch (UserError const&) {
        return false;
    }
}

Path copy_folder(Path const& folder, Path const& copy, std::vector<Path> const& listed) {
    NamedBytes const files = bytes_in_folder(folder);
    for (Path const& known : listed) {
        if (holds_files(known, files)) return known;
    }
    write_new_folder(copy, files);
    return copy;
}

/// A link, so that later edits count, or a copy where links cannot be made, as on Windows.
Path install_folder(Path const& folder, Folders const& folders, std::vector<Path> const& listed) {
    std::error_code error;
    Path const target = fs::canonical(folder, error);
    Path const link = free_pack_path(path_to_utf8(target.filename()), folders);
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
    return is_folder(path) || ascii_lowercase(shown(path.extension())) == ".zip";
}

bool is_own_folder(std::string_view name) {
    constexpr std::string_view maps = "maps/";
    return name.starts_with(maps)
               ? std::ranges::count(no_packs_in_maps, name.substr(maps.size())) > 0
               : std::ranges::count(no_packs_in_user_folder, name) > 0;
}

void refuse_own_folder(Path const& folder, Folders const& folders) {
    auto const is_one_in = [&](Path const& parent, std::span<std::string_view const> names) {
        return std::ranges::any_of(
            names, [&](std::string_view name) { return is_same_file(folder, parent / name); });
    };
    for (Path const& top : {folders.user, folders.shipped}) {
        if (!top.empty() && (is_same_file(folder, top) || is_one_in(top, no_packs_in_user_folder) ||
                             is_one_in(top / "maps", no_packs_in_maps)))
            throw UserError{tr("{} is a folder of the game's own, and no pack", shown(folder))};
    }
}

Path free_pack_path(std::string const& name, Folders const& folders) {
    return free_path(folders.in_user_folder("maps") /
                         path_from_utf8(is_clutter(name) ? "pack" + name : name),
                     {no_packs_in_maps.begin(), no_packs_in_maps.end()});
}

std::vector<Path> list_packs(Folders const& folders) {
    std::vector<Path> found;
    add_packs_in(folders.shipped_maps(), no_packs_in_maps, found);
    if (!folders.user.empty()) {
        add_packs_in(folders.user / "maps", no_packs_in_maps, found);
        add_packs_in(folders.user, no_packs_in_user_folder, found);
    }

    // Installed under ~/.local, the shipped folder is the user's own.
    std::set<Path> seen;
    std::multimap<std::string, Path> by_name;
    for (Path const& pack : found) {
        std::error_code error;
        Path const real = fs::canonical(pack, error);
        if (seen.insert(error ? pack : real).second)
            by_name.emplace(
                pack == expedition_folder(folders) ? "" : natural_key(shown(pack.filename())),
                pack);
    }
    return second_of_each(by_name);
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
    if (path_exists(path)) {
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

Path install_pack(Path const& pack, Folders const& folders) {
    std::vector<Path> const listed = list_packs(folders);
    for (Path const& known : listed) {
        if (is_same_file(known, pack)) return known;
    }
    refuse_own_folder(pack, folders);
    if (Pack const read = load_pack(pack, folders); read.dives.empty())
        throw pack_error(read.problems, pack);
    if (is_folder(pack)) return install_folder(pack, folders, listed);

    std::string const bytes = read_whole_file(pack, most_pack_bytes);
    for (Path const& known : listed) {
        if (holds_bytes(known, bytes)) return known;
    }
    Path copy = free_pack_path(path_to_utf8(pack.stem()) + ".zip", folders);
    make_folder_of(copy);
    write_atomically(copy, bytes);
    return copy;
}

std::optional<Path> pack_folder_of(Path const& file, Folders const& folders) {
    std::vector<Path> const listed = list_packs(folders);
    std::error_code error;
    Path folder = fs::canonical(file, error).parent_path();
    for (int depth = 0; !error && depth < deepest_map; ++depth, folder = folder.parent_path()) {
        auto const is_it = [&](Path const& pack) { return is_same_file(pack, folder); };
        if (path_exists(folder / manifest_name) || std::ranges::any_of(listed, is_it))
            return folder;
    }
    return std::nullopt;
}

std::optional<DivePlace> find_dive(GameSetup dive, Folders const& folders) {
    if (dive.dive() == nullptr) return std::nullopt;
    dive.set_seating(Seating::alone);
    std::string const id = dive_id(dive);
    // Its own pack is looked in first, but may have been renamed.
    std::vector<Path> packs = list_packs(folders);
    std::ranges::stable_partition(
        packs, [name = dive.dive()->pack](Path const& path) { return pack_name(path) == name; });
    for (Path const& path : packs) {
        Pack const pack = load_pack(path, folders);
        std::optional<DivePlace> best;
        for (int index = 0; index < std::ssize(pack.dives); ++index) {
            std::optional<GameSetup> const& other = pack.dives[index].setup;
            if (!other) continue;
            DivePlace place{path, pack.name, index, other->seed, dive_id(*other) != id};
            if (place.is_revised && std::ranges::count(earlier_dive_ids(*other), id) == 0) continue;
            if (!place.is_revised && place.seed == dive.seed) return place;
            if (!best || (best->is_revised && !place.is_revised)) best = std::move(place);
        }
        if (best) return best;
    }
    return std::nullopt;
}

std::optional<PlayTerms> DiveFinder::terms_for(Path const& map_file) {
    std::error_code error;
    Path const file = fs::canonical(map_file, error);
    Path folder = file.parent_path();
    for (int depth = 0; !error && depth < deepest_map; ++depth, folder = folder.parent_path()) {
        if (!path_exists(folder / manifest_name)) continue;
        if (!packs_.contains(folder)) packs_.emplace(folder, load_pack(folder, folders_));
        for (PackDive const& dive : packs_.at(folder).dives) {
            if (dive.file == file) return dive.terms;
        }
    }
    return std::nullopt;
}

std::string pack_stamp(Path const& pack) {
    Hasher hasher;
    auto const add = [&](Path const& file) {
        std::error_code gone;
        hasher.add(path_to_utf8(file));
        hasher.add_all(fs::file_size(file, gone), change_stamp(file));
    };
    try {
        if (is_folder(pack)) {
            for (PackEntry const& entry : list_pack_folder(pack))
                add(entry.file_on_disk.value_or(pack));
        } else {
            add(pack);
        }
    } catch (UserError const& refusal) {
        hasher.add(std::string_view{refusal.what()});
    }
    return hasher.hex();
}

} // namespace ghostreef
