#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "ghostreef/view/play/seat_marks.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/scenery/walls.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "ghostreef/view/sprites/ghost_figure.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// Barbs mark those that a sonar holds, and that can still sink the player. They fade just before
/// it wakes.
int barbs_alpha(State const& state, Ghost const& ghost) {
    if (!ghost.is_deadly() || is_seated(ghost)) return 0;
    return std::min(8 * state.life.sonar, 255);
}

/// How far to the right, or down, a ghost stands of a start that it shares with others.
Units place_in_huddle(Level const& level, Ghost const& ghost) {
    constexpr Units elbow_room = tile_units * 3 / 2;
    auto const rank = [](GhostSpawn const& spawn) {
        Tile const step = offset(spawn.start.heading);
        return std::pair{step.x + step.y, &spawn};
    };
    GhostSpawn const& own = level.spawn(ghost);
    int others = 0;
    int before = 0;
    for (GhostSpawn const& other : level.spawns()) {
        if (&other == &own || other.start.position != own.start.position) continue;
        ++others;
        before += int{rank(other) < rank(own)};
    }
    return others == 0 ? 0 : (2 * before - others) * std::min(elbow_room / 2, elbow_room / others);
}

/// A disabled one stops short of opening its float, and goes on from there if it is lost.
int percent_of_its_end(State const& state, Level const& level, Player const& submarine) {
    int const lain =
        submarine.disabled > 0 ? std::min(rescue_ticks - submarine.disabled, float_opens - 1) : 0;
    if (state.phase != Phase::dying) return lain;
    return lain + (100 - lain) * state.phase_age / std::max(level.rules().pauses.dying, 1);
}

/// `life.submarine(index)` as it fares: under way, disabled in a lifebuoy, or lost.
void draw_submarine_figure(Canvas& canvas, Camera const& camera, State const& state,
                           Level const& level, int index, Bearing bearing, Position position) {
    Maze const& maze = level.maze();
    Player const& submarine = state.life.submarine(index);
    int const seat = owner_of(state, index);
    if (is_down(state, submarine)) {
        if (state.phase != Phase::dying) {
            int const frame = (submarine.disabled * sheets::lifebuoy.frames - 1) / rescue_ticks;
            draw_in_maze(canvas, camera, maze, {&sheets::lifebuoy, frame, {}, seat_color(seat)},
                         position);
        }
        draw_rescue(canvas, camera, position, bearing.faces_left(),
                    percent_of_its_end(state, level, submarine), seat);
        return;
    }
    Color const ring_color = fright_is_ending(state, level) ? ink::coral : ink::glow;
    if (std::optional<Sprite> const ring =
            ring_sprite(flare_left(state), level.difficulty().fright, ring_color))
        draw_in_maze(canvas, camera, maze, *ring, position);
    draw_in_maze(canvas, camera, maze, submarine_sprite(bearing, state.tick, seat), position);
}

/// A flare needs a dozen sheets at once, which would hold up its first frame. So one is loaded, or
/// kept, in each tick.
void prepare_for_a_flare(Canvas& canvas, Camera const& camera, State const& state,
                         Level const& level) {
    if (level.maze().power_dots == 0) return;
    constexpr std::array others{&sheets::blaze, &sheets::ring, &sheets::burst, &sheets::school};
    constexpr std::array states{GhostState::swimming, GhostState::roused, GhostState::frightened,
                                GhostState::recovering};
    std::size_t const of_ghosts = states.size() * state.life.ghost_count;
    std::size_t const turn = state.tick % (of_ghosts + others.size());
    if (turn >= of_ghosts) {
        canvas.prepare_sheet(*others[turn - of_ghosts], camera.cell());
        return;
    }
    Look const look = level.character(state.life.ghost_slots[turn / states.size()]).look;
    canvas.prepare_sheet(
        *ghost_sprite(look, {}, Direction::right, 0, states[turn % states.size()]).sheet,
        camera.cell());
}

bool loops_the_loop(State const& state, Canvas const& canvas) {
    return state.phase == Phase::cleared && !canvas.display_options.still_water;
}

} // namespace

Position GameView::submarine_position(Maze const& maze, int index, float blend) const {
    auto const position_of = [&](int which) {
        return between(before_.life.submarine(which).position, now_.life.submarine(which).position,
                       blend, maze);
    };
    Position const own = position_of(index);
    if (!now_.has_mate()) return own;

    // So that neither hides the other, they wait side by side and pass one above the other.
    constexpr Units near = tile_units * 3 / 2;
    Position const gap = gap_between(own, position_of(1 - index), maze);
    Units const overlap = std::max(near - std::abs(gap.x) - std::abs(gap.y), 0) * (2 * index - 1);
    Units const aside = maze.second_start ? 0 : overlap * parting_ / parting_time;
    Units const passing = (overlap - aside) / 5;
    return {own.x + aside / 2 + passing, own.y + passing};
}

Position GameView::ghost_position(Level const& level, Ghost const& ghost, float blend) const {
    Maze const& maze = level.maze();
    Position position =
        between(before_.life.ghost_slots[ghost.slot].position, ghost.position, blend, maze);
    if (parting_ > 0) {
        Direction const along =
            is_horizontal(level.spawn(ghost).start.heading) || level.spawn(ghost).starts_inside
                ? Direction::right
                : Direction::down;
        position =
            moved(position, along, place_in_huddle(level, ghost) * parting_ / parting_time, maze);
    }
    return position;
}

Position GameView::figure_of_seat(Level const& level, int seat, float blend) const {
    Ghost const* const ghost = seat == now_.diver ? nullptr : steered_ghost(now_);
    if (ghost != nullptr) return ghost_position(level, *ghost, blend);
    return submarine_position(level.maze(), now_.has_mate() ? seat : 0, blend);
}

void GameView::draw_actors(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    prepare_for_a_flare(canvas, camera, now_, level);
    bool const trims = canvas.display_options.has_trimmings();
    if (int const spotlight = spotlight_on_culprit(now_, level); spotlight > 0) {
        Rect const clip = canvas.clip_area();
        canvas.clip(camera.pane);
        canvas.fill(camera.window(canvas), ink::abyss.with_alpha(spotlight / 2));
        canvas.clip(clip);
    }
    if (trims) effects_.draw(canvas, camera, level.rules().cast);
    if (trims && now_.phase == Phase::cleared) {
        draw_celebration(canvas, camera, level.maze(), now_.life.player.position, now_.phase_age,
                         level.rules().pauses.cleared);
    }
    draw_lamps(canvas, camera, level.maze(), blend);
    moments_.draw(canvas, camera, level.rules().cast, blend);
    draw_ghost_control(canvas, camera, level, blend);
    // The player passes over the ghosts that are harmless, and under those that can sink it.
    auto const draw_ghosts = [&](bool harmless) {
        for (int slot = now_.life.ghost_count - 1; slot >= 0; --slot) {
            Ghost const& ghost = now_.life.ghost_slots[slot];
            if ((!ghost.is_deadly() || now_.phase == Phase::dying) == harmless &&
                ghost.slot != culprit_)
                draw_ghost(canvas, camera, level, ghost, blend);
        }
    };
    draw_ghosts(true);
    draw_culprit(canvas, camera, level);
    draw_submarines(canvas, camera, level, blend);
    draw_ghosts(false);
    bursts_.draw(canvas, camera, level.rules().cast);
    if (!canvas.display_options.still_water) draw_ping(canvas, camera, ping_, ping_age_);
}

void GameView::draw_words(Stage const& stage, Camera const& camera) const {
    Canvas& canvas = stage.canvas();
    for (FloatingScore const& score : scores_) {
        int const em = stage.to_pixels(TextSize::body) * (5 + std::min(score.size, 6)) / 6;
        if (!camera.shows(camera.pixel(score.position))) continue;
        int const rise = static_cast<int>(canvas.display_options.idle(now_.tick - score.tick)) *
                         camera.tile / score_float_time;
        int const width = canvas.text_width(score.text, em);
        canvas.text(score.text,
                    camera.label_above(score.position, {width, em}, rise) - Point{width / 2, 0}, em,
                    score.color, Rim::dark);
    }
}

void GameView::draw_lamps(Canvas& canvas, Camera const& camera, Maze const& maze,
                          float blend) const {
    if (now_.phase == Phase::game_over || loops_the_loop(now_, canvas)) return;
    bool const blazes = flare_left(now_) > 0;
    for (int index = 0; index < submarine_count(now_); ++index) {
        if (!is_down(now_, now_.life.submarine(index)))
            draw_in_maze(
                canvas, camera, maze,
                scaled(lamp_sprite(bearings_[index], blazes), 100 + 12 * now_.life.lamp.step()),
                submarine_position(maze, index, blend));
    }
}

void GameView::draw_submarines(Canvas& canvas, Camera const& camera, Level const& level,
                               float blend) const {
    if (now_.phase == Phase::game_over) return;
    auto const draw = [&](int index) {
        Position const position = submarine_position(level.maze(), index, blend);
        if (!loops_the_loop(now_, canvas)) {
            draw_submarine_figure(canvas, camera, now_, level, index, bearings_[index], position);
            return;
        }
        auto const [place, pose] =
            victory_step(position, bearings_[index].faces_left(), now_.phase_age);
        Sprite lamp = lamp_sprite({}, true);
        Sprite hull = sprites::submarine_of(owner_of(now_, index));
        lamp.pose = hull.pose = pose;
        for (Sprite const& part : {lamp, hull})
            canvas.sprite(part, camera.pixel(place), camera.cell());
    };
    // One that comes to help passes in front.
    int const front = now_.life.player.disabled > 0 || now_.life.mate.disabled == 0
                          ? submarine_count(now_) - 1
                          : 0;
    if (now_.has_mate()) draw(1 - front);
    draw(front);
}

Position GameView::culprit_position(Maze const& maze, Ghost const& ghost) const {
    // It backs off, or the wreck would hide it.
    constexpr Ticks backing_time = 12;
    Position const wreck = last_caught(now_.life).position;
    Position const gap = gap_between(wreck, ghost.position, maze);
    Tile const back = offset(opposite(ghost.heading));
    Position const away = gap == Position{} ? Position{back.x, back.y} : gap;
    int const length = std::abs(away.x) + std::abs(away.y);
    Units const backed = tile_units * 5 / 4 * std::min(now_.phase_age, backing_time) / backing_time;
    return {wreck.x + gap.x + away.x * backed / length, wreck.y + gap.y + away.y * backed / length};
}

void GameView::draw_culprit(Canvas& canvas, Camera const& camera, Level const& level) const {
    if (!culprit_ || now_.phase != Phase::dying) return;
    Ghost const& ghost = now_.life.ghost_slots[*culprit_];
    Position const position = culprit_position(level.maze(), ghost);
    int const spotlight = spotlight_on_culprit(now_, level);
    bool const is_ending = 2 * now_.phase_age > level.rules().pauses.dying;
    draw_ring(canvas, camera, position, tile_units * 7 / 5, ink::coral, spotlight);
    if (std::optional<Sprite> const sprite =
            ghosts_[ghost.slot].sprite(now_, level, ghost, canvas.display_options)) {
        canvas.sprite(scaled(*sprite, 100 + 10 * std::min(now_.phase_age / 3, 4)),
                      camera.pixel(position), camera.cell(), is_ending ? spotlight : 255);
    }
}

void GameView::draw_ghost_control(Canvas& canvas, Camera const& camera, Level const& level,
                                  float blend) const {
    Ghost const* const steered = steered_ghost(now_);
    int const alpha = ghost_alpha(now_);
    if (steered == nullptr || alpha == 0) return;
    Color const color = seat_color(hunter_of(now_));
    auto const draw = [&](Sprite const& mark, Ghost const& ghost) {
        draw_in_maze(canvas, camera, level.maze(), mark, ghost_position(level, ghost, blend),
                     alpha);
    };
    if (std::optional<std::uint8_t> const next = next_to_steer(now_.life))
        draw({&sheets::next_helm, 0, {}, color}, now_.life.ghost_slots[*next]);
    draw(animated({&sheets::helm, 0, {}, color}, now_.tick), *steered);
    if (swap_age_ < sheets::swap.duration())
        draw(animated({&sheets::swap, 0, {}, color}, swap_age_), *steered);
    if (now_.phase < Phase::dying)
        draw_queued_turns(canvas, camera, now_.life.ghost_control, color);
}

void GameView::draw_ghost(Canvas& canvas, Camera const& camera, Level const& level,
                          Ghost const& ghost, float blend) const {
    Maze const& maze = level.maze();
    std::optional<Sprite> const sprite =
        ghosts_[ghost.slot].sprite(now_, level, ghost, canvas.display_options);
    if (!sprite) return;
    Position position = ghost_position(level, ghost, blend);
    if (is_seated(ghost))
        position.y +=
            bobbing(canvas.display_options.idle(now_.tick + 37 * std::int64_t{ghost.slot}));

    // A sonar's echo shows every ghost for as long as it holds them.
    int const hidden = now_.life.sonar > 0 ? 0 : darkness(level, blend).hides(position);
    int const glowing = ghost_alpha(now_) * hidden / Darkness::full;
    int const alpha = ghost_alpha(now_) - glowing;
    Color const color = color_of(level.rules().cast, ghost.role, canvas.display_options);
    auto const draw = [&](Sprite const& part, int opacity) {
        if (opacity > 0) draw_in_maze(canvas, camera, maze, part, position, opacity);
    };
    draw({&sheets::aura, 0, {}, color}, ghost.mode == GhostMode::eaten ? glowing / 3 : glowing);
    draw(scaled(animated({&sheets::stun}, now_.tick), 115), alpha * barbs_alpha(now_, ghost) / 255);
    // A stunned one is sheer, and grows solid again over its last second.
    int const dazed = ghost.afraid ? 0 : std::min<int>(ghost.stun, ticks_per_second);
    draw(*sprite, alpha - alpha * dazed / (2 * ticks_per_second));
    if (ghost.stun > 0) draw(animated({&sheets::daze}, now_.tick), ghost_alpha(now_));
    if (std::optional<Sprite> const fish = ghosts_[ghost.slot].gathering(color)) draw(*fish, alpha);
}

Image render_map(Level const& level, std::filesystem::path const& assets) {
    constexpr int tile = 16;
    Maze const& maze = level.maze();
    int const rim = 2 * wall_margin(maze);
    Rect const field{0, 0, (maze.width() + rim) * tile, (maze.height() + rim) * tile};
    return draw_offscreen(field.size(), assets, [&](Canvas& canvas) {
        Camera const camera = frame_maze(maze, field, tile, {});
        if (maze.is_puzzle) {
            draw_puzzle_maze(canvas, camera, maze);
            canvas.sprite(sprites::submarine, camera.centre(maze.player_start.first),
                          camera.cell());
            return;
        }
        GameView const view{new_game(level, 1, maze.second_start ? Seating::crew : Seating::alone)};
        view.draw_maze(canvas, camera, level, 1);
        view.draw_actors(canvas, camera, level, 1);
    });
}

} // namespace ghostreef
