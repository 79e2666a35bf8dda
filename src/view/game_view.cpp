#include "ghostreef/view/game_view.hpp"

#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/puzzle_view.hpp"
#include "ghostreef/view/walls.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

constexpr Ticks score_float_time = 70;

/// How long everyone stands still after a death or the last dot, before the show begins.
constexpr Ticks freeze_time = 18;

bool shows_ghosts(State const& state) {
    bool const ending = state.phase == Phase::dying || state.phase == Phase::cleared;
    return state.phase != Phase::game_over && (!ending || state.phase_age <= freeze_time);
}

bool walls_are_lit(State const& state, Comfort comfort) {
    if (state.phase != Phase::cleared || state.phase_age <= freeze_time) return false;
    return comfort.reduced_flashing || (state.phase_age - freeze_time) / 12 % 2 == 0;
}

bool shows_white(State const& state, Level const& level, Comfort comfort) {
    if (!comfort.reduced_flashing) return fright_flashes(state, level);
    return state.life.fright <= level.difficulty().flashes * level.rules().ghosts.flash;
}

/// Blinky and Friendy share a start. They are drawn side by side, until they have walked apart.
Units head_start(State const& state, Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze();
    bool const shares = maze.house && !level.entrant(ghost).starts_inside;
    if (!shares || state.life.wave > 0 || level.waves().empty() || state.life.fright > 0) return 0;
    return std::max(tile_units * 3 / 4 - state.life.wave_age * level.difficulty().ghost_speed / 2,
                    0);
}

void draw_banner(Stage const& stage, Camera const& camera, Maze const& maze,
                 std::string const& text, Color color) {
    // Under the house there is room for it. Elsewhere it keeps clear of the player's start.
    Point centre = camera.pixel(centre_of(maze.bonus));
    if (camera.scrolls || !maze.house || maze.bonus == maze.player_start) {
        centre = camera.visible.centre();
        int const clearance = camera.tile + stage.to_pixels(16);
        int const start = camera.pixel(centre_of(maze.player_start)).y;
        if (std::abs(start - centre.y) < clearance) centre.y = start - clearance;
    }
    Point at = stage.from_pixels(centre);
    if (!camera.scrolls) at.x = stage_middle;
    stage.panel(centred_on(at, {stage.text_width(text, TextSize::body) + 16, 22}), ink::black,
                ink::black);
    stage.text(text, at, {color, Align::centre});
}

} // namespace

void GameView::follow(State const& state, Level const& level, Events const& events) {
    if (state.phase == Phase::ready && now_.phase != Phase::ready) {
        jump_to(state);
        return;
    }
    before_ = now_;
    now_ = state;
    Position const player = state.life.player.position;
    focus_.follow(player);
    std::erase_if(scores_, [&](FloatingScore const& score) {
        return state.tick < score.tick || state.tick >= score.tick + score_float_time;
    });
    if (events.ghost) scores_.push_back({player, events.ghost_points, ink::cyan, state.tick});
    if (events.bonus)
        scores_.push_back({player, level.difficulty().bonus_points, ink::door, state.tick});
}

void GameView::jump_to(State const& state) {
    before_ = now_ = state;
    focus_.jump_to(state.life.player.position);
    scores_.clear();
}

Camera GameView::camera(Stage const& stage, Maze const& maze, float blend) const {
    return frame_maze(maze, stage, field_top, field_bottom, focus_.at(blend));
}

void GameView::draw_maze(Canvas& canvas, Camera const& camera, Level const& level) const {
    Maze const& maze = level.maze();
    draw_walls(canvas, camera, maze, walls_are_lit(now_, canvas.comfort));

    bool const dimmed =
        now_.phase == Phase::play && !canvas.comfort.reduced_flashing && now_.tick / 12 % 2 == 1;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        if (!now_.dots.contains(number)) continue;
        Tile const tile = maze.walkable[number];
        Point const centre = camera.centre(tile);
        if (!camera.shows(centre)) continue;
        bool const power = maze.map.cells[tile] == Cell::power_dot;
        canvas.sprite(power ? sprites::power_dot : sprites::dot, centre, camera.cell(),
                      power && dimmed ? 90 : 255);
    }
}

void GameView::draw_actors(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    if (now_.life.bonus > 0 && shows_ghosts(now_)) {
        canvas.sprite(sprites::bonus(level.difficulty().bonus),
                      camera.pixel(centre_of(level.maze().bonus)), camera.cell());
    }
    for (Ghost const& ghost : now_.life.ghosts()) {
        std::optional<Tile> const bait = bait_tile(level, ghost);
        if (bait && shows_ghosts(now_))
            canvas.sprite(sprites::bait, camera.centre(*bait), camera.cell());
    }
    // The player passes over the ghosts that he can eat, and under those that can eat him.
    auto const draw_ghosts = [&](bool harmless) {
        for (int i = now_.life.ghost_count - 1; i >= 0 && shows_ghosts(now_); --i) {
            Ghost const& ghost = now_.life.ghost_slots[i];
            if ((ghost.afraid || ghost.mode == GhostMode::eaten) == harmless)
                draw_ghost(canvas, camera, level, i, blend);
        }
    };
    draw_ghosts(true);
    draw_player(canvas, camera, level, blend);
    draw_ghosts(false);
}

void GameView::draw_words(Stage const& stage, Camera const& camera, Level const& level) const {
    Canvas& canvas = stage.canvas();
    int const em = stage.to_pixels(TextSize::body);
    for (FloatingScore const& score : scores_) {
        std::string const text = std::to_string(score.points);
        int const width = canvas.text_width(text, em);
        int const rise =
            camera.tile + static_cast<int>(now_.tick - score.tick) * camera.tile / score_float_time;
        Point at = camera.pixel(score.position) - Point{width / 2, rise + em / 3};
        at.x = std::max(std::min(at.x, camera.field.right() - width), camera.field.x);
        at.y = std::max(at.y, camera.field.y + em / 2);
        canvas.text(text, at, em, score.color, Rim::dark);
    }
    if (now_.phase == Phase::ready) draw_banner(stage, camera, level.maze(), "READY!", ink::yellow);
    if (now_.phase == Phase::game_over)
        draw_banner(stage, camera, level.maze(), "GAME OVER", ink::red);
}

void GameView::draw_player(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    if (now_.phase == Phase::game_over) return;
    Actor player = now_.life.player;
    player.position = between(before_.life.player.position, player.position, blend, level.maze());
    Sprite sprite = chomping(now_.phase == Phase::ready ? Actor{{}, player.heading} : player);
    if (now_.phase == Phase::cleared) sprite = sprites::player(player.heading, 0);
    if (now_.phase == Phase::dying && now_.phase_age > freeze_time) {
        // One frame's time is left over, so that he is gone before the next life.
        int const frame = (now_.phase_age - freeze_time) * (sprites::death_frames + 1) /
                          (level.rules().pauses.dying - freeze_time);
        if (frame >= sprites::death_frames) return;
        sprite = sprites::death(frame);
    }
    draw_in_maze(canvas, camera, level.maze(), sprite, player.position);
}

void GameView::draw_ghost(Canvas& canvas, Camera const& camera, Level const& level, int index,
                          float blend) const {
    Maze const& maze = level.maze();
    Ghost const& ghost = now_.life.ghost_slots[index];
    Position position =
        between(before_.life.ghost_slots[index].position, ghost.position, blend, maze);
    position = moved(position, ghost.heading, head_start(now_, level, ghost), maze);
    Direction looking = ghost.heading;
    if (now_.phase == Phase::play &&
        (ghost.errand == Errand::waiting || ghost.errand == Errand::called)) {
        double const swing =
            (static_cast<double>(now_.tick % 3600) + blend + index * 20) * std::numbers::pi / 20;
        position.y += static_cast<Units>(std::sin(swing) * tile_units / 5);
        looking = std::cos(swing) > 0 ? Direction::down : Direction::up;
    }

    bool const roused = is_roused(now_, level, ghost);
    GhostFigure figure = ghost_figure(level.character(ghost).look, looking, now_.tick, roused);
    if (ghost.mode == GhostMode::eaten) {
        figure = {std::nullopt, sprites::eyes(looking, false)};
    } else if (ghost.afraid) {
        figure = {
            sprites::frightened(shows_white(now_, level, canvas.comfort), skirt_at(now_.tick)),
            std::nullopt};
    } else if (roused && level.character(ghost).look == Look::squid) {
        for (int const echo : {2, 1}) {
            Position const behind =
                moved(position, opposite(ghost.heading), echo * tile_units / 3, maze);
            draw_in_maze(canvas, camera, maze, sprites::rushing_body(0), behind, 150 - 50 * echo);
        }
    } else if (roused && level.character(ghost).look == Look::puffer &&
               !canvas.comfort.reduced_flashing) {
        position = moved(position, now_.tick / 2 % 2 == 0 ? Direction::left : Direction::right,
                         tile_units / 16, maze);
    }
    if (figure.body) draw_in_maze(canvas, camera, maze, *figure.body, position);
    if (figure.eyes) draw_in_maze(canvas, camera, maze, *figure.eyes, position);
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
            draw_cell(canvas, Cell::player, camera.centre(maze.player_start.first), tile);
            return;
        }
        GameView const view{new_game(level, 1)};
        view.draw_maze(canvas, camera, level);
        view.draw_actors(canvas, camera, level, 1);
    });
}

} // namespace ghostreef
