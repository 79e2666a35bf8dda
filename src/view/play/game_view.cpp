#include "ghostreef/view/play/game_view.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/shafts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

/// What a submarine has taken from its tile between two ticks, if anything.
std::optional<Cell> pickup_of(Player const& submarine, State const& before, State const& now,
                              Maze const& maze) {
    int const number = maze.number(submarine.tile());
    if (!before.dots.contains(number) || now.dots.contains(number)) return std::nullopt;
    return maze.map.cells[submarine.tile()];
}

} // namespace

void GameView::follow(State const& state, Level const& level, Events const& events) {
    if (state.phase == Phase::ready && now_.phase != Phase::ready) {
        LitLanes const lit = state.life.after_death ? lit_lanes_ : LitLanes{};
        jump_to(state);
        lit_lanes_ = lit;
        return;
    }
    before_ = now_;
    now_ = state;
    effects_.tick();
    streaks_.tick();
    bursts_.tick();
    moments_.tick();
    if (state.phase == Phase::play && parting_ > 0) --parting_;
    std::erase_if(scores_, [&](FloatingScore const& score) {
        return state.tick < score.tick || state.tick >= score.tick + score_float_time;
    });
    for (ShownSign& shown : signs_) ++shown.age;
    std::erase_if(signs_, [](ShownSign shown) { return shown.age >= sign_time; });
    follow_maze(level.maze(), events);
    if (!level.gear().empty()) follow_gear(level, events);
    for (int index = 0; index < submarine_count(state); ++index)
        follow_submarine(level, index, events);
    follow_scores(level, events);
    for (Ghost const& ghost : state.life.ghosts()) follow_ghost(level, ghost);
    if (events.bite) follow_bite(level, events);
    follow_phases(level, events);
    if (events.death) follow_lost_hull(level, events.caught_by);
    follow_seats();
    flare_light_.follow(state, level);
    lit_lanes_.follow(level.maze(), darkness(level, 1));
}

void GameView::jump_to(State const& state) {
    before_ = now_ = state;
    for (int seat = 0; seat < most_seats; ++seat) {
        focuses_[seat].jump_to(place_of_seat(state, seat));
        bearings_[seat] = bearings_[seat].settled(state.life.submarine(seat).heading);
    }
    swap_age_ = sheets::swap.duration();
    for (Ghost const& ghost : state.life.ghosts()) ghosts_[ghost.slot].jump_to(ghost);
    parting_ = state.phase == Phase::ready ? parting_time : 0;
    gates_opening_ = state.keys_left > 0 ? 0 : sheets::upright_gate.duration();
    dark_depth_ = settled_depth(state);
    ping_age_ = ping_time;
    effects_.clear();
    streaks_.clear();
    bursts_.clear();
    scores_.clear();
    signs_.clear();
    lit_lanes_ = {};
    flare_light_ = {};
    flare_length_ = 0;
    pulses_ = {};
    banner_.reset();
    moments_ = {};
    culprit_.reset();
}

void GameView::hold() {
    before_ = now_;
    for (Focus& focus : focuses_) focus.jump_to(focus.at(1));
    moments_.hold();
}

Camera GameView::camera(Stage const& stage, Maze const& maze, float blend, int seat) const {
    Canvas const& canvas = stage.canvas();
    auto const framed = [&](int bottom) {
        Camera camera = frame_whole_maze(maze, stage, hud_height, bottom);
        if (!canvas.display_options.whole_maze) {
            if (stage.is_upright()) camera = filling_upright(camera, maze);
            camera = close_enough(camera, maze, canvas.size());
        }
        return zoomed(camera, maze, canvas.display_options.zoom);
    };
    Camera camera = framed(field_bottom(maze));
    if (!camera.scrolls) return camera;
    // Lanes would pass under the key hints.
    camera = framed(stage_size.height - key_hints_height);
    if (now_.seats() > 1) camera = in_pane(camera, stage, seat);
    return following(camera, maze, focuses_[seat].at(blend),
                     between(place_of_seat(before_, seat), place_of_seat(now_, seat), blend, maze));
}

void GameView::follow_maze(Maze const& maze, Events const& events) {
    constexpr int dusk_rate = 6;
    dark_depth_ = std::clamp(settled_depth(now_), dark_depth_ - dusk_rate, dark_depth_ + dusk_rate);
    if (now_.keys_left == 0 && gates_opening_ < sheets::upright_gate.duration()) ++gates_opening_;
    if (events.gates_opened) {
        for (Tile const gate : maze.map.cells.find_all(Cell::gate))
            bursts_.add({&sheets::glint, centre_of(gate)});
    }
    if (events.shafts_opened) {
        for (Tile const shaft : maze.shafts) moments_.add_ring(centre_of(shaft), 4, ink::glow);
    }
    if (events.power_dot_returned) {
        for (int number = 0; number < maze.walkable_count(); ++number) {
            if (now_.dots.contains(number) && !before_.dots.contains(number))
                bursts_.add({&sheets::swirl, centre_of(maze.walkable[number])});
        }
    }
    ping_age_ = events.sonar ? 0 : std::min(ping_age_ + 1, ping_time);
}

void GameView::follow_submarine(Level const& level, int index, Events const& events) {
    Maze const& maze = level.maze();
    Player const& submarine = now_.life.submarine(index);
    Player& was = before_.life.submarine(index);
    if (follow_jump(was.position, submarine.position, maze)) was.position = submarine.position;
    bearings_[index].follow(submarine.heading);
    if (now_.phase == Phase::cleared) follow_cleared(level, index);

    if (submarine.position != was.position) {
        effects_.add_wake(submarine, now_.tick);
        if (runs_along(submarine, maze)) effects_.add_slipstream(submarine, now_.tick);
    }
    if (std::optional<Cell> const taken = pickup_of(submarine, before_, now_, maze)) {
        effects_.add({&sheets::glint, centre_of(submarine.tile())});
        if (traits_of(taken.value_or(Cell::floor)).taking == Taking::hold_ghosts)
            ping_ = centre_of(submarine.tile());
        if (taken == Cell::power_dot) follow_flare(level, submarine.tile());
    }
    if (is_down(now_, submarine) && now_.phase_age < level.rules().pauses.dying / 2) {
        // One that waits for help only leaks.
        effects_.add_wake({submarine.position, Direction::down},
                          now_.phase == Phase::dying ? 2 * now_.tick : now_.tick);
    }
    if (events.rescued && was.disabled > 0) bursts_.add({&sheets::cheer, submarine.position});
}

void GameView::follow_cleared(Level const& level, int index) {
    Position const start = now_.life.submarine(index).position;
    bool const faces_left = bearings_[index].faces_left();
    if (shaft_left_by(now_, level.maze())) {
        if (now_.phase_age < leaving_time)
            effects_.add_wake(
                {leaving_step(now_, level, start, faces_left, {}).place, Direction::down},
                2 * now_.tick);
    } else if (now_.phase_age <= victory_loop_time) {
        Position const place = victory_step(start, faces_left, now_.phase_age).place;
        if (now_.phase_age % 2 == 0) effects_.add({&sheets::bubble, place});
        if (now_.phase_age == victory_loop_time) moments_.add_fountain(place);
    }
}

void GameView::follow_flare(Level const& level, Tile source) {
    flare_light_.kindle(level.maze(now_), source);
    flare_length_ = now_.life.fright;
    moments_.add_ring(centre_of(source), 3, ink::brass);
}

void GameView::follow_scores(Level const& level, Events const& events) {
    Maze const& maze = level.maze();
    if (events.bonus) {
        Player const& finder = nearest_submarine(now_, maze, centre_of(maze.bonus));
        effects_.add({&sheets::glint, centre_of(finder.tile())});
        scores_.push_back(
            {finder.position, "+" + grouped(events.bonus_points), ink::brass, now_.tick});
    }
    if (events.last_dot) {
        std::int64_t const points = std::int64_t{level.rules().points.last_dot} *
                                    before_.life.lamp.multiplier() *
                                    level.gear().traits().points_percent / 100;
        bool const is_mates =
            now_.has_mate() && pickup_of(now_.life.mate, before_, now_, maze).has_value();
        Position const place = now_.life.submarine(int{is_mates}).position;
        scores_.push_back({place, "+" + grouped(points), ink::brass, now_.tick, 5});
        moments_.add_fountain(place);
    } else if (events.lamp_brightened) {
        scores_.push_back({now_.life.player.position,
                           fmt::format("×{}", now_.life.lamp.multiplier()), ink::brass, now_.tick,
                           now_.life.lamp.multiplier()});
    }
    if (!events.ghost) return;
    for (Ghost const& ghost : now_.life.ghosts()) {
        if (ghost.mode != GhostMode::eaten ||
            before_.life.ghost_slots[ghost.slot].mode == GhostMode::eaten)
            continue;
        std::int64_t const points = events.ghost_points + take_bite_points();
        scores_.push_back({nearest_submarine(now_, maze, ghost.position).position,
                           "+" + grouped(points), ink::glow, now_.tick, now_.life.ghosts_eaten});
        return; // The points are those of all that burst in this tick.
    }
}

void GameView::follow_lost_hull(Level const& level, std::optional<Role> caught_by) {
    Player const& wreck = last_caught(now_.life);
    moments_.add_lost_hull(wreck);
    for (Ghost const& ghost : now_.life.ghosts()) {
        if (ghost.role == caught_by && (in_contact(ghost.position, wreck.position, level.maze()) ||
                                        body_covers(level, ghost, wreck.tile())))
            culprit_ = ghost.slot;
    }
}

void GameView::follow_seats() {
    for (int seat = 0; seat < now_.seats(); ++seat)
        focuses_[seat].follow(place_of_seat(now_, seat));
    bool const has_swapped = now_.life.ghost_control.slot != before_.life.ghost_control.slot;
    swap_age_ = has_swapped ? 0 : std::min(swap_age_ + 1, sheets::swap.duration());
}

void GameView::follow_ghost(Level const& level, Ghost const& ghost) {
    ghosts_[ghost.slot].follow(now_, level, ghost);

    Ghost& was = before_.life.ghost_slots[ghost.slot];
    if (follow_jump(was.position, ghost.position, level.maze())) was.position = ghost.position;
    bool const is_school = ghost.mode == GhostMode::eaten;
    bool const is_laid_to_rest = now_.phase == Phase::cleared && before_.phase != Phase::cleared &&
                                 !shaft_left_by(now_, level.maze());
    if ((is_school && was.mode != GhostMode::eaten) || is_laid_to_rest) {
        bursts_.add({&sheets::burst, ghost.position, ghost.role});
        burst_along(level, was);
    }
    if (is_school && was.mode != GhostMode::eaten) {
        moments_.add_burst(ghost, nearest_submarine(now_, level.maze(), ghost.position).heading,
                           now_.life.ghosts_eaten);
    }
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

} // namespace ghostreef
