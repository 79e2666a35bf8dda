#include "ghostreef/view/scenery/scenery.hpp"
#include "scenery/habitat.hpp"

#include <numbers>

namespace ghostreef {
namespace scenery {
namespace {

/// Each patch of a map has at most a frond, and every other one a bubble, since all that moves
/// costs time.
constexpr Size patch_size{13, 7};

constexpr int frond_poses = 18;
constexpr double sway_seconds = 2.4;
constexpr float bubble_seconds = 7;
constexpr int most_bubble_rows = 3;

/// How far through a cycle it is, from 0 to 1.
float share_of(double seconds, double cycle, float head_start) {
    return fraction(static_cast<float>(std::fmod(seconds, cycle) / cycle) + head_start);
}

bool is_wall_pair(Maze const& maze, Tile right) {
    return maze.map.cells.holds(right, Cell::wall) &&
           maze.map.cells.holds(right - Tile{1, 0}, Cell::wall);
}

/// A tile in the patch with walls all round its top left corner. What moves there is clear of the
/// lanes and their lips.
std::optional<Tile> find_rock_face(Maze const& maze, Tile patch, Dice& dice) {
    for (int attempt = 0; attempt < 8; ++attempt) {
        Tile const tile = Tile{patch.x * patch_size.width, patch.y * patch_size.height} +
                          Tile{dice.below(patch_size.width), dice.below(patch_size.height)};
        if (is_wall_pair(maze, tile) && is_wall_pair(maze, tile - Tile{0, 1})) return tile;
    }
    return std::nullopt;
}

void draw_frond(Canvas& canvas, Camera const& camera, Water water, Tile face, float share) {
    int const pose = whole(share * frond_poses);
    int const tile = camera.tile;
    Rect const area{-tile / 2, -tile / 2, tile, tile};
    auto const paint = [&] {
        Ramp const weed = MazeSetting{water, Map{}.color}.palette.weed;
        float const sway = real(pose) * 2 * std::numbers::pi_v<float> / frond_poses;
        Image image{area.size(), Color{0, 0, 0, 0}};
        paint_weed({image, area, tile}, {{0, 0.45F}, 0.85F, weed, {{}, Purpose::ambience}, sway});
        return image;
    };
    canvas.picture(picture_name("frond", pose, static_cast<int>(water)), tile,
                   camera.square(face).corner() + area.corner(), paint);
}

/// A faint ring, never to be taken for a pearl.
Image paint_bubble(int tile, float opacity) {
    constexpr float radius = 0.13F;
    constexpr Paint sheen{92, 128, 130};
    int const reach = whole(radius * real(tile)) + 2;
    Rect const area = Rect{}.inset(-reach);
    Image image{area.size(), Color{0, 0, 0, 0}};
    RasterTarget const raster{image, area, tile};
    raster.each_pixel(box_around({}, {1, 1}), [&](Vec place, Pixel pixel) {
        float const rim = ease(radius * 0.4F, radius, length(place));
        float const lit = 0.7F + 0.3F * dot(place, to_light) / radius;
        pixel.lay(sheen,
                  opacity * (0.1F + 0.9F * rim) * unit(lit) * raster.cover(radius - length(place)));
    });
    return image;
}

/// It fades away before it reaches the top of its wall.
void draw_bubble(Canvas& canvas, Camera const& camera, Maze const& maze, Tile face, float share) {
    constexpr int fades = 4;
    float const rise = share * 2; // Then there is a rest before the next.
    int const fade = std::min(whole(std::min(rise * 3, 1 - rise) * 14), fades);
    if (fade <= 0) return;
    int rows = 1;
    while (rows < most_bubble_rows && is_wall_pair(maze, face - Tile{0, rows + 1})) ++rows;
    Tile const shift =
        tile_of(Vec{0.1F * std::sin(rise * 12), 0.3F - rise * real(rows)} * real(camera.tile));
    canvas.picture(picture_name("rising bubble", fade), camera.tile,
                   camera.square(face).corner() + Point{shift.x, shift.y},
                   [&] { return paint_bubble(camera.tile, 0.7F * real(fade) / fades); });
}

void draw_patch(Canvas& canvas, Camera const& camera, Maze const& maze, Tile patch,
                double seconds) {
    Dice dice{patch, Purpose::ambience};
    std::optional<Tile> const face = find_rock_face(maze, patch, dice);
    if (!face || !camera.field.inset(-5 * camera.tile).contains(camera.centre(*face))) return;
    draw_frond(canvas, camera, maze.map.water, *face,
               share_of(seconds, sway_seconds, dice.between(0, 1)));
    if ((patch.x + patch.y) % 2 == 0)
        draw_bubble(canvas, camera, maze, *face,
                    share_of(seconds, bubble_seconds, dice.between(0, 1)));
}

} // namespace
} // namespace scenery

void draw_ambience(Canvas& canvas, Camera const& camera, Maze const& maze, double seconds) {
    if (!canvas.display_options.has_trimmings()) return;
    for (int y = 0; y * scenery::patch_size.height < maze.height(); ++y) {
        for (int x = 0; x * scenery::patch_size.width < maze.width(); ++x)
            scenery::draw_patch(canvas, camera, maze, {x, y}, seconds);
    }
}

} // namespace ghostreef
