#include "ghostreef/store/packs/pack_catalogue.hpp"

#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;

using PackCatalogue = PackMaker;

TEST_F(PackCatalogue, ListsFoldersAndZipsAfterTheExpeditionAndNotInTheTour) {
    std::size_t const tour = mode_for(tour_kind, {}, folders)->maps().size();
    Path const ten = root.write("maps/a10/a.txt", stroll_map()).parent_path();
    Path const two = root.write("maps/A2.ZIP", "broken, and listed to say so");
    Path const beside = root.write("b.zip", zip_bytes({{"a.txt", stroll_map()}}));
    for (char const* const other : {"maps/nightmare/a.txt", "maps/__MACOSX/a.txt", "maps/._A2.ZIP",
                                    "maps/pictures/a.png", "deleted/a.txt"}) {
        root.write(other, stroll_map());
    }
    EXPECT_THAT(list_packs(folders), ElementsAre(expedition_folder(folders), two, ten, beside));
    EXPECT_EQ(mode_for(tour_kind, {}, folders)->maps().size(), tour);
    EXPECT_THAT(list_packs({root.path(), root.path()}), ElementsAre(two, ten, beside));
}

TEST_F(PackCatalogue, FindsAPackByPathFileNameOrOwnName) {
    Path const zip = root.write("maps/cold.zip", zip_bytes({{"pack.toml", "name = 'Été Water'"}}));
    for (std::string const& word :
         std::vector<std::string>{zip.string(), "COLD", "cold.zip", "été water"})
        EXPECT_EQ(find_pack(word, folders), zip) << word;
    Path const own = root.write("maps/expedition/pack.toml", "");
    EXPECT_EQ(find_pack("expedition", folders), expedition_folder(folders));
    EXPECT_EQ(find_pack(own.string(), folders), own.parent_path());
    EXPECT_THAT([&] { find_pack("expediton", folders); },
                testing::ThrowsMessage<UserError>(
                    testing::HasSubstr("nearest known pack is 'expedition'")));
    EXPECT_THROW(find_pack("nightmare", folders), UserError);
}

TEST_F(PackCatalogue, APackFromElsewhereJoinsTheListOnce) {
    Path const taken = root.write("maps/pack-1.zip", "another pack");
    Path const zip = zip_of({{"a.txt", stroll_map()}}).path;
    Path const folder = folder_of({{"a.txt", stroll_map()}}).path;
    Path const copy = install_pack(zip, folders);
    Path const link = install_pack(folder, folders);
    EXPECT_EQ(install_pack(zip, folders), copy);
    EXPECT_EQ(install_pack(folder, folders), link);
    EXPECT_THROW(install_pack(zip_of({}).path, folders), UserError);
    EXPECT_THAT(list_packs(folders),
                testing::UnorderedElementsAre(expedition_folder(folders), taken, copy, link));
    EXPECT_EQ(contents_of(taken), "another pack");

    remove(zip);
    elsewhere.write(folder / "b.txt", stroll_map());
    EXPECT_THAT(dives_of(load_pack(copy, folders)), ElementsAre("a"));
#ifdef _WIN32 // It lets only an administrator make a link, so the folder was copied.
    EXPECT_THAT(dives_of(load_pack(link, folders)), ElementsAre("a"));
#else
    EXPECT_THAT(dives_of(load_pack(link, folders)), ElementsAre("a", "b"));
#endif
}

TEST_F(PackCatalogue, DeletingSparesALinkedFolderAndTheExpedition) {
    Path const linked = folder_of({{"a.txt", stroll_map()}}).path;
    Path const link = install_pack(linked, folders);
    delete_pack(link, folders);
    EXPECT_THAT(list_packs(folders), testing::Not(testing::Contains(link)));
    EXPECT_TRUE(exists(linked / "a.txt"));

    Folders const installed{elsewhere.path(), root.path()};
    Path const dive = elsewhere.write("maps/expedition/a.txt", stroll_map());
    EXPECT_THROW(delete_pack(expedition_folder(installed), installed), UserError);
    EXPECT_TRUE(exists(dive));
}

TEST_F(PackCatalogue, TheStampFollowsThePacksFiles) {
    Path const folder = pack_with("").path;
    std::string const first = pack_stamp(folder);
    elsewhere.write(folder / ".a.txt.swp", "an editor's");
    EXPECT_EQ(pack_stamp(folder), first);
    elsewhere.write(folder / "a.txt", stroll_map(9));
    std::string const edited = pack_stamp(folder);
    EXPECT_NE(edited, first);
    remove(folder / "b.txt");
    EXPECT_NE(pack_stamp(folder), edited);
}

} // namespace
} // namespace ghostreef
