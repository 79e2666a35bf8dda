#pragma once

#include "ghostreef/game/units.hpp"
#include "ghostreef/maze/model/maze.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <optional>

namespace ghostreef {

/// Where a maze lies on the canvas.
struct Camera {
    int tile = 16; ///< In pixels: always whole, so that every pearl lies alike on the pixels.
    Point origin;  ///< The top left corner of tile 0,0.
    int margin = 0;
    Rect field;   ///< All that the maze may draw on.
    Rect visible; ///< The part of the map within the field.
    bool scrolls = false;
    bool is_zoomed = false;   ///< It scrolls, and its tiles are larger than they would be.
    int seat = 0;             ///< Whom it follows.
    std::optional<Rect> pane; ///< Its half of a split screen. Without one it has the whole canvas.

    [[nodiscard]] Point pixel(Position position) const;
    [[nodiscard]] Point centre(Tile at) const { return pixel(centre_of(at)); }
    [[nodiscard]] Rect square(Tile at) const {
        return {origin.x + at.x * tile, origin.y + at.y * tile, tile, tile};
    }
    [[nodiscard]] Tile tile_under(Point point) const;

    [[nodiscard]] Rect window(Canvas const& canvas) const {
        return pane.value_or(Rect{0, 0, canvas.size().width, canvas.size().height});
    }

    /// The middle of a label that hangs over a figure, `rise` pixels higher, within the field.
    [[nodiscard]] Point label_above(Position figure, Size label, int rise = 0) const;

    /// The size of a sprite's cell.
    [[nodiscard]] int cell() const { return 2 * tile; }
    [[nodiscard]] bool shows(Point point) const { return field.inset(-tile).contains(point); }
};

/// Shows the whole maze in `field` with tiles of at most `largest_tile`. Where they would be too
/// small to play on, it shows the part around `focus`.
Camera frame_maze(Maze const& maze, Rect field, int largest_tile, Position focus);

/// The whole maze however small, in a field between two heights on the stage.
Camera frame_whole_maze(Maze const& maze, Stage const& stage, int top, int bottom);

/// With larger tiles, if the submarine would be under 4% of the window's height.
Camera close_enough(Camera camera, Maze const& maze, Size window);

/// With larger tiles, if a wide maze would leave most of an upright field empty.
Camera filling_upright(Camera camera, Maze const& maze);

/// With its tiles enlarged to `percent`, but never so far that fewer than seven rows show.
Camera zoomed(Camera camera, Maze const& maze, int percent);

/// For its half of a split screen, whose left half is seat 0's. Both halves are of one size, so
/// that they can share their pictures.
Camera in_pane(Camera camera, Stage const& stage, int seat);

/// Turned to `focus`, or as near to it as keeps `figure` well in view. So after a jump the picture
/// is cut to where the figure shows, and glides on from there.
Camera following(Camera camera, Maze const& maze, Position focus, Position figure);

/// Follows an actor smoothly, also when it jumps through a tunnel.
class Focus {
public:
    void jump_to(Position target) { before_ = now_ = target; }
    void follow(Position target);

    [[nodiscard]] Position at(float blend) const;

private:
    Position before_;
    Position now_;
};

} // namespace ghostreef
