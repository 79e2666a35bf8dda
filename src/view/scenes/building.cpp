#include "ghostreef/view/scenes/building.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/scenery/ambience.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "scenes/stirred_water.hpp"
#include "scenes/turning.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// A block slows so gently that it seems to have landed this many beats before it has.
constexpr double soft_landing = 0.5;

/// A picture is turned again only when its angle has changed by this much.
constexpr double angle_step = 0.008;

std::vector<Tile> mirror_image_of(std::vector<Tile> tiles, int width) {
    for (Tile& tile : tiles) tile.x = width - 1 - tile.x;
    return tiles;
}

/// The middle of its lowest row.
Tile foot_of(std::vector<Tile> walls) {
    std::erase_if(walls, [lowest = walls.back().y](Tile tile) { return tile.y != lowest; });
    return walls[(walls.size() - 1) / 2];
}

/// The part of a picture that is not clear.
Rect painted_part(Image const& image) {
    Rect part = centred_on({image.size.width / 2, image.size.height / 2}, {});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image[{x, y}] >> 24U != 0) part = bounding_box(part, {x, y, 1, 1});
        }
    }
    return part;
}

/// Where the sunbeam is on its way across the canvas, which starts and ends out of sight.
int sunbeam_place(Canvas const& canvas, Camera const& camera, double seconds) {
    constexpr double start = BuildingShow::sinking_time - 0.2;
    double const share = std::clamp((seconds - start) / (BuildingShow::length - start), 0.0, 1.0);
    int const margin = sunbeam_reach * camera.tile;
    return static_cast<int>(share * (canvas.size().width + 2 * margin)) - margin;
}

} // namespace

void BuildingShow::Block::paint(int tile_pixels, Rgb color, Finish finish) {
    Image const coral = paint_coral(walls, tile_pixels, color, finish);
    Point const corner{(std::ranges::min(walls, {}, &Tile::x).x - 1) * tile_pixels,
                       (std::ranges::min(walls, {}, &Tile::y).y - 1) * tile_pixels};
    // A clear margin would cost as much to turn and to blend as coral does.
    Rect const part = painted_part(coral).inset(-1);
    picture = {part.size(), ink::black.with_alpha(0)};
    picture.paste(coral, Point{} - part.corner());
    area = {corner.x + part.x, corner.y + part.y, part.width, part.height};
    tile = tile_pixels;
}

BuildingShow::BuildingShow(GeneratedMaze const& generated)
    : maze_(check_map(generated.map).maze), bare_(maze_),
      is_mirrored_(generated.layout.is_mirrored) {
    std::vector<Sinking> const sinkings = plan_sinking(generated);
    beats_a_second_ = std::ranges::max(sinkings, {}, &Sinking::end).end() / sinking_time;
    for (std::size_t i = 0; i < sinkings.size(); ++i) {
        std::vector<Tile> const& walls = generated.pieces[i].walls;
        blocks_.push_back({walls, sinkings[i]});
        if (is_mirrored_)
            blocks_.push_back({mirror_image_of(walls, maze_.width()), sinkings[i], true});
        landings_.push_back({(sinkings[i].end() - soft_landing) / beats_a_second_, foot_of(walls)});
    }

    Grid<Cell>& cells = bare_.map.cells;
    for (Block const& block : blocks_) {
        for (Tile const tile : block.walls) cells[tile] = Cell::floor;
    }
    for (int x = 1; x < cells.width() - 1; ++x) cells[{x, 0}] = Cell::floor;
    for (Tile const tile : cells.find_all(Cell::tunnel)) {
        if (tile.x > 0 && tile.x < cells.width() - 1) cells[tile] = Cell::floor;
    }
}

void BuildingShow::draw(Canvas& canvas, Camera const& camera, double seconds) {
    Size const size = canvas.size();
    int const beam = sunbeam_place(canvas, camera, seconds);
    int const edge = std::clamp(beam, 0, size.width);

    // Even while none of it shows, so that it is painted at the start and not in mid-show.
    canvas.clip(Rect{0, 0, edge, size.height});
    draw_finished(canvas, camera, seconds);

    canvas.clip(Rect{edge, 0, size.width - edge, size.height});
    draw_draft_scenery(canvas, camera, bare_);
    // In a tall window there is water above the HUD too, where a block would appear from nowhere.
    canvas.clip(Rect{edge, camera.field.y, size.width - edge, camera.field.height});
    for (std::size_t i = 0; i < blocks_.size(); ++i) draw_block(canvas, camera, i, seconds);

    canvas.clip(std::nullopt);
    if (!canvas.display_options.has_trimmings()) return;
    for (auto const [time, foot] : landings_) {
        draw_landing(canvas, camera, foot, seconds - time);
        if (is_mirrored_)
            draw_landing(canvas, camera, {maze_.width() - 2 - foot.x, foot.y}, seconds - time);
    }
    draw_sunbeam(canvas, camera, beam);
}

void BuildingShow::draw_block(Canvas& canvas, Camera const& camera, std::size_t index,
                              double seconds) {
    Block& block = blocks_[index];
    double const beat = seconds * beats_a_second_;
    if (beat <= block.sinking.start()) return;
    if (block.tile != camera.tile)
        block.paint(camera.tile, maze_.map.color, finish_for(canvas.display_options));

    Drift drift = block.sinking.at(beat);
    Drift pivot = block.sinking.pivot();
    if (block.is_twin) {
        drift = {-drift.x, drift.y, -drift.angle};
        pivot.x = maze_.width() - pivot.x;
    }
    auto const pixels = [&](Drift tiles) {
        return Point{static_cast<int>(std::lround(tiles.x * camera.tile)),
                     static_cast<int>(std::lround(tiles.y * camera.tile))};
    };
    int const steps = static_cast<int>(std::lround(drift.angle / angle_step));
    Turning const turning{pixels(pivot) - block.area.corner(), steps * angle_step};
    auto const paint = [&] {
        if (block.picture.pixels.empty())
            block.paint(camera.tile, maze_.map.color, finish_for(canvas.display_options));
        return turning.applied_to(block.picture);
    };
    canvas.picture(picture_name("block", index, maze_.map.name, camera.tile),
                   static_cast<std::size_t>(steps),
                   camera.origin + block.area.corner() + pixels(drift) +
                       turning.bounds(block.area.size()).corner(),
                   paint);
    if (beat >= block.sinking.end()) block.picture = {};
}

void BuildingShow::draw_finished(Canvas& canvas, Camera const& camera, double seconds) const {
    draw_scenery(canvas, camera, maze_);
    draw_ambience(canvas, camera, maze_, seconds);
    for (Tile const tile : maze_.walkable) {
        Cell const cell = maze_.map.cells[tile];
        if (is_dot(cell)) draw_cell(canvas, cell, camera.centre(tile), camera.tile);
    }
}

} // namespace ghostreef
