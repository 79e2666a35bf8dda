#include "ghostreef/view/play/gear_marks.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// It shrinks and fades through its last second and a half, but shows for as long as it works.
void draw_drop(Canvas& canvas, Camera const& camera, Drop drop, Sprite const& sprite) {
    constexpr Ticks fading_time = 90;
    if (drop.left == 0) return;
    Ticks const left = std::min(drop.left, fading_time);
    canvas.sprite(scaled(sprite, 70 + 10 * (3 * left / fading_time)), camera.centre(drop.tile),
                  camera.cell(), 75 + 180 * left / fading_time);
}

void draw_drill_marks(Canvas& canvas, Camera const& camera, State const& state,
                      Level const& level) {
    Fitting const* const tool = level.gear().tool();
    if (tool == nullptr || !tool->action) return;
    Action const& action = *tool->action;
    if (action.does != FittingEffect::drill || state.life.lamp.step() < action.cost ||
        state.life.rests[0] > 0)
        return;
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        std::optional<Tile> const landing = drill_landing(state, level, submarine, action.tiles);
        if (!landing || submarine.disabled > 0) continue;
        Point const centre = camera.centre(*landing);
        canvas.sprite(scaled({&sheets::aura, 0, {}, ink::copper}, 80), centre, camera.cell(), 150);
        canvas.sprite(scaled(animated({&sheets::drill_mark}, state.tick), 140), centre,
                      camera.cell());
    }
}

void draw_next_turns(Canvas& canvas, Camera const& camera, State const& state, Level const& level) {
    for (Ghost const& ghost : state.life.ghosts()) {
        std::optional<Turn> const turn = next_turn(state, level, ghost);
        if (!turn) continue;
        // Off the middle, so that it leaves a pearl and other ghosts' arrows in sight.
        Tile const aside = offset(turn->direction, camera.tile * 2 / 5);
        Color const color = color_of(level.rules().cast, ghost.role, canvas.display_options);
        canvas.sprite(scaled({&sheets::turn, 0, pointing(turn->direction), color}, 110),
                      camera.centre(turn->tile) + Point{aside.x, aside.y}, camera.cell());
    }
}

} // namespace

// The ghost is walked on a copy of the state, so this cannot differ from what it does.
std::optional<Turn> next_turn(State const& state, Level const& level, Ghost ghost) {
    constexpr Ticks horizon = 6 * ticks_per_second;
    if (!ghost.is_deadly() || ghost.house_state != HouseState::roaming ||
        is_steered(state.life, ghost))
        return std::nullopt;
    Maze const& maze = level.maze(state);
    State future = state;
    future.life.sonar = 0;
    for (Ticks tick = 0; tick < horizon; ++tick) {
        Tile const tile = tile_of_choice(ghost, maze);
        Direction const arrival = ghost.heading;
        move_ghosts(future, level, {&ghost, 1});
        if (tile_of_choice(ghost, maze) == tile || maze.onward_exits(tile, arrival).size() < 2)
            continue;
        if (!aim_of(future, level, ghost).target) break;
        return Turn{tile, ghost.heading};
    }
    return std::nullopt;
}

void draw_gear_marks(Canvas& canvas, Camera const& camera, State const& state, Level const& level) {
    if (level.gear().empty() || state.phase >= Phase::dying) return;
    draw_drop(canvas, camera, state.life.ink, animated({&sheets::ink_wall}, state.tick));
    // The decoy blinks.
    draw_drop(canvas, camera, state.life.decoy,
              animated({&sheets::decoy}, canvas.display_options.reduced_flashing ? 0 : state.tick));
    if (state.phase == Phase::ready) return;
    draw_drill_marks(canvas, camera, state, level);
    if (level.gear().traits().shows_turns) draw_next_turns(canvas, camera, state, level);
}

void draw_shield(Canvas& canvas, Camera const& camera, Maze const& maze, Position place, Ticks left,
                 std::int64_t tick) {
    constexpr Ticks closing_time = 20;
    if (left == 0) return;
    left = std::min(left, closing_time);
    // At its full size it is clear of a flare's ring.
    Sprite const bubble =
        animated({&sheets::shield}, canvas.display_options.reduced_flashing ? 0 : tick);
    draw_in_maze(canvas, camera, maze, scaled(bubble, 100 + 10 * (2 * left / closing_time)), place,
                 95 + 160 * left / closing_time);
}

} // namespace ghostreef
