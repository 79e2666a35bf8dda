#include "child_process.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "user_folder.hpp"

#include <chrono>
#include <csignal>
#include <fstream>
#include <map>
#include <thread>

namespace ghostreef {
namespace {

namespace fs = std::filesystem;

/// Each kind of save, over a file that already holds something.
class FailingSave : public UserFolder, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        save(1);
        ASSERT_THAT(complaints, testing::IsEmpty());
        before = all_files();
    }

    void save(int value) {
        std::string const& kind = GetParam();
        try {
            if (kind == "scores") {
                ScoreBook{folders, complain}.enter(any_table(), score_of_game(value, value));
            } else if (kind == "settings") {
                SettingsFile{folders, complain}.change([=](Settings& all) { all.volume = value; });
            } else if (kind == "puzzles") {
                PuzzleProgress{folders, complain}.record(tiny_puzzle(), 10 - value);
            } else if (kind == "game") {
                write_with_folder(saved_game_file(folders, "game"), FileKind::replay,
                                  contents_of(sample_file("bare-2.replay")) +
                                      std::string(value, '\n'));
            } else {
                MapDocument document{folders, folders.user / "maps" / "mine.txt"};
                Map map = document.map();
                map.author = std::to_string(value);
                document.save(map);
            }
        } catch (UserError const& error) {
            complain(error.what());
        }
    }

    [[nodiscard]] std::map<Path, std::string> all_files() const {
        std::map<Path, std::string> files;
        for (auto const& entry : fs::recursive_directory_iterator{folders.user}) {
            if (entry.is_regular_file()) files[entry.path()] = contents_of(entry.path());
        }
        return files;
    }

    [[nodiscard]] bool was_told(std::string const& cause) const {
        return testing::Value(complaints, one_complaint_of(cause));
    }

    std::map<Path, std::string> before;
};

#ifndef _WIN32 // It has no `fork`, no limit on the size of files, and no modes.
/// Past this many bytes a write fails, as on a full disk, and raises SIGXFSZ.
void limit_file_size(rlim_t bytes, void (*on_signal)(int)) {
    rlimit const limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, on_signal);
}

TEST_P(FailingSave, OnAFullDiskLosesNothingAndSaysSo) {
    for (rlim_t const room : {0, 40}) {
        pid_t const child = start_child([&] {
            limit_file_size(room, SIG_IGN);
            save(2);
            return was_told("File too large");
        });
        EXPECT_EQ(wait_for_child(child), 0);
        EXPECT_EQ(all_files(), before);
    }
}

TEST_P(FailingSave, InAReadOnlyFolderLosesNothingAndSaysSo) {
    auto const set_folders = [&](fs::perms allowed) {
        for (auto const& entry : fs::recursive_directory_iterator{folders.user})
            permissions(entry, entry.is_directory() ? allowed : fs::perms{0644});
        permissions(folders.user, allowed);
    };
    set_folders(fs::perms{0555});
    pid_t const child = start_child([&] {
        constexpr uid_t nobody = 65534; // No folder is read-only to root.
        if (geteuid() == 0 && setuid(nobody) != 0) return false;
        save(2);
        return was_told("Permission denied");
    });
    EXPECT_EQ(wait_for_child(child), 0);
    set_folders(fs::perms::owner_all);
    EXPECT_EQ(all_files(), before);
}

TEST_P(FailingSave, KilledHalfwayLosesNothingAndIsClearedAwayLater) {
    pid_t const child = start_child([&] {
        limit_file_size(40, [](int /*signal*/) { std::raise(SIGKILL); });
        save(2);
        return false;
    });
    ASSERT_EQ(wait_for_child(child), -SIGKILL);
    EXPECT_THAT(all_files(), testing::IsSupersetOf(before));
    EXPECT_THAT(list_saved_games(folders), testing::SizeIs(GetParam() == "game" ? 1 : 0));

    save(3);
    EXPECT_EQ(all_files().size(), before.size() + 1) << "it could be another window's save";
    Path const foreign = root.write(before.begin()->first.parent_path() / "notes.tmp", "mine");
    for (auto const& [file, bytes] : all_files())
        last_write_time(file, last_write_time(file) - std::chrono::hours{2});
    save(4);
    EXPECT_TRUE(exists(foreign));
    EXPECT_EQ(all_files().size(), before.size() + 1);
    EXPECT_THAT(complaints, testing::IsEmpty());
}
#else
/// As a virus scanner does. While they are open, Windows lets none of them be replaced.
std::vector<std::ifstream> hold_open(std::map<Path, std::string> const& files) {
    std::vector<std::ifstream> held;
    for (auto const& [file, bytes] : files) {
        if (file.extension() != ".lock") held.emplace_back(file);
    }
    return held;
}

TEST_P(FailingSave, OverAFileThatStaysOpenLosesNothingAndSaysSo) {
    auto const held = hold_open(before);
    save(2);
    std::map<Path, std::string> after = all_files();
    if (GetParam() == "map") {
        // It is saved as a copy, whose name the editor shows.
        Path const copy = folders.user / "maps" / "mine-2.txt";
        EXPECT_THAT(after[copy], testing::HasSubstr("author: 2"));
        after.erase(copy);
    } else {
        EXPECT_TRUE(was_told("cannot write"));
    }
    EXPECT_EQ(after, before);
}

TEST_P(FailingSave, WaitsForAFileThatIsOpenForAMoment) {
    std::jthread const scanner{[held = hold_open(before)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds{200});
        held.clear();
    }};
    save(2);
    EXPECT_THAT(complaints, testing::IsEmpty());
    EXPECT_NE(all_files(), before);
    EXPECT_EQ(all_files().size(), before.size());
}
#endif

INSTANTIATE_TEST_SUITE_P(Each, FailingSave,
                         testing::Values("scores", "settings", "puzzles", "game", "map"),
                         [](auto const& kind) { return kind.param; });

using AtomicWrite = UserFolder;

#ifndef _WIN32 // It has no modes, and lets only an administrator make a link.
TEST_F(AtomicWrite, KeepsLinksAndPermissions) {
    Path const file = root.write("file", "old");
    permissions(file, fs::perms{0600});
    create_symlink(file, folders.user / "link");
    write_atomically(folders.user / "link", "new");
    EXPECT_EQ(contents_of(file), "new");
    EXPECT_EQ(status(file).permissions(), fs::perms{0600});
}
#endif

TEST_F(AtomicWrite, TakesTheLongestFileName) {
    EXPECT_EQ(contents_of(root.write(std::string(255, 'a'), "text")), "text");
}

} // namespace
} // namespace ghostreef
