#include "ghostreef/view/render/camera.hpp"

#include "ghostreef/view/scenery/walls.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

constexpr int smallest_tile = 8;

/// Rounds down, also below zero.
constexpr int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Where a picture starts along one axis: centred if it fits, or else with `focus` as near to the
/// middle as its ends allow.
int place_along(int field_start, int field_length, int length, int focus) {
    if (length <= field_length) return field_start + (field_length - length) / 2;
    return field_start - std::clamp(focus - field_length / 2, 0, length - field_length);
}

/// A small map is shown larger, but not beyond what the sprites were drawn for.
int largest_tile_on(Stage const& stage) {
    constexpr int sharpest_tile = 96;
    return std::max(std::min(stage.to_pixels(40), sharpest_tile), stage.to_pixels(24));
}

Size picture_size(Camera const& camera, Maze const& maze) {
    return {std::max(maze.width() + 2 * camera.margin, 1) * camera.tile,
            std::max(maze.height() + 2 * camera.margin, 1) * camera.tile};
}

Camera turned_to(Camera camera, Maze const& maze, Position focus) {
    auto const [width, height] = picture_size(camera, maze);
    Rect const field = camera.field;
    int const rim = camera.margin * camera.tile;
    Point const focused = camera.pixel(focus) - camera.origin + Point{rim, rim};
    camera.origin = {place_along(field.x, field.width, width, focused.x) + rim,
                     place_along(field.y, field.height, height, focused.y) + rim};
    camera.visible =
        intersection({camera.origin.x - rim, camera.origin.y - rim, width, height}, field);
    return camera;
}

/// The whole maze, with tiles as large as fit.
Camera fitted(Maze const& maze, Rect field, int largest_tile) {
    Camera camera;
    camera.field = field;
    camera.margin = wall_margin(maze);
    int const columns = std::max(maze.width() + 2 * camera.margin, 1);
    int const rows = std::max(maze.height() + 2 * camera.margin, 1);
    camera.tile = std::clamp(std::min(field.width / columns, field.height / rows), 1,
                             std::max(largest_tile, 1));
    return camera;
}

Camera with_larger_tiles(Camera camera, Maze const& maze, int tile) {
    if (tile <= camera.tile) return camera;
    camera.tile = tile;
    Size const size = picture_size(camera, maze);
    camera.is_zoomed = camera.scrolls =
        size.width > camera.field.width || size.height > camera.field.height;
    return turned_to(camera, maze, {});
}

} // namespace

Point Camera::pixel(Position position) const {
    auto const along = [this](Units units) {
        return floor_divide((units + half_tile) * tile + half_tile, tile_units);
    };
    return origin + Point{along(position.x), along(position.y)};
}

Point Camera::label_above(Position figure, Size label, int rise) const {
    Point const at = pixel(figure) - Point{0, tile + rise + label.height / 3};
    return {std::max(std::min(at.x, field.right() - label.width / 2), field.x + label.width / 2),
            std::max(at.y, field.y + label.height / 2)};
}

Tile Camera::tile_under(Point point) const {
    return {floor_divide(point.x - origin.x, tile), floor_divide(point.y - origin.y, tile)};
}

Camera frame_maze(Maze const& maze, Rect field, int largest_tile, Position focus) {
    Camera camera = fitted(maze, field, field.width);
    // What is too small grows with the window, as the largest tile does.
    int const least = std::max(largest_tile / 4, smallest_tile);
    camera.scrolls = camera.tile < least;
    camera.tile = camera.scrolls ? 2 * least : std::min(camera.tile, largest_tile);
    return turned_to(camera, maze, focus);
}

Camera frame_whole_maze(Maze const& maze, Stage const& stage, int top, int bottom) {
    return turned_to(
        fitted(maze, stage.field(top, stage.from_foot(bottom)), largest_tile_on(stage)), maze, {});
}

Camera close_enough(Camera camera, Maze const& maze, Size window) {
    constexpr int submarine_length = 150; // In percent of a tile.
    constexpr int rows_when_following = 24;
    // An upright window is judged by its width.
    int const height = std::min(window.width, window.height);
    if (submarine_length * camera.tile >= 4 * height) return camera;
    return with_larger_tiles(camera, maze,
                             std::max(height / rows_when_following, 2 * smallest_tile));
}

Camera filling_upright(Camera camera, Maze const& maze) {
    constexpr int columns_when_following = 19;
    if (2 * picture_size(camera, maze).height >= camera.field.height) return camera;
    // A maze that is only a little wider than that is better seen whole.
    int const tile = camera.field.width / columns_when_following;
    return 5 * camera.tile >= 4 * tile ? camera : with_larger_tiles(camera, maze, tile);
}

Camera zoomed(Camera camera, Maze const& maze, int percent) {
    constexpr int fewest_rows = 7;
    return with_larger_tiles(
        camera, maze, std::min(camera.tile * percent / 100, camera.field.height / fewest_rows));
}

Camera in_pane(Camera camera, Stage const& stage, int seat) {
    constexpr int divider = 20;
    Size const size = stage.canvas().size();
    int const width = (size.width - stage.to_pixels(divider)) / 2;
    Rect const pane{seat * (size.width - width), 0, width, size.height};
    camera.field = intersection(camera.field, pane);
    camera.pane = pane;
    camera.seat = seat;
    return camera;
}

Camera following(Camera camera, Maze const& maze, Position focus, Position figure) {
    auto const along = [&](Units wanted, Units kept, int pixels) {
        Units const slack = pixels * tile_units / camera.tile / 4;
        return std::clamp(wanted, kept - slack, kept + slack);
    };
    return turned_to(camera, maze,
                     {along(focus.x, figure.x, camera.field.width),
                      along(focus.y, figure.y, camera.field.height)});
}

void Focus::follow(Position target) {
    constexpr int ease = 6;
    before_ = now_;
    now_ = {now_.x + (target.x - now_.x) / ease, now_.y + (target.y - now_.y) / ease};
}

Position Focus::at(float blend) const {
    auto const along = [blend](Units from, Units to) {
        return from + static_cast<Units>(std::lround(static_cast<float>(to - from) * blend));
    };
    return {along(before_.x, now_.x), along(before_.y, now_.y)};
}

} // namespace ghostreef
