#pragma once

#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "user_folder.hpp"

#include <map>

namespace ghostreef {

using FolderContents = std::map<std::string, std::string>;

/// All files in a folder but its locks, by their paths in it.
inline FolderContents files_under(Path const& folder) {
    FolderContents files;
    for (auto const& entry : std::filesystem::recursive_directory_iterator{folder}) {
        std::u8string const name = entry.path().lexically_relative(folder).generic_u8string();
        if (entry.is_regular_file() && !name.ends_with(u8".lock"))
            files[{name.begin(), name.end()}] = contents_of(entry);
    }
    return files;
}

/// A test with the user's folder and another player's.
class TwoPlayers : public UserFolder {
protected:
    static std::string game_of(int id, int ticks) {
        Timeline game{setup_for(lagoon_maze())};
        while (game.tick() < ticks) game.play({{}, {Direction::left}});
        return write_replay(replay_of(game, {fmt::format("{:016x}", id)}));
    }

    static std::string archive_of(Folders const& whose) {
        ArchiveWriter writer{whose};
        while (writer.advance() < 100) {
        }
        return writer.bytes();
    }

    MergeReport import_zip(std::string const& bytes) {
        FileMerger merger{open_archive(scratch.write("files.zip", bytes)), folders};
        while (merger.advance() < 100) {
        }
        return merger.report();
    }

    MergeReport merge() { return merge_user_files(other.path(), folders); }

    TemporaryFolder other;
    Folders others{checkout().shipped, other.path()};
    TemporaryFolder scratch;
};

} // namespace ghostreef
