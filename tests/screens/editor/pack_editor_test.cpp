#include "desk.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class PackEditor : public testing::Test {
protected:
    void open_two_dives() {
        desk.home.write("user/maps/mine/a.txt", deadly_map);
        desk.home.write("user/maps/mine/b.txt", deadly_map);
        desk.launch(EditPack{folder});
    }

    void go_down(int rows) {
        for (int row = 0; row < rows; ++row) desk.tap({SDL_SCANCODE_DOWN});
    }

    /// Opens the menu of a row further down the list, and goes to one of its items.
    void go_to_item(int rows, int item) {
        go_down(rows);
        desk.tap({SDL_SCANCODE_RETURN});
        go_down(item);
    }

    void answer(std::string const& text) {
        desk.tap({SDL_SCANCODE_RETURN});
        desk.type(text);
        desk.tap({SDL_SCANCODE_RETURN});
    }

    [[nodiscard]] std::vector<DiveEntry> dives() const {
        return load_pack(folder, desk.folders).manifest().dives;
    }

    Desk desk;
    Path folder = desk.folders.user / "maps" / "mine";
};

TEST_F(PackEditor, GoesFromNothingToAZip) {
    desk.launch(ShowPacks{});
    desk.tap({SDL_SCANCODE_UP});
    answer("Mine");
    desk.tap({SDL_SCANCODE_RETURN});
    answer("Pond");
    desk.launch(EditPack{folder});
    go_to_item(2, 1);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,
              SDL_SCANCODE_UP});
    go_to_item(0, 4);
    desk.tap({SDL_SCANCODE_RETURN});

    Pack const sent = load_pack(desk.folders.user / "exports" / "mine.zip", desk.folders);
    EXPECT_EQ(sent.name, "Mine");
    ASSERT_EQ(sent.dives.size(), 2U);
    EXPECT_EQ(sent.dives[0].maze.map.name, "Pond");
    EXPECT_TRUE(sent.dives[1].setup);
}

TEST_F(PackEditor, MovesADiveAndGoesOnChangingThatOne) {
    open_two_dives();
    go_to_item(1, 2);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN});
    answer("Bay");
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
              SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    answer("75");
    EXPECT_THAT(dives(), testing::ElementsAre(DiveEntry{"b.txt"},
                                              DiveEntry{"a.txt", "Bay", "abyss", 2, {}, 75}));
}

TEST_F(PackEditor, ATextCanBeCorrectedWithoutTypingItAgain) {
    desk.home.write("user/maps/mine/pack.toml", "name = 'old Watter!'");
    open_two_dives();
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE,
              SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_HOME,
              SDL_SCANCODE_LEFT, SDL_SCANCODE_BACKSPACE});
    desk.type("C");
    desk.tap({SDL_SCANCODE_END, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DELETE});
    desk.type("s");
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(pack_name(folder), "Cold Waters");
}

TEST_F(PackEditor, RemovesADiveOnlyWhenTheQuestionIsAnsweredSo) {
    open_two_dives();
    go_to_item(1, 9);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(dives().size(), 2U);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(dives(), testing::ElementsAre(DiveEntry{"b.txt"}));
}

TEST_F(PackEditor, TheListDeletesAPackOnlyWhenTheQuestionIsAnsweredSo) {
    desk.home.write("user/maps/mine/a.txt", deadly_map);
    desk.launch(ShowPacks{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN,
              SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(exists(folder));
    desk.tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(exists(folder));
    EXPECT_TRUE(exists(desk.folders.user / "deleted" / "mine" / "a.txt"));
}

TEST_F(PackEditor, ADialogsAnswerGoesToItsDiveThoughTheFileIsReordered) {
    auto const list = [this](char const* first, char const* second) {
        desk.home.write(
            "user/maps/mine/pack.toml",
            fmt::format("[[dive]]\nmap = '{}'\n[[dive]]\nmap = '{}' \n", first, second));
    };
    list("a.txt", "b.txt");
    open_two_dives();
    go_to_item(1, 7);
    desk.tap({SDL_SCANCODE_RETURN});
    list("b.txt", "a.txt");
    desk.wait(20);
    desk.type("75");
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT});
    EXPECT_THAT(dives(), testing::ElementsAre(DiveEntry{"b.txt"},
                                              DiveEntry{.map = "a.txt", .par_seconds = 80}));
}

TEST_F(PackEditor, AnEndingKeepsItsLinesWhenItIsCorrected) {
    desk.home.write("user/maps/mine/pack.toml", R"(ending = "Up!\nHome")");
    open_two_dives();
    go_to_item(0, 2);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_END});
    desk.type(".");
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(load_pack(folder, desk.folders).ending, "Up!\nHome.");
}

TEST_F(PackEditor, AsksBeforeItReplacesAZip) {
    open_two_dives();
    go_to_item(0, 4);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    Path const zip = desk.folders.user / "exports" / "mine.zip";
    std::string const first = contents_of(zip);
    desk.home.write("user/maps/mine/c.txt", deadly_map);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(contents_of(zip), first);
    EXPECT_EQ(load_pack(zip.parent_path() / "mine-2.zip", desk.folders).dives.size(), 3U);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(load_pack(zip, desk.folders).dives.size(), 3U);
}

TEST_F(PackEditor, EditsTheExpeditionOnlyAsACopy) {
    desk.launch(ShowPacks{});
    // It cannot be deleted.
    desk.tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    Pack const shipped = load_pack(desk.folders.shipped_maps() / "expedition", desk.folders);
    go_to_item(0, 1);
    answer("Ann");

    Pack const copy =
        load_pack(desk.folders.user / "maps" / file_stem_for(shipped.name), desk.folders);
    EXPECT_EQ(copy.name, "My Expedition");
    EXPECT_EQ(copy.author, "Ann");
    EXPECT_EQ(copy.manifest().dives, shipped.manifest().dives);
    EXPECT_EQ(load_pack(shipped.path, desk.folders).author, "");
}

} // namespace
} // namespace ghostreef
