#include "descent_game.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// Blue behind and green in front, in many shades, within a clear margin.
Character portrayed(int side, int margin = 0, std::uint8_t red = 0) {
    GhostPicture picture{.file = "", .png = "", .width = side, .height = side, .rgba = {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            auto const shade = static_cast<std::uint8_t>(200 + (x + y) % 50);
            auto const other = static_cast<std::uint8_t>(y % 30);
            bool const is_front = 2 * x >= side;
            bool const shows = Rect{0, 0, side, side}.inset(margin).contains({x, y});
            picture.rgba.insert(picture.rgba.end(),
                                {red, is_front ? shade : other, is_front ? other : shade,
                                 static_cast<std::uint8_t>(shows ? 255 : 0)});
        }
    }
    Character character;
    character.picture = std::make_shared<GhostPicture const>(std::move(picture));
    return character;
}

Image portrait_of(Character const& character, Direction heading = Direction::right,
                  GhostState state = GhostState::swimming) {
    return picture_of_sprite(ghost_sprite(character, ink::coral, heading, 0, state));
}

TEST(Portrait, IsAsLargeAsAGhostWhateverItsSizeAndMargin) {
    for (auto const& [side, margin] : {std::pair{1, 0}, {8, 0}, {256, 0}, {256, 90}})
        EXPECT_NEAR(lit_box(portrait_of(portrayed(side, margin))).width, 38, 2) << side;
    EXPECT_EQ(light_of(portrait_of(portrayed(16, 8))), 0);
}

TEST(Portrait, KeepsItsColoursAndFacesItsHeading) {
    constexpr Rect right_side{54, 42, 8, 12};
    Character const character = portrayed(64);
    Color const front = average(portrait_of(character), right_side);
    EXPECT_GT(front.green, 200);
    EXPECT_EQ(front.red, 0);
    EXPECT_GT(average(portrait_of(character, Direction::left), right_side).blue, 200);
    EXPECT_GT(average(portrait_of(character, Direction::down), {46, 60, 6, 6}).green, 200);
}

TEST(Portrait, IsGoldInABubbleAndThenWhiteInRed) {
    Character const character = portrayed(64, 0, 90);
    Image const frightened = portrait_of(character, Direction::right, GhostState::frightened);
    Image const recovering = portrait_of(character, Direction::right, GhostState::recovering);
    Rect const all = whole_of(frightened);
    EXPECT_GT(count_in(frightened, all, is_golden), 150);
    EXPECT_GT(count_in(frightened, {46, 29, 4, 3}, [](Color c) { return c.blue > 150; }), 2);
    EXPECT_EQ(count_in(recovering, all, is_golden), 0);
    EXPECT_GT(count_in(recovering, all, [](Color c) { return c.red > 220 && c.green < 110; }), 40);
}

TEST(Portrait, ARowThatIsGivenAnotherPictureShowsIt) {
    Character character;
    Image const image = draw_offscreen({96, 48}, checkout().assets(), [&](Canvas& canvas) {
        for (int const place : {0, 1}) {
            character.picture.reset();
            character.picture = portrayed(8, 0, static_cast<std::uint8_t>(255 * place)).picture;
            canvas.sprite(ghost_sprite(character, {}, Direction::right, 0), {24 + 48 * place, 24},
                          48);
        }
    });
    EXPECT_EQ(average(image, {16, 16, 16, 16}).red, 0);
    EXPECT_GT(average(image, {64, 16, 16, 16}).red, 250);
}

TEST(Portrait, TakesThePlaceOfItsLookInPlay) {
    GameSetup setup = with_descent_rules(ring_with("P............"));
    Rules rules = *setup.rules.values;
    rules.cast[0].picture = portrayed(64).picture;
    setup.rules.values = std::make_shared<Rules const>(rules);
    WatchedGame game{setup};
    game.play(130);
    EXPECT_GT(std::ranges::count_if(game.around_ghost(),
                                    [](Color c) { return c.red == 0 && c.green > 190; }),
              100);
}

} // namespace
} // namespace ghostreef
