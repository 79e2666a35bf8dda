#include "ghostreef/store/maps/recovery_copy.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/disk.hpp"
#include "io/system_files.hpp"

#include <nlohmann/json.hpp>

#include <cerrno>
#include <utility>

namespace ghostreef {
namespace {

constexpr int drawing_version = 3;

/// Those that came with version 2, and the lamp and fittings of version 3.
void read_later_keys(Json const& document, Map& map) {
    auto const kind =
        static_cast<Goal::Kind>(int_in(document, "goal", 0, static_cast<int>(Goal::Kind::exit)));
    if (kind == Goal::Kind::exit) {
        map.goal = {kind, int_in(document, "goal_count", 0, 100)};
    } else if (kind != Goal::Kind::dots) {
        int const most = kind == Goal::Kind::survive ? max_seconds : max_goal_ghosts;
        map.goal = {kind, int_in(document, "goal_count", 1, most)};
    }
    map.air = int_in(document, "air", 0, max_seconds);
    map.light = int_in(document, "light", 0, max_light);
    map.water = from_name<Water>(text_in(document, "water"), water_names).value_or(map.water);
    map.note = printable(text_in(document, "note"));
    if (int_in(document, "version", 1) < 3) return;
    std::string const lamp = text_in(document, "lamp");
    map.lamp = is_ghost_id(lamp) ? lamp : "";
    if (document.contains("fittings")) map.fittings = texts_in(document, "fittings");
    if ((map.lamp.empty() && lamp != "none") || map.fittings.size() > max_fittings ||
        !std::ranges::all_of(map.fittings, is_ghost_id))
        throw Damaged{tr("its 'lamp' or its 'fittings' are malformed")};
}

/// Not as a map file, which cannot hold every drawing that is half done.
std::string write_drawing(Drawing const& drawing) {
    Map const& map = drawing.map;
    std::vector<std::string> rows(map.cells.height());
    map.cells.for_each_tile([&](Tile tile) { rows[tile.y] += static_cast<char>(map.cells[tile]); });
    Json no_up = Json::array();
    for (Tile const tile : map.no_up) no_up.push_back({{"x", tile.x}, {"y", tile.y}});

    Json document{{"version", drawing_version},
                  {"name", map.name},
                  {"author", map.author},
                  {"color", color_code(map.color)},
                  {"no_up", no_up},
                  {"fuse", map.fuse},
                  {"rows", rows},
                  {"file_signature", drawing.file_signature},
                  {"goal", static_cast<int>(map.goal.kind)},
                  {"goal_count", map.goal.count},
                  {"air", map.air},
                  {"light", map.light},
                  {"lamp", map.lamp.empty() ? "none" : map.lamp},
                  {"water", water_names[static_cast<int>(map.water)]},
                  {"note", map.note}};
    if (!map.fittings.empty()) document["fittings"] = map.fittings;
    if (map.ghosts) document["ghosts"] = *map.ghosts;
    if (drawing.file) document["file"] = path_to_utf8(*drawing.file);
    constexpr bool only_ascii = true;
    return document.dump(1, ' ', only_ascii, Json::error_handler_t::replace) + '\n';
}

Grid<Cell> cells_of_drawing(std::vector<std::string> const& rows) {
    if (rows.empty() || std::ssize(rows) > max_map_side || rows.front().empty() ||
        std::ssize(rows.front()) > max_map_side) {
        throw Damaged{tr("its grid has no possible size")};
    }
    Grid<Cell> cells{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (std::string const& row : rows) {
        if (row.size() != rows.front().size() ||
            row.find_first_not_of(cell_characters()) != std::string::npos)
            throw Damaged{tr("a row of its grid is malformed")};
    }
    cells.for_each_tile([&](Tile tile) { cells[tile] = static_cast<Cell>(rows[tile.y][tile.x]); });
    return cells;
}

Drawing load_drawing(Path const& copy) {
    Json const document = parse_versioned(read_whole_file(copy, max_map_bytes), drawing_version);
    Drawing drawing;
    Map& map = drawing.map;
    map.name = printable(text_in(document, "name"));
    map.author = printable(text_in(document, "author"));
    map.color = parse_color(text_in(document, "color")).value_or(map.color);
    map.fuse = int_in(document, "fuse", 1, max_fuse);
    map.cells = cells_of_drawing(texts_in(document, "rows"));
    for (Json const& tile : list_in(document, "no_up"))
        map.no_up.push_back(
            {int_in(tile, "x", 0, max_map_side), int_in(tile, "y", 0, max_map_side)});
    if (int_in(document, "version", 1) > 1) read_later_keys(document, map);
    if (document.contains("ghosts")) map.ghosts = texts_in(document, "ghosts");
    if (document.contains("file")) drawing.file = path_from_utf8(text_in(document, "file"));
    drawing.file_signature = text_in(document, "file_signature");
    return drawing;
}

/// By any name, and even if it has never been saved.
bool is_drawing_of(Drawing const& drawing, Path const& file) {
    auto const true_name = [](Path const& path) {
        std::error_code error;
        Path const full = std::filesystem::absolute(link_target(path), error);
        Path const name = std::filesystem::weakly_canonical(full, error);
        return error ? full : name;
    };
    return drawing.file && true_name(*drawing.file) == true_name(file);
}

Path lock_of_copy(Path copy) {
    return copy += ".lock";
}

} // namespace

std::optional<Drawing> RecoveryCopy::adopt(std::optional<Path> const& file) {
    let_go();
    if (folders_.user.empty()) return std::nullopt;
    for (Path const& copy : newest_first(folders_.user / "recovery", ".json")) {
        try {
            if ((file && !is_drawing_of(load_drawing(copy), *file)) || !hold(copy)) continue;
            return load_drawing(copy); // Only under the lock is it sure to be its last state.
        } catch (UserError const&) {
            let_go(); // Damaged, or from a newer version: it stays as it is.
        }
    }
    return std::nullopt;
}

void RecoveryCopy::keep(Drawing const& drawing) {
    Path const copy =
        lock_ < 0 ? folders_.in_user_folder("recovery") / (new_game_id() + ".json") : copy_;
    make_folder_of(copy);
    if (lock_ < 0 && !hold(copy)) {
        std::string const cause = in_words({errno, std::generic_category()});
        throw UserError{tr("cannot write {}: {}", shown(copy), cause)};
    }
    replace_file(copy, write_drawing(drawing), load_drawing);
}

void RecoveryCopy::discard() {
    if (lock_ < 0) return;
    try_remove(copy_);
    let_go();
}

void RecoveryCopy::let_go() {
    if (lock_ < 0) return;
    unlock_file(std::exchange(lock_, -1));
    // While the copy is there its lock file must stay, or two editors could each lock their own.
    if (!path_exists(copy_)) try_remove(lock_of_copy(copy_));
}

bool RecoveryCopy::hold(Path const& copy) {
    copy_ = copy;
    lock_ = try_lock(lock_of_copy(copy));
    return lock_ >= 0;
}

} // namespace ghostreef
