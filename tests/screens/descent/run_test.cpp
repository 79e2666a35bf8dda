#include "descents.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/scenes/building.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ADescent : public testing::Test {
protected:
    ADescent() { desk.keeps_layout = true; }

    /// It opens paused.
    void go_on_with(Timeline const& game) {
        desk.launch(ContinueGame{save_descent(desk, game)});
        desk.wait(1);
    }

    void start(GameSetup setup) {
        desk.launch(PlayGame{std::move(setup)});
        desk.wait(static_cast<int>(BuildingShow::length * ticks_per_second / 2));
    }

    void expect_offers_of(Level const& level) const {
        std::size_t last = 0;
        for (Tile const shaft : level.maze().shafts) {
            ShaftOffer const& offer = *level.offer_at(shaft);
            EXPECT_THAT(desk.words(), HasSubstr(offer.reward->line));
            if (offer.hazard == nullptr) continue;
            std::size_t const place = desk.words().find(offer.hazard->line, last);
            EXPECT_NE(place, std::string::npos) << "the left one comes first";
            last = place;
        }
    }

    Desk desk;
};

TEST_F(ADescent, TeachesItselfOnceAndThenHasOnePageToAReef) {
    start(descent_setup());
    EXPECT_THAT(desk.words(), HasSubstr("Press Space to spend one on your tool, the Flash"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(600);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Left shaft"), HasSubstr("Flash press Space")));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("New in these waters"), HasSubstr("Shark"),
                                    HasSubstr("Crab"), HasSubstr("Flare"), HasSubstr("Kelp")));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), Not(HasSubstr("Go on")));
    desk.terminate();

    start(descent_setup(1, "dart"));
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Your submarine"), HasSubstr("Dash press Space")));
    expect_offers_of(GameRun{descent_setup(1, "dart")}.level());
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(Not(HasSubstr("Go on")), HasSubstr("Space Dash")));
}

TEST_F(ADescent, GoesFromAShaftToTheNextCardWithNoKey) {
    desk.home.write("user/dives.json", R"({"version": 1, "won": [], "cards": ["descent"]})");
    Timeline const second = descent_down_to(2);
    Timeline game = second;
    game.seek(game.tick() - 110);
    go_on_with(game);
    desk.tap({SDL_SCANCODE_RETURN});
    for (int wait = 0; wait < 12; ++wait) {
        desk.wait(40);
        EXPECT_THAT(desk.words(), Not(HasSubstr("is clear")));
    }
    ShaftOffer const& arrival = second.run().level().arrival();
    EXPECT_THAT(desk.words(),
                AllOf(HasSubstr("Depth 2 of"), HasSubstr("You have gained " + arrival.reward->name),
                      HasSubstr("On this reef " + arrival.hazard->name),
                      HasSubstr(grouped(second.run().state().score) + " Your haul now")));
    expect_offers_of(second.run().level());
}

TEST_F(ADescent, SpellsItselfOutInThePauseAndKeepsHalfIfGivenUp) {
    Timeline const game = descent_down_to(2);
    Level const& level = game.run().level();
    go_on_with(game);
    expect_offers_of(level);
    EXPECT_THAT(desk.words(), HasSubstr(level.arrival().hazard->name + " on this reef"));
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr(level.gear().tool()->line));
    desk.tap({SDL_SCANCODE_ESCAPE});
    desk.wait(1);
    // The cursor is still on Fittings.
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("End this run?"));
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("Paused"));
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_THAT(desk.words(), HasSubstr("You have given up"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("Daily Descent")) << "the second dialog steers at once";
    ASSERT_EQ(desk.scores().size(), 1U);
    EXPECT_EQ(desk.scores().front().points, game.run().state().score / 2);
    EXPECT_THAT(list_saved_games(desk.folders), testing::IsEmpty());
}

TEST_F(ADescent, BanksItsHaulAtTheSurfaceAndDivesAgainOnANewSeed) {
    Timeline const game = descent_about_to_surface();
    std::string const haul = grouped(decided(game).run().state().score);
    go_on_with(game);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(200);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Back at the surface"), HasSubstr("A new record"),
                                    HasSubstr(haul + " Banked")));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    for (int press = 0; press < 5; ++press) {
        desk.wait(1);
        desk.tap({SDL_SCANCODE_RETURN});
    }
    desk.wait(4);
    Replay const next = desk.saved_game();
    EXPECT_EQ(next.level, 1);
    EXPECT_NE(next.setup.seed, game.run().setup().seed);
}

TEST_F(ADescent, RisesToTheSunriseWhenItIsWon) {
    Timeline const game = descent_about_to_be_won();
    std::string const doubled = grouped(2 * decided(game).run().state().score);
    go_on_with(game);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(700);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("The sea lies quiet"), HasSubstr(doubled)));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_THAT(desk.words(), HasSubstr(doubled + " Banked"));
}

TEST_F(ADescent, TellsOnceOfASubmarineThatItHasOpened) {
    GameSetup const auger = descent_setup(1, "auger");
    Timeline const game = descent_down_to(auger.mode->submarine(*auger.rules.values)->depth);
    for (bool const is_news : {true, false}) {
        go_on_with(game);
        desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
        desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
        desk.wait(1);
        EXPECT_EQ(desk.words().find("Now yours to choose Auger") != std::string::npos, is_news);
        desk.terminate();
    }
}

TEST_F(ADescent, HasItsReportAtTheEndOfItsReplayAndCanBeWoundBack) {
    Timeline const game = decided(descent_about_to_surface());
    desk.launch(WatchReplay{save_descent(desk, game)});
    for (int round = 0; round < 2; ++round) {
        desk.click(955, 36);
        EXPECT_THAT(desk.words(), HasSubstr("Back at the surface"));
        desk.click(8, 36);
        EXPECT_THAT(desk.words(), AllOf(HasSubstr("Depth 1 of"), Not(HasSubstr("Banked"))));
    }
}

TEST_F(ADescent, IsNotTheOnlyGameWhoseCardExplainsFittings) {
    desk.launch(PlayGame{setup_for(
        maze_from("ghosts: none\nlamp: ink\nfittings: magnet\n#######\n#P....#\n#######\n"))});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Ink spends"), HasSubstr("Ink press Space"),
                                    HasSubstr("Magnet"), Not(HasSubstr("lash"))));
}

} // namespace
} // namespace ghostreef
