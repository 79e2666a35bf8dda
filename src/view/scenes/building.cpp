#include "ghostreef/view/scenes/building.hpp"

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr Color sand_color{226, 208, 164};
constexpr Color sunbeam_color{206, 255, 238};

/// How far a sunbeam's light spreads to each side of its middle, in tiles.
constexpr int sunbeam_reach = 4;

constexpr double cloud_seconds = 0.9;
constexpr int cloud_frames = 18;
constexpr Size cloud_tiles{7, 3};
constexpr double bubble_seconds = 0.95;

int rounded_pixels(double tiles, int tile) {
    return static_cast<int>(std::lround(tiles * tile));
}

/// From 0 to 1, and evenly spread for successive numbers.
double scattered(int number) {
    return std::fmod(number * 0.618034, 1.0);
}

/// Thickens the sand in a soft round spot.
void add_billow(Image& cloud, Point centre, int radius, double density) {
    Rect const area = intersection(centred_on(centre, {2 * radius, 2 * radius}),
                                   {0, 0, cloud.size.width, cloud.size.height});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            auto const [right, down] = Point{x, y} - centre;
            double const inside =
                1 - static_cast<double>(right * right + down * down) / (radius * radius);
            if (inside <= 0) continue;
            auto const before = static_cast<int>(cloud[{x, y}] >> 24U);
            int const added = static_cast<int>((255 - before) * density * inside * inside);
            cloud[{x, y}] = sand_color.with_alpha(before + added).argb();
        }
    }
}

/// Billows roll out to both sides, curl upwards and thin out as `share` goes from 0 to 1.
Image paint_sand_cloud(int tile, double share) {
    constexpr int billows = 11;
    constexpr int grains = 22;
    Image cloud{{cloud_tiles.width * tile, cloud_tiles.height * tile}, sand_color.with_alpha(0)};
    double const spread = 1 - std::pow(1 - share, 3);
    double const density = std::min(8 * share, 1.0) * std::pow(1 - share, 1.4);
    for (int i = 0; i < billows + grains; ++i) {
        bool const is_grain = i >= billows;
        double const out = 2 * scattered(i + 1) - 1;
        double const lift = scattered(i * i + 3);
        double const rise =
            (0.25 + 0.75 * spread) * (is_grain ? 1.8 * lift : 0.6 * lift + 0.8 * out * out);
        Point const centre{
            rounded_pixels(cloud_tiles.width / 2.0 + out * (0.8 + 1.8 * spread), tile),
            rounded_pixels(cloud_tiles.height - 0.8 - rise, tile)};
        double const radius =
            is_grain ? 0.07 : (0.4 + 0.45 * spread) * (0.55 + 0.45 * scattered(7 * i));
        add_billow(cloud, centre, std::max(rounded_pixels(radius, tile), 1),
                   density * (is_grain ? 1 : 0.6));
    }
    return cloud;
}

void draw_sand_cloud(Canvas& canvas, int tile, Point ground, double age) {
    int const frame = static_cast<int>(age / cloud_seconds * cloud_frames);
    if (frame >= cloud_frames) return;
    Point const corner =
        ground - Point{cloud_tiles.width * tile / 2, (cloud_tiles.height - 1) * tile};
    canvas.picture(picture_name("sand", frame), tile, corner,
                   [&] { return paint_sand_cloud(tile, (frame + 0.5) / cloud_frames); });
}

void draw_escaping_bubbles(Canvas& canvas, Camera const& camera, Point ground, double age) {
    constexpr int bubbles = 4;
    for (int i = 0; i < bubbles; ++i) {
        double const share = (age - 0.07 * i) / bubble_seconds;
        if (share <= 0 || share >= 1) continue;
        double const side = i % 2 == 0 ? -1.5 : 1.5;
        double const speed = 2.5 + 2.5 * scattered(ground.x + ground.y + i);
        Point const moved{rounded_pixels(side + 0.2 * std::sin(9 * share + i), camera.tile),
                          rounded_pixels(0.4 - speed * share * (0.5 + share), camera.tile)};
        canvas.sprite(sprites::bubble, ground + moved, camera.cell(),
                      static_cast<int>(255 * std::min(3 * (1 - share), 1.0)));
    }
}

Image paint_sunbeam(Size size, int strength) {
    Image beam{size, sunbeam_color.with_alpha(0)};
    for (int x = 0; x < size.width; ++x) {
        double const out = 2 * (x + 0.5) / size.width - 1;
        double const glow = (1 - out * out) * (1 - out * out) * (0.45 + 0.07 * std::cos(19 * out)) +
                            0.45 * std::exp(-60 * out * out);
        for (int y = 0; y < size.height; ++y) {
            double const depth = static_cast<double>(y) / size.height;
            beam[{x, y}] =
                sunbeam_color.with_alpha(static_cast<int>(strength * glow * (1 - 0.7 * depth)))
                    .argb();
        }
    }
    return beam;
}

/// The sand and bubbles that a block throws up from under `foot`, `age` seconds after it lands.
void draw_landing(Canvas& canvas, Camera const& camera, Tile foot, double age) {
    if (age < 0) return;
    Rect const square = camera.square(foot);
    Point const ground{square.right(), square.bottom()};
    draw_sand_cloud(canvas, camera.tile, ground, age);
    draw_escaping_bubbles(canvas, camera, ground, age);
}

/// A shaft of light from the top of the canvas to the bottom, with its middle at `x`.
void draw_sunbeam(Canvas& canvas, Camera const& camera, int x) {
    int const strength = canvas.display_options.reduced_flashing ? 70 : 170;
    Size const size{2 * sunbeam_reach * camera.tile, canvas.size().height};
    canvas.picture(picture_name("sunbeam", strength), camera.tile, {x - size.width / 2, 0},
                   [&] { return paint_sunbeam(size, strength); });
}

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

constexpr int fraction_bits = 16;

/// The colour between four pixels, at a place in fixed point.
std::uint32_t pixel_between(Image const& image, Point fixed) {
    Point const at{fixed.x >> fraction_bits, fixed.y >> fraction_bits};
    if (!Rect{0, 0, image.size.width - 1, image.size.height - 1}.contains(at)) return 0;
    auto const share = [](int along) { return static_cast<std::uint32_t>(along) >> 8U & 0xFFU; };
    std::uint32_t const* const top = &image[at];
    std::uint32_t const* const bottom = top + image.size.width;
    if ((top[0] | top[1] | bottom[0] | bottom[1]) >> 24U == 0) return 0;
    return mix_argb(mix_argb(top[0], top[1], share(fixed.x)),
                    mix_argb(bottom[0], bottom[1], share(fixed.x)), share(fixed.y));
}

Point in_fixed_point(double x, double y) {
    auto const fixed = [](double value) {
        return static_cast<int>(std::lround(std::ldexp(value, fraction_bits)));
    };
    return {fixed(x), fixed(y)};
}

/// A turn of a picture, clockwise about one of its points.
struct Turning {
    Point pivot;
    double angle = 0;

    /// What a picture of this size covers when turned, from its own top left corner.
    [[nodiscard]] Rect bounds(Size size) const {
        if (angle == 0) return {0, 0, size.width, size.height};
        Rect box{pivot.x, pivot.y, 0, 0};
        for (Point const corner :
             {Point{}, {size.width, 0}, {0, size.height}, {size.width, size.height}}) {
            auto const [x, y] = corner - pivot;
            box = bounding_box(
                box, {pivot.x + static_cast<int>(x * std::cos(angle) - y * std::sin(angle)),
                      pivot.y + static_cast<int>(x * std::sin(angle) + y * std::cos(angle)), 0, 0});
        }
        return box;
    }

    /// Those bounds, with the turned picture in them.
    [[nodiscard]] Image applied_to(Image const& image) const {
        if (angle == 0) return image;
        Rect const box = bounds(image.size);
        double const sine = std::sin(angle);
        double const cosine = std::cos(angle);
        Point const step = in_fixed_point(cosine, -sine);
        Image turned{box.size(), ink::black.with_alpha(0)};
        for (int y = 0; y < box.height; ++y) {
            Point const out = box.corner() + Point{0, y} - pivot;
            Point source = in_fixed_point(pivot.x + out.x * cosine + out.y * sine,
                                          pivot.y - out.x * sine + out.y * cosine);
            for (int x = 0; x < box.width; ++x, source = source + step) {
                turned[{x, y}] = pixel_between(image, source);
            }
        }
        return turned;
    }
};

} // namespace

void BuildingShow::Block::paint(int tile_pixels, Rgb color, Finish finish) {
    Image const coral = paint_tiles(Cell::wall, walls, tile_pixels, color, finish);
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
        return Point{rounded_pixels(tiles.x, camera.tile), rounded_pixels(tiles.y, camera.tile)};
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
