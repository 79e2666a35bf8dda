#include "ghostreef/store/maps/map_filing.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "io/keep_copy.hpp"

namespace ghostreef {
namespace {

void refuse_default_map(Path const& file, Folders const& folders) {
    if (is_same_file(file, default_map_file(folders))) {
        throw UserError{tr("{} stays as it is, since the game starts with it. Save a "
                           "copy from the editor to make it your own.",
                           shown(file.filename()))};
    }
}

void move_map_file(Path const& from, Path const& to) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::rename(from, to, error);
    if (error == std::errc::cross_device_link && fs::copy_file(from, to, error) &&
        !fs::remove(from, error))
        try_remove(to);
    if (error) throw UserError{tr("cannot move {}: {}", shown(from), in_words(error))};
}

Path free_path_in_deleted(Path const& name, Folders const& folders) {
    Path path = free_path(folders.in_user_folder("deleted") / name);
    make_folder_of(path);
    return path;
}

Path move_to_deleted(Path const& file, Folders const& folders) {
    Path kept = free_path_in_deleted(file.filename(), folders);
    move_map_file(file, kept);
    return kept;
}

} // namespace

std::string file_stem_for(std::string const& name) {
    constexpr std::size_t longest = 40;
    std::u32string stem;
    for (char32_t const letter : to_utf32(ascii_lowercase(composed(name))).substr(0, longest)) {
        bool const is_accented =
            (letter >= U'À' && letter <= U'ț') || (letter >= U'Ạ' && letter <= U'ỹ');
        if ((letter >= U'a' && letter <= U'z') || (letter >= U'0' && letter <= U'9') ||
            is_accented) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != U'-') {
            stem += U'-';
        }
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    return stem.empty() ? "my-maze" : unlike_a_device(to_utf8(stem));
}

Path rename_map(Path const& file, std::string const& name, Folders const& folders) {
    if (name.empty()) throw UserError{tr("A map needs a name.")};
    refuse_default_map(file, folders);
    MapDocument document{folders, file};
    // Saving would turn to a copy, which is no renaming.
    check_writable(file, FileKind::map);
    Map map = document.map();
    map.name = name;
    Path saved = document.save(map).file;

    Path const wanted = saved.parent_path() / path_from_utf8(file_stem_for(name)) +=
        saved.extension();
    if (as_spelled_on_disk(wanted) == saved) return saved;
    Path renamed = free_path(wanted);
    move_map_file(saved, renamed);
    return renamed;
}

Path keep_in_deleted(Path const& name, std::string_view bytes, Folders const& folders) {
    Path kept = free_path_in_deleted(name, folders);
    write_atomically(kept, bytes);
    return kept;
}

Path save_with_legend(Path const& file, ForeignGrid const& grid, Folders const& folders) {
    Path copy = free_path(folders.in_user_folder("maps") /
                          path_from_utf8(file_stem_for(shown(file.stem())) + ".txt"));
    write_with_folder(copy, FileKind::map, grid.text());
    return copy;
}

Path keep_map(Map const& map, Folders const& folders) {
    std::string const text = write_map(map);
    Path file = folders.in_user_folder("maps") / path_from_utf8(file_stem_for(map.name) + ".txt");
    if (is_file(file) && read_file(file, max_map_bytes) == text) return file;
    file = free_path(file);
    write_with_folder(file, FileKind::map, text);
    return file;
}

Path keep_map_file(Path const& file, Folders const& folders) {
    std::string name = shown(file.filename());
    if (!is_map_name(name)) name = file_stem_for(shown(file.stem())) + ".txt";
    return keep_file(folders.in_user_folder("maps") / path_from_utf8(name),
                     read_whole_file(file, max_map_bytes))
        .path;
}

std::optional<ForeignGrid> foreign_grid_in(Path const& file) {
    if (!is_file(file)) return std::nullopt;
    return ForeignGrid::find(read_file(file, max_map_bytes));
}

Path delete_map(Path const& file, Folders const& folders) {
    refuse_default_map(file, folders);
    return move_to_deleted(file, folders);
}

Path delete_pack(Path const& pack, Folders const& folders) {
    if (pack == expedition_folder(folders))
        throw UserError{tr("The Expedition is part of the game.")};
    refuse_own_folder(pack, folders);
    return move_to_deleted(pack, folders);
}

} // namespace ghostreef
