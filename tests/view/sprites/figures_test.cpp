#include "ghostreef/view/scenes/title_scene.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "ghostreef/view/sprites/ghost_figure.hpp"
#include "sprite_pictures.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

constexpr Color sky_blue{90, 160, 255};
constexpr std::array all_ghost_states{GhostState::swimming, GhostState::roused,
                                      GhostState::frightened, GhostState::recovering};

Image picture_of_ghost(Look look, GhostState state, int frame = 0) {
    Sprite sprite = ghost_sprite(look, sky_blue, Direction::right, 0, state);
    sprite.frame = frame;
    return picture_of_sprite(sprite);
}

TEST(Figures, EveryLookHasAllItsStatesAndMovesInEach) {
    std::set<std::vector<std::uint32_t>> seen;
    for (Look const look : all_looks) {
        for (GhostState const state : all_ghost_states) {
            Sheet const& sheet = *ghost_sprite(look, sky_blue, Direction::right, 0, state).sheet;
            for (int const frame : {0, sheet.frames - 1}) {
                EXPECT_TRUE(seen.insert(picture_of_ghost(look, state, frame).pixels).second)
                    << sheet.name << " " << frame;
            }
        }
    }
}

TEST(Figures, TheFrightenedAreGoldAndTheRecoveringWhiteInRedWhateverTheirOwnColour) {
    auto const pixels = [](Image const& image, auto const& is_counted) {
        return std::ranges::count_if(colors_in(image, whole_of(image)), is_counted);
    };
    auto const is_gold = [](Color c) { return c.red > 220 && c.green > 150 && c.blue < 110; };
    auto const is_red = [](Color c) { return c.red > 220 && c.green < 110; };
    auto const is_white = [](Color c) { return c.red > 200 && c.blue > 180; };
    for (Look const look : all_looks) {
        Image const frightened =
            picture_of_sprite(edible_part(look, sky_blue, GhostState::frightened));
        Image const recovering =
            picture_of_sprite(edible_part(look, sky_blue, GhostState::recovering));
        EXPECT_GT(pixels(frightened, is_gold), 150) << index_of(look);
        EXPECT_EQ(pixels(frightened, is_red), 0) << index_of(look);
        EXPECT_EQ(pixels(recovering, is_gold), 0) << index_of(look);
        EXPECT_GT(pixels(recovering, is_red), 80) << index_of(look);
        EXPECT_GT(pixels(recovering, is_white), 80) << index_of(look);
    }
}

TEST(Figures, ADarkColourIsLightenedInItsOwnHueAndALightOneIsLeftAlone) {
    std::vector<Character> cast(2);
    cast[0].color = {0, 40, 0};
    cast[1].color = {127, 178, 230};
    Color const green = color_of(cast, 0, {});
    EXPECT_GT(green.green, 180);
    EXPECT_EQ(green.red + green.blue, 0);
    EXPECT_EQ(color_of(cast, 1, {}), opaque(cast[1].color));
}

TEST(Figures, TheWarningIsSteadyUnderRulesThatFlashMoreThanThreeTimesASecond) {
    auto const states_shown = [](Ticks flash) {
        GameSetup const setup = setup_for(reef_maze());
        Rules rules = *test_rules("plain").values;
        rules.ghosts.flash = flash;
        Level const level{setup.board(1), std::make_shared<Rules const>(rules), 1};
        State state = new_game(level, 1);
        Ghost& ghost = state.life.ghosts().front();
        ghost.afraid = true;
        std::set<GhostState> shown;
        for (state.life.fright = flash; state.life.fright > 0; --state.life.fright)
            shown.insert(shown_state(state, level, ghost, {}));
        return shown;
    };
    EXPECT_THAT(states_shown(19), testing::ElementsAre(GhostState::recovering));
    EXPECT_THAT(states_shown(20),
                testing::ElementsAre(GhostState::frightened, GhostState::recovering));
}

TEST(Figures, TheColourBlindPaletteHasItsOwnColourForEachOfEightRoles) {
    std::vector<Character> const cast(max_ghosts);
    std::set<std::uint32_t> colors;
    for (int role = 0; role < max_ghosts; ++role)
        colors.insert(color_of(cast, role, {.safe_palette = true}).argb());
    EXPECT_EQ(colors.size(), max_ghosts);
}

TEST(Figures, TheSubmarineTurnsRoundThroughHeadOn) {
    Bearing bearing;
    std::vector<Sprite> turn;
    for (int tick = 0; tick < 12; ++tick) {
        bearing.follow(Direction::left);
        turn.push_back(submarine_sprite(bearing, 0));
    }
    Sheet const& turning = sheets::hull_of(0).turning;
    EXPECT_FALSE(turn.front().pose.mirrored);
    EXPECT_THAT(turn, testing::Contains(Sprite{&turning, turning.frames - 1}));
    EXPECT_EQ(turn.back(), submarine_sprite(Direction::left, 0));
}

TEST(Figures, AFigureKeepsItsSideWhileItClimbs) {
    Bearing const climbing = Bearing{}.settled(Direction::left).settled(Direction::up);
    Pose const pose = ghost_sprite(Look::squid, sky_blue, climbing, 0).pose;
    EXPECT_TRUE(pose.mirrored);
    EXPECT_EQ(pose.tilt, -90);
}

TEST(Figures, ARingIsFullAtFirstAndShowsUntilTheLastTick) {
    auto const frame = [](int left) {
        return ring_sprite(left, 480, sky_blue).value_or(Sprite{.frame = -1}).frame;
    };
    EXPECT_EQ(frame(480), sheets::ring.frames - 1);
    EXPECT_EQ(frame(240), sheets::ring.frames / 2 - 1);
    EXPECT_EQ(frame(1), 0);
    EXPECT_EQ(frame(0), -1);
}

TEST(TitleScene, ShowsEveryRowOfACastOfAnySize) {
    std::vector<Character> cast;
    std::int64_t light = 0;
    for (int rows = 0; rows <= max_ghosts; rows += 4) {
        cast.resize(rows);
        Image const scene = draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
            draw_title_scene(Stage{canvas}, cast, {330, 200, 630, 300}, 0);
        });
        EXPECT_GT(light_of(scene), light) << rows;
        light = light_of(scene);
    }
}

} // namespace
} // namespace ghostreef
