#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class ChangingAWonDive : public testing::Test {
protected:
    static constexpr char const* offer = "Keep its stars?";
    static constexpr int place_row = 2;
    static constexpr int rules_row = 4;
    static constexpr int hulls_row = 6;
    static constexpr int par_row = 7;

    ChangingAWonDive() {
        desk.keeps_layout = true;
        desk.launch(PlayDive{desk.pack});
        desk.set_off();
        desk.wait(ticks_to_win);
        desk.terminate();
    }

    void go_to_row(int row) {
        desk.launch(EditPack{desk.pack});
        desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
        for (; row > 0; --row) desk.tap({SDL_SCANCODE_DOWN});
    }

    /// In the map editor: Menu, Fill with pearls.
    void fill_with_pearls() {
        desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                  SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    }

    PackDesk desk{{easy_dive(), easy_dive(1)}};
};

TEST_F(ChangingAWonDive, OffersOnceToKeepItsStarsThroughSeveralChanges) {
    desk.save("pack.toml", "# Mine\n[[dive]]\nmap = '1.txt' # the first\n");
    go_to_row(rules_row);
    desk.tap({SDL_SCANCODE_RIGHT});
    EXPECT_THAT(desk.words(), HasSubstr(offer));
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
    EXPECT_THAT(desk.words(), Not(HasSubstr(offer)));
    EXPECT_THAT(desk.stars(), ElementsAre(3));
    EXPECT_THAT(contents_of(desk.pack / "pack.toml"),
                testing::AllOf(testing::StartsWith("# Mine\n[[dive]]\nmap = '1.txt' # the first\n"),
                               HasSubstr("level = 2")));
}

TEST_F(ChangingAWonDive, LetsThemGoIfTheAnswerIsSo) {
    go_to_row(hulls_row);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0));
    desk.tap({SDL_SCANCODE_LEFT});
    EXPECT_THAT(desk.stars(), ElementsAre(3, 0)) << "it is the old dive again";
}

TEST_F(ChangingAWonDive, KeepsThemIfTheQuestionIsBackedOutOf) {
    go_to_row(hulls_row);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(desk.stars(), ElementsAre(3, 0));
}

TEST_F(ChangingAWonDive, LetsThoseOfEarlierVersionsGoToo) {
    go_to_row(hulls_row);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    desk.terminate();
    desk.launch(PlayDive{desk.pack});
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.terminate();
    go_to_row(hulls_row);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0));
    EXPECT_THAT(contents_of(desk.pack / "pack.toml"), Not(HasSubstr("was")));
}

TEST_F(ChangingAWonDive, AsksNothingWhereTheStarsStayAnyway) {
    for (int const row : {par_row, place_row}) {
        go_to_row(row);
        desk.tap({SDL_SCANCODE_RIGHT});
        EXPECT_THAT(desk.words(), Not(HasSubstr(offer)));
    }
    EXPECT_THAT(desk.stars(), ElementsAre(0, 3));
}

TEST_F(ChangingAWonDive, OffersWhenItsMapIsSavedOnTheWayOutOfTheEditor) {
    go_to_row(0);
    desk.tap({SDL_SCANCODE_RETURN});
    fill_with_pearls();
    // Menu, Close the editor, Save them.
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr(offer));
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.stars(), ElementsAre(3, 0));
    EXPECT_THAT(desk.words(), testing::AllOf(HasSubstr("Pack editor"), Not(HasSubstr(offer))));
}

TEST_F(ChangingAWonDive, OffersAlsoWhenItsMapIsOpenedByItselfButNotForAnUnwonOne) {
    for (bool const is_won : {false, true}) {
        desk.launch(EditMap{desk.pack / (is_won ? "1.txt" : "2.txt")});
        fill_with_pearls();
        desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
        EXPECT_THAT(desk.words(), HasSubstr("Saved as"));
        EXPECT_EQ(desk.words().find(offer) != std::string::npos, is_won);
    }
}

TEST_F(ChangingAWonDive, OffersAlsoForAWinInAnotherWindow) {
    Path const progress = desk.folders.user / "dives.json";
    Path const aside = desk.home.path() / "aside.json";
    rename(progress, aside);
    desk.launch(EditMap{desk.pack / "1.txt"});
    fill_with_pearls();
    rename(aside, progress);
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    EXPECT_THAT(desk.words(), HasSubstr(offer));
}

/// It was saved three ticks before the last pearl of dive 2, with no hull lost and within par.
TEST(AGameSavedByReleaseTwo, EarnsItsStarsForTheRevisedDive) {
    PackDesk desk{{}};
    desk.pack = expedition_folder(desk.folders);
    desk.keeps_layout = true;
    std::filesystem::copy(checkout().shipped / "tests/store/samples/release-2", desk.folders.user,
                          std::filesystem::copy_options::recursive);
    EXPECT_EQ(desk.stars().at(1), 1);
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.wait(1);
    EXPECT_THAT(desk.words(), HasSubstr("Paused"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(ticks_to_win);
    EXPECT_THAT(desk.words(), HasSubstr("Next dive"));
    EXPECT_EQ(desk.stars().at(1), 3);

    desk.tap({SDL_SCANCODE_R});
    EXPECT_THAT(desk.words(), HasSubstr("The chart has its new version"));
}

} // namespace
} // namespace ghostreef
