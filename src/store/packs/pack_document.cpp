#include "ghostreef/store/packs/pack_document.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/toml_text.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr std::string_view dive_tables = "dive";

/// Throws a `UserError` for a zip.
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
    throw UserError{tr("{}\nMend this in a text editor first, so that nothing in the file is lost.",
                       describe_in_window(problems.front(), manifest_name))};
}

std::optional<TomlText::Value> toml_value_of(std::string const& text) {
    return text.empty() ? std::nullopt : std::optional<TomlText::Value>{text};
}

std::optional<TomlText::Value> toml_value_of(std::optional<int> number) {
    return number ? std::optional<TomlText::Value>{std::int64_t{*number}} : std::nullopt;
}

std::optional<TomlText::Value> toml_value_of(std::vector<std::string> const& texts) {
    return texts.empty() ? std::nullopt : std::optional<TomlText::Value>{texts};
}

template <class Value>
void write_change(TomlText& text, TomlText::Table table, std::string_view key, Value const& before,
                  Value const& after) {
    if (before != after) text.set(table, key, toml_value_of(after));
}

/// It goes on in the zone, and under the terms, of the dive before it.
void append_dive(PackManifest& values, std::string const& map) {
    DiveEntry dive = values.dives.empty() ? DiveEntry{} : values.dives.back();
    dive.map = map;
    dive.par_seconds.reset();
    dive.was.clear();
    values.dives.push_back(std::move(dive));
}

} // namespace

/// One change to a folder's `pack.toml`, from reading it afresh to saving it. Any call throws a
/// `UserError` rather than lose something in the file.
class ManifestEdit {
public:
    /// `pack` is as it was last read. The file must still have its dives, in its order.
    explicit ManifestEdit(Pack const& pack) : file_(manifest_file_of(pack.path)) {
        std::string const bytes =
            path_exists(file_) ? read_whole_file(file_, most_pack_file_bytes) : "";
        CheckedManifest on_disk = read_manifest(bytes);
        refuse_mistakes(on_disk);
        text_ = TomlText{bytes};
        values_ = std::move(on_disk.values);
        lists_dives_ = !values_.dives.empty();

        std::vector<DiveEntry> const known = pack.manifest().dives;
        if (!lists_dives_) values_.dives = known;
        if (!std::ranges::equal(values_.dives, known, {}, &DiveEntry::map, &DiveEntry::map))
            throw UserError{
                tr("Another program has just changed the dives. Look again, then try again.")};
    }

    [[nodiscard]] Path const& file() const { return file_; }
    [[nodiscard]] PackManifest const& values() const { return values_; }

    /// Writes those that differ. Dives beyond the last get new tables.
    void set_values(PackManifest const& values) {
        write_change(text_, {}, "name", values_.name, values.name);
        write_change(text_, {}, "author", values_.author, values.author);
        write_change(text_, {}, "ending", values_.ending, values.ending);
        if (values.dives != values_.dives) {
            list_dives();
            for (int index = 0; index < std::ssize(values.dives); ++index) {
                bool const is_new = index >= std::ssize(values_.dives);
                if (is_new) text_.append_table(dive_tables);
                write_dive(index, is_new ? DiveEntry{} : values_.dives[index], values.dives[index]);
            }
        }
        values_ = values;
    }

    void swap_dives(int first, int second) {
        list_dives();
        text_.swap_tables(dive_tables, first, second);
        std::swap(values_.dives[first], values_.dives[second]);
    }

    void remove_dive(int index) {
        list_dives();
        text_.remove_table(dive_tables, index);
        values_.dives.erase(values_.dives.begin() + index);
    }

    void save() const {
        std::string const bytes = text_.bytes();
        refuse_mistakes(read_manifest(bytes));
        write_user_file(file_, FileKind::manifest, bytes);
    }

private:
    /// Gives tables to the dives of a pack that listed none.
    void list_dives() {
        if (std::exchange(lists_dives_, true)) {
            if (text_.count(dive_tables) == std::ssize(values_.dives)) return;
            throw UserError{tr("pack.toml has its dives in one list, which only a text editor can "
                               "change. Give each a [[dive]] table to change them here.")};
        }
        text_.set({}, dive_tables, std::nullopt); // It may be an empty list.
        for (int index = 0; index < std::ssize(values_.dives); ++index) {
            text_.append_table(dive_tables);
            write_dive(index, {}, values_.dives[index]);
        }
    }

    void write_dive(int index, DiveEntry const& before, DiveEntry const& after) {
        TomlText::Table const table{dive_tables, index};
        write_change(text_, table, "map", before.map, after.map);
        write_change(text_, table, "zone", before.zone, after.zone);
        write_change(text_, table, "rules", before.rules, after.rules);
        write_change(text_, table, "level", before.level, after.level);
        write_change(text_, table, "lives", before.lives, after.lives);
        write_change(text_, table, "par_seconds", before.par_seconds, after.par_seconds);
        write_change(text_, table, "was", before.was, after.was);
    }

    Path file_;
    TomlText text_{""};
    PackManifest values_;
    bool lists_dives_ = false;
};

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
        Path const copy = add_file(offer.source.filename(),
                                   read_whole_file(offer.source, most_pack_file_bytes), use);
        rules_copies_[offer.source] = composed(path_to_utf8(copy.filename()));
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
        if (files.contains(name) && path_exists(source) &&
            files.read(name) == read_file(source, most_pack_file_bytes))
            try_remove(file_in_folder(files, name));
        return true;
    });
}

void PackDocument::save(ManifestEdit const& edit) {
    edit.save();
    read_again();
}

Path PackDocument::add_file(
    Path const& wanted_name, std::string_view bytes,
    std::function<void(PackManifest&, std::string const& name)> const& use) {
    ManifestEdit manifest{pack_};
    PackManifest values = manifest.values();
    // A dive whose file is missing would take the new one for its own.
    std::vector<std::string> named{std::string{manifest_name}};
    for (DiveEntry const& dive : values.dives) {
        named.push_back(path_within(dive.map).value_or(""));
        named.push_back(path_within(dive.rules).value_or(""));
        named.push_back(dive.rules + ".toml");
    }
    Path file =
        free_path(manifest.file().parent_path() / path_from_utf8(shown(wanted_name)), named);
    use(values, path_to_utf8(file.filename()));
    manifest.set_values(values);

    write_atomically(file, bytes);
    try {
        save(manifest);
    } catch (UserError const&) {
        try_remove(file);
        throw;
    }
    return file;
}

} // namespace ghostreef
