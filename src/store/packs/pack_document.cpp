#include "ghostreef/store/packs/pack_document.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "packs/manifest_edit.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// It goes on in the zone, and under the terms, of the dive before it.
void append_dive(PackManifest& values, std::string const& map) {
    DiveEntry dive = values.dives.empty() ? DiveEntry{} : values.dives.back();
    dive.map = map;
    dive.par_seconds.reset();
    dive.was.clear();
    values.dives.push_back(std::move(dive));
}

/// By their paths from its folder. None if the rules are broken.
NamedBytes pictures_beside(Path const& rules_file) {
    try {
        NamedBytes files;
        for (auto const& [name, png] : pictures_of(*load_rules_file(rules_file).values))
            files[path_within(name).value_or(name)] = png;
        return files;
    } catch (UserError const&) {
        return {};
    }
}

/// Removes a file that was copied with these pictures, and the folder that they then got.
void remove_copy(Path const& file, NamedBytes const& pictures) {
    try_remove(file);
    for (auto const& [name, png] : pictures) {
        Path const picture = path_from_utf8(name);
        // A folder that holds anything else stays.
        for (Path part = picture; !part.empty(); part = part.parent_path())
            try_remove(file.parent_path() / part);
        try_remove(file.parent_path());
    }
}

} // namespace

PackDocument::PackDocument(Folders folders, Path const& folder)
    : folders_(std::move(folders)), pack_(load_pack(folder, folders_)) {}

void PackDocument::read_again() {
    pack_ = load_pack(pack_.path, folders_);
}

std::optional<int> PackDocument::find_dive(DiveEntry const& entry, int index) const {
    std::vector<int> on_its_map;
    std::vector<int> alike;
    for (int at = 0; at < std::ssize(pack_.dives); ++at) {
        if (pack_.dives[at].entry.map == entry.map) on_its_map.push_back(at);
        if (pack_.dives[at].entry == entry) alike.push_back(at);
    }
    if (std::ranges::count(alike, index) > 0) return index;
    if (!alike.empty()) return alike.front();
    return on_its_map.size() == 1 ? std::optional{on_its_map.front()} : std::nullopt;
}

void PackDocument::change(std::function<void(PackManifest&)> const& edit) {
    ManifestEdit manifest{pack_};
    PackManifest values = manifest.values();
    edit(values);
    manifest.set_values(values);
    save(manifest);
}

Path PackDocument::add_new_dive(std::string const& name) {
    if (name.empty()) throw UserError{tr("A dive needs a name.")};
    Map map = starter_map();
    map.name = name;
    return add_file(path_from_utf8(file_stem_for(name) + ".txt"), write_map(map), append_dive);
}

void PackDocument::add_dive(Path const& map_file) {
    PackFiles const files{pack_.path};
    for (std::string const& name : files.maps()) {
        if (files.file_on_disk(name) == map_file) {
            change([&](PackManifest& values) { append_dive(values, name); });
            return;
        }
    }
    std::string const bytes = read_whole_file(map_file, max_map_bytes);
    if (CheckedMap const read = read_map(bytes); !is_a_map(read)) throw map_error(read, map_file);
    add_file(map_file.filename(), bytes, append_dive);
}

void PackDocument::add_earlier_version(int index, std::string const& signature) {
    change([&](PackManifest& values) {
        std::vector<std::string>& was = values.dives[index].was;
        if (std::ranges::count(was, signature) > 0) return;
        if (std::ssize(was) == most_earlier_versions) {
            throw UserError{tr("A dive keeps the stars of at most {} earlier versions. Take one "
                               "out of its 'was' in pack.toml first.",
                               most_earlier_versions)};
        }
        was.push_back(signature);
    });
}

void PackDocument::forget_earlier_versions(int index) {
    change([&](PackManifest& values) { values.dives[index].was.clear(); });
}

void PackDocument::swap_dives(int first, int second) {
    ManifestEdit manifest{pack_};
    manifest.swap_dives(first, second);
    save(manifest);
}

void PackDocument::remove_dive(int index) {
    std::optional<Path> const file = pack_.dives[index].file;
    bool const is_map = file && is_a_map(load_map(*file));
    // A pack that lists no dive plays every text file in its folder, so none can stay.
    if (file && !is_map && pack_.dives.size() == 1 && is_map_name(shown(file->filename()))) {
        throw UserError{tr("{} is no map, so it is left where it is. A pack with no other dive "
                           "would list it again: add a dive first.",
                           shown(file->filename()))};
    }
    if (pack_.dives.size() == 1 && !spare_maps().empty())
        throw UserError{
            tr("A pack with no dive would list the other maps in its folder: add a dive first.")};
    bool const is_only_use = std::ranges::count(pack_.dives, file, &PackDive::file) == 1;
    ManifestEdit manifest{pack_};
    manifest.remove_dive(index);
    save(manifest);
    if (file && is_map && is_only_use) delete_map(*file, folders_);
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

void PackDocument::turn_rules(int index, int step) {
    std::vector<RulesOffer> const offers = rules_on_offer();
    std::string const& now = pack_.dives[index].rules_name;
    auto const found =
        now.empty() ? offers.end() : std::ranges::find(offers, now, &RulesOffer::name);
    std::ptrdiff_t const next =
        found == offers.end()
            ? 0
            : (found - offers.begin() + std::ssize(offers) + step) % std::ssize(offers);
    RulesOffer const& offer = offers[next];

    auto const use = [index](PackManifest& values, std::string const& name) {
        values.dives[index].rules = name;
    };
    if (offer.name.empty()) {
        add_file(offer.source.filename(), read_whole_file(offer.source, most_pack_file_bytes), use,
                 pictures_beside(offer.source));
        rules_copies_[offer.source] = composed(pack_.dives[index].entry.rules);
    } else {
        change([&](PackManifest& values) { use(values, offer.name); });
    }
    remove_unused_copies();
}

std::vector<PackDocument::RulesOffer> PackDocument::rules_on_offer() const {
    std::vector<RulesOffer> offers;
    offers.reserve(shipped_rules.size());
    for (std::string_view const name : shipped_rules) offers.push_back({std::string{name}});

    PackFiles const files{pack_.path};
    std::vector<std::string> in_pack;
    for (std::string const& name : files.toml_files()) {
        auto const is_it = [&](auto const& copy) { return copy.second == name; };
        if (std::ranges::any_of(rules_copies_, is_it)) continue;
        offers.push_back({name});
        in_pack.push_back(files.read_if_possible(name));
    }
    for (Path const& source : list_own_rules(folders_)) {
        if (auto const copy = rules_copies_.find(source); copy != rules_copies_.end()) {
            offers.push_back({copy->second, source});
        } else if (std::ranges::count(in_pack, read_file(source, most_pack_file_bytes)) == 0) {
            offers.push_back({"", source});
        }
    }
    return offers;
}

void PackDocument::remove_unused_copies() {
    PackFiles const files{pack_.path};
    std::erase_if(rules_copies_, [&](auto const& copy) {
        auto const& [source, name] = copy;
        if (std::ranges::count(pack_.dives, name, &PackDive::rules_name) > 0) return false;
        // One that has been edited since is the pack's own from now on.
        if (!files.contains(name) || !path_exists(source)) return true;
        Path const file = file_in_folder(files, name);
        NamedBytes const pictures = pictures_beside(source);
        if (files.read(name) == read_file(source, most_pack_file_bytes) &&
            pictures_beside(file) == pictures)
            remove_copy(file, pictures);
        return true;
    });
}

void PackDocument::save(ManifestEdit const& edit) {
    edit.save();
    read_again();
}

Path PackDocument::add_file(Path const& wanted_name, std::string_view bytes,
                            std::function<void(PackManifest&, std::string const& name)> const& use,
                            NamedBytes const& pictures) {
    ManifestEdit manifest{pack_};
    PackManifest values = manifest.values();
    // A dive whose file is missing would take the new one for its own.
    std::vector<std::string> named{std::string{manifest_name}};
    for (DiveEntry const& dive : values.dives) {
        named.push_back(path_within(dive.map).value_or(""));
        named.push_back(path_within(dive.rules).value_or(""));
        named.push_back(dive.rules + ".toml");
    }
    Path const top = manifest.file().parent_path();
    Path const name = path_from_utf8(shown(wanted_name));
    Path file = pictures.empty() ? free_path(top / name, named)
                                 : free_path(top / name.stem(), named) / name;
    use(values, pictures.empty()
                    ? path_to_utf8(file.filename())
                    : path_to_utf8(file.parent_path().filename()) + '/' + path_to_utf8(name));
    manifest.set_values(values);

    if (pictures.empty()) {
        write_atomically(file, bytes);
    } else {
        NamedBytes files = pictures;
        files[path_to_utf8(name)] = bytes;
        write_new_folder(file.parent_path(), files);
    }
    try {
        save(manifest);
    } catch (UserError const&) {
        remove_copy(file, pictures);
        throw;
    }
    return file;
}

} // namespace ghostreef
