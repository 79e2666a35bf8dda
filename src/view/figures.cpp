#include "ghostreef/view/figures.hpp"

#include <array>

namespace ghostreef {

int skirt_at(std::int64_t tick) {
    return static_cast<int>(tick / 5 % sprites::skirt_frames);
}

GhostFigure ghost_figure(Look name, Direction heading, std::int64_t tick, bool roused) {
    int const skirt = skirt_at(roused ? tick * 2 : tick);
    Sprite body = sprites::body(name, skirt);
    if (roused && name == Look::squid) body = sprites::rushing_body(skirt);
    if (roused && name == Look::puffer) body = sprites::angry_body(skirt);
    return {body, sprites::eyes(heading, roused)};
}

Sprite chomping(Actor player) {
    // Widest as he nears a dot, and shut just after he has it.
    constexpr std::array<int, 10> mouths{3, 4, 5, 5, 4, 2, 0, 0, 1, 2};
    return sprites::player(player.heading,
                           mouths[player.past_centre() * mouths.size() / tile_units]);
}

void draw_figure(Stage const& stage, GhostFigure const& figure, Point centre, int cell) {
    if (figure.body) stage.sprite(*figure.body, centre, cell);
    if (figure.eyes) stage.sprite(*figure.eyes, centre, cell);
}

Color color_of(Look name, Comfort comfort) {
    constexpr std::array<Color, all_looks.size()> usual{{{0xFF, 0x2E, 0x35},
                                                         {0xFF, 0x9B, 0xD8},
                                                         {0x2E, 0xE2, 0xF5},
                                                         {0xFF, 0x8F, 0x24},
                                                         {0x35, 0xCF, 0x4B},
                                                         {0xBE, 0x9A, 0x14}}};
    constexpr std::array<Color, all_looks.size()> safe{{{0xDE, 0x44, 0x00},
                                                        {0xC4, 0x68, 0xDC},
                                                        {0x6A, 0xC3, 0xFD},
                                                        {0xF5, 0x9C, 0x00},
                                                        {0x00, 0x8E, 0x7B},
                                                        {0xBD, 0xB5, 0x9E}}};
    return (comfort.safe_palette ? safe : usual)[index_of(name)];
}

std::string capitalised(std::string_view word) {
    std::string text{word};
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

} // namespace ghostreef
