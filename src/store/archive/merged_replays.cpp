#include "archive/merged_replays.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "replays/replay_format.hpp"

#include <optional>

namespace ghostreef {
namespace {

/// One that is damaged or from a newer version is only bytes here. Opening it names the cause.
std::optional<Replay> readable_replay(std::string_view bytes) {
    try {
        return parse_replay(bytes, {});
    } catch (UserError const&) {
        return std::nullopt;
    }
}

std::optional<Replay> readable_replay_in(Path const& file) {
    return readable_replay(read_whole_file(file, most_replay_bytes));
}

std::string with_game_id(Replay game, std::string id) {
    game.notes.id = std::move(id);
    return write_replay(game);
}

/// Under any id, since an earlier merge may have given it another.
std::optional<Path> find_saved_game(Path const& folder, Replay const& game) {
    std::string const bytes = write_replay(game);
    for (Path const& file : entries_in(folder)) {
        std::error_code no_file;
        if (std::filesystem::file_size(file, no_file) != bytes.size()) continue;
        std::optional<Replay> const other = readable_replay_in(file);
        if (other && with_game_id(*other, game.notes.id) == bytes) return file;
    }
    return std::nullopt;
}

} // namespace

bool is_better_replay(std::string const& bytes, Path const& file) {
    if (!is_file(file) || holds_bytes(file, bytes)) return false;
    std::optional<Replay> const incoming = readable_replay(bytes);
    std::optional<Replay> const own = readable_replay_in(file);
    return incoming && (!own || incoming->score > own->score);
}

void replace_replay(Path const& file, std::string const& bytes) {
    write_atomically(free_path(file), read_whole_file(file, most_replay_bytes));
    write_atomically(file, bytes);
}

KeptCopy keep_saved_game(Path const& wanted, std::string const& bytes) {
    std::optional<Replay> const game =
        holds_bytes(wanted, bytes) ? std::nullopt : readable_replay(bytes);
    if (!game) return keep_file(wanted, bytes);
    if (std::optional<Path> const same = find_saved_game(wanted.parent_path(), *game))
        return {*same, false};
    Path file = wanted;
    std::string id = signature_of_bytes(bytes);
    if (!path_exists(file)) return keep_file(file, bytes);
    while (path_exists(file.replace_filename(id + ".replay"))) id = signature_of_bytes(id);
    return keep_file(file, with_game_id(*game, id));
}

} // namespace ghostreef
