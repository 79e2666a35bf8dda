#include "ghostreef/view/moments/level_ends.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/view/moments/moments.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {

void draw_last_pearls(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
                      bool last_dot_pays) {
    constexpr int most_last_pearls = 8;
    constexpr Ticks period = 72;
    bool const are_wanted =
        maze.map.goal.kind == Goal::Kind::dots ||
        (!maze.shafts.empty() && last_dot_pays && state.phase != Phase::cleared);
    if (!are_wanted || state.dots_left > std::min(most_last_pearls, maze.dots / 8)) return;
    // Without jolts the ring stands still, a third of its way out.
    auto const age =
        canvas.display_options.has_jolts() ? static_cast<Ticks>(state.tick % period) : period / 3;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        if (!state.dots.contains(number) || !is_dot(maze.map.cells[tile]) ||
            !camera.shows(camera.centre(tile)))
            continue;
        draw_ring(canvas, camera, centre_of(tile),
                  tile_units / 3 + tile_units * 3 / 2 * age / period, ink::glow,
                  std::min({24 * age, 500 * (period - age) / period, 255}));
        if (maze.map.cells[tile] == Cell::dot)
            canvas.sprite(scaled(sprites::dot, 170), camera.centre(tile), camera.cell());
    }
}

VictoryStep victory_step(Position start, bool faces_left, Ticks age) {
    constexpr int tilt_step = 15; // Each is a picture to keep.
    constexpr Ticks hop_time = 24;
    constexpr double turn = 2 * std::numbers::pi;
    int const size = 100 + 10 * std::min(age / 3, 3);
    // At the top of a maze there is room only below.
    int const up = start.y < 3 * tile_units ? 1 : -1;
    auto const step = [&](double ahead, double aside, double degrees) {
        int const tilt = static_cast<int>(std::lround(up * degrees / tilt_step)) * tilt_step;
        return VictoryStep{
            {start.x + static_cast<Units>(ahead * tile_units) * (faces_left ? -1 : 1),
             start.y + static_cast<Units>(aside * tile_units) * up},
            {faces_left, tilt % 360, size, size}};
    };
    if (age < victory_loop_time) {
        double const done = smoothstep(static_cast<double>(age) / victory_loop_time);
        return step(1.1 * std::sin(turn * done), 1.1 * (1 - std::cos(turn * done)), 360 * done);
    }
    double const hop = static_cast<double>((age - victory_loop_time) % hop_time) / hop_time;
    return step(0, 2 * hop * (1 - hop), 20 * std::sin(turn * hop));
}

int spotlight_on_culprit(State const& state, Level const& level) {
    if (state.phase != Phase::dying) return 0;
    Ticks const left = level.rules().pauses.dying - state.phase_age;
    return std::clamp(24 * std::min(state.phase_age, left), 0, 255);
}

} // namespace ghostreef
