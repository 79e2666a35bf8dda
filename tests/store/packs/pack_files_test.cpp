#include "ghostreef/store/packs/pack_files.hpp"

#include "pack_fixture.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using PackForms = PackMaker;

TEST_F(PackForms, AsMacOsMakesThem) {
    std::vector<ZipEntry> const files{
        {"Cold Water/pack.toml", dive_table("Zoë.txt") + dive_table("ÉTÉ.txt")},
        {"Cold Water/Zoe\u0308.txt", stroll_map()},
        {"Cold Water/e\u0301te\u0301.txt", stroll_map()},
        {"Cold Water/.DS_Store", "Bud1"},
        {"Cold Water/._Zoe\u0308.txt", "fork"},
        {"__MACOSX/Cold Water/._pack.toml", "fork"},
        {"__MACOSX/other.txt", "fork"}};
    for (Pack const& pack : {folder_of(files), zip_of(files)}) {
        EXPECT_THAT(dives_of(pack), ElementsAre("Zoë", "été"));
        EXPECT_THAT(PackFiles{pack.path}.maps(), ElementsAre("Zoë.txt", "été.txt"));
    }
}

TEST_F(PackForms, NamesMatchInAnyScript) {
    Pack const pack = zip_of({{"pack.toml", dive_table("BIỂN ĐỘNG.txt") + dive_table("바다.txt")},
                              {"bie\u0302\u0309n đo\u0323\u0302ng.txt", stroll_map()},
                              {"\u1107\u1161\u1103\u1161.txt", stroll_map()}});
    EXPECT_THAT(dives_of(pack), ElementsAre("biển động", "바다"));
}

TEST_F(PackForms, AsWindowsMakesThem) {
    Pack const pack = zip_of({{"Cold\\"},
                              {"Cold\\Cold\\PACK.TOML",
                               "\xEF\xBB\xBFname = 'Cold'\r\n[[dive]]\r\nmap = 'maps/zoë.txt'\r\n"
                               "[[dive]]\r\nmap = '.\\Maps\\two.txt'\r\n"},
                              {"Cold\\Cold\\MAPS\\Zo\x89.TXT", stroll_map()},
                              {R"(Cold\Cold\MAPS\Two.txt)", stroll_map()},
                              {"Cold\\Thumbs.db", "pictures"},
                              {"Read Me.txt", "Hello"}});
    EXPECT_EQ(pack.name, "Cold");
    EXPECT_THAT(dives_of(pack), ElementsAre("Zoë", "Two"));
    EXPECT_EQ(pack.dives[0].file, std::nullopt);
}

TEST_F(PackForms, ACompressedZipOfAnotherProgramReadsAsItsFolder) {
    Pack const zip = load_pack(sample_file("packs/cold-water.zip"), folders);
    Pack const folder = load_pack(sample_file("packs/cold-water"), folders);
    EXPECT_THAT(dives_of(zip), ElementsAre("First", "Ring"));
    EXPECT_EQ(zip.manifest(), folder.manifest());
    for (int dive = 0; dive < 2; ++dive)
        EXPECT_EQ(dive_id(setup_of_dive(zip, dive)), dive_id(setup_of_dive(folder, dive)));
}

TEST_F(PackForms, TheExactSpellingComesFirst) {
    Pack const pack = zip_of({{"pack.toml", dive_table("a.txt") + dive_table("A.txt")},
                              {"A.txt", stroll_map()},
                              {"a.txt", "replaced by the next"},
                              {"a.txt", stroll_map()}});
    EXPECT_THAT(dives_of(pack), ElementsAre("a", "A"));
}

using PackBounds = PackMaker;

TEST_F(PackBounds, NoPathLeadsOut) {
    std::string const map = elsewhere.write("out.txt", stroll_map()).string();
    std::string const rules = elsewhere.write("out.toml", test_rules("plain").text).string();
    for (std::string const& table :
         {dive_table("../out.txt"), dive_table("..\\out.txt"), dive_table("x/../../out.txt"),
          dive_table(map), dive_table("C:\\out.txt"), dive_table("a.txt", "rules = '../out.toml'"),
          dive_table("a.txt", "rules = '" + rules + "'")}) {
        EXPECT_THAT(dives_of(pack_with(table + dive_table("x/../b.txt"))),
                    ElementsAre(HasSubstr("leads outside the pack"), "b"))
            << table;
    }
    for (char const* const name : {"../out.txt", "/out.txt", R"(a\..\..\out.txt)", "C:/out.txt"})
        expect_refused(zip_of({{"a.txt", stroll_map()}, {name, stroll_map()}}),
                       "leads outside the pack");
}

#ifndef _WIN32 // It has no pipes in folders, and lets only an administrator make a link.
TEST_F(PackBounds, NoLinkOrPipeIsRead) {
    Path const outside = elsewhere.write("outside/out.txt", stroll_map());
    Path const path = pack_with(dive_table("link.txt") + dive_table("door/out.txt") +
                                dive_table("pipe.txt") + dive_table("a.txt"))
                          .path;
    create_symlink(outside, path / "link.txt");
    create_directory_symlink(outside.parent_path(), path / "door");
    ASSERT_EQ(mkfifo((path / "pipe.txt").c_str(), 0600), 0);
    auto const is_refused = HasSubstr("is a link or a device");
    Pack const pack = load_pack(path, folders);
    EXPECT_THAT(dives_of(pack), ElementsAre(is_refused, is_refused, is_refused, "a"));
    EXPECT_EQ(pack.dives[0].file, std::nullopt);
    expect_refused(load_pack(path / "pipe.txt", folders), "neither a folder nor a zip");

    remove(path / "pack.toml");
    create_symlink(elsewhere.write("outside/pack.toml", "name = 'Out'"), path / "pack.toml");
    expect_refused(load_pack(path, folders), "'pack.toml' is a link");
}
#endif

TEST_F(PackBounds, NoLinkInAZipIsRead) {
    Path const outside = elsewhere.write("outside/out.txt", stroll_map());
    EXPECT_THAT(
        dives_of(zip_of({{.name = "a.txt", .bytes = outside.string(), .unix_mode = 0120777}})),
        ElementsAre(HasSubstr("is a link or a device")));
}

TEST_F(PackBounds, EntriesAndDivesAreLimited) {
    std::vector<ZipEntry> files{{"a.txt", stroll_map()}};
    while (files.size() < most_pack_entries) files.push_back({fmt::format("{}.png", files.size())});
    EXPECT_THAT(dives_of(zip_of(files)), ElementsAre("a"));
    files.push_back({"one more"});
    expect_refused(zip_of(files), "limit of 4000 entries");
    Path const folder = elsewhere.write("many/a.txt", "").parent_path();
    for (std::size_t count = 0; count < most_pack_entries; ++count)
        create_hard_link(folder / "a.txt", folder / std::to_string(count));
    expect_refused(load_pack(folder, folders), "limit of 4000 entries");

    files.resize(most_dives + 1);
    std::string tables;
    for (ZipEntry& file : files) tables += dive_table(file.name += ".txt");
    expect_refused(zip_of(files), "limit of 1000 dives");
    expect_refused(pack_with(tables), "to 1000");
}

TEST_F(PackBounds, SizesAreLimitedBeforeAnythingIsUnpacked) {
    constexpr auto half = static_cast<std::uint32_t>(most_pack_bytes / 2);
    expect_refused(zip_of({{"a.txt", "", half}, {"b.png", "", half + 1}}), "limit of 32 MiB");
    EXPECT_THAT(dives_of(zip_of({{"a.txt", "", half}, {"b.txt", stroll_map()}})),
                ElementsAre(HasSubstr("'a.txt' is larger than the limit of 1 MiB"), "b"));

    Path const large = elsewhere.write("large/large.zip", "PK");
    resize_file(large, most_pack_bytes + 1);
    expect_refused(load_pack(large, folders), "limit of 32 MiB");
    expect_refused(load_pack(large.parent_path(), folders), "limit of 32 MiB");
}

TEST_F(PackBounds, ADamagedEntryBreaksOnlyItsDive) {
    Pack const pack = zip_of({{"1.txt", stroll_map() + std::string(100'000, '\n'), 40},
                              {"2.txt", stroll_map(), 4000},
                              {.name = "3.txt", .bytes = stroll_map(), .has_password = true},
                              {"4.txt", stroll_map()}});
    EXPECT_THAT(dives_of(pack), ElementsAre(HasSubstr("damaged"), HasSubstr("damaged"),
                                            HasSubstr("password"), "4"));

    std::string const flipped = replaced(zip_bytes({{"a.txt", stroll_map()}}), "...P", ". .P");
    EXPECT_THAT(dives_of(load_pack(elsewhere.write("flipped.zip", flipped), folders)),
                ElementsAre(HasSubstr("damaged")));
}

TEST_F(PackBounds, WhatIsNoWholeZipIsRefused) {
    std::string const whole = zip_bytes({{"a.txt", stroll_map()}});
    for (std::size_t length = 2; length < whole.size(); length += 7)
        expect_refused(load_pack(elsewhere.write("cut.zip", whole.substr(0, length)), folders),
                       "cut short");
    expect_refused(load_pack(elsewhere.write("map.zip", stroll_map()), folders),
                   "neither a folder nor a zip");
    expect_refused(load_pack(elsewhere.write("empty.zip", ""), folders),
                   "neither a folder nor a zip");
    expect_refused(zip_of({}), "it holds no map");
    expect_refused(load_pack(elsewhere.path() / "gone.zip", folders), "cannot be read");
}

} // namespace
} // namespace ghostreef
