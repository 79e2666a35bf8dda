#include "desk.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class ListOfMaps : public testing::Test {
protected:
    void SetUp() override {
        desk.launch(ShowMaps{.to_edit = true});
        desk.tap({SDL_SCANCODE_DOWN});
    }

    Desk desk;
    Path file = desk.home.write("user/maps/a-first.txt", deadly_map);
};

TEST_F(ListOfMaps, RenamesAMap) {
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.type("Deep Pond");
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(load_map(desk.folders.user / "maps" / "deep-pond.txt").maze.map.name, "Deep Pond");
}

TEST_F(ListOfMaps, DeletesAMapOnlyWhenTheQuestionIsAnsweredSo) {
    desk.tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(exists(file));
    desk.tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(contents_of(desk.folders.user / "deleted" / "a-first.txt"), deadly_map);
}

} // namespace
} // namespace ghostreef
