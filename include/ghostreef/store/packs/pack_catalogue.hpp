#pragma once

#include "ghostreef/store/packs/pack.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

// Where packs lie.

Path expedition_folder(Folders const& folders);

/// Whether it is a folder or a zip, and so is to be opened as a pack and not as a map.
bool is_pack_path(Path const& path);

/// Whether a path in the user's folder, such as `maps/nightmare`, is one of the game's own folders.
bool is_own_folder(std::string_view name);

/// Throws a `UserError` for a folder in which the game keeps other things, which is never a pack.
void refuse_own_folder(Path const& folder, Folders const& folders);

/// For a new folder or zip in the user's `maps`, with a name under which it will be listed.
Path free_pack_path(std::string const& name, Folders const& folders);

/// The Expedition, then the packs in both `maps` folders and in the user's folder by file name.
std::vector<Path> list_packs(Folders const& folders);

/// The listed pack of this name or file name.
std::optional<Path> known_pack(std::string_view name, Folders const& folders);

/// From its path, that of its `pack.toml`, or the name of a known pack. Throws a `UserError`.
Path find_pack(std::string_view name_or_path, Folders const& folders);

/// Makes a pack from elsewhere one of the listed: a zip by a copy in the user's `maps`, a folder by
/// a link there. Returns its path in the list. Throws a `UserError`.
Path install_pack(Path const& pack, Folders const& folders);

/// The nearest folder round a file that has a `pack.toml` or is a listed pack, with links followed.
std::optional<Path> pack_folder_of(Path const& file, Folders const& folders);

struct DivePlace {
    Path pack;
    std::string pack_name;
    int index = 0;
    std::uint64_t seed = 1;
    bool is_revised = false; ///< The pack has a later version, which keeps this one's stars.
};

/// Where a listed pack has this dive, by its signature.
std::optional<DivePlace> find_dive(GameSetup dive, Folders const& folders);

/// Finds what the maps of folder packs are played under, and reads no pack twice.
class DiveFinder {
public:
    explicit DiveFinder(Folders const& folders) : folders_(folders) {}

    /// Those of the first dive on this map, if a `pack.toml` in or just above its folder has one.
    std::optional<PlayTerms> terms_for(Path const& map_file);

private:
    Folders const& folders_;
    std::map<Path, Pack> packs_;
};

/// It changes when any file of the pack does, and reads none of them.
std::string pack_stamp(Path const& pack);

} // namespace ghostreef
