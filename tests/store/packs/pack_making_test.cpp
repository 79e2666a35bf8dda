#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_document.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view small_dive = "#######\n#P....#\n#######\n";

class PackMaking : public UserFolder {
protected:
    PackDocument open_with(std::string_view manifest) {
        root.write("maps/mine/a.txt", small_dive);
        root.write("maps/mine/b.txt", "########\n#P.....#\n########\n");
        if (!manifest.empty()) root.write("maps/mine/pack.toml", manifest);
        return {folders, folders.user / "maps" / "mine"};
    }

    [[nodiscard]] std::string manifest() const { return stored("maps/mine/pack.toml"); }

    static std::vector<std::string> maps_of(Pack const& pack) {
        std::vector<std::string> maps;
        maps.reserve(pack.dives.size());
        for (PackDive const& dive : pack.dives) maps.push_back(dive.entry.map);
        return maps;
    }

    static std::vector<std::string> ids_of(Pack const& pack) {
        std::vector<std::string> ids;
        for (PackDive const& dive : pack.dives) {
            EXPECT_EQ(dive.error(), "");
            if (dive.setup) ids.push_back(dive_id(*dive.setup));
        }
        return ids;
    }
};

TEST_F(PackMaking, ANewPackIsListedAndItsNameIsOnlyText) {
    std::string const name = R"(../Zoë's "Cold" \ Water)";
    Path const folder = make_pack(name, folders);
    EXPECT_EQ(folder.parent_path(), folders.user / "maps");
    EXPECT_THAT(list_packs(folders), testing::Contains(folder));
    EXPECT_EQ(pack_name(folder), name);
    EXPECT_NE(make_pack(name, folders), folder);
}

TEST_F(PackMaking, NewDivesPlayAndGoOnFromTheLast) {
    PackDocument document{folders, make_pack("Mine", folders)};
    document.add_new_dive("First Light");
    document.change([](PackManifest& values) {
        values.dives[0].zone = "Bay";
        values.dives[0].par_seconds = 40;
    });
    document.add_new_dive("First Light");
    document.add_dive(root.write("elsewhere/pond.txt", small_dive));

    Pack const& pack = document.pack();
    EXPECT_THAT(maps_of(pack), ElementsAre("first-light.txt", "first-light-2.txt", "pond.txt"));
    for (PackDive const& dive : pack.dives) EXPECT_EQ(dive.error(), "");
    EXPECT_EQ(pack.dives[2].entry, (DiveEntry{"pond.txt", "Bay"}));
    EXPECT_EQ(stored("elsewhere/pond.txt"), small_dive);
}

TEST_F(PackMaking, CommentsAndSpellingStayAndTravelWithTheirDive) {
    PackDocument document = open_with("# By the sea\r\nname = 'Zoë'  # hers\r\n"
                                      "ending = \"\"\"\r\nUp!\r\n# 1\"\"\"\r\n"
                                      "[[dive]]\r\nmap = 'a.txt'\r\nlives = 0x2 # few\r\n\r\n"
                                      "# The hard one\r\n[[dive]]\r\nmap='b.txt'\r\nlevel = 3\r\n");
    document.swap_dives(0, 1);
    document.change([](PackManifest& values) {
        values.name = "Zoé";
        values.author = "Ann";
        values.dives[0].level.reset();
        values.dives[1].par_seconds = 9;
    });
    EXPECT_EQ(manifest(), "# By the sea\r\nname = \"Zoé\"  # hers\r\n"
                          "ending = \"\"\"\r\nUp!\r\n# 1\"\"\"\r\nauthor = \"Ann\"\r\n"
                          "# The hard one\r\n[[dive]]\r\nmap='b.txt'\r\n\r\n"
                          "[[dive]]\r\nmap = 'a.txt'\r\nlives = 0x2 # few\r\npar_seconds = 9\r\n");
}

TEST_F(PackMaking, AFolderWithoutAManifestGetsOneBesideItsMaps) {
    root.write("maps/deep/inner/2.txt", small_dive);
    root.write("maps/deep/inner/10.txt", small_dive);
    PackDocument document{folders, folders.user / "maps" / "deep"};
    document.swap_dives(0, 1);
    EXPECT_THAT(maps_of(document.pack()), ElementsAre("10.txt", "2.txt"));
    EXPECT_EQ(document.pack().dives[0].error(), "");
}

TEST_F(PackMaking, ARemovedDivesMapIsKept) {
    PackDocument document = open_with("");
    document.remove_dive(0);
    EXPECT_THAT(maps_of(document.pack()), ElementsAre("b.txt"));
    EXPECT_EQ(stored("deleted/a.txt"), small_dive);
    document.remove_dive(0);
    EXPECT_TRUE(document.pack().dives.empty());
}

TEST_F(PackMaking, ASpareMapJoinsWithoutACopy) {
    PackDocument document = open_with("[[dive]]\nmap = 'a.txt'\n");
    ASSERT_EQ(document.spare_maps().size(), 1U);
    document.add_dive(document.spare_maps().front());
    EXPECT_THAT(maps_of(document.pack()), ElementsAre("a.txt", "b.txt"));
    EXPECT_TRUE(document.spare_maps().empty());
}

TEST_F(PackMaking, AManifestThatItCannotKeepIsLeftAlone) {
    for (auto const& [text, cause] :
         {std::pair{"[[dive]]\nmap = 'a.txt'\nlifes = 3\n", "pack.toml, line 3"},
          std::pair{"name = \n", "pack.toml, line 1"},
          std::pair{"dive = [{map = 'a.txt'}]\n", "in one list"}}) {
        PackDocument document = open_with(text);
        EXPECT_THAT([&] { document.add_new_dive("More"); },
                    ThrowsMessage<UserError>(HasSubstr(cause)));
        EXPECT_EQ(manifest(), text);
        EXPECT_FALSE(exists(folders.user / "maps/mine/more.txt"));
    }
}

TEST_F(PackMaking, KeepsWhatAnotherWindowWrote) {
    PackDocument one = open_with("");
    PackDocument other = open_with("");
    one.change([](PackManifest& values) { values.author = "Ann"; });
    other.swap_dives(0, 1);
    EXPECT_EQ(other.pack().author, "Ann");
    EXPECT_THAT([&] { one.remove_dive(0); }, ThrowsMessage<UserError>(HasSubstr("Another")));
}

TEST_F(PackMaking, TheZipAndACopyOfItPlayAsTheFolderDoes) {
    root.write("maps/mine/hard.toml", contents_of(folders.assets() / "rules" / "abyss.toml"));
    root.write(u8"maps/mine/biển.txt", small_dive);
    PackDocument const document =
        open_with("name = 'Cold'\n[[dive]]\nmap = 'biển.txt'\nrules = 'hard'\n[[dive]]\n"
                  "map = 'B.TXT'\nlives = 7\n");
    Path const zip = export_path(document.pack(), folders);
    export_pack(document.pack(), zip);
    export_pack(document.pack(), zip);
    EXPECT_EQ(zip, folders.user / "exports" / "mine.zip");
    EXPECT_THAT(PackFiles{zip}.maps(), ElementsAre("b.txt", "biển.txt"));
    EXPECT_THAT(list_packs(folders), testing::Not(testing::Contains(zip.parent_path())));
    Pack const sent = load_pack(zip, folders);
    for (Pack const& pack : {sent, load_pack(copy_pack(sent, sent.name, folders), folders)}) {
        ASSERT_EQ(pack.manifest(), document.pack().manifest());
        EXPECT_EQ(ids_of(pack), ids_of(document.pack()));
    }
}

TEST_F(PackMaking, ExportRefusesABrokenDiveAndSparesOtherFiles) {
    Pack const broken = open_with("[[dive]]\nmap = 'gone.txt'\n").pack();
    EXPECT_THAT([&] { export_path(broken, folders); },
                ThrowsMessage<UserError>(HasSubstr("dive 1")));

    root.write("exports/mine.zip", "a letter");
    Pack const sound = open_with("name = 'Mine'\n").pack();
    EXPECT_THAT([&] { export_pack(sound, export_path(sound, folders)); },
                ThrowsMessage<UserError>(HasSubstr("is not a zip of maps")));
    EXPECT_EQ(stored("exports/mine.zip"), "a letter");
}

} // namespace
} // namespace ghostreef
