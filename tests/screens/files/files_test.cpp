#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

#include <map>

namespace ghostreef {
namespace {

using testing::HasSubstr;
using testing::Not;

Path sample_archive() {
    return checkout().shipped / "tests" / "store" / "samples" / "files-1.zip";
}

class FilesDesk : public testing::Test, public Desk {
protected:
    FilesDesk() { keeps_layout = true; }

    void wait_for(std::string const& text) {
        for (int ticks = 0; ticks < 2000 && words().find(text) == std::string::npos; ++ticks)
            wait(1);
        EXPECT_THAT(words(), HasSubstr(text));
    }

    /// Leaves the dialog that says what came in.
    void add_files(Path const& zip) {
        drop(zip);
        tap({SDL_SCANCODE_RETURN});
        wait_for("Merged:");
        tap({SDL_SCANCODE_RETURN});
    }
};

TEST_F(FilesDesk, SavesAllAsAZipAndSaysWhere) {
    home.write("user/maps/a.txt", deadly_map);
    launch();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(words(), Not(HasSubstr("Open a file")));
    tap({SDL_SCANCODE_RETURN});
    wait_for("Your files are saved");
    Path const zip = *std::filesystem::directory_iterator{folders.user / "exports"};
    EXPECT_EQ(open_archive(zip).entries.at(0).name, "maps/a.txt");
}

TEST_F(FilesDesk, AsksFirstAndThenShowsTheMergedScoresAndOptions) {
    launch(ShowScores{});
    drop(sample_archive());
    EXPECT_THAT(words(), HasSubstr("Add these files to yours?"));
    tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(scores().empty());
    add_files(sample_archive());
    EXPECT_THAT(words(), HasSubstr("12,340"));
    terminate();

    std::filesystem::remove(folders.user / "settings.toml");
    launch(Page::bottles);
    EXPECT_THAT(words(), Not(HasSubstr("Zoë")));
    add_files(sample_archive());
    EXPECT_THAT(words(), HasSubstr("Zoë"));
}

TEST_F(FilesDesk, ShowsWhatCameInUnderContinueAndAtTheDock) {
    home.write("user/saved/1.replay", "");
    for (auto const& [page, news] :
         {std::pair<Request, char const*>{Page::saved_games, "Dive "}, {ShowDescent{}, "5 / 11"}}) {
        std::filesystem::remove(folders.user / "descent.json");
        launch(page);
        EXPECT_THAT(words(), Not(HasSubstr(news)));
        add_files(sample_archive());
        EXPECT_THAT(words(), HasSubstr(news));
        terminate();
    }
}

TEST(FilesOnAChart, BringTheirStars) {
    PackDesk winner{{easy_dive()}};
    winner.keeps_layout = true;
    winner.launch(PlayDive{winner.pack, 0});
    winner.set_off();
    winner.wait(ticks_to_win);
    winner.terminate();
    winner.launch(ShowChart{winner.pack});
    std::string const won = winner.words();
    winner.terminate();
    ArchiveWriter writer{winner.folders};
    while (writer.advance() < 100) {
    }
    Path const zip = winner.home.write("won.zip", writer.bytes());

    std::filesystem::remove(winner.folders.user / "dives.json");
    winner.launch(ShowChart{winner.pack});
    ASSERT_THAT(won, HasSubstr("3 / 3"));
    EXPECT_THAT(winner.words(), HasSubstr("0 / 3"));
    winner.drop(zip);
    winner.tap({SDL_SCANCODE_RETURN});
    while (winner.words().find("Adding the files") != std::string::npos) winner.wait(1);
    winner.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(winner.words(), HasSubstr("3 / 3"));
}

TEST_F(FilesDesk, NamesTheFaultOfABadZip) {
    launch();
    drop(home.write("cut.zip", contents_of(sample_archive()).substr(0, 500)));
    EXPECT_THAT(words(), HasSubstr("Nothing was taken from cut.zip"));
}

TEST_F(FilesDesk, OpensABottleThatIsNamedAsAReplay) {
    launch();
    drop(home.write("a.replay", bottle_of(maze_from(deadly_map).map, folders)));
    EXPECT_THAT(words(), HasSubstr("A map in a bottle"));
}

TEST_F(FilesDesk, CopiesALinkOnceTheSettingsHaveASite) {
    std::string copied;
    host.copy = [&](std::string const& text) { return !(copied = text).empty(); };
    home.write("user/settings.toml", "site = 'https://example.org/'\n");
    launch(EditMap{home.write("a.txt", deadly_map)});
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(copied, testing::StartsWith("https://example.org/#GhostReefV1"));
}

class InABrowser : public FilesDesk {
protected:
    InABrowser() {
        host = {.can_quit = false,
                .site = "https://example.org/reef/",
                .copy = [this](std::string const& text) { return !(copied = text).empty(); },
                .ask_to_paste = [this] { ++pastes; },
                .pick_file = [this] { ++picks; },
                .download =
                    [this](Path const& file) { downloads[file.extension()] = contents_of(file); }};
    }

    void expect_download(Path const& ending, std::string const& part) {
        wait_for("is among your downloads");
        EXPECT_THAT(downloads[ending], HasSubstr(part));
        EXPECT_THAT(words(), Not(HasSubstr(shown(home.path().filename()))));
        tap({SDL_SCANCODE_RETURN});
    }

    std::string copied;
    int pastes = 0;
    int picks = 0;
    std::map<Path, std::string> downloads;
};

TEST_F(InABrowser, TheTitleHasNoWayOut) {
    launch();
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP});
    EXPECT_THAT(words(), HasSubstr("bottles and your files"));
    tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Your files"), Not(HasSubstr("Quit"))));
}

TEST_F(InABrowser, EachListOffersThePickerAndNamesNoFolder) {
    int expected = 0;
    for (auto const& [page, key] :
         {std::pair<Request, SDL_Scancode>{Page::files, SDL_SCANCODE_DOWN},
          {Page::bottles, SDL_SCANCODE_DOWN},
          {ShowMaps{true}, SDL_SCANCODE_DOWN},
          {ShowPacks{}, SDL_SCANCODE_UP}}) {
        launch(page);
        EXPECT_THAT(words(), Not(testing::AnyOf(HasSubstr("folder"),
                                                HasSubstr(shown(home.path().filename())))));
        tap({key, SDL_SCANCODE_RETURN});
        EXPECT_EQ(picks, ++expected);
        terminate();
    }
}

TEST_F(InABrowser, ThePageIsAskedToPaste) {
    launch(Page::bottles);
    tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(pastes, 1);
    EXPECT_THAT(words(), Not(HasSubstr("Sorry")));
}

TEST_F(InABrowser, AnOpenedMapIsFiledOnce) {
    std::size_t const shipped = list_maps(folders).size();
    home.write("user/maps/a.txt", easy_dive());
    launch();
    drop(home.write("picked/a.txt", deadly_map));
    drop(home.write("picked/a.txt", deadly_map));
    EXPECT_EQ(list_maps(folders).size(), shipped + 2);
    EXPECT_EQ(contents_of(folders.user / "maps" / "a-2.txt"), deadly_map);
}

TEST_F(InABrowser, AllFilesAMapAndAPackAreDownloadedAndLeaveNoCopy) {
    Path const map = home.write("user/maps/cove/1.txt", deadly_map);
    launch(Page::files);
    tap({SDL_SCANCODE_RETURN});
    expect_download(".zip", "maps/cove/1.txt");
    terminate();
    launch(EditMap{map});
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    expect_download(".txt", std::string{deadly_map});
    terminate();
    downloads.clear();
    launch(EditPack{map.parent_path()});
    tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    expect_download(".zip", "1.txt");
    EXPECT_TRUE(std::filesystem::is_empty(folders.user / "exports"));
}

TEST_F(InABrowser, AGameGivesALinkAReplayAndAClip) {
    home.write("user/settings.toml", "name = 'Ana'\nsite = 'https://example.com/'\n");
    Path const pack = home.write("user/maps/cove/1.txt", easy_dive()).parent_path();
    launch(PlayDive{pack, 0});
    tap({SDL_SCANCODE_RETURN});
    wait(ticks_to_win);
    tap({SDL_SCANCODE_C}, KMOD_LCTRL);
    EXPECT_THAT(copied, testing::StartsWith("https://example.org/reef/#GhostReefV1"));
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    expect_download(".replay", "ghostreef replay");
    EXPECT_EQ(parse_replay(downloads[".replay"], {}).ending, Ending::won);
    tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    expect_download(".gif", "GIF89a");
    paste("Beat this: " + copied);
    EXPECT_THAT(words(), HasSubstr("From Ana"));
}

} // namespace
} // namespace ghostreef
