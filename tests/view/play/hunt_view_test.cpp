#include "ghostreef/game/hunt.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "posed_game.hpp"

#include <set>

namespace ghostreef {
namespace {

std::string const three_ghosts = "ghosts: crab eel "
                                 "puffer\n####################\n#..P...............#\n#.###########"
                                 "#####.#\n#.G......G......G..#\n####################\n";

TEST(HuntInView, MarksTheSteeredGhostMostAndTheNextOneLess) {
    PosedGame game{three_ghosts, Seating::hunt};
    auto const marks = [&](int slot) {
        return paint_of_seat(1, game.actors(), game.around(game.state.life.ghost_slots[slot]));
    };
    for (std::uint8_t slot = 0; slot < 3; ++slot) {
        game.state.life.ghost_control.slot = slot;
        EXPECT_GT(marks(slot), marks((slot + 1) % 3));
        EXPECT_GT(marks((slot + 1) % 3), 20);
        EXPECT_EQ(marks((slot + 2) % 3), 0);
    }
}

TEST(HuntInView, TheCraftIsTheDiversAndTheMarksAreTheHunters) {
    PosedGame game{three_ghosts, Seating::hunt};
    constexpr Tile corner{18, 1};
    game.state.life.ghost_control.turn = Turn{corner, Direction::left};
    for (std::uint8_t diver = 0; diver < most_seats; ++diver) {
        game.state.diver = diver;
        Image const image = game.actors();
        EXPECT_GT(paint_of_seat(diver, image, game.around(game.state.life.player)), 60);
        EXPECT_GT(paint_of_seat(1 - diver, image, game.camera.square(corner)), 10);
    }
}

TEST(HuntInView, TheSteeredGhostHasNoPlanToShow) {
    PosedGame game{ring_with("....P....."), Seating::hunt};
    auto const plans = [&] {
        return light_of(game.picture([&](Canvas& canvas) {
            draw_plans(canvas, game.camera, game.state, game.run.level());
        }));
    };
    EXPECT_EQ(plans(), 0);
    game.state.life.ghost_control.slot.reset();
    EXPECT_GT(plans(), 0);
}

TEST(HuntInView, InDarkWaterTheHunterSeesTheWayAsTheDiverDoes) {
    auto const light_by_ghost = [](Seating seating) {
        WatchedGame game{ring_with("........P.......................", "light: 3\n"), seating};
        while (game.run.state().life.player.tile().x > 6) game.play();
        return game.light_on(game.lanes(), game.run.state().life.ghosts()[0].tile());
    };
    EXPECT_GT(light_by_ghost(Seating::hunt), 3 * light_by_ghost(Seating::alone));
}

TEST(HuntInView, TheHudTellsTheHalfTheScoresAndTheTime) {
    std::set<std::vector<std::uint32_t>> seen;
    State state;
    state.seating = Seating::hunt;
    auto const is_new = [&] {
        return seen
            .insert(
                draw_offscreen(stage_size, checkout().assets(),
                               [&](Canvas& canvas) { draw_hud(Stage{canvas}, state, {}, {}, ""); })
                    .pixels)
            .second;
    };
    EXPECT_TRUE(is_new());
    state.diver = 1;
    EXPECT_TRUE(is_new());
    state.first_half_score = 500;
    EXPECT_TRUE(is_new());
    state.score = 10;
    EXPECT_TRUE(is_new());
    state.half_age = ticks_per_second;
    EXPECT_TRUE(is_new());
}

} // namespace
} // namespace ghostreef
