#include "ghostreef/view/sprites/cell_figures.hpp"

#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

Sprite current_sprite(Direction flow) {
    return {&sheets::of_tile(Cell::current_right), 0, pointing(flow)};
}

/// How firmly a gate could hang on its two neighbours along an axis.
int gate_support(Grid<Cell> const& cells, Tile tile, Tile step) {
    auto const support = [&](Tile side) {
        // The gates of a wide lane stand in one line, whatever walls lie before and behind.
        return cells.holds(side, Cell::gate) ? 1 : 2 * int{cells.holds(side, Cell::wall)};
    };
    return support(tile + step) + support(tile - step);
}

} // namespace

std::optional<Sprite> sprite_of(Cell cell, std::int64_t tick) {
    if (std::optional<Direction> const flow = flow_of(cell))
        return animated(current_sprite(*flow), tick);
    switch (cell) {
    case Cell::dot: return sprites::dot;
    case Cell::player: return animated(sprites::submarine, tick);
    case Cell::second_player: return animated(sprites::submarine_of(1), tick);
    case Cell::ghost: return ghost_sprite(Look::shark, ink::soft, Direction::right, tick);
    case Cell::bonus: return sprites::bonus(Bonus::bottle);
    case Cell::gate: return sprites::gate;
    default: break;
    }
    Sheet const& sheet = sheets::of_tile(cell);
    return sheet.name.empty() ? std::nullopt : std::optional{animated({&sheet}, tick)};
}

Sprite gate_sprite(Grid<Cell> const& cells, Tile tile, Ticks opening) {
    bool const is_level = gate_support(cells, tile, {1, 0}) > gate_support(cells, tile, {0, 1});
    Sheet const& sheet = is_level ? sheets::level_gate : sheets::upright_gate;
    return animated({&sheet}, std::min(opening, sheet.duration() - 1));
}

void draw_cell(Canvas& canvas, Cell cell, Point centre, int tile_pixels) {
    if (std::optional<Sprite> const sprite = sprite_of(cell))
        canvas.sprite(*sprite, centre, 2 * tile_pixels);
}

void draw_map_tile(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile tile,
                   bool is_puzzle) {
    if (cells[tile] == Cell::exit && !is_puzzle) {
        canvas.sprite({&sheets::open_shaft}, camera.centre(tile), camera.cell());
    } else {
        draw_cell_at(canvas, camera, cells, tile);
    }
}

void draw_cell_at(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile tile,
                  std::int64_t tick, int alpha) {
    std::optional<Sprite> const sprite =
        cells[tile] == Cell::gate ? gate_sprite(cells, tile) : sprite_of(cells[tile], tick);
    if (sprite) canvas.sprite(*sprite, camera.centre(tile), camera.cell(), alpha);
}

void draw_cell_icon(Stage const& stage, Cell cell, Rect area, std::int64_t tick, Rgb coral) {
    // A figure reaches beyond its tile.
    int const tile = std::min(area.width, area.height) * 7 / 10;
    Point const centre = area.centre();
    Finish const finish = finish_for(stage.canvas().display_options);
    std::size_t const version =
        2 * std::size_t{opaque(coral).argb()} + static_cast<std::size_t>(finish);
    if (std::optional<Sprite> const sprite = sprite_of(cell, tick)) {
        stage.sprite(*sprite, centre, 2 * tile);
    } else if (cell == Cell::floor) {
        stage.panel(centred_on(centre, {tile, tile}), ink::faint, ink::selection);
    } else {
        // One tile by itself is too small a lump to be known for coral.
        constexpr std::array<Tile, 4> block{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
        int const across = cell == Cell::wall ? 2 : 1;
        int const pixels = stage.to_pixels(cell == Cell::wall ? tile * 2 / 3 : tile);
        int const side = (across + 2) * pixels;
        std::span const tiles = std::span{block}.first(across * across);
        stage.canvas().picture(picture_name("swatch", static_cast<char>(cell), pixels), version,
                               centred_on(stage.to_pixels(centre), {side, side}).corner(),
                               [&] { return paint_tiles(cell, tiles, pixels, coral, finish); });
    }
}

} // namespace ghostreef
