#include "ghostreef/store/maps/map_document.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool takes_new_maps(Path const& folder) {
    if (!path_exists(folder)) return true; // Saving will make it.
    try {
        check_writable(free_path(folder / "map.txt"), FileKind::map);
        return true;
    } catch (UserError const&) {
        return false;
    }
}

/// Those that are about how the file is written, and so are gone once the map is apart from it.
std::vector<Problem> problems_of_file(CheckedMap const& read) {
    std::vector<Problem> const in_map = check_map(read.maze.map).problems;
    // The advice after the cause may depend on how the file is written.
    auto const cause = [](Problem const& problem) {
        return problem.message.substr(0, problem.message.find(';'));
    };
    std::vector<Problem> own = read.problems;
    std::erase_if(own, [&](Problem const& problem) {
        return std::ranges::count(in_map, cause(problem), cause) > 0;
    });
    return own;
}

} // namespace

bool is_editable(CheckedMap const& read) {
    return read.maze.width() > 0 && first_error_in(problems_of_file(read)) == nullptr;
}

MapDocument::MapDocument(Folders folders, std::optional<Path> file)
    : folders_(std::move(folders)), file_(std::move(file)), signature_(signature_of_bytes("")),
      map_(starter_map()) {
    if (!file_) return;
    map_.name = shown(file_->stem());
    if (!path_exists(*file_)) return;
    bytes_ = read_file(*file_, max_map_bytes);
    signature_ = signature_of_bytes(bytes_);
    if (bytes_.find_first_not_of(" \t\r\n") == std::string::npos) return;

    CheckedMap const read = read_map(bytes_, map_.name);
    if (!is_editable(read)) {
        FileError const cause = map_error(read, *file_);
        auto const advised = [](std::string_view problems) {
            return tr("{}\nMend this in a text editor first, so that nothing in the file is lost.",
                      problems);
        };
        throw FileError{advised(cause.what()), advised(cause.for_window())};
    }
    map_ = read.maze.map;
    file_warnings_ = problems_of_file(read);
}

bool MapDocument::changed_on_disk() const {
    return file_ && is_file(*file_) &&
           signature_of_bytes(read_file(*file_, max_map_bytes)) != signature_;
}

MapDocument::Saved MapDocument::save(Map const& map) {
    if (!file_) return {save_copy(map)};
    Path const file = *file_;
    try {
        write(map, file);
        return {file};
    } catch (UserError const& error) {
        return {save_copy(map), error.what()};
    }
}

Path MapDocument::save_copy(Map const& map) {
    Path file = free_path(folders_.in_user_folder("maps") /
                          path_from_utf8(file_stem_for(map.name) + ".txt"));
    write(map, file);
    return file;
}

Path MapDocument::home() const {
    if (!file_) return folders_.in_user_folder("maps");
    std::error_code error;
    Path const folder = std::filesystem::absolute(*file_, error).parent_path();
    bool const is_shipped = is_same_file(folder, folders_.shipped_maps()) ||
                            is_same_file(folder, folders_.shipped_maps() / "nightmare");
    return !is_shipped && takes_new_maps(folder) ? folder : folders_.in_user_folder("maps");
}

Path MapDocument::file_called(std::string name) const {
    // These are refused on some system, and a map may travel to any.
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    if (name.empty() || name.front() == '.' || name.find_first_of(forbidden) != std::string::npos) {
        throw UserError{tr(
            "Give the file a name that does not start with a dot, and has none of {}", forbidden)};
    }
    if (ascii_lowercase(name).ends_with(".txt")) name.resize(name.rfind('.'));
    return as_spelled_on_disk(home() / path_from_utf8(unlike_a_device(name) + ".txt"));
}

void MapDocument::save_as(Map map, Path const& file) {
    bool const is_unnamed = map.name == (file_ ? shown(file_->stem()) : starter_map().name);
    std::string const stem = shown(file.stem());
    if (is_unnamed && stem != file_stem_for(map.name)) map.name = stem;
    write(map, file);
}

std::string MapDocument::text_for(Map const& map, Path const& file) const {
    if (bytes_.empty()) return write_map(map);
    // Read afresh, since a name that came from the old file's name must now be written down.
    std::string text = rewrite_map(bytes_, read_map(bytes_, shown(file.stem())).maze.map, map);
    if (bytes_.starts_with(byte_order_mark)) text.insert(0, byte_order_mark);
    if (bytes_.find('\r') == std::string::npos) return text;
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 2)
        text.insert(at, 1, '\r');
    return text;
}

void MapDocument::write(Map const& map, Path const& file) {
    std::string text = text_for(map, file);
    CheckedMap const read = read_map(text);
    if (read.maze.map.cells != map.cells) {
        throw UserError{tr("The map is not saved: its top row would be read as a title. Put a wall "
                           "or a dot in that row.")};
    }
    write_with_folder(file, FileKind::map, text);
    bytes_ = std::move(text);
    signature_ = signature_of_bytes(bytes_);
    file_ = file;
    map_ = map;
    file_warnings_ = problems_of_file(read);
}

} // namespace ghostreef
