#include "ghostreef/view/game_view.hpp"

#include "ghostreef/view/ambience.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/scenery.hpp"
#include "maze_contents.hpp"
#include "rescue.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr Ticks score_float_time = 70;
constexpr Ticks parting_time = 24;

/// After a death the ghosts linger, to show who did it. After the last dot they have burst.
int ghost_alpha(State const& state) {
    constexpr Ticks linger = 20;
    if (state.phase == Phase::dying)
        return std::clamp(255 - 20 * (state.phase_age - linger), 0, 255);
    return state.phase == Phase::cleared || state.phase == Phase::game_over ? 0 : 255;
}

/// Barbs mark the stunned that can still sink the player. They fade just before it wakes.
int barbs_alpha(State const& state, Ghost const& ghost) {
    if (ghost.afraid || ghost.mode == GhostMode::eaten || is_seated(ghost)) return 0;
    return std::min(8 * state.life.sonar, 255);
}

/// How far to the right, or down, a ghost stands of a start that it shares with others.
Units place_in_huddle(Level const& level, Ghost const& ghost) {
    constexpr Units elbow_room = tile_units * 3 / 2;
    auto const rank = [](Entrant const& entrant) {
        Tile const step = offset(entrant.start.heading);
        return std::pair{step.x + step.y, &entrant};
    };
    Entrant const& own = level.entrant(ghost);
    int others = 0;
    int before = 0;
    for (Entrant const& other : level.entrants()) {
        if (&other == &own || other.start.position != own.start.position) continue;
        ++others;
        before += int{rank(other) < rank(own)};
    }
    return others == 0 ? 0 : (2 * before - others) * std::min(elbow_room / 2, elbow_room / others);
}

} // namespace

void GameView::follow(State const& state, Level const& level, Events const& events) {
    if (state.phase == Phase::ready && now_.phase != Phase::ready) {
        jump_to(state);
        return;
    }
    before_ = now_;
    now_ = state;
    effects_.tick();
    bursts_.tick();
    if (state.phase == Phase::play && parting_ > 0) --parting_;
    std::erase_if(scores_, [&](FloatingScore const& score) {
        return state.tick < score.tick || state.tick >= score.tick + score_float_time;
    });
    follow_maze(level.maze(), events);
    follow_player(level, events);
    for (Ghost const& ghost : state.life.ghosts()) follow_ghost(level, ghost);
}

void GameView::jump_to(State const& state) {
    before_ = now_ = state;
    focus_.jump_to(state.life.player.position);
    bearing_ = bearing_.settled(state.life.player.heading);
    for (Ghost const& ghost : state.life.ghosts()) ghosts_[ghost.slot].jump_to(ghost);
    parting_ = state.phase == Phase::ready ? parting_time : 0;
    gates_opening_ = state.keys_left > 0 ? 0 : sheets::upright_gate.duration();
    dark_depth_ = settled_depth(state);
    ping_age_ = ping_time;
    effects_.clear();
    bursts_.clear();
    scores_.clear();
}

void GameView::follow_maze(Maze const& maze, Events const& events) {
    constexpr int dusk_rate = 6;
    dark_depth_ = std::clamp(settled_depth(now_), dark_depth_ - dusk_rate, dark_depth_ + dusk_rate);
    if (now_.keys_left == 0 && gates_opening_ < sheets::upright_gate.duration()) ++gates_opening_;
    if (events.gates_opened) {
        for (Tile const gate : maze.map.cells.find_all(Cell::gate))
            bursts_.add({&sheets::glint, centre_of(gate)});
    }
    if (events.power_dot_returned) {
        for (int number = 0; number < maze.walkable_count(); ++number) {
            if (now_.dots.contains(number) && !before_.dots.contains(number))
                bursts_.add({&sheets::swirl, centre_of(maze.walkable[number])});
        }
    }
    ping_age_ = events.sonar ? 0 : std::min(ping_age_ + 1, ping_time);
    if (events.sonar) ping_ = centre_of(now_.life.player.tile());
}

void GameView::follow_player(Level const& level, Events const& events) {
    Player const& player = now_.life.player;
    if (follow_jump(before_.life.player.position, player.position, level.maze())) {
        before_.life.player.position = player.position;
        focus_.jump_to(player.position);
    }
    focus_.follow(player.position);
    if (now_.phase == Phase::cleared) {
        // It spins for joy.
        bearing_.follow(now_.phase_age / 14 % 2 == 0 ? Direction::left : Direction::right);
    } else {
        bearing_.follow(player.heading);
    }

    if (player.position != before_.life.player.position) {
        effects_.add_wake(player, now_.tick);
        if (runs_along(player, level.maze())) effects_.add_slipstream(player, now_.tick);
    }
    if (events.dot || events.power_dot || events.bonus || events.key || events.sonar)
        effects_.add({&sheets::glint, centre_of(player.tile())});
    if (now_.phase == Phase::dying && now_.phase_age < level.rules().pauses.dying / 2)
        effects_.add_wake({player.position, Direction::down}, 2 * now_.tick);
    if (events.ghost)
        scores_.push_back({player.position, events.ghost_points, ink::glow, now_.tick});
    if (events.bonus)
        scores_.push_back(
            {player.position, level.difficulty().bonus_points, ink::brass, now_.tick});
}

void GameView::follow_ghost(Level const& level, Ghost const& ghost) {
    ghosts_[ghost.slot].follow(now_, level, ghost);

    Ghost& was = before_.life.ghost_slots[ghost.slot];
    if (follow_jump(was.position, ghost.position, level.maze())) was.position = ghost.position;
    bool const is_school = ghost.mode == GhostMode::eaten;
    bool const is_laid_to_rest = now_.phase == Phase::cleared && before_.phase != Phase::cleared;
    if ((is_school && was.mode != GhostMode::eaten) || is_laid_to_rest)
        bursts_.add({&sheets::burst, ghost.position, ghost.role});
    bool const jets = level.character(ghost).look == Look::squid && !is_school && !ghost.afraid &&
                      is_roused(now_, level, ghost);
    if (jets && ghost.position != was.position) effects_.add_ink(was, now_.tick);
}

bool GameView::follow_jump(Position before, Position now, Maze const& maze) {
    std::optional<Tile> const entered = whirlpool_between(before, now, maze);
    if (!entered) return false;
    effects_.add({&sheets::swirl, centre_of(*entered)});
    effects_.add({&sheets::swirl, centre_of(maze.twin(*entered))});
    return true;
}

Position GameView::player_position(Maze const& maze, float blend) const {
    return between(before_.life.player.position, now_.life.player.position, blend, maze);
}

Darkness GameView::darkness(Maze const& maze, float blend) const {
    if (maze.map.light == 0) return {};
    return {player_position(maze, blend), maze.map.light, dark_depth_};
}

Camera GameView::camera(Stage const& stage, Maze const& maze, float blend) const {
    return frame_maze(maze, stage, hud_height, field_bottom(maze), focus_.at(blend));
}

void GameView::draw_maze(Canvas& canvas, Camera const& camera, Level const& level,
                         float blend) const {
    Maze const& maze = level.maze();
    canvas.clip(std::nullopt);
    draw_scenery(canvas, camera, maze);
    draw_ambience(canvas, camera, maze, static_cast<double>(now_.tick) / ticks_per_second);
    canvas.clip(camera.visible);
    draw_fixtures(canvas, camera, maze, now_.tick, gates_opening_);
    draw_finds(canvas, camera, now_, level, ghost_alpha(now_));
    draw_pickups(canvas, camera, now_, maze);

    Darkness const dark = darkness(maze, blend);
    if (dark.depth > 0) {
        dark.draw(canvas, camera);
        canvas.clip(camera.visible);
        draw_finds(canvas, camera, now_, level, ghost_alpha(now_) / 4);
        draw_beacons(canvas, camera, now_, maze, dark);
    }
    draw_returning_flares(canvas, camera, now_, level);
}

void GameView::draw_actors(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    effects_.draw(canvas, camera, level.rules().cast);
    if (now_.phase == Phase::cleared) {
        draw_celebration(canvas, camera, level.maze(), now_.life.player.position, now_.phase_age,
                         level.rules().pauses.cleared);
    }
    // The player passes over the ghosts that are harmless, and under those that can sink it.
    auto const draw_ghosts = [&](bool harmless) {
        for (int slot = now_.life.ghost_count - 1; slot >= 0; --slot) {
            Ghost const& ghost = now_.life.ghost_slots[slot];
            if ((ghost.afraid || ghost.mode == GhostMode::eaten || now_.phase == Phase::dying) ==
                harmless)
                draw_ghost(canvas, camera, level, ghost, blend);
        }
    };
    draw_ghosts(true);
    draw_player(canvas, camera, level, blend);
    draw_ghosts(false);
    bursts_.draw(canvas, camera, level.rules().cast);
    draw_ping(canvas, camera, ping_, ping_age_);
}

void GameView::draw_words(Stage const& stage, Camera const& camera, Maze const& maze,
                          float blend) const {
    Canvas& canvas = stage.canvas();
    int const em = stage.to_pixels(TextSize::body);
    auto const draw_above = [&](Position position, int rise, std::string const& text, Color color) {
        int const width = canvas.text_width(text, em);
        Point at = camera.pixel(position) - Point{width / 2, camera.tile + rise + em / 3};
        at.x = std::max(std::min(at.x, camera.field.right() - width), camera.field.x);
        at.y = std::max(at.y, camera.field.y + em / 2);
        canvas.text(text, at, em, color, Rim::dark);
    };
    for (FloatingScore const& score : scores_) {
        int const rise = static_cast<int>(now_.tick - score.tick) * camera.tile / score_float_time;
        draw_above(score.position, rise, "+" + grouped(score.points), score.color);
    }
    // The player's eyes are on the hull, and not on the gauge.
    if (air_is_low(now_, maze.map) && now_.phase != Phase::ready && now_.phase < Phase::cleared) {
        draw_above(player_position(maze, blend), 0,
                   now_.life.air > 0 ? fmt::format("Air {}", seconds_left(now_.life.air))
                                     : "Out of air",
                   ink::coral);
    }
}

void GameView::draw_player(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    if (now_.phase == Phase::game_over) return;
    Maze const& maze = level.maze();
    Position const position = player_position(maze, blend);
    if (now_.phase == Phase::dying) {
        draw_rescue(canvas, camera, position, bearing_.faces_left(),
                    100 * now_.phase_age / std::max(level.rules().pauses.dying, 1));
        return;
    }
    bool const is_cleared = now_.phase == Phase::cleared;
    Ticks const fright = is_cleared ? 0 : now_.life.fright;
    draw_in_maze(canvas, camera, maze, lamp_sprite(bearing_, fright > 0), position);
    Color const ring_color = fright_is_ending(now_, level) ? ink::coral : ink::brass;
    if (std::optional<Sprite> const ring =
            ring_sprite(fright, level.difficulty().fright, ring_color))
        draw_in_maze(canvas, camera, maze, *ring, position);
    draw_in_maze(canvas, camera, maze, submarine_sprite(bearing_, now_.tick), position);
}

void GameView::draw_ghost(Canvas& canvas, Camera const& camera, Level const& level,
                          Ghost const& ghost, float blend) const {
    Maze const& maze = level.maze();
    std::optional<Sprite> const sprite =
        ghosts_[ghost.slot].sprite(now_, level, ghost, canvas.comfort);
    if (!sprite) return;
    Position position =
        between(before_.life.ghost_slots[ghost.slot].position, ghost.position, blend, maze);
    if (parting_ > 0) {
        Direction const along =
            is_horizontal(level.entrant(ghost).start.heading) || level.entrant(ghost).starts_inside
                ? Direction::right
                : Direction::down;
        position =
            moved(position, along, place_in_huddle(level, ghost) * parting_ / parting_time, maze);
    }
    if (is_seated(ghost)) position.y += bobbing(now_.tick + 37 * std::int64_t{ghost.slot});

    // A sonar's echo shows every ghost for as long as it holds them.
    int const hidden = now_.life.sonar > 0 ? 0 : darkness(maze, blend).hides(position);
    int const glowing = ghost_alpha(now_) * hidden / Darkness::full;
    int const alpha = ghost_alpha(now_) - glowing;
    Color const color = color_of(level.rules().cast, ghost.role, canvas.comfort);
    auto const draw = [&](Sprite const& part, int opacity) {
        if (opacity > 0) draw_in_maze(canvas, camera, maze, part, position, opacity);
    };
    draw({&sheets::aura, 0, {}, color}, ghost.mode == GhostMode::eaten ? glowing / 3 : glowing);
    draw(scaled(animated({&sheets::stun}, now_.tick), 115), alpha * barbs_alpha(now_, ghost) / 255);
    draw(*sprite, alpha);
    if (std::optional<Sprite> const fish = ghosts_[ghost.slot].gathering(color)) draw(*fish, alpha);
}

} // namespace ghostreef
