#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "player_files.hpp"
#include "support/zip_bytes.hpp"

#include <random>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

class Archive : public TwoPlayers {
protected:
    /// A sound map comes first, and must not be written either.
    static std::string zip_with(std::vector<ZipEntry> const& more) {
        std::vector<ZipEntry> entries{{"ghostreef-files.json", manifest}, {"maps/a.txt", "a map"}};
        entries.insert(entries.end(), more.begin(), more.end());
        return zip_bytes(entries);
    }

    void expect_refused(std::string const& zip, std::string const& cause) {
        EXPECT_THAT([&] { import_zip(zip); }, testing::ThrowsMessage<UserError>(testing::AllOf(
                                                  HasSubstr("files.zip"), HasSubstr(cause))));
        EXPECT_TRUE(std::filesystem::is_empty(root.path())) << cause;
    }

    static constexpr char const* manifest = R"({"kind": "ghostreef files", "version": 1})";
};

TEST_F(Archive, CarriesEveryFileButLocksTemporariesAndEarlierArchives) {
    std::mt19937 random{1};
    std::string noise(300'000, ' ');
    for (char& byte : noise) byte = static_cast<char>(random());
    other.write("clips/a.gif", noise);
    other.write("clips/round.gif", noise.substr(0, 65'536));
    other.write(path_from_utf8("maps/Риф/đảo.txt"), "a map");
    other.write("maps/empty.txt", "");
    ScoreBook{others, complain}.enter(any_table(), score_of_game(1, 50));
    FolderContents const wanted = files_under(other.path());
    other.write("saved/.ghostreef-00.tmp", "half");
    other.write("exports/earlier.zip", archive_of(others));

    EXPECT_THAT(import_zip(archive_of(others)).warnings, IsEmpty());
    EXPECT_EQ(files_under(root.path()), wanted);
}

TEST_F(Archive, CarriesALinkedPackAndNamesALinkThatLeadsNowhere) {
    scratch.write("cove/1.txt", "a map");
    std::error_code no_links;
    create_directory_symlink(scratch.path() / "cove", other.path() / "cove", no_links);
    if (no_links || !is_symlink(other.path() / "cove")) GTEST_SKIP() << "There are no links here.";
    create_directory_symlink(other.path(), other.path() / "circle");
    create_symlink(scratch.path() / "gone", other.path() / "gone.txt");
    EXPECT_THAT(ArchiveWriter{others}.warnings(),
                testing::UnorderedElementsAre(HasSubstr("circle"), HasSubstr("gone.txt")));
    import_zip(archive_of(others));
    EXPECT_THAT(files_under(root.path()), ElementsAre(Pair("cove/1.txt", "a map")));
}

TEST_F(Archive, CarriesDamagedScoresUnderAnotherName) {
    other.write("scores.json", "{");
    import_zip(archive_of(others));
    EXPECT_THAT(files_under(root.path()), ElementsAre(Pair("scores.json.damaged", "{")));
}

TEST_F(Archive, OfVersion1StillOpens) {
    MergeReport const report = import_zip(contents_of(sample_file("files-1.zip")));
    EXPECT_EQ(report.merged.size(), 6U);
    EXPECT_THAT(report.warnings, IsEmpty());
    EXPECT_EQ((ScoreBook{folders, complain}.tables().begin()->second.best()), 12340);
    EXPECT_EQ((SettingsFile{folders, complain}.values().name), "Zoë");
    EXPECT_EQ(load_replay(list_saved_games(folders).at(0)).notes.id, "72c1c5dbfa6acd45");
    EXPECT_EQ(load_pack(folders.user / "maps" / "cold-water", folders).dives.size(), 2U);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Archive, IsToldFromAPackByItsContent) {
    std::string const zip = archive_of(others);
    EXPECT_TRUE(is_archive(scratch.write("a.dat", zip)));
    EXPECT_TRUE(is_archive(scratch.write("cut.zip", zip.substr(0, 70))));
    Path const pack = scratch.write("p.zip", contents_of(sample_file("packs/cold-water.zip")));
    EXPECT_FALSE(is_archive(pack));
    EXPECT_FALSE(is_archive(scratch.path()));
    EXPECT_THROW(write_user_file(pack, FileKind::archive, zip), UserError);
    EXPECT_THROW(check_writable(scratch.write("b.zip", zip_with({})), FileKind::pack_zip),
                 UserError);
}

TEST_F(Archive, ZippedAgainByAPersonGivesTheSame) {
    std::string const zip = zip_bytes({{"My files/"},
                                       {"My files\\maps\\cafe\xCC\x81.txt", "a map"},
                                       {"My files/.DS_Store", "x"},
                                       {"My files/clips/Thumbs.db", "x"},
                                       {"__MACOSX/My files/._scores.json", "x"},
                                       {"My files\\ghostreef-files.json", manifest},
                                       {"note.txt", "x"}});
    EXPECT_TRUE(is_archive(scratch.write("again.zip", zip)));
    EXPECT_THAT(import_zip(zip).warnings, one_complaint_of("note.txt is left out"));
    EXPECT_THAT(files_under(root.path()), ElementsAre(Pair("maps/café.txt", "a map")));
}

TEST_F(Archive, ThatIsBadIsRefusedWithItsCauseAndChangesNothing) {
    std::string const sound = zip_with({{"maps/b.txt", "the last"}});
    expect_refused(sound.substr(0, sound.size() - 30), "cut short");
    expect_refused(replaced(sound, "the last", "the lost"), "'maps/b.txt' cannot be read");
    for (char const* const name : {"../x", "maps/../../x", "/x", "C:\\x", "maps/c:x"})
        expect_refused(zip_with({{name}}), "leads outside");
    expect_refused(zip_with({{.name = "maps/l", .bytes = "..", .unix_mode = 0120777}}), "a link");
    expect_refused(zip_with({{.name = "b", .bytes = "x", .has_password = true}}), "password");
    expect_refused(zip_with({{"maps\\a.txt"}}), "'maps/a.txt' twice");
    expect_refused(zip_with({{"maps/a.txt/b"}}), "'maps/a.txt' twice");
    expect_refused(zip_with({{"saved"}}), "the game needs");
    expect_refused(zip_with({{"scores.json/a"}}), "the game needs");
    expect_refused(zip_with({{std::string(300, 'x')}}), "too long");
    for (std::string const name : {"scores.json", "dives.json", "puzzles.json", "descent.json",
                                   "settings.toml", "bottles/0000000000000001.json"})
        expect_refused(zip_with({{name, "{"}}), name + "' is damaged");
    expect_refused(zip_with({{"dives.json", R"({"version": 9})"}}), "newer");
    expect_refused(zip_bytes({{"ghostreef-files.json", R"({"version": 2})"}}), "newer");
    expect_refused(zip_bytes({{"ghostreef-files.json", R"({"version": 1})"}}), "'kind'");
    expect_refused(zip_bytes({{"a.txt"}}), "no ghostreef-files.json");
}

TEST_F(Archive, PastALimitIsRefused) {
    expect_refused(zip_with({{"big", "x", 300U << 20U}}), "limit of 256 MiB");
    expect_refused(zip_with(std::vector<ZipEntry>(archive_limits.entries, {"x"})),
                   "limit of 20000 entries");
    resize_file(other.write("clips/big.gif", ""), archive_limits.bytes + 1);
    EXPECT_THAT([&] { archive_of(others); },
                testing::ThrowsMessage<UserError>(HasSubstr("limit of 256 MiB")));
}

} // namespace
} // namespace ghostreef
