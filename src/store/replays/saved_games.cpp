#include "ghostreef/store/replays/saved_games.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/disk.hpp"
#include "replays/replay_format.hpp"

#include <optional>

namespace ghostreef {

void SavedGames::take_up(Replay const& saved) {
    known_[saved.notes.id] = {saved.recording.ticks, saved.recording.last_hash};
    written_.erase(saved.notes.id);
    // A later state that never reached the disk must not give way to this one.
    if (auto later = waiting_.extract(saved.notes.id)) {
        later.key() = later.mapped().notes.id = new_game_id();
        waiting_.insert(std::move(later));
    }
}

void SavedGames::part_from_others(GameNotes& notes) {
    if (!was_saved_by_another(notes.id)) return;
    waiting_.erase(notes.id);
    notes.id = new_game_id();
}

void SavedGames::save(Replay& game) {
    try {
        Path const folder = saved_game_file(folders_, game.notes.id).parent_path();
        make_folder_of(folder);
        FileLock const lock{folder};
        part_from_others(game.notes);
        std::string const bytes = write_replay(game);
        write_with_folder(saved_game_file(folders_, game.notes.id), FileKind::replay, bytes);
        written_[game.notes.id] = signature_of_bytes(bytes);
    } catch (UserError const&) {
        waiting_.insert_or_assign(game.notes.id, game);
        throw;
    }
    waiting_.erase(game.notes.id);
    known_[game.notes.id] = {game.recording.ticks, game.recording.last_hash};
}

void SavedGames::forget(std::string const& game) {
    waiting_.erase(game);
    if (!known_.contains(game) || was_saved_by_another(game)) return;
    if (!folders_.user.empty()) try_remove(saved_game_file(folders_, game));
}

void SavedGames::retry() {
    std::optional<std::string> failure;
    for (auto& [id, game] : std::exchange(waiting_, {})) {
        try {
            save(game);
        } catch (UserError const& error) {
            failure = error.what();
        }
    }
    if (failure) throw UserError{*failure};
}

bool SavedGames::was_saved_by_another(std::string const& game) const {
    if (folders_.user.empty()) return false;
    Path const file = saved_game_file(folders_, game);
    if (!path_exists(file)) return false;
    auto const known = known_.find(game);
    if (known == known_.end()) return true;
    try {
        if (written_.contains(game) &&
            written_.at(game) == signature_of_bytes(read_file(file, most_replay_bytes)))
            return false;
        Recording const on_disk = load_replay(file).recording;
        return SavePoint{on_disk.ticks, on_disk.last_hash} != known->second;
    } catch (UserError const&) {
        return true; // Whatever it is, this window did not write it.
    }
}

} // namespace ghostreef
