#include "ghostreef/store/replays/replay_folder.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "io/disk.hpp"

#include <fmt/format.h>

#include <random>

namespace ghostreef {

Path last_game_file(Folders const& folders) {
    return folders.in_user_folder("replays") / "last.replay";
}

Path high_score_replay_file(Folders const& folders, std::string const& game) {
    return folders.in_user_folder("replays") / (game + ".replay");
}

Path dive_replay_file(Folders const& folders, std::string const& id) {
    return folders.in_user_folder("replays") / fmt::format("dive-{}.replay", id);
}

Path saved_game_file(Folders const& folders, std::string const& game) {
    return folders.in_user_folder("saved") / (game + ".replay");
}

std::vector<Path> list_saved_games(Folders const& folders) {
    if (folders.user.empty()) return {};
    return newest_first(folders.user / "saved", ".replay");
}

Replay load_saved_game(Path const& file) {
    try {
        return load_replay(file);
    } catch (Damaged const& damage) {
        Path const aside = free_path(Path{file} += ".damaged");
        std::error_code error;
        std::filesystem::rename(file, aside, error);
        if (error) throw;
        throw Damaged{tr("{}. It was set aside as {}.", damage.what(), shown(aside.filename()))};
    }
}

void discard_saved_game(Path const& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) throw UserError{tr("cannot remove {}: {}", shown(file), in_words(error))};
}

std::string new_game_id() {
    std::random_device entropy;
    return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

bool is_game_id(std::string const& text) {
    return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

} // namespace ghostreef
