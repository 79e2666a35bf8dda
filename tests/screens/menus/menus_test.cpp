#include "desk.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/game_view.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

ShowHelp help_for_cast(int rows, std::string const& name, std::string const& habit) {
    RuleSet set = test_rules("plain");
    Rules rules = *set.values;
    Character character = rules.cast.front();
    character.name = name;
    character.habit = habit;
    rules.cast.assign(rows, character);
    set.values = std::make_shared<Rules const>(std::move(rules));
    return {set};
}

TEST(HowToPlay, OpensOnTheGoalAndShowsEveryRowOfTheCastNext) {
    Desk desk;
    std::set<Pixels> first_pages;
    std::set<Pixels> second_pages;
    for (int rows = 0; rows <= max_ghosts; ++rows) {
        desk.launch(help_for_cast(rows, "Wisp", "Drifts."));
        if (rows > 0) first_pages.insert(Desk::pixels(page_area));
        desk.tap({SDL_SCANCODE_RIGHT});
        second_pages.insert(Desk::pixels(page_area));
        desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
        desk.terminate();
    }
    EXPECT_EQ(first_pages.size(), 1U);
    EXPECT_EQ(second_pages.size(), max_ghosts + 1U);
}

TEST(HowToPlay, CutsLongTextAtTheEdgeOfItsPlace) {
    auto const around_a_ghost = [](std::string const& text) {
        Desk desk;
        desk.launch(help_for_cast(1, text, text));
        desk.tap({SDL_SCANCODE_RIGHT});
        return std::pair{Desk::pixels({480, 0, 480, 540}), Desk::pixels({0, 344, 960, 196})};
    };
    std::string words;
    for (int i = 0; i < 400; ++i) words += "lặn {} %s ";
    auto const plain = around_a_ghost("Wisp");
    EXPECT_TRUE(around_a_ghost(words) == plain);
    EXPECT_TRUE(around_a_ghost(std::string(5000, 'W')) == plain);
}

TEST(HowToPlay, GoesWithEnterAndLeavesAGamePaused) {
    Desk desk;
    desk.dive({setup_for(lagoon_maze())});
    desk.wait(10);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(10);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(10);
    desk.tap({SDL_SCANCODE_P});
    desk.wait(5);
    EXPECT_EQ(desk.saved_game().recording.ticks, 15);
}

TEST(NewGame, OffersEveryShippedRuleSetOnTheReef) {
    std::vector<std::string> names;
    for (std::size_t steps = 0; steps < shipped_rules.size(); ++steps) {
        Desk desk;
        desk.launch(ShowNewGame{});
        desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
        for (std::size_t step = 0; step < steps; ++step) desk.tap({SDL_SCANCODE_RIGHT});
        desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
                  SDL_SCANCODE_RETURN});
        desk.wait(1);
        GameSetup const setup = desk.saved_game().setup;
        EXPECT_EQ(setup.mode->maps().front().name, "Reef");
        names.push_back(setup.rules.name);
    }
    EXPECT_THAT(names, testing::ElementsAre("six", "abyss", "shoal", "gentle"));
}

TEST(KeyHints, CoverNoCorridorOfAShippedMapAndCostTheReefNothing) {
    draw_offscreen(stage_size, checkout().assets(), [](Canvas& canvas) {
        canvas.display_options.whole_maze = true;
        Stage const stage{canvas};
        auto const camera_on = [&](Maze const& maze) {
            return GameView{State{}}.camera(stage, maze, 1);
        };
        EXPECT_EQ(camera_on(load_sound_maze(default_map_file(checkout()))).tile, 24);
        for (Path const& file : list_maps(checkout())) {
            Maze const maze = load_sound_maze(file);
            EXPECT_LE(camera_on(maze).square({0, maze.height() - 2}).bottom(),
                      stage_size.height - key_hints_height)
                << file;
        }
    });
}

TEST(HighScores, ListTablesOfMapsAndRulesThatDoNotShipWithTheirReplays) {
    Desk desk;
    for (std::string const name :
         {"name: A\n######\n#G.P.#\n######\n", "name: B\n#######\n#G..P.#\n#######\n"}) {
        desk.dive({setup_for(maze_from(name))});
        desk.wait(ticks_to_lose);
        desk.terminate();
    }
    std::vector<Score> const scores = desk.scores();
    ASSERT_EQ(scores.size(), 2U);
    std::set<Pixels> replays;
    for (Score const& score : scores) {
        desk.launch(WatchReplay{high_score_replay_file(desk.folders, score.game)});
        replays.insert(Desk::pixels());
        desk.terminate();
    }

    std::set<Pixels> opened;
    desk.launch(ShowScores{});
    for (int const table_y : {120, 170}) {
        desk.click(150, table_y);
        desk.tap({SDL_SCANCODE_RETURN});
        opened.insert(Desk::pixels());
        desk.tap({SDL_SCANCODE_ESCAPE});
    }
    EXPECT_EQ(opened.size(), 2U);
    EXPECT_TRUE(opened == replays);
}

} // namespace
} // namespace ghostreef
