#include "ghostreef/store/pack_document.hpp"

#include "ghostreef/maze/draft.hpp"
#include "ghostreef/maze/map_writer.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/kept_file.hpp"
#include "ghostreef/store/map_filing.hpp"
#include "ghostreef/store/pack_files.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/store/user_file.hpp"
#include "ghostreef/words/tr.hpp"
#include "manifest_text.hpp"
#include "replace_file.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

Path file_in_folder(PackFiles const& files, std::string_view name) {
    std::optional<Path> file = files.file_on_disk(name);
    if (!file) throw UserError{tr("A zip cannot be changed. Edit a copy of it.")};
    return *std::move(file);
}

/// Where `pack.toml` is or would be. That is below `folder` if all files lie in one subfolder.
Path manifest_file_of(Path const& folder) {
    PackFiles const files{folder};
    if (files.contains(manifest_name)) return file_in_folder(files, manifest_name);
    std::vector<std::string> const maps = files.maps();
    if (maps.empty()) return folder / manifest_name;
    Path top = file_in_folder(files, maps.front()).parent_path();
    for (auto depth = std::ranges::count(maps.front(), '/'); depth > 0; --depth)
        top = top.parent_path();
    return top / manifest_name;
}

void refuse_mistakes(CheckedManifest const& manifest) {
    std::vector<Problem> problems = manifest.problems;
    for (CheckedManifest::Table const& table : manifest.tables)
        problems.insert(problems.end(), table.problems.begin(), table.problems.end());
    if (problems.empty()) return;
    throw UserError{tr("{}\nMend this in a text editor first, so that nothing in the "
                       "file is lost.",
                       describe(problems.front(), std::string{manifest_name}))};
}

/// It goes on in the zone, and under the terms, of the dive before it.
void append_dive(PackManifest& values, std::string map) {
    DiveEntry dive = values.dives.empty() ? DiveEntry{} : values.dives.back();
    dive.map = std::move(map);
    dive.par_seconds.reset();
    values.dives.push_back(std::move(dive));
}

} // namespace

PackDocument::PackDocument(Folders folders, Path const& folder)
    : folders_(std::move(folders)), pack_(load_pack(folder, folders_)) {}

void PackDocument::read_again() {
    pack_ = load_pack(pack_.path, folders_);
}

void PackDocument::change(std::function<void(PackManifest&)> const& edit) {
    ManifestText text = current_text();
    PackManifest values = read_manifest(text.bytes()).values;
    edit(values);
    text.set_values(values);
    save(text);
}

Path PackDocument::add_new_dive(std::string const& name) {
    if (name.empty()) throw UserError{tr("A dive needs a name.")};
    Map map = starter_map();
    map.name = name;
    return add_map(path_from_utf8(file_stem_for(name) + ".txt"), write_map(map));
}

void PackDocument::add_dive(Path const& map_file) {
    PackFiles const files{pack_.path};
    for (std::string const& name : files.maps()) {
        if (files.file_on_disk(name) == map_file) {
            change([&](PackManifest& values) { append_dive(values, name); });
            return;
        }
    }
    add_map(map_file.filename(), read_whole_file(map_file, max_map_bytes));
}

void PackDocument::swap_dives(int first, int second) {
    ManifestText text = current_text();
    text.swap_dives(first, second);
    save(text);
}

void PackDocument::remove_dive(int index) {
    std::optional<Path> const file = pack_.dives[index].file;
    ManifestText text = current_text();
    text.remove_dive(index);
    // A pack that lists no dive plays every map in its folder, so the map cannot stay.
    bool const is_only_use = std::ranges::count(pack_.dives, file, &PackDive::file) == 1;
    save(text);
    if (file && is_only_use) delete_map(*file, folders_);
    read_again();
}

std::vector<Path> PackDocument::spare_maps() const {
    PackFiles const files{pack_.path};
    std::vector<Path> spare;
    for (std::string const& name : files.maps()) {
        Path const file = file_in_folder(files, name);
        if (std::ranges::count(pack_.dives, std::optional{file}, &PackDive::file) == 0)
            spare.push_back(file);
    }
    return spare;
}

std::vector<std::string> PackDocument::rules_on_offer() const {
    std::vector<std::string> own;
    std::error_code unreadable;
    for (auto const& entry : std::filesystem::directory_iterator{
             manifest_file_of(pack_.path).parent_path(), unreadable}) {
        std::string const name = path_to_utf8(entry.path().filename());
        std::string const lower = ascii_lowercase(name);
        if (lower.ends_with(".toml") && lower != manifest_name && !name.starts_with('.'))
            own.push_back(name);
    }
    std::ranges::sort(own);
    own.insert(own.begin(), shipped_rules.begin(), shipped_rules.end());
    return own;
}

ManifestText PackDocument::current_text() const {
    Path const file = manifest_file_of(pack_.path);
    std::error_code error;
    std::string const bytes =
        std::filesystem::exists(file, error) ? read_whole_file(file, most_pack_file_bytes) : "";
    CheckedManifest on_disk = read_manifest(bytes);
    refuse_mistakes(on_disk);

    std::vector<DiveEntry> const known = pack_.manifest().dives;
    if (on_disk.values.dives.empty()) on_disk.values.dives = known;
    if (!std::ranges::equal(on_disk.values.dives, known, {}, &DiveEntry::map, &DiveEntry::map))
        throw UserError{
            tr("Another program has just changed the dives. Look again, then try again.")};
    ManifestText text{bytes};
    text.set_values(on_disk.values);
    return text;
}

void PackDocument::save(ManifestText const& text) {
    std::string const bytes = text.bytes();
    refuse_mistakes(read_manifest(bytes));
    write_user_file(manifest_file_of(pack_.path), FileKind::manifest, bytes);
    read_again();
}

Path PackDocument::add_map(Path const& wanted_name, std::string const& bytes) {
    Path file = unused_path(manifest_file_of(pack_.path).parent_path() / wanted_name);
    // The map is written only once pack.toml is known to take the change.
    change([&](PackManifest& values) {
        write_user_file(file, FileKind::map, bytes);
        append_dive(values, path_to_utf8(file.filename()));
    });
    return file;
}

} // namespace ghostreef
