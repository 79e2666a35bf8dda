#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_document.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "ghostreef/store/rules/ghost_pictures.hpp"
#include "night_watch.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

class OwnGhost : public PackMaker {
protected:
    [[nodiscard]] std::vector<ZipEntry> files_with(std::string const& picture,
                                                   std::vector<ZipEntry> files) const {
        files.insert(files.end(),
                     {{"pack.toml", dive_table("a.txt", "rules = 'rules/pack-guard.toml'")},
                      {"a.txt", vault},
                      {"rules/pack-guard.toml", guard_rules(picture)}});
        return files;
    }

    void expect_picture(Pack const& pack) const {
        EXPECT_THAT(pack.problems, testing::IsEmpty());
        EXPECT_THAT(pictures_of(*setup_of_dive(pack, 0).rules.values),
                    testing::ElementsAre(testing::Pair(testing::_, png)));
    }

    std::string const png = contents_of(night_watch("guard.png"));
    std::string const vault = contents_of(night_watch("vault.txt"));
};

TEST_F(OwnGhost, ThePageShowsThePacksFiles) {
    std::string const page = contents_of(checkout().shipped / "docs/make/own-ghost.md");
    for (char const* const file : {"pack.toml", "guard.toml", "vault.txt"})
        EXPECT_THAT(page, testing::HasSubstr('\n' + contents_of(night_watch(file)) + "```\n"));
}

TEST_F(OwnGhost, ThePackHasNoWarningAndThePilotWinsIt) {
    Pack const pack = load_pack(night_watch(), folders);
    expect_picture(pack);
    EXPECT_THAT(pack.dives.at(0).problems, testing::IsEmpty());
    GameRun run{setup_of_dive(pack, 0)};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, 1);
    while (!run.is_over() && run.state().tick < 60 * ticks_per_second)
        run.advance(pilot->next_input(run.state(), run.level()));
    EXPECT_TRUE(run.is_won());
    EXPECT_GT(run.state().life.ghosts().front().mood, 0);
}

TEST_F(OwnGhost, ItsPictureLiesBesideTheRulesOrElsewhereInThePack) {
    expect_picture(zip_of(files_with("guard.png", {{"rules/Guard.PNG", png}, {"guard.png", "?"}})));
    expect_picture(folder_of(files_with("../art/guard.png", {{"art/guard.png", png}})));
    expect_picture(zip_of(files_with("art\\guard.png", {{"art/guard.png", png}})));

    elsewhere.write("guard.png", png);
    for (auto const& [name, cause] : {std::pair{"../../guard.png", "leads outside the pack"},
                                      {"guard.png", "did you mean 'art/guard.png'"}}) {
        EXPECT_THAT(folder_of(files_with(name, {{"art/guard.png", png}})).dives.at(0).error(),
                    testing::AllOf(testing::HasSubstr("pack-guard.toml"), testing::HasSubstr("7"),
                                   testing::HasSubstr(cause)));
    }
}

TEST_F(OwnGhost, ItsPictureGoesWithAZipAnInstallAndACopy) {
    Pack const pack =
        folder_of(files_with("guard.png", {{"rules/guard.png", png}, {"sketch.png", png}}));
    Path const zip = export_path(pack, folders);
    export_pack(pack, zip);
    for (Path const& sent :
         {zip, install_pack(zip, folders), copy_pack(load_pack(zip, folders), "Mine", folders)}) {
        expect_picture(load_pack(sent, folders));
        EXPECT_FALSE(PackFiles{sent}.contains("sketch.png"));
    }
    Pack const broken = zip_of(files_with("gaurd.png", {{"rules/guard.png", png}}));
    EXPECT_TRUE(PackFiles{copy_pack(broken, "Broken", folders)}.contains("rules/guard.png"));
}

TEST_F(OwnGhost, ThePackEditorCopiesRulesWithTheirPictures) {
    root.write("rules/mine.toml", guard_rules("art/guard.png"));
    root.write("rules/art/guard.png", png);
    Path const folder = folder_of({{"pack.toml", dive_table("a.txt", "rules = 'shoal'")},
                                   {"a.txt", vault},
                                   {"art/guard.png", "?"}})
                            .path;
    PackDocument document{folders, folder};
    document.turn_rules(0, 1);
    EXPECT_EQ(document.pack().dives.at(0).rules_name, "mine/mine.toml");
    expect_picture(document.pack());
    document.turn_rules(0, 1);
    EXPECT_FALSE(exists(folder / "mine"));
    EXPECT_EQ(contents_of(folder / "art" / "guard.png"), "?");
}

TEST_F(OwnGhost, ASmallPackCannotFillTheMemoryWithPictures) {
    std::vector<ZipEntry> files{{"pack.toml"}, {"guard.png", png}, {"a.txt", vault}};
    for (int dive = 0; dive < 130; ++dive) {
        files.push_back({fmt::format("{}.toml", dive), guard_rules("guard.png")});
        files.front().bytes += dive_table("a.txt", fmt::format("rules = '{}.toml'", dive));
    }
    EXPECT_THAT(zip_of(files).dives.back().error(), testing::HasSubstr("limit of 32 MiB"));
}

} // namespace
} // namespace ghostreef
