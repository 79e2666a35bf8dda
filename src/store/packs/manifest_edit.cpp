#include "packs/manifest_edit.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "io/disk.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr std::string_view dive_tables = "dive";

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

} // namespace

Path file_in_folder(PackFiles const& files, std::string_view name) {
    std::optional<Path> file = files.file_on_disk(name);
    if (!file) throw UserError{tr("A zip cannot be changed. Edit a copy of it.")};
    return *std::move(file);
}

ManifestEdit::ManifestEdit(Pack const& pack) : file_(manifest_file_of(pack.path)) {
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

void ManifestEdit::set_values(PackManifest const& values) {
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

void ManifestEdit::swap_dives(int first, int second) {
    list_dives();
    text_.swap_tables(dive_tables, first, second);
    std::swap(values_.dives[first], values_.dives[second]);
}

void ManifestEdit::remove_dive(int index) {
    list_dives();
    text_.remove_table(dive_tables, index);
    values_.dives.erase(values_.dives.begin() + index);
}

void ManifestEdit::save() const {
    std::string const bytes = text_.bytes();
    refuse_mistakes(read_manifest(bytes));
    write_user_file(file_, FileKind::manifest, bytes);
}

void ManifestEdit::list_dives() {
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

void ManifestEdit::write_dive(int index, DiveEntry const& before, DiveEntry const& after) {
    TomlText::Table const table{dive_tables, index};
    write_change(text_, table, "map", before.map, after.map);
    write_change(text_, table, "zone", before.zone, after.zone);
    write_change(text_, table, "rules", before.rules, after.rules);
    write_change(text_, table, "level", before.level, after.level);
    write_change(text_, table, "lives", before.lives, after.lives);
    write_change(text_, table, "par_seconds", before.par_seconds, after.par_seconds);
    write_change(text_, table, "was", before.was, after.was);
    write_change(text_, table, "seed", before.seed, after.seed);
}

} // namespace ghostreef
