#include "ghostreef/view/puzzle_view.hpp"

#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "shapes.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int puzzle_top = 92;
constexpr int puzzle_bottom = 528;

/// A rope from the bomb to the spark, a length for each step that is left.
void draw_fuse(Stage const& stage, Puzzle const& puzzle, std::int64_t age) {
    constexpr Rect rope{52, 66, 340, 6};
    auto const x_at = [&](int steps) { return rope.x + rope.width * steps / puzzle.full_fuse(); };
    int const gap = puzzle.full_fuse() <= 30 ? 3 : 0;
    Color const unburnt = puzzle.fuse() <= 2 ? ink::red : ink::amber;
    for (int step = 0; step < puzzle.full_fuse(); ++step) {
        stage.fill({x_at(step), rope.y, x_at(step + 1) - x_at(step) - gap, rope.height},
                   step < puzzle.fuse() ? unburnt : ink::selection);
    }
    stage.sprite(sprites::bomb, {30, 70}, 48);
    stage.text(std::to_string(puzzle.fuse()), {438, 69}, {unburnt, Align::right, TextSize::large});
    if (puzzle.status() != PuzzleStatus::playing) return;
    // The spark is drawn off centre in its cell, where a bomb's fuse ends.
    int const frame = stage.canvas().comfort.reduced_flashing ? 0 : static_cast<int>(age / 5 % 2);
    stage.sprite(sprites::spark(frame), {x_at(puzzle.fuse()) - gap - 21, rope.centre().y + 21}, 64);
}

} // namespace

void PuzzleView::jump_to(Puzzle const& puzzle) {
    before_ = now_ = centre_of(puzzle.position());
    focus_.jump_to(now_);
    since_end_ = 0;
}

void PuzzleView::follow(Puzzle const& puzzle) {
    constexpr Units glide = tile_units / 5;
    Maze const& maze = puzzle.maze();
    Position const goal = centre_of(puzzle.position());
    Position const gap = gap_between(now_, goal, maze);
    // He hurries when the keys get ahead of him.
    Units const most = std::clamp((std::abs(gap.x) + std::abs(gap.y)) / 4, glide, half_tile);
    before_ = now_;
    now_ = moved(moved(now_, Direction::right, std::clamp(gap.x, -most, most), maze),
                 Direction::down, std::clamp(gap.y, -most, most), maze);
    focus_.follow(now_);
    ++age_;
    since_end_ = puzzle.status() != PuzzleStatus::playing && now_ == goal ? since_end_ + 1 : 0;
}

void PuzzleView::draw(Stage const& stage, Puzzle const& puzzle, float blend, bool with_hint) const {
    Canvas& canvas = stage.canvas();
    Camera const camera =
        frame_maze(puzzle.maze(), stage, puzzle_top, puzzle_bottom, focus_.at(blend));
    canvas.clip(camera.scrolls ? camera.field : camera.visible);
    draw_puzzle_maze(canvas, camera, puzzle.maze());
    for (Footprint const& print : puzzle.trail()) {
        if (puzzle.maze().map.cells[print.tile] != Cell::reset)
            canvas.sprite(sprites::dot, camera.centre(print.tile), camera.cell(), 110);
    }
    draw_bearer(stage, camera, puzzle, blend);
    if (std::optional<Direction> const hint = puzzle.hint(); hint && with_hint) {
        Tile const start = offset(*hint, camera.tile * 7 / 8);
        draw_arrow(canvas, camera.centre(puzzle.position()) + Point{start.x, start.y}, *hint,
                   camera.tile / 3, camera.tile, ink::green);
    }
    canvas.clip(std::nullopt);

    draw_gauge(stage,
               {"STEPS", std::to_string(puzzle.steps()),
                puzzle.steps() > puzzle.par() ? ink::amber : ink::plain},
               Align::left);
    draw_gauge(stage, {"PUZZLE", puzzle.maze().map.name, ink::cyan}, Align::centre);
    draw_gauge(stage, {"PAR", std::to_string(puzzle.par())}, Align::right);
    draw_fuse(stage, puzzle, age_);
}

void PuzzleView::draw_bearer(Stage const& stage, Camera const& camera, Puzzle const& puzzle,
                             float blend) const {
    Canvas& canvas = stage.canvas();
    Position const position = between(before_, now_, blend, puzzle.maze());
    Point const centre = camera.pixel(position);
    if (puzzle.status() == PuzzleStatus::exploded && since_end_ > 0) {
        int const frame = since_end_ / 6 + int{canvas.comfort.reduced_flashing};
        if (frame < sprites::explosion_frames)
            canvas.sprite(sprites::explosion(frame), centre, 2 * camera.cell());
        return;
    }
    int const alpha = std::max(255 - 12 * since_end_, 0);
    draw_in_maze(canvas, camera, puzzle.maze(), chomping({position, puzzle.heading()}), position,
                 alpha);
    // He carries it on his back.
    Point const load =
        centre +
        Point{(puzzle.heading() == Direction::left ? 1 : -1) * camera.tile / 2, -camera.tile / 2};
    canvas.sprite(sprites::bomb, load, camera.cell() * 5 / 8, alpha);
    canvas.sprite(
        sprites::spark(canvas.comfort.reduced_flashing ? 0 : static_cast<int>(age_ / 5 % 2)), load,
        camera.cell() * 5 / 8, alpha);
}

void draw_puzzle_maze(Canvas& canvas, Camera const& camera, Maze const& maze) {
    draw_walls(canvas, camera, maze);
    // A mark on each tile, to count steps by.
    int const mark = std::max(camera.tile / 10, 1);
    for (Tile const tile : maze.walkable) {
        Point const centre = camera.centre(tile);
        if (!camera.shows(centre)) continue;
        Cell const cell = maze.map.cells[tile];
        if (cell == Cell::reset || cell == Cell::exit) {
            draw_cell(canvas, cell, centre, camera.tile);
        } else {
            canvas.fill(centred_on(centre, {mark, mark}), ink::soft);
        }
    }
}

void draw_stars(Stage const& stage, Point centre, int stars, int cell) {
    for (int i = 0; i < Puzzle::most_stars; ++i) {
        stage.sprite(i < stars ? sprites::star : sprites::empty_star,
                     centre + Point{(i - 1) * cell * 3 / 4, 0}, cell);
    }
}

} // namespace ghostreef
