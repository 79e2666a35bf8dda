#include "framed_game.hpp"
#include "ghostreef/i18n/language.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/play/seat_marks.hpp"
#include "posed_game.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

void expect_words_fit(Canvas& canvas, std::function<void(Stage const&)> const& draw) {
    std::vector<Drawn> pieces;
    canvas.watcher = [&](Drawn const& piece) {
        EXPECT_NE(piece.kind, Drawn::Kind::cut_text) << piece.text;
        EXPECT_TRUE(piece.pixels.x >= 0 && piece.pixels.right() <= canvas.size().width)
            << piece.text;
        for (Drawn const& other : pieces)
            EXPECT_FALSE(overlaps(piece.pixels, other.pixels))
                << piece.text << " over " << other.text;
        pieces.push_back(piece);
    };
    draw(Stage{canvas});
    canvas.watcher = {};
    EXPECT_GE(pieces.size(), 4U);
}

void expect_each_hud_fits(Canvas& canvas, Map const& map) {
    Maze maze;
    maze.map = map;
    maze.dots = 300;
    State state;
    state.score = state.first_half_score = 23'450;
    state.level = 12;
    state.lives = 4;
    state.dots_left = 288;
    state.keys_left = map.air > 0 ? 3 : 0;
    expect_words_fit(canvas, [&](Stage const& stage) {
        draw_hud(stage, state, maze, {tr("Best"), "123,450"}, tr("Seed {}", 1234567890));
    });
    expect_words_fit(canvas, [&](Stage const& stage) {
        draw_hud(stage, state, maze, {}, tr("No stars"),
                 DiveClock{tr_data("Hold the Helm"), 5000, 95});
    });
    state.seating = Seating::hunt;
    state.diver = 1;
    state.score = 4'560;
    state.first_half_score = 7'890;
    expect_words_fit(canvas, [&](Stage const& stage) { draw_hud(stage, state, maze, {}, ""); });
}

TEST(Hud, HoldsItsWordsInEveryLanguageAndInLargerText) {
    Map crowded;
    crowded.air = 60;
    Map timed;
    timed.goal = {Goal::Kind::survive, 90};
    Map lit;
    lit.goal = {Goal::Kind::exit, 66};
    lit.lamp = "flash";
    for (std::string const& code : language_codes()) {
        speak(language_of(code));
        for (bool const large : {false, true}) {
            SCOPED_TRACE(code + (large ? ", large" : ""));
            picture_with({.large_text = large}, [&](Canvas& canvas) {
                for (Map const& map : {Map{}, crowded, timed, lit})
                    expect_each_hud_fits(canvas, map);
            });
        }
    }
    speak(language_of("en"));
}

TEST(Hud, HoldsADescentsFittingsAndGoals) {
    Maze reef;
    reef.map.goal = {Goal::Kind::exit, 66};
    reef.map.lamp = "flash";
    reef.map.air = 45;
    reef.dots = 200;
    Maze lair = reef;
    lair.map.goal = {Goal::Kind::ghosts, 1};
    State state;
    state.score = 123'450;
    state.level = 10;
    state.lives = 5;
    state.keys_left = 1;
    state.goal_progress = 140;
    state.dots_left = 60;
    HudDetails details{.tool = ShownFitting{}, .prey = Prey{20, 20, 3, 3}, .last_dot_pays = true};
    for (std::string const& code : language_codes()) {
        speak(language_of(code));
        for (int const passives : {1, 5, 11, max_fittings}) {
            details.passives.resize(passives);
            for (bool const large : {false, true}) {
                SCOPED_TRACE(code + (large ? ", large, " : ", ") + std::to_string(passives));
                picture_with({.large_text = large}, [&](Canvas& canvas) {
                    for (Maze const& maze : {reef, lair}) {
                        expect_words_fit(canvas, [&](Stage const& stage) {
                            draw_hud(stage, state, maze, {tr("Best"), "123,450"},
                                     tr_data("Ship Graveyard"), {}, details);
                        });
                    }
                });
            }
        }
    }
    speak(language_of("en"));
}

TEST(StartRing, ClosesInOnTheSubmarineUnlessTheWaterIsStill) {
    Camera camera;
    camera.field = {0, 0, 200, 200};
    auto const ring_at = [&](Ticks age, bool still) {
        return lit_box(picture_with({.still_water = still}, [&](Canvas& canvas) {
            draw_start_ring(Stage{canvas}, camera, centre_of(Tile{6, 6}), age);
        }));
    };
    Rect const closed = ring_at(60, false);
    EXPECT_EQ(closed.centre(), camera.centre({6, 6}));
    EXPECT_GT(ring_at(0, false).width, 2 * closed.width);
    EXPECT_EQ(ring_at(0, true), closed);
}

TEST(StartPins, KeepOffTheHudAndOffEachOtherAtEveryEdge) {
    Maze const maze = reef_maze();
    for (Tile const start : {Tile{1, 1}, Tile{19, 1}, Tile{37, 1}, Tile{19, 0}}) {
        std::array<Rect, most_seats> pins;
        Rect field;
        for (int const seat : {0, 1}) {
            pins[seat] = lit_box(picture_with({}, [&](Canvas& canvas) {
                Stage const stage{canvas};
                Camera const camera = frame_whole_maze(maze, stage, hud_height, stage_size.height);
                field = camera.field;
                draw_start_pin(stage, camera, centre_of(start), 1, camera.tile * 2 / 3, seat);
            }));
            EXPECT_GT(pins[seat].height, 12);
            EXPECT_EQ(intersection(pins[seat], field), pins[seat]) << start.x << ',' << start.y;
        }
        EXPECT_FALSE(pins[0].contains(pins[1].centre())) << start.x << ',' << start.y;
    }
}

} // namespace
} // namespace ghostreef
