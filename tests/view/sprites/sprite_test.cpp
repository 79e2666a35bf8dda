#include "ghostreef/view/sprites/figures.hpp"
#include "sprite_pictures.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

Sprite white_ghost(Look look, Pose pose = {}) {
    Sprite sprite = ghost_sprite(look, ink::white, Direction::right, 0);
    sprite.pose = pose;
    return sprite;
}

TEST(Sprite, EverySheetIsShippedInBothSizesWithAllItsFrames) {
    using namespace sheets;
    std::vector<Sheet const*> all{&beam,
                                  &blaze,
                                  &rescue_float,
                                  &ring,
                                  &dot,
                                  &bonus,
                                  &clam,
                                  &glint,
                                  &bubble,
                                  &ink_cloud,
                                  &school,
                                  &burst,
                                  &mine,
                                  &sheets::link,
                                  &blast,
                                  &star,
                                  &upright_gate,
                                  &level_gate,
                                  &swirl,
                                  &wavefront,
                                  &stun,
                                  &aura,
                                  &lifebuoy,
                                  &cheer,
                                  &helm,
                                  &next_helm,
                                  &sheets::swap,
                                  &turn,
                                  &pin,
                                  &emblems,
                                  &shut_line,
                                  &open_line,
                                  &decoy,
                                  &ink_wall,
                                  &drill_mark,
                                  &shield,
                                  &streak,
                                  &drag,
                                  &rubble,
                                  &whole_bubble,
                                  &breaking_bubble,
                                  &echo,
                                  &medal};
    for (Hull const& hull : hulls)
        all.insert(all.end(), {&hull.level, &hull.turning, &hull.dented});
    for (GhostState const state :
         {GhostState::swimming, GhostState::frightened, GhostState::recovering}) {
        for (BodyPart::Kind const kind : {BodyPart::Kind::plain, BodyPart::Kind::tail})
            all.push_back(part_sprite({kind}, ink::white, 0, state).sheet);
    }
    for (Sheet const& sheet : of_tiles) {
        if (!sheet.name.empty()) all.push_back(&sheet);
    }
    for (Look const look : all_looks) {
        for (int state = 0; state <= static_cast<int>(GhostState::recovering); ++state)
            all.push_back(
                ghost_sprite(look, ink::white, Direction::up, 0, static_cast<GhostState>(state))
                    .sheet);
    }
    for (Sheet const* const sheet : all) {
        // The two come from different files, and must show the same figure at the same size.
        auto const small = static_cast<double>(light_of(picture_of_sprite({sheet}, 32)));
        auto const large = static_cast<double>(light_of(picture_of_sprite({sheet}, 64)));
        EXPECT_NEAR(large / small, 4, 0.5) << sheet->name;
    }
}

TEST(Sprite, ASheetWithTheWrongNumberOfFramesIsNamed) {
    constexpr Sheet too_long{"pearl", 2};
    EXPECT_THAT([&] { picture_of_sprite({&too_long}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("pearl.png")));
}

TEST(Sprite, MirroringSwapsLeftAndRight) {
    Image const plain = picture_of_sprite(white_ghost(Look::shark, {false, 24}));
    Image mirrored = picture_of_sprite(white_ghost(Look::shark, {true, 24}));
    EXPECT_TRUE(mirrored.pixels != plain.pixels);
    for (int y = 0; y < mirrored.size.height; ++y)
        std::reverse(&mirrored[{0, y}], &mirrored[{0, y}] + mirrored.size.width);
    for (std::size_t i = 0; i < plain.pixels.size(); ++i)
        ASSERT_NEAR(plain.pixels[i] & 0xFFU, mirrored.pixels[i] & 0xFFU, 8) << i;
}

TEST(Sprite, TiltingPutsTheNoseDownOnEitherSide) {
    Rect const level = lit_box(picture_of_sprite(white_ghost(Look::eel)));
    for (bool const mirrored : {false, true}) {
        Rect const diving = lit_box(picture_of_sprite(white_ghost(Look::eel, {mirrored, 90})));
        EXPECT_EQ(diving.y, level.x);
        EXPECT_EQ(diving.height, level.width);
    }
}

TEST(Sprite, BendingMovesTheTailAndLeavesTheHead) {
    Rect const straight = lit_box(picture_of_sprite(white_ghost(Look::eel)));
    // It has come down a corridor and turned right.
    Rect const bent = lit_box(picture_of_sprite(white_ghost(Look::eel, {.bend = 90})));
    EXPECT_EQ(bent.right(), straight.right());
    EXPECT_GT(bent.x, straight.x + 12);
    EXPECT_LT(bent.y, straight.y - 12);
}

TEST(Sprite, ATintColoursTheGreyAndSparesARousedEye) {
    auto const red_pixels = [](GhostState state) {
        Image const image =
            picture_of_sprite(ghost_sprite(Look::puffer, {0, 0, 255}, Direction::right, 0, state));
        EXPECT_GT(light_of(image, {0, 0, 1}), 2 * light_of(image, {0, 1, 0}));
        return std::ranges::count_if(image.pixels, [](std::uint32_t argb) {
            return (argb >> 16U & 0xFFU) > (argb & 0xFFU) + 80;
        });
    };
    EXPECT_EQ(red_pixels(GhostState::swimming), 0);
    EXPECT_GT(red_pixels(GhostState::roused), 4);
}

TEST(Sprite, AnimationWrapsBothWays) {
    Ticks const duration = sheets::of_tile(Cell::bait).duration();
    EXPECT_EQ(animated(sprites::bait, duration).frame, 0);
    EXPECT_EQ(animated(sprites::bait, duration + sheets::of_tile(Cell::bait).frame_time).frame, 1);
    EXPECT_EQ(animated(sprites::bait, -1).frame, sheets::of_tile(Cell::bait).frames - 1);
}

} // namespace
} // namespace ghostreef
