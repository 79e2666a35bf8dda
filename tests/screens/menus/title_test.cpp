#include "desk.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Title : public testing::Test {
protected:
    Title() { desk.keeps_layout = true; }

    /// Their labels all start at one place, and are drawn after the list's heading and selection.
    [[nodiscard]] std::vector<std::string> rows() const {
        constexpr Rect label_corners{76, 130, 5, 270};
        constexpr Rect selection_corners{30, 130, 10, 270};
        std::vector<std::string> labels;
        for (Drawn const& drawn : desk.layout()) {
            if (selection_corners.contains(drawn.pixels.corner())) labels.clear();
            if (drawn.kind == Drawn::Kind::text && label_corners.contains(drawn.pixels.corner()))
                labels.push_back(drawn.text);
        }
        return labels;
    }

    Desk desk;
};

TEST_F(Title, HasSevenRowsWithAGameToContinue) {
    desk.dive({setup_for(lagoon_maze())});
    desk.wait(10);
    desk.terminate();
    desk.launch();
    EXPECT_THAT(rows(), ElementsAre("Expedition", "Continue", "Descent", "Free play", "Two players",
                                    "Editors", "Options and more"));
}

TEST_F(Title, HasEverythingElseOneListFurther) {
    desk.launch();
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(rows(), ElementsAre("New game", "Tour", "Endless", "Packs", "Mine puzzles",
                                    "Practice", "Watch"));
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(rows(), ElementsAre("Crew", "Hunt"));
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(rows(), ElementsAre("Map editor", "Pack editor"));
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(rows(), ElementsAre("Options", "How to play", "High scores", "Bottles",
                                    "Your files", "Quit"));
}

TEST_F(Title, OpensTheHighScoresWithOneKey) {
    desk.launch();
    desk.tap({SDL_SCANCODE_H});
    EXPECT_THAT(desk.words(), HasSubstr("No scores yet"));
}

TEST_F(Title, QuitsWithEscapeAndEnterButNeverWithEscapeAlone) {
    desk.launch();
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(desk.is_running());
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(desk.is_running());
}

TEST_F(Title, PutsANewPlayerInTheWaterWithTwoKeysAndShowsTheChartAfterThat) {
    desk.launch();
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(200);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.mode->maps().front().name, "Pearl Trail");
    EXPECT_GT(game.score, 0);

    desk.launch();
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("Dive 1 of 30"));
}

TEST_F(Title, AndTheOtherFirstScreensDoNotAdvertiseTab) {
    Path const expedition = expedition_folder(desk.folders);
    for (Request const& first : std::vector<Request>{{},
                                                     ShowChart{expedition},
                                                     ShowHelp{},
                                                     PlayDive{expedition, 0},
                                                     PlayDive{expedition, 1},
                                                     PlayDive{expedition, 2}}) {
        desk.launch(first);
        EXPECT_THAT(desk.words(), testing::AllOf(HasSubstr("Enter"), Not(HasSubstr("Tab"))));
    }
}

} // namespace
} // namespace ghostreef
