#include "ghostreef/lab/picture.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"

#include <algorithm>
#include <cstring>

namespace ghostreef {
namespace {

constexpr Rgb sea{8, 24, 44};
constexpr Rgb rock{38, 74, 104};
constexpr Rgb pearl_white{236, 232, 220};
constexpr Rgb submarine_yellow{255, 208, 56};
constexpr Rgb prize_gold{240, 176, 64};

constexpr int middle_of_tile = picture_tile / 2;

Tile pixel_of(Position position) {
    return {(position.x + half_tile) * picture_tile / tile_units,
            (position.y + half_tile) * picture_tile / tile_units};
}

class Pixels {
public:
    Pixels(Frame frame, std::uint8_t* out)
        : width_(frame.width * picture_tile), height_(frame.height * picture_tile), out_(out) {}

    void clear(Rgb color) const {
        span(0, 0, width_, color);
        std::size_t const row = std::size_t{3} * width_;
        for (int y = 1; y < height_; ++y) std::memcpy(out_ + y * row, out_, row);
    }

    void square(Tile centre, int radius, Rgb color) const {
        for (int y = -radius; y < radius; ++y)
            span(centre.y + y, centre.x - radius, centre.x + radius, color);
    }

    void diamond(Tile centre, int radius, Rgb color) const {
        for (int y = -radius; y < radius; ++y) {
            int const reach = radius - std::max(y, -y - 1);
            span(centre.y + y, centre.x - reach, centre.x + reach, color);
        }
    }

    void disc(Tile centre, int radius, Rgb color) const {
        for (int y = -radius; y < radius; ++y) {
            int reach = radius;
            while ((2 * reach - 1) * (2 * reach - 1) + (2 * y + 1) * (2 * y + 1) >
                   4 * radius * radius)
                --reach;
            span(centre.y + y, centre.x - reach, centre.x + reach, color);
        }
    }

private:
    void span(int y, int left, int right, Rgb color) const {
        if (y < 0 || y >= height_) return;
        for (int x = std::max(left, 0); x < std::min(right, width_); ++x)
            std::memcpy(out_ + std::size_t{3} * (y * width_ + x), &color, 3);
    }

    int width_;
    int height_;
    std::uint8_t* out_;
};

void draw_tile(Pixels const& pixels, State const& state, Maze const& maze, Tile tile) {
    Tile const centre = pixel_of(centre_of(tile));
    Cell const cell = maze.map.cells[tile];
    if (cell == Cell::wall) return;
    pixels.square(centre, middle_of_tile, cell == Cell::tunnel ? Rgb{16, 72, 56} : sea);
    if (is_pickup(cell) && (!maze.is_walkable(tile) || !state.dots.contains(maze.number(tile))))
        return;
    if (std::optional<Direction> const flow = traits_of(cell).flow) {
        pixels.diamond(centre, 5, {64, 144, 184});
        pixels.square(centre - offset(*flow, middle_of_tile / 2), middle_of_tile / 2, sea);
    }
    switch (cell) {
    case Cell::dot: pixels.disc(centre, 2, pearl_white); break;
    case Cell::power_dot: pixels.disc(centre, 5, {255, 104, 72}); break;
    case Cell::key: pixels.square(centre, 4, prize_gold); break;
    case Cell::sonar: pixels.square(centre, 4, {96, 224, 232}); break;
    case Cell::door: pixels.square(centre, middle_of_tile, {72, 56, 48}); break;
    case Cell::gate:
        if (state.keys_left > 0) pixels.square(centre, middle_of_tile, {136, 104, 56});
        break;
    case Cell::exit:
        pixels.square(centre, 6,
                      shafts_are_open(state, maze) ? Rgb{120, 232, 152} : Rgb{56, 72, 80});
        break;
    case Cell::whirlpool:
    case Cell::second_whirlpool:
        pixels.disc(centre, 7, cell == Cell::whirlpool ? Rgb{64, 200, 216} : Rgb{200, 120, 232});
        pixels.disc(centre, 4, sea);
        break;
    default: break;
    }
}

/// A spot shows which way it heads.
void draw_nose(Pixels const& pixels, Actor const& actor, Rgb color) {
    pixels.disc(pixel_of(actor.position) + offset(actor.heading, 3), 2, color);
}

} // namespace

void write_picture(TurnGame const& game, Frame frame, std::uint8_t* out) {
    State const& state = game.state();
    Level const& level = game.level();
    Maze const& maze = level.maze();
    Pixels const pixels{frame, out};
    pixels.clear(rock);
    maze.map.cells.for_each_tile([&](Tile tile) { draw_tile(pixels, state, maze, tile); });
    if (state.life.bonus > 0) pixels.square(pixel_of(centre_of(maze.bonus)), 5, prize_gold);
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        Rgb const hull = index == 0 ? submarine_yellow : Rgb{255, 136, 64};
        pixels.square(pixel_of(submarine.position), 6,
                      submarine.disabled > 0 ? Rgb{128, 128, 128} : hull);
        draw_nose(pixels, submarine, sea);
    }
    for (Ghost const& ghost : state.life.ghosts()) {
        Rgb const color = ghost.afraid ? Rgb{104, 112, 136} : level.character(ghost).color;
        for (Tile const piece : BodyTiles{level, ghost})
            pixels.diamond(pixel_of(centre_of(piece)), 6, color);
        bool const is_eaten = ghost.mode == GhostMode::eaten;
        if (!is_eaten) pixels.diamond(pixel_of(ghost.position), middle_of_tile, color);
        draw_nose(pixels, ghost, is_eaten ? color : sea);
    }
}

} // namespace ghostreef
