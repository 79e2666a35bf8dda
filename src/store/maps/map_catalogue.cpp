#include "ghostreef/store/maps/map_catalogue.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"

#include <algorithm>
#include <map>

namespace ghostreef {
namespace {

std::string lowercase(Path const& path) {
    return ascii_lowercase(shown(path));
}

std::string no_such_map(std::string const& wanted, std::vector<Path> const& known) {
    std::vector<std::string> stems;
    stems.reserve(known.size());
    for (Path const& file : known) stems.push_back(shown(file.stem()));
    if (stems.empty()) return tr("there is no map or file '{}'", printable(wanted));
    std::vector<std::string_view> const names(stems.begin(), stems.end());
    return tr("there is no map or file '{}'; the nearest known map is '{}'", printable(wanted),
              nearest_word(wanted, names));
}

std::vector<Path> list_both(Folders const& folders, Path const& subfolder) {
    // Of two with one name the shipped one stays first, so that a name never changes its meaning.
    std::multimap<std::string, Path> by_name;
    auto const add_maps_in = [&](Path const& top) {
        std::vector<Path> files = entries_in(top / subfolder);
        std::ranges::sort(files);
        for (Path const& file : files) {
            if (is_map_name(shown(file.filename())) && is_file(file))
                by_name.emplace(natural_key(shown(file.stem())), file);
        }
    };
    add_maps_in(folders.shipped);
    // Installed under ~/.local, the shipped folder is the user's own.
    if (!folders.user.empty() && !is_same_file(folders.user, folders.shipped))
        add_maps_in(folders.user);
    return second_of_each(by_name);
}

} // namespace

Path default_map_file(Folders const& folders) {
    return folders.shipped_maps() / "reef.txt";
}

std::vector<Path> list_maps(Folders const& folders) {
    return list_both(folders, "maps");
}

std::vector<Path> list_puzzles(Folders const& folders) {
    std::vector<Path> puzzles = list_both(folders, Path{"maps"} / "nightmare");
    for (Path const& file : list_maps(folders)) {
        if (load_map(file).maze.is_puzzle) puzzles.push_back(file);
    }
    return puzzles;
}

Path find_map(std::string_view name_or_path, Folders const& folders) {
    Path path = path_from_utf8(name_or_path);
    if (path_exists(path) && !is_folder(path)) return path;

    std::string const wanted = lowercase(path);
    std::vector<Path> known = list_maps(folders);
    for (Path const& file : list_both(folders, Path{"maps"} / "nightmare")) known.push_back(file);
    for (Path const& file : known) {
        if (lowercase(file.stem()) == wanted || lowercase(file.filename()) == wanted) return file;
    }
    if (is_folder(path)) {
        throw UserError{tr("{} is a folder; name a map file in it", shown(path))};
    }
    for (Path const& file : known) {
        if (ascii_lowercase(load_map(file).maze.map.name) == wanted) return file;
    }
    throw UserError{no_such_map(shown(path), known)};
}

CheckedMap load_map(Path const& file, CastIds const& cast) {
    try {
        return read_map(read_file(file, max_map_bytes), shown(file.stem()), cast);
    } catch (UserError const& error) {
        CheckedMap unread;
        unread.maze.map.name = shown(file.stem());
        unread.problems.push_back({Severity::error, {}, error.what()});
        return unread;
    }
}

std::string describe_problems(CheckedMap const& checked, Path const& file) {
    std::string text;
    for (Problem const& problem : checked.problems) {
        text += (text.empty() ? "" : "\n") + describe(problem, shown(file));
    }
    return text;
}

FileError map_error(CheckedMap const& checked, Path const& file) {
    std::string for_window = shown(file.filename());
    for (Problem const& problem : checked.problems) {
        if (problem.severity == Severity::error) for_window += '\n' + describe_in_window(problem);
    }
    return {describe_problems(checked, file), for_window};
}

Maze load_sound_maze(Path const& file, CastIds const& cast) {
    CheckedMap checked = load_map(file, cast);
    if (!checked.ok()) throw map_error(checked, file);
    return std::move(checked.maze);
}

Maze load_puzzle(Path const& file) {
    Maze maze = load_sound_maze(file);
    if (!maze.is_puzzle) throw UserError{tr("{} is no puzzle; give it an exit 'E'", shown(file))};
    return maze;
}

bool is_playable(CheckedMap const& checked) {
    return checked.ok() && !checked.maze.is_puzzle;
}

ModePtr mode_for(ModeKind const& kind, std::optional<Maze> chosen, Folders const& folders,
                 CastIds const& cast) {
    if (chosen) return new_mode(kind, single_mode(*std::move(chosen))->maps());
    if (kind.maps == MapSource::generated) return new_mode(kind);
    std::vector<Map> maps;
    for (Path const& file : list_maps(folders)) {
        CheckedMap checked = load_map(file, cast);
        if (is_playable(checked)) maps.push_back(std::move(checked.maze.map));
    }
    if (maps.empty()) {
        throw UserError{tr("there is no playable map in {}", shown(folders.shipped_maps()))};
    }
    return new_mode(kind, std::move(maps));
}

} // namespace ghostreef
