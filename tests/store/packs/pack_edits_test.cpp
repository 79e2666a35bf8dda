#include "child_process.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_document.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class PackEdits : public PackMaker {
protected:
    PackDocument open(char const* name) {
        create_directories(pack.parent_path());
        std::filesystem::remove_all(pack);
        copy(doubtful_file("packs") / name, pack, std::filesystem::copy_options::recursive);
        return {folders, pack};
    }

    [[nodiscard]] std::string manifest() const { return contents_of(pack / "pack.toml"); }

    Path pack = folders.user / "maps" / "cold";
    std::string const commented = contents_of(doubtful_file("packs/comments/pack.toml"));
};

TEST_F(PackEdits, RemovingADiveKeepsTheNotesBelowIt) {
    open("comments").remove_dive(2);
    EXPECT_EQ(manifest(), replaced(commented, "[[dive]]\nmap = \"three.txt\"\n\n", ""));
}

TEST_F(PackEdits, MovingADiveLeavesASectionsCommentWhereItIs) {
    open("comments").swap_dives(0, 1);
    std::string const one = "map = \"one.txt\"\npar_seconds = 70 # the median of 3 tries\n";
    std::string const two = "map = \"two.txt\"\n";
    EXPECT_EQ(manifest(), replaced(replaced(commented, two, one), one, two));
}

TEST_F(PackEdits, ClearingAValueKeepsItsComment) {
    open("comments").change([](PackManifest& values) { values.dives[0].par_seconds.reset(); });
    EXPECT_EQ(manifest(), replaced(commented, "par_seconds = 70 ", ""));
}

TEST_F(PackEdits, NamingAPackThatListsNoDiveListsNone) {
    root.write("maps/cold/a.txt", stroll_map());
    PackDocument{folders, pack}.change([](PackManifest& values) { values.name = "Cold"; });
    EXPECT_EQ(manifest(), "name = \"Cold\"\n");
}

TEST_F(PackEdits, ANewDiveTakesNoOtherDivesFile) {
    PackDocument document = open("case-clash");
    document.add_new_dive("First");
    EXPECT_THAT(dives_of(document.pack()), ElementsAre("Mine", "First"));

    root.write("maps/cold/pack.toml", dive_table("Gone.txt"));
    document.read_again();
    EXPECT_EQ(document.add_new_dive("Gone").filename(), "gone-2.txt");
}

TEST_F(PackEdits, ANameIsFreeOnlyInEveryCaseAndAccentForm) {
    root.write(u8"E\u0301TE\u0301.TXT", "");
    EXPECT_EQ(free_path(root.path() / u8"été.txt").filename(), Path{u8"été-2.txt"});
    EXPECT_EQ(free_path(root.path() / "ete.txt").filename(), "ete.txt");

    root.write("maps/Pond.txt", stroll_map());
    EXPECT_TRUE(exists(MapDocument(folders, {}).file_called("pond")));
}

TEST_F(PackEdits, APackCalledNightmareIsListed) {
    Path const made = make_pack("Nightmare", folders);
    Path const dropped =
        install_pack(elsewhere.write("Nightmare/a.txt", stroll_map()).parent_path(), folders);
    EXPECT_THAT(list_packs(folders), testing::IsSupersetOf({made, dropped}));
}

TEST_F(PackEdits, TheGamesOwnFoldersAreNeverPacks) {
    for (char const* const name :
         {"rules", "replays", "deleted", "exports", "saved", "recovery", "maps/nightmare"}) {
        Path const folder = root.write(Path{name} / "notes.txt", stroll_map()).parent_path();
        EXPECT_THROW(install_pack(folder, folders), UserError) << name;
        EXPECT_THROW(delete_pack(folder, folders), UserError) << name;
    }
    EXPECT_THAT(list_packs(folders), ElementsAre(expedition_folder(folders)));
}

TEST_F(PackEdits, OnlyAMapIsEverMoved) {
    std::string const diary =
        "### Monday ###\nDear diary, Peg and I went diving.\n### Tuesday ###\n";
    root.write("maps/cold/a.txt", stroll_map());
    root.write("maps/cold/diary.txt", diary);
    PackDocument document{folders, pack};
    document.remove_dive(1);
    EXPECT_THAT(dives_of(document.pack()), ElementsAre("a"));
    EXPECT_EQ(stored("maps/cold/diary.txt"), diary);
}

TEST_F(PackEdits, EveryRulesFileStaysOnOfferAndTheUsersAreCopiedIn) {
    std::string const mine = contents_of(folders.assets() / "rules" / "abyss.toml");
    root.write("rules/mine.toml", mine);
    PackDocument document = open("rules-subfolder");
    std::vector<std::string> seen;
    for (int turn = 0; turn < 6; ++turn) {
        document.turn_rules(0, 1);
        seen.push_back(document.pack().dives[0].entry.rules);
        EXPECT_EQ(document.pack().dives[0].error(), "");
        EXPECT_EQ(exists(pack / "mine.toml"), turn == 0);
    }
    EXPECT_THAT(seen,
                ElementsAre("mine.toml", "gentle", "six", "abyss", "shoal", "rules/hard.toml"));
    EXPECT_EQ(stored("rules/mine.toml"), mine);
}

TEST_F(PackEdits, TheLicenceCreditsAndReadmeGoWithAZipAndACopy) {
    PackDocument const document = open("comments");
    root.write("maps/cold/README.md", "Hello");
    Path const zip = export_path(document.pack(), folders);
    export_pack(document.pack(), zip);
    for (Path const& sent : {zip, copy_pack(load_pack(zip, folders), "Cold Water", folders)}) {
        PackFiles const files{sent};
        EXPECT_THAT(files.paperwork(), ElementsAre("CREDITS.txt", "LICENSE.txt", "README.md"));
        EXPECT_EQ(files.read("pack.toml"), commented);
    }
}

TEST_F(PackEdits, NoEditorWritesOverACodePage) {
    std::string const map = contents_of(doubtful_file("maps/other-code-page.txt"));
    Path const file = root.write("maps/cold/a.txt", map);
    MapDocument document{folders, file};
    EXPECT_EQ(document.file_warnings().size(), 1U);
    EXPECT_THAT(document.save(document.map()).why_a_copy, HasSubstr("not UTF-8"));
    EXPECT_THROW(rename_map(file, "Reef", folders), UserError);
    EXPECT_EQ(contents_of(file), map);

    root.write("maps/cold/pack.toml", "name = '\xD0\xE8\xF4'\n");
    PackDocument editor{folders, pack};
    EXPECT_TRUE(editor.pack().dives.at(0).setup);
    EXPECT_THAT([&] { editor.add_new_dive("More"); }, ThrowsMessage<UserError>(HasSubstr("UTF-8")));
}

#ifndef _WIN32
TEST_F(PackEdits, WhatCannotBeWrittenWholeLeavesNothing) {
    Pack const expedition = load_pack(expedition_folder(folders), folders);
    root.write("maps/cold/pack.toml", '#' + std::string(2000, '-') + '\n');
    PackDocument document{folders, pack};
    pid_t const child = start_child([&] {
        rlimit const limit{1024, 1024};
        setrlimit(RLIMIT_FSIZE, &limit);
        EXPECT_THROW(copy_pack(expedition, "Mine", folders), UserError);
        EXPECT_THROW(document.add_new_dive("More"), UserError);
        return !HasFailure();
    });
    EXPECT_EQ(wait_for_child(child), 0);
    std::vector<Path> const left{
        std::filesystem::recursive_directory_iterator{folders.user / "maps"}, {}};
    EXPECT_THAT(left, ElementsAre(pack, pack / "pack.toml"));
}
#endif

using UnusedFiles = PackMaker;

TEST_F(UnusedFiles, AStrayFileDoesNotHideTheManifest) {
    Pack const pack = load_pack(doubtful_file("packs/withmap.zip"), folders);
    EXPECT_THAT(dives_of(pack), ElementsAre("One", "Two"));
    EXPECT_EQ(pack.dives[0].entry.lives, 9);
    EXPECT_THAT(warnings_in(pack.problems), ElementsAre(HasSubstr("'bonus.txt' is not used")));
}

TEST_F(UnusedFiles, AManifestThatWouldNotCountIsNamed) {
    ZipEntry const map{"p/a.txt", stroll_map()};
    std::string const manifest = dive_table("a.txt");
    expect_refused(zip_of({map, {"p/pack.toml", manifest}, {"q/pack.toml", manifest}}),
                   "'p/pack.toml', 'q/pack.toml'");
    expect_refused(zip_of({map, {"p/pack (1).toml", manifest}}), "'pack (1).toml' is not used");
    expect_refused(zip_of({map, {"dives.toml", manifest}}), "'dives.toml' is not used");
    for (std::string const name : {"pack (1).toml", "old/pack.toml"}) {
        EXPECT_THAT(
            warnings_in(zip_of({map, {"p/pack.toml", manifest}, {"p/" + name, manifest}}).problems),
            ElementsAre(HasSubstr(name)));
    }
}

TEST_F(UnusedFiles, AMapThatIsNotListedIsNamedButNotesAreNot) {
    EXPECT_THAT(
        warnings_in(pack_with(dive_table("a.txt") + dive_table("B.TXT"), {{"notes.txt", "To do"}})
                        .problems),
        ElementsAre(HasSubstr("'c.txt' is no dive")));
}

TEST_F(UnusedFiles, TwinsMapsWithOtherEndingsAndHiddenRulesAreNamed) {
    auto const warnings_of = [this](std::vector<ZipEntry> files) {
        files.push_back({"a.txt", stroll_map()});
        return warnings_in(zip_of(files).problems);
    };
    EXPECT_THAT(warnings_of({{"\xC3\xA9.txt", stroll_map(1)}, {"e\xCC\x81.txt", stroll_map(2)}}),
                ElementsAre(HasSubstr("two files are called")));
    EXPECT_THAT(warnings_of({{"A.txt", stroll_map(1)}}),
                ElementsAre(HasSubstr("two files are called")));
    EXPECT_THAT(warnings_of({{"b.map", stroll_map(1)}, {"notes.md", "To do"}}),
                ElementsAre(HasSubstr("'b.map' is a map")));
    EXPECT_THAT(warnings_of({{"pack.toml", dive_table("a.txt", "rules = 'six'")},
                             {"six.toml", test_rules("plain").text}}),
                ElementsAre(HasSubstr("means the shipped rules")));
    expect_refused(zip_of({{"a.txt", stroll_map()}, {"pack.tml", dive_table("a.txt")}}),
                   "'pack.tml' is not used");
}

TEST_F(UnusedFiles, DoNotBecomeDivesWhenTheLastOneIsRemoved) {
    Pack const pack = pack_with(dive_table("b.txt"));
    PackDocument document{folders, pack.path};
    EXPECT_THROW(document.remove_dive(0), UserError);
    EXPECT_EQ(load_pack(pack.path, folders).dives.size(), 1U);
}

TEST_F(UnusedFiles, AKeyInTheWrongPlaceOrABackslashIsBlamed) {
    EXPECT_THAT(pack_with("lives = 7\n" + dive_table("a.txt")).error(),
                HasSubstr("is a key of one dive"));
    EXPECT_THAT(dives_of(pack_with("[[dive]]\nmap = \"maps\\new.txt\"")),
                ElementsAre(HasSubstr("write / between folders")));
}

TEST_F(UnusedFiles, NamesThatAreNotUtf8AreBlamed) {
    EXPECT_THAT(dives_of(load_pack(doubtful_file("packs/cp850.zip"), folders)),
                ElementsAre(HasSubstr("the names of the pack's files are not UTF-8; give them")));
    EXPECT_THAT(warnings_in(zip_of({{"\xB5rtico.txt", stroll_map()}}).dives.at(0).problems),
                ElementsAre(HasSubstr("name is not UTF-8")));
}

} // namespace
} // namespace ghostreef
