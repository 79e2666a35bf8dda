#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "support/fixtures.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

/// A canvas in memory that lasts for many frames.
struct MemoryCanvas {
    Image image{stage_size, ink::black};
    SdlOwned<SDL_Surface> surface = image.surface();
    SdlOwned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    Canvas canvas{renderer.get(), checkout().assets()};

    bool draw(GameRun const& run, GameView const& view, bool with_minds) {
        canvas.begin_frame();
        Stage const stage{canvas};
        Camera const camera = view.camera(stage, run.level().maze(), 0.5F);
        view.draw_maze(canvas, camera, run.level(), 0.5F);
        if (with_minds) draw_plans(canvas, camera, run.state(), run.level());
        view.draw_actors(canvas, camera, run.level(), 0.5F);
        view.draw_words(stage, camera);
        view.draw_signs(stage, camera, run.level(), 0.5F);
        draw_hud(stage, run.state(), run.level().maze(), {"Best", "0"}, "");
        return canvas.end_frame();
    }
};

Image picture_of_text(std::string const& text) {
    return draw_offscreen({64, 32}, checkout().assets(),
                          [&](Canvas& canvas) { canvas.text(text, {2, 18}, 18, ink::white); });
}

void expect_changes_are_enough(Maze const& maze, Ticks ticks, Seating seating = Seating::alone) {
    GameRun run{seated(setup_for(maze, "plain", 5), seating)};
    GameView view{run.state()};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::random, 1);
    MemoryCanvas partial;
    MemoryCanvas whole;
    for (int tick = 0; tick < ticks; ++tick) {
        Events const events = run.advance(pilot->next_input(run.state(), run.level()));
        view.follow(run.state(), run.level(), events);
        partial.draw(run, view, tick / 100 == 3);
        if (tick % 10 != 0) continue;
        whole.canvas.forget_pixels();
        whole.draw(run, view, tick / 100 == 3);
        ASSERT_TRUE(partial.image.pixels == whole.image.pixels) << "tick " << tick;
    }
}

TEST(Canvas, PaintingOnlyTheChangesGivesTheSamePictureAsPaintingAll) {
    expect_changes_are_enough(lagoon_maze(), 900);
}

TEST(Canvas, TheSameHoldsForTwoLamps) {
    expect_changes_are_enough(
        maze_from("light: 2\n#########\n#...P...#\n#.#####.#\n#.P....G#\n#########\n"), 260,
        Seating::crew);
}

TEST(Canvas, TheSameHoldsInDarkWaterWithEveryTile) {
    expect_changes_are_enough(maze_from("light: 3\nair: 8\n"
                                        "###############\n"
                                        "#@.>>>>>>.o.&.#\n"
                                        "#.####|######.#\n"
                                        "#.K!P!..&..@.G#\n"
                                        "###############\n"),
                              420);
}

/// The share of the canvas that is painted again in half a second, while the player swims left.
double share_repainted(std::string const& map) {
    GameRun run{setup_for(maze_from(map))};
    GameView view{run.state()};
    MemoryCanvas memory;
    auto const play = [&] { view.follow(run.state(), run.level(), run.advance({})); };
    while (run.state().phase == Phase::ready) play();
    for (int tick = 0; tick < 30; ++tick) play();
    memory.draw(run, view, false);
    constexpr std::uint32_t unpainted = 0xFFFF00FF;
    std::ranges::fill(memory.image.pixels, unpainted);
    for (int tick = 0; tick < 30; ++tick) {
        play();
        memory.draw(run, view, false);
    }
    return 1 - static_cast<double>(std::ranges::count(memory.image.pixels, unpainted)) /
                   static_cast<double>(memory.image.pixels.size());
}

std::string long_ring(char top) {
    std::string const wall(38, '#');
    return wall + "\n#." + std::string(34, top) + ".#\n#." + wall.substr(4) + ".#\n#G" +
           std::string(30, '.') + "P....#\n" + wall + "\n";
}

TEST(Canvas, AMovingLampRepaintsOnlyItsLight) {
    double const share = share_repainted("light: 3\n" + long_ring('.'));
    EXPECT_GT(share, 0.05);
    EXPECT_LT(share, 0.4);
}

TEST(Canvas, ALongCurrentRepaintsOnlyItself) {
    double const share = share_repainted(long_ring('>'));
    EXPECT_GT(share, 0.03);
    EXPECT_LT(share, 0.25);
}

TEST(Canvas, HasLatinAndVietnameseLettersAndABoxForThoseOfNoFont) {
    // Unicode has given neither a meaning.
    std::vector<std::uint32_t> const box = picture_of_text("\u0378").pixels;
    EXPECT_TRUE(box != picture_of_text(" ").pixels);
    EXPECT_TRUE(box == picture_of_text("\u0379").pixels);
    std::set<std::vector<std::uint32_t>> seen{box};
    for (char const* const letter :
         {"e", "é", "ê", "ễ", "ệ", "Ặ", "ư", "đ", "ł", "ß", "ř", "ș", "←", "★", "✓", "…"}) {
        EXPECT_TRUE(seen.insert(picture_of_text(letter).pixels).second) << letter;
    }
}

TEST(Canvas, BorrowsGreekAndCyrillicFromTheSystem) {
    std::set<std::vector<std::uint32_t>> seen{picture_of_text("\u0378").pixels,
                                              picture_of_text(" ").pixels};
    for (char const* const letter : {"ж", "д", "λ", "Ω"})
        EXPECT_TRUE(seen.insert(picture_of_text(letter).pixels).second) << letter;
}

TEST(Canvas, SetsBorrowedLettersInLineWithItsOwn) {
    auto const inked = [](std::string const& text) {
        Image const image = picture_of_text(text);
        std::optional<Rect> all;
        for (int i = 0; i < std::ssize(image.pixels); ++i) {
            Rect const pixel{i % image.size.width, i / image.size.width, 1, 1};
            if ((image.pixels[i] & 0xffU) > 128) all = bounding_box(all.value_or(pixel), pixel);
        }
        return all.value_or(Rect{});
    };
    EXPECT_EQ(inked("Ж").bottom(), inked("H").bottom());
    EXPECT_NEAR(inked("Ж").height, inked("H").height, 1);
    EXPECT_GE(inked("HЖH").width, 2 * inked("H").width + inked("Ж").width);
}

TEST(Canvas, NamesAnAssetThatIsMissingOrDamaged) {
    TemporaryFolder assets;
    auto const draw = [&] {
        draw_offscreen({32, 32}, assets.path(),
                       [](Canvas& canvas) { canvas.sprite(sprites::dot, {}, 32); });
    };
    EXPECT_THAT(draw, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("font.ttf")));
    assets.write("font.ttf", contents_of(checkout().assets() / "font.ttf"));
    assets.write("pictures/small/pearl.png",
                 contents_of(checkout().assets() / "pictures/small/pearl.png").substr(0, 200));
    EXPECT_THAT(draw, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("pearl.png")));
}

TEST(Stage, WrapsAtSpacesOrFoldersAndBreaksAWordThatIsTooLong) {
    draw_offscreen(stage_size, checkout().assets(), [](Canvas& canvas) {
        Stage const stage{canvas};
        int const width = stage.text_width("0000 000", TextSize::body);
        EXPECT_THAT(stage.wrap("0000 000 11\n2 000000000", width, TextSize::body),
                    testing::ElementsAre("0000 000", "11", "2", "0000000", "00"));
        EXPECT_THAT(stage.wrap("/000/00000\\0000", width, TextSize::body),
                    testing::ElementsAre("/000", "/00000", "\\0000"));
    });
}

/// What a stage tells its watcher.
std::vector<Drawn> drawn_by(std::function<void(Stage const&)> const& draw,
                            DisplayOptions display_options = {}) {
    std::vector<Drawn> drawn;
    draw_offscreen(stage_size, checkout().assets(), [&](Canvas& canvas) {
        canvas.display_options = display_options;
        canvas.watcher = [&](Drawn const& piece) { drawn.push_back(piece); };
        draw(Stage{canvas});
    });
    return drawn;
}

Drawn drawn_in(int width, DisplayOptions display_options = {}) {
    return drawn_by(
               [=](Stage const& stage) {
                   stage.text("Gather every pearl", {9, 40}, {.max_width = width});
               },
               display_options)
        .at(0);
}

TEST(Stage, MakesTextSmallerBeforeItCutsIt) {
    Drawn const free = drawn_in(900);
    Drawn const tight = drawn_in(free.pixels.width - 12);
    EXPECT_EQ(tight.text, free.text);
    EXPECT_LE(tight.pixels.width, free.pixels.width - 11);
    Drawn const cut = drawn_in(60);
    EXPECT_THAT(cut.text, testing::EndsWith("…"));
    EXPECT_EQ(cut.pixels.height, 13);
}

TEST(Stage, LargerTextTakesTheRoomThatThereIs) {
    Drawn const standard = drawn_in(900);
    EXPECT_GT(drawn_in(900, {.large_text = true}).pixels.width, standard.pixels.width * 115 / 100);
    EXPECT_EQ(drawn_in(standard.pixels.width, {.large_text = true}).pixels, standard.pixels);
}

TEST(Stage, KeepsAParagraphWithinItsHeight) {
    std::vector<Drawn> const lines = drawn_by([](Stage const& stage) {
        stage.paragraph_within("Kelp slows the ghosts, but not you. Beware of the glow-weed.",
                               {0, 100}, {.max_width = 200}, 60);
    });
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_GE(lines.front().pixels.y, 100);
    EXPECT_LE(lines.back().pixels.bottom(), 160);
    EXPECT_THAT(lines.back().text, testing::EndsWith("glow-weed."));
}

TEST(Canvas, WithNoTimeToPaintShowsNothingUntilItHasTheWholeFrame) {
    GameRun const run{setup_for(reef_maze(), "plain", 5)};
    GameView const view{run.state()};
    MemoryCanvas at_once;
    ASSERT_TRUE(at_once.draw(run, view, false));

    MemoryCanvas gradual;
    gradual.canvas.painting_time = Clock::duration{};
    Image const blank = gradual.image;
    int frames = 1;
    for (; !gradual.draw(run, view, false); ++frames) {
        ASSERT_TRUE(gradual.image.pixels == blank.pixels);
        ASSERT_LT(frames, 500);
    }
    EXPECT_GT(frames, 10);
    EXPECT_TRUE(gradual.image.pixels == at_once.image.pixels);
}

TEST(Canvas, WithNoTimeToPaintStillEndsAFrameInWhichAPictureChanges) {
    MemoryCanvas memory;
    memory.canvas.painting_time = Clock::duration{};
    memory.canvas.begin_frame();
    for (int const side : {4, 8}) {
        memory.canvas.picture(picture_name("ring"), side, {},
                              [side] { return Image{{side, side}, ink::white}; });
    }
    EXPECT_TRUE(memory.canvas.end_frame());
    EXPECT_EQ((memory.image[{7, 7}]), ink::white.argb());
}

TEST(Canvas, WaitsForASmallPictureThatHasNotComeAndEnlargesIt) {
    TemporaryFolder const assets;
    std::filesystem::create_directories(assets.path() / "pictures/small");
    std::filesystem::copy(checkout().assets() / "font.ttf", assets.path());
    MemoryCanvas memory;
    Canvas canvas{memory.renderer.get(), assets.path()};
    canvas.allow_large_pictures(false);
    auto const draw = [&] {
        canvas.begin_frame();
        canvas.sprite({&sheets::clam}, {200, 200}, 400);
        return canvas.end_frame();
    };
    EXPECT_FALSE(draw());

    std::filesystem::copy(checkout().assets() / "pictures/small/clam.png",
                          assets.path() / "pictures/small");
    EXPECT_TRUE(draw());
    EXPECT_NE((memory.image[{200, 200}]), ink::black.argb());
}

TEST(Image, ShrinkingDoesNotDarkenEdges) {
    Image image{{2, 2}, Color{0, 0, 0, 0}};
    image.fill({0, 0, 1, 2}, {200, 100, 50});
    EXPECT_EQ(image.resized({1, 1}).pixels[0], (Color{200, 100, 50, 128}).argb());
}

} // namespace
} // namespace ghostreef
