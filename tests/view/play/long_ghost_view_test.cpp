#include "descent_game.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/hud/banner.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// It has corners, a way over the map's edge and a pair of whirlpools.
std::string const serpent_lanes = "ghosts: leviathan\ngoal: ghosts 1\n"
                                  "######################\n"
                                  "#G.......@#####@.....#\n"
                                  "#.##################.#\n"
                                  "#.##################.#\n"
                                  "#....##########......#\n"
                                  "####.##########.######\n"
                                  ".....##########.....Po\n"
                                  "######################\n";

struct SerpentGame : WatchedGame {
    explicit SerpentGame(std::string const& keys = "")
        : WatchedGame(with_descent_rules(keys + serpent_lanes)) {}

    [[nodiscard]] Ghost const& ghost() const { return run.state().life.ghosts()[0]; }
    [[nodiscard]] BodyTiles body() const { return {run.level(), ghost()}; }

    void swim(Ticks ticks) { play(ticks, {.invincible = true}); }

    /// Frightens it, and puts the submarine on its tail until that has bitten.
    Events bite() {
        State state = run.state();
        state.life.fright = 600;
        state.life.ghosts()[0].afraid = true;
        state.life.ghosts()[0].mode = GhostMode::frightened;
        state.life.ghosts()[0].stun = 9;
        state.life.player.position = body().empty() ? ghost().position : centre_of(body().tail());
        run.restore(state);
        return play();
    }
};

TEST(LongGhostInView, GlidesAsOnePieceAndStaysOnItsTiles) {
    SerpentGame game;
    Level const& level = game.run.level();
    Maze const& maze = game.maze();
    auto const is_within = [&](Position a, Position b, Units distance) {
        auto const through = [&](Tile in) {
            return way_between(a, centre_of(in), maze) +
                   way_between(centre_of(maze.twin(in)), b, maze);
        };
        return std::min({way_between(a, b, maze), through({9, 1}), through({15, 1})}) <= distance;
    };
    std::set<int> columns;
    std::optional<Position> last_tail;
    for (int tick = 0; tick < 1200; ++tick) {
        Position const before = game.ghost().position;
        game.swim(1);
        for (float const blend : {0.5F, 1.0F}) {
            std::vector<BodyPart> const parts = body_parts(
                level, game.ghost(), between(before, game.ghost().position, blend, maze));
            if (parts.empty()) continue;
            Position const tail = parts.front().place;
            ASSERT_TRUE(is_within(last_tail.value_or(tail), tail, tile_units / 8)) << tick;
            last_tail = tail;
            for (std::size_t i = 0; i < parts.size(); ++i) {
                Tile const tile = tile_at(parts[i].place);
                columns.insert(tile.x);
                ASSERT_TRUE(body_covers(level, game.ghost(), tile) ||
                            body_covers(level, game.ghost(), maze.twin(tile)) ||
                            tile == game.ghost().tile())
                    << tick;
                ASSERT_TRUE(i == 0 || is_within(parts[i - 1].place, parts[i].place, half_tile + 2))
                    << tick;
            }
        }
    }
    EXPECT_THAT(columns, testing::IsSupersetOf({0, 9, 15, 21}));
}

TEST(LongGhostInView, ShowsOnEveryTileThatItMakesDeadly) {
    for (DisplayOptions const options :
         {DisplayOptions{}, {.safe_palette = true}, {.high_contrast = true}}) {
        SerpentGame game;
        for (int look = 0; look < 12; ++look) {
            game.swim(look == 0 ? 300 : 37);
            Image const image = game.picture([&](Canvas& canvas) {
                canvas.display_options = options;
                game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
            });
            for (Tile const tile : game.body())
                EXPECT_GT(std::max(game.light_on(image, tile),
                                   game.light_on(image, game.maze().twin(tile))),
                          30)
                    << look << ' ' << tile.x << ',' << tile.y;
        }
    }
}

TEST(LongGhostInView, IsGoldWhenFrightenedSheerWhenStunnedAndAGlowInTheDark) {
    auto const middle_of = [](std::string const& keys, std::function<void(Ghost&)> const& edit) {
        SerpentGame game{keys};
        game.swim(240);
        change(game, [&](State& state) {
            state.life.player.position = centre_of(Tile{20, 6});
            edit(state.life.ghosts()[0]);
            state.life.fright = state.life.ghosts()[0].afraid ? 300 : 0;
        });
        return average(game.actors(), game.camera.square(game.body().begin()[6]).inset(4));
    };
    Color const deadly = middle_of("", [](Ghost&) {});
    EXPECT_FALSE(is_golden(deadly));
    EXPECT_TRUE(is_golden(middle_of("", [](Ghost& ghost) { ghost.afraid = true; })));
    EXPECT_LT(brightness(middle_of("", [](Ghost& ghost) { ghost.stun = 99; })),
              brightness(deadly) * 4 / 5);
    Color const glow = middle_of("light: 3\n", [](Ghost&) {});
    EXPECT_GT(glow.red, 60);
    EXPECT_LT(brightness(glow), brightness(deadly) * 4 / 5);
    EXPECT_EQ(middle_of("light: 3\nfittings: periscope\n", [](Ghost&) {}), deadly);
}

TEST(LongGhostInView, IsNamedAndStaysLitWhenItsBodySinksAHull) {
    SerpentGame game;
    game.swim(240);
    change(game,
           [&](State& state) { state.life.player.position = centre_of(game.body().begin()[3]); });
    ASSERT_TRUE(game.play().death);
    game.play(40);
    EXPECT_TRUE(words_of(game).contains("Caught by Leviathan"));
    EXPECT_GT(game.light_on(game.actors(), game.body().begin()[8]), 80);
}

TEST(LongGhostInView, EachPhaseIsAnnouncedAndCountedDown) {
    SerpentGame game;
    start_play(game);
    EXPECT_THAT(words_of(game), testing::IsSupersetOf({"Leviathan", "Phase 1/3", "12"}));
    game.swim(banner_time);
    EXPECT_FALSE(words_of(game).contains("Leviathan"));

    game.bite();
    game.bite();
    EXPECT_TRUE(words_of(game).contains("10"));
    int const two_bites = 2 * game.run.level().rules().points.ghosts.front();
    EXPECT_TRUE(floats(game, '+' + std::to_string(two_bites), ink::glow, 1));
    while (!game.bite().regrown) ASSERT_LT(game.run.state().tick, 999);
    EXPECT_THAT(words_of(game),
                testing::IsSupersetOf({"It grows, and cuts you off", "Phase 2/3", "16"}));
}

TEST(LongGhostInView, BurstsAlongItsWholeLengthAtTheEnd) {
    SerpentGame game;
    change(game, [](State& state) { state.life.ghosts()[0].body.phase = 2; });
    game.swim(400);
    BodyTiles const whole = game.body();
    ASSERT_EQ(whole.size(), 20);
    while (!game.bite().cleared) ASSERT_LT(game.run.state().tick, 999);
    std::set<int> burst;
    for (int look = 0; look < 12; ++look) {
        game.play(6);
        Image const image = game.picture([&](Canvas& canvas) {
            canvas.display_options.still_water = true;
            game.view.draw_actors(canvas, game.camera, game.run.level(), 1);
        });
        for (int piece = 0; piece < whole.size(); ++piece) {
            if (game.light_on(image, whole.begin()[piece]) > 20) burst.insert(piece);
        }
    }
    EXPECT_EQ(burst.size(), 20U);
}

TEST(LongGhostInView, HasABodyOnACardAndStaysWithinItsPlace) {
    std::vector<Character> const cast = descent_rules().values->cast;
    Rect const box = lit_box(picture_with(
        {},
        [&](Canvas& canvas) {
            draw_ghost(Stage{canvas}, cast, static_cast<int>(cast.size()) - 1, {100, 100}, 96, 0);
        },
        stage_size));
    EXPECT_EQ(intersection(box, centred_on({100, 100}, {112, 112})), box);
    EXPECT_GT(box.height, 80);
}

} // namespace
} // namespace ghostreef
