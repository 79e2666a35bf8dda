#include "ghostreef/view/building.hpp"

#include "ghostreef/view/game_view.hpp"
#include "ghostreef/view/maze_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

// Shares of the whole show. The pieces fall one after another, several in the air at once, and
// then fade into the maze's walls.
constexpr double fall_share = 0.2;
constexpr double all_landed = 0.8;
constexpr double all_faded = 0.96;

constexpr std::array<Color, 7> piece_colors{{{46, 226, 245},
                                             {255, 214, 40},
                                             {190, 100, 255},
                                             {70, 220, 100},
                                             {255, 80, 80},
                                             {80, 130, 255},
                                             {255, 150, 40}}};

/// From 0 at its start to 1 when it lands.
double fallen(GeneratedMaze const& generated, std::size_t piece, double progress) {
    double const between_starts =
        (all_landed - fall_share) / static_cast<double>(generated.pieces.size() - 1);
    return (progress - between_starts * static_cast<double>(piece)) / fall_share;
}

int moves_between(PiecePose from, PiecePose to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y) + int{to.rotation != from.rotation};
}

/// A piece between two poses that are one move apart.
struct Flight {
    PiecePose from;
    PiecePose to;
    double share = 0;
};

Flight flight_of(std::vector<PiecePose> const& waypoints, double share) {
    int total = 0;
    for (std::size_t i = 1; i < waypoints.size(); ++i)
        total += moves_between(waypoints[i - 1], waypoints[i]);
    double left = share * total;
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
        PiecePose const start = waypoints[i - 1];
        PiecePose const end = waypoints[i];
        int const moves = moves_between(start, end);
        if (left >= moves) {
            left -= moves;
            continue;
        }
        auto const after = [&](int done) {
            return PiecePose{start.x + (end.x - start.x) * done / moves,
                             start.y + (end.y - start.y) * done / moves,
                             done == 0 ? start.rotation : end.rotation};
        };
        int const done = static_cast<int>(left);
        return {after(done), after(done + 1), left - done};
    }
    return {waypoints.back(), waypoints.back()};
}

/// Draws shapes made of rectangles in the left half, and their mirror images.
class Mason {
public:
    Mason(Canvas& canvas, Camera const& camera, WellLayout layout)
        : canvas_(canvas), camera_(camera), layout_(layout) {}

    [[nodiscard]] Rect pixels(Rect tiles) const {
        Point const corner = camera_.square({tiles.x, tiles.y}).corner();
        return {corner.x, corner.y, tiles.width * camera_.tile, tiles.height * camera_.tile};
    }

    void lay(std::vector<Rect> const& parts, Color color) const {
        int const rim = std::max(camera_.tile / 8, 1);
        // The rim is what shows of a larger copy underneath, so the parts join without a seam.
        for (Rect const part : parts) fill_both(part.inset(-rim), color);
        for (Rect const part : parts) fill_both(part, mix(ink::black, color, 0.45F));
    }

    void lay(std::vector<Tile> const& walls, Color color) const {
        std::vector<Rect> parts(walls.size());
        std::ranges::transform(walls, parts.begin(),
                               [this](Tile wall) { return camera_.square(wall); });
        lay(parts, color);
    }

private:
    void fill_both(Rect area, Color color) const {
        int const mirror = camera_.square({layout_.width(), 0}).x;
        area.width = std::min(area.right(), mirror) - area.x;
        canvas_.fill(area, color);
        if (layout_.is_mirrored)
            canvas_.fill({2 * mirror - area.right(), area.y, area.width, area.height}, color);
    }

    Canvas& canvas_;
    Camera const& camera_;
    WellLayout layout_;
};

/// A rectangle for each cell, and one for each seam between two of them.
std::vector<Rect> falling_parts(Mason const& mason, WellLayout const& layout,
                                std::vector<Tile> const& shape, Flight flight) {
    auto const cell_at = [&](Tile cell) {
        auto const rect_in = [&](PiecePose pose) {
            Tile const at = cell_in_pose(cell, pose);
            return mason.pixels({layout.column(at.x).first, layout.row(at.y).first,
                                 layout.column(at.x).size - 1, layout.row(at.y).size - 1});
        };
        auto const blend = [&](int from, int to) {
            return from + static_cast<int>(std::lround((to - from) * flight.share));
        };
        Rect const from = rect_in(flight.from);
        Rect const to = rect_in(flight.to);
        return Rect{blend(from.x, to.x), blend(from.y, to.y), blend(from.width, to.width),
                    blend(from.height, to.height)};
    };
    // A turn is made at once, halfway through its time.
    if (flight.from.rotation != flight.to.rotation) flight.share = std::round(flight.share);

    std::vector<Rect> parts;
    for (Tile const cell : shape) {
        Rect const own = cell_at(cell);
        parts.push_back(own);
        for (Tile const other : shape) {
            if (squared_distance(cell, other) != 1) continue;
            parts.push_back(bounding_box(own, cell_at(other)));
        }
    }
    return parts;
}

} // namespace

int pieces_landed(GeneratedMaze const& generated, double progress) {
    std::size_t landed = 0;
    while (landed < generated.pieces.size() && fallen(generated, landed, progress) >= 1) ++landed;
    return static_cast<int>(landed);
}

void draw_building(Stage const& stage, GeneratedMaze const& generated, Maze const& maze,
                   double progress) {
    Canvas& canvas = stage.canvas();
    Camera const camera = frame_maze(maze, stage, field_top, field_bottom, {});
    Mason const mason{canvas, camera, generated.layout};
    double const fade = std::clamp((progress - all_landed) / (all_faded - all_landed), 0.0, 1.0);
    auto const veil = [&](double share) {
        canvas.fill(camera.visible, ink::black.with_alpha(static_cast<int>(255 * share)));
    };
    canvas.clip(camera.visible);

    if (fade >= 0.5) {
        draw_walls(canvas, camera, maze);
        veil(1.2 * (1 - fade));
    } else {
        for (std::size_t i = 0; i < generated.pieces.size(); ++i) {
            DroppedPiece const& piece = generated.pieces[i];
            Color const color = mix(piece_colors[i % piece_colors.size()], opaque(maze.map.color),
                                    static_cast<float>(2 * fade));
            double const share = fallen(generated, i, progress);
            if (share >= 1) {
                mason.lay(piece.walls, color);
            } else if (share > 0) {
                mason.lay(falling_parts(mason, generated.layout, piece.shape,
                                        flight_of(piece.waypoints, share)),
                          color);
            }
        }
        veil(1.2 * fade);
    }
    canvas.clip(std::nullopt);
}

} // namespace ghostreef
