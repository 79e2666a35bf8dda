#include "widgets/way_marks.hpp"

#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef {
namespace {

/// The marks must be seen however small the tiles are.
int way_mark_cell(Stage const& stage, Camera const& camera) {
    return std::max(camera.cell(), stage.to_pixels(44));
}

bool has_ghost_near(Point pixel, int distance, Camera const& camera, State const& state) {
    return std::ranges::any_of(state.life.ghosts(), [&](Ghost const& ghost) {
        Point const gap = camera.pixel(ghost.position) - pixel;
        return std::max(std::abs(gap.x), std::abs(gap.y)) < distance;
    });
}

} // namespace

void draw_open_ways(Stage const& stage, Camera const& camera, State const& state, Junction junction,
                    int seat, std::int64_t age) {
    constexpr int beat = ticks_per_second;
    Canvas& canvas = stage.canvas();
    draw_ring_round(stage, camera, centre_of(junction.tile), seat);
    int const cell = way_mark_cell(stage, camera);
    int const swing = beat / 2 - std::abs(static_cast<int>(age % beat) - beat / 2);
    int const reach = cell * 3 / 4;
    bool const is_calm =
        canvas.display_options.reduced_flashing || canvas.display_options.still_water;
    int const nudge = is_calm ? 0 : cell * swing / 240;
    canvas.clip(camera.pane);
    for (Direction const way : all_directions) {
        if (!junction.ways.contains(way)) continue;
        Tile const step = offset(way);
        Point const at = camera.centre(junction.tile) + Point{step.x * reach, step.y * reach};
        // A ghost that lies in the way must show through.
        canvas.sprite(scaled({&sheets::turn, 0, pointing(way), ink::white}, 150),
                      at + Point{step.x * nudge, step.y * nudge}, cell,
                      has_ghost_near(at, cell * 2 / 5, camera, state) ? 90 : 255);
    }
    canvas.clip(std::nullopt);
}

void draw_ring_round(Stage const& stage, Camera const& camera, Position place, int seat, int left,
                     int whole) {
    std::optional<Sprite> const ring = ring_sprite(left, whole, seat_color(seat));
    if (!ring) return;
    Canvas& canvas = stage.canvas();
    canvas.clip(camera.pane);
    canvas.sprite(*ring, camera.pixel(place), way_mark_cell(stage, camera) * 5 / 4);
    canvas.clip(std::nullopt);
}

} // namespace ghostreef
