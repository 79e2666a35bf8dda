#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "sprite_pictures.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

/// The reef under the shipped rules, with a state that a test may set as it likes.
struct StagedGame {
    explicit StagedGame(std::vector<Character> const& more_rows = {})
        : level(level_with(more_rows)), state(new_game(level, 1)) {}

    static Level level_with(std::vector<Character> const& more_rows) {
        GameSetup const setup = setup_for(reef_maze());
        Rules rules = *load_rules("six", checkout()).values;
        rules.cast.insert(rules.cast.end(), more_rows.begin(), more_rows.end());
        return {setup.board(1), std::make_shared<Rules const>(rules), 9};
    }

    Ghost& ghost(Look look) {
        return *std::ranges::find_if(state.life.ghosts(), [&](Ghost const& each) {
            return level.character(each).look == look;
        });
    }

    /// The figures alone, on black, in the square of `tiles` around a position.
    [[nodiscard]] Image picture(Position around, int tiles) const {
        Camera camera;
        camera.tile = 24;
        camera.field = camera.visible = {0, 0, tiles * camera.tile, tiles * camera.tile};
        camera.origin = camera.field.centre() - camera.pixel(around);
        return draw_offscreen(camera.field.size(), checkout().assets(), [&](Canvas& canvas) {
            GameView{state}.draw_actors(canvas, camera, level, 1);
        });
    }

    /// Moves a ghost some way, and gives its picture then.
    Sprite swim(GhostFigure& figure, Ghost& swimmer, Direction heading, Ticks ticks,
                DisplayOptions display_options = {}) const {
        swimmer.heading = heading;
        swimmer.house_state = HouseState::roaming;
        for (int i = 0; i < ticks; ++i) {
            swimmer.position = moved(swimmer.position, heading, tile_units / 10, level.maze());
            figure.follow(state, level, swimmer);
        }
        return figure.sprite(state, level, swimmer, display_options).value_or(sprites::dot);
    }

    Level level;
    State state;
};

TEST(GameView, ASeventhRowIsDrawnInItsOwnColour) {
    Character seventh;
    seventh.id = "lobster";
    seventh.look = Look::crab;
    seventh.color = {255, 0, 0};
    StagedGame game{{seventh}};
    Ghost& ghost = game.state.life.ghosts().back();
    ASSERT_EQ(ghost.role, 6);
    ghost.position = centre_of(Tile{4, 10});
    Image const picture = game.picture(ghost.position, 2);
    EXPECT_GT(2 * light_of(picture, {1, 0, 0}), 3 * light_of(picture, {0, 1, 0}));
}

TEST(GameView, GhostsThatShareAStartStandSideBySide) {
    StagedGame game;
    Position const start = game.ghost(Look::shark).position;
    ASSERT_EQ(game.ghost(Look::puffer).position, start);
    EXPECT_GT(lit_box(game.picture(start, 4)).width, 60);
    game.state.phase = Phase::play;
    EXPECT_LT(lit_box(game.picture(start, 4)).width, 44);
}

TEST(GhostFigure, AnEelBendsRoundACornerAndStraightensAfterIt) {
    StagedGame game;
    Ghost& eel = game.ghost(Look::eel);
    eel.position = centre_of(Tile{5, 5});
    eel.heading = Direction::down;
    GhostFigure figure;
    figure.jump_to(eel);
    EXPECT_EQ(game.swim(figure, eel, Direction::down, 10).pose.bend, 0);
    EXPECT_EQ(game.swim(figure, eel, Direction::left, 6).pose,
              (Pose{.mirrored = true, .bend = 90, .bend_at = 60}));
    EXPECT_EQ(game.swim(figure, eel, Direction::left, 14).pose, Pose{.mirrored = true});
}

TEST(GhostFigure, AShrimpFleesBackwards) {
    StagedGame game;
    Ghost& shrimp = game.ghost(Look::shrimp);
    shrimp.position =
        moved(game.state.life.player.position, Direction::right, 6 * tile_units, game.level.maze());
    GhostFigure figure;
    figure.jump_to(shrimp);
    EXPECT_TRUE(game.swim(figure, shrimp, Direction::left, 10).pose.mirrored);
    EXPECT_TRUE(game.swim(figure, shrimp, Direction::right, 10).pose.mirrored);
}

TEST(GhostFigure, ABurstGhostIsASchoolUntilItFormsAgain) {
    StagedGame game;
    Ghost& crab = game.ghost(Look::crab);
    GhostFigure figure;
    crab.mode = GhostMode::eaten;
    EXPECT_EQ(game.swim(figure, crab, Direction::left, 20).sheet, &sheets::school);
    EXPECT_FALSE(figure.gathering(ink::white));
    crab.mode = GhostMode::house;
    EXPECT_EQ(game.swim(figure, crab, Direction::left, 1).sheet->name, "crab");
    EXPECT_TRUE(figure.gathering(ink::white));
}

TEST(GhostFigure, TheWarningBlinksUnlessFlashingIsReduced) {
    StagedGame game;
    Ghost& shark = game.ghost(Look::shark);
    shark.afraid = true;
    auto const sheets_shown = [&](Ticks from, Ticks to, bool reduced) {
        std::set<std::string_view> names;
        GhostFigure figure;
        for (game.state.life.fright = from; game.state.life.fright > to; --game.state.life.fright)
            names.insert(
                game.swim(figure, shark, Direction::left, 0, {false, reduced}).sheet->name);
        return names;
    };
    using testing::ElementsAre;
    Ticks const warning = game.level.difficulty().flashes * game.level.rules().ghosts.flash;
    EXPECT_THAT(sheets_shown(warning + 60, warning, true), ElementsAre("shark-frightened"));
    EXPECT_THAT(sheets_shown(warning, 0, true), ElementsAre("shark-recovering"));
    EXPECT_THAT(sheets_shown(warning, 0, false),
                ElementsAre("shark-frightened", "shark-recovering"));
}

TEST(Minds, EachOfEightGhostsHasATagInItsColour) {
    std::vector<Character> rows(2);
    rows[0].color = {255, 0, 0};
    rows[1].color = {0, 0, 255};
    StagedGame const game{rows};
    ASSERT_EQ(game.state.life.ghost_count, max_ghosts);
    Image const picture = draw_offscreen({1920, 1080}, checkout().assets(), [&](Canvas& canvas) {
        Stage const stage{canvas};
        Camera const camera = GameView{game.state}.camera(stage, game.level.maze(), 1);
        draw_modes(stage, camera, game.state, game.level);
    });
    for (int role = 0; role < max_ghosts; ++role) {
        EXPECT_TRUE(std::ranges::any_of(picture.pixels, [&](std::uint32_t argb) {
            return (argb | 0xFF000000U) == color_of(game.level.rules().cast, role, {}).argb();
        })) << role;
    }
}

} // namespace
} // namespace ghostreef
