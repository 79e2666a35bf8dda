#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/run/run.hpp"
#include "ghostreef/view/game_view.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/minds.hpp"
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

    void draw(GameRun const& run, GameView const& view, bool with_minds) {
        canvas.begin_frame();
        Stage const stage{canvas};
        Camera const camera = view.camera(stage, run.level().maze(), 0.5F);
        view.draw_maze(canvas, camera, run.level());
        if (with_minds) draw_plans(canvas, camera, run.state(), run.level());
        view.draw_actors(canvas, camera, run.level(), 0.5F);
        view.draw_words(stage, camera);
        draw_hud(stage, run.state(), run.level().maze().map, {"Best", "0"}, "");
        canvas.end_frame();
    }
};

Image picture_of_text(std::string const& text) {
    return draw_offscreen({64, 32}, checkout().assets(),
                          [&](Canvas& canvas) { canvas.text(text, {2, 18}, 18, ink::white); });
}

TEST(Canvas, PaintingOnlyTheChangesGivesTheSamePictureAsPaintingAll) {
    GameRun run{setup_for(lagoon_maze(), "plain", 5)};
    GameView view{run.state()};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::random, 1);
    MemoryCanvas partial;
    MemoryCanvas whole;
    for (int tick = 0; tick < 900; ++tick) {
        Events const events = run.advance(pilot->next_input(run.state(), run.level()));
        view.follow(run.state(), run.level(), events);
        partial.draw(run, view, tick / 100 == 3);
        if (tick % 10 != 0) continue;
        whole.canvas.forget_pixels();
        whole.draw(run, view, tick / 100 == 3);
        ASSERT_TRUE(partial.image.pixels == whole.image.pixels) << "tick " << tick;
    }
}

TEST(Canvas, HasLatinAndVietnameseLettersAndABoxForOthers) {
    std::vector<std::uint32_t> const box = picture_of_text("漢").pixels;
    EXPECT_TRUE(box != picture_of_text(" ").pixels);
    EXPECT_TRUE(box == picture_of_text("ж").pixels);
    std::set<std::vector<std::uint32_t>> seen{box};
    for (char const* const letter :
         {"e", "é", "ê", "ễ", "ệ", "Ặ", "ư", "đ", "ł", "ß", "ř", "ș", "←", "★", "✓", "…"}) {
        EXPECT_TRUE(seen.insert(picture_of_text(letter).pixels).second) << letter;
    }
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

TEST(Stage, WrapsAtSpacesAndBreaksAWordThatIsTooLong) {
    draw_offscreen(stage_size, checkout().assets(), [](Canvas& canvas) {
        Stage const stage{canvas};
        int const width = stage.text_width("0000 000", TextSize::body);
        EXPECT_THAT(stage.wrap("0000 000 11\n2 000000000", width, TextSize::body),
                    testing::ElementsAre("0000 000", "11", "2", "0000000", "00"));
    });
}

TEST(Image, ShrinkingDoesNotDarkenEdges) {
    Image image{{2, 2}, Color{0, 0, 0, 0}};
    image.fill({0, 0, 1, 2}, {200, 100, 50});
    EXPECT_EQ(image.resized({1, 1}).pixels[0], (Color{200, 100, 50, 128}).argb());
}

} // namespace
} // namespace ghostreef
