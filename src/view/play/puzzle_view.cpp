#include "ghostreef/view/play/puzzle_view.hpp"

#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/pointers.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <string>

namespace ghostreef {
namespace {

/// The screen has its messages below this.
constexpr int puzzle_bottom = 500;
constexpr int largest_puzzle_tile = 56;

/// A tile behind the submarine. At the start it lies alongside, since that tile may be a wall.
Position mine_place(Puzzle const& puzzle) {
    std::vector<Footprint> const& trail = puzzle.trail();
    if (trail.size() > 1) return centre_of(trail[trail.size() - 2].tile);
    return moved(centre_of(puzzle.position()), opposite(puzzle.heading()), tile_units * 9 / 10,
                 puzzle.maze());
}

/// It hangs in a loop, since there is no room for it between the two.
void draw_chain(Canvas& canvas, Camera const& camera, Position from, Position gap) {
    constexpr int links = 12;
    for (int link = 1; link < links; ++link) {
        int const slack = link * (links - link);
        Position const at{from.x + gap.x * link / links + std::abs(gap.y) * slack / 78,
                          from.y + gap.y * link / links + std::abs(gap.x) * slack / 78};
        canvas.sprite({&sheets::link}, camera.pixel(at), camera.cell());
    }
}

/// Pointers to the nearest exit and the nearest winding post of those that are out of view.
void point_the_way(Stage const& stage, Camera const& camera, Maze const& maze, Position player) {
    for (Cell const cell : {Cell::reset, Cell::exit}) {
        std::vector<Tile> tiles = maze.map.cells.find_all(cell);
        std::erase_if(tiles, [&](Tile tile) { return camera.field.contains(camera.centre(tile)); });
        if (tiles.empty()) continue;
        Tile const nearest = std::ranges::min(
            tiles, {}, [&](Tile tile) { return squared_distance(tile, tile_at(player)); });
        bool const is_exit = cell == Cell::exit;
        draw_pointer(
            stage.canvas(),
            pointer_to(stage, camera, camera.pixel(player), camera.centre(nearest), Nearness::near),
            is_exit ? sprites::exit : sprites::reset, is_exit ? ink::weed : ink::brass);
    }
}

/// On the mine's shoulder, where it hides no tile that the submarine could step to.
void draw_steps_left(Stage const& stage, Camera const& camera, Puzzle const& puzzle,
                     Position mine) {
    Point const shoulder = camera.pixel(mine) + Point{camera.tile / 2, -camera.tile / 2};
    draw_tag(stage, stage.from_pixels(shoulder), std::to_string(puzzle.fuse()), ink::coral,
             TextSize::small);
}

} // namespace

void PuzzleView::Glider::follow(Position goal, Maze const& maze) {
    constexpr Units glide = tile_units / 5;
    Position const gap = gap_between(now, goal, maze);
    // It hurries when the keys get ahead of it.
    Units const most = std::clamp((std::abs(gap.x) + std::abs(gap.y)) / 4, glide, half_tile);
    before = now;
    now = moved(moved(now, Direction::right, std::clamp(gap.x, -most, most), maze), Direction::down,
                std::clamp(gap.y, -most, most), maze);
}

void PuzzleView::jump_to(Puzzle const& puzzle) {
    player_.before = player_.now = centre_of(puzzle.position());
    mine_.before = mine_.now = mine_place(puzzle);
    bearing_ = bearing_.settled(puzzle.heading());
    focus_.jump_to(player_.now);
    effects_.clear();
    since_end_ = 0;
}

void PuzzleView::follow(Puzzle const& puzzle) {
    Position const goal = centre_of(puzzle.position());
    player_.follow(goal, puzzle.maze());
    mine_.follow(mine_place(puzzle), puzzle.maze());
    bearing_.follow(puzzle.heading());
    focus_.follow(player_.now);
    ++age_;
    bool const has_arrived = player_.now == goal;
    since_end_ = puzzle.status() != PuzzleStatus::playing && has_arrived ? since_end_ + 1 : 0;

    effects_.tick();
    if (player_.now == player_.before) return;
    effects_.add_wake({player_.now, puzzle.heading()}, 2 * age_);
    if (has_arrived && puzzle.fuse() == puzzle.full_fuse())
        effects_.add({&sheets::glint, mine_.now});
}

void PuzzleView::draw(Stage const& stage, Puzzle const& puzzle, float blend, bool with_hint) const {
    Canvas& canvas = stage.canvas();
    Maze const& maze = puzzle.maze();
    Position const player = between(player_.before, player_.now, blend, maze);
    Camera whole = frame_maze(maze, stage.field(hud_height, stage.from_foot(puzzle_bottom)),
                              stage.to_pixels(largest_puzzle_tile), {});
    if (whole.scrolls && canvas.display_options.whole_maze)
        whole = frame_whole_maze(maze, stage, hud_height, puzzle_bottom);
    Camera const camera =
        following(zoomed(whole, maze, canvas.display_options.zoom), maze, focus_.at(blend), player);
    draw_puzzle_maze(canvas, camera, maze, age_);
    canvas.clip(camera.field);
    for (Footprint const& print : puzzle.trail()) {
        if (maze.map.cells[print.tile] != Cell::reset)
            canvas.sprite({&sheets::bubble, 1}, camera.centre(print.tile), camera.cell());
    }
    if (puzzle.status() == PuzzleStatus::exploded && since_end_ > 0) {
        draw_blast(canvas, camera);
    } else {
        draw_tow(canvas, camera, puzzle, blend);
    }
    if (canvas.display_options.has_trimmings()) effects_.draw(canvas, camera);
    if (puzzle.status() == PuzzleStatus::playing) {
        if (camera.is_zoomed) point_the_way(stage, camera, maze, player);
        if (fuse_is_short(puzzle))
            draw_steps_left(stage, camera, puzzle, between(mine_.before, mine_.now, blend, maze));
    }
    if (std::optional<Direction> const hint = puzzle.hint(); hint && with_hint)
        draw_arrow(canvas, camera, puzzle.position(), *hint, camera.tile / 3, ink::weed);
    canvas.clip(std::nullopt);
}

void PuzzleView::draw_tow(Canvas& canvas, Camera const& camera, Puzzle const& puzzle,
                          float blend) const {
    Maze const& maze = puzzle.maze();
    Position const player = between(player_.before, player_.now, blend, maze);
    Position const mine = between(mine_.before, mine_.now, blend, maze);
    // At the exit they fade away.
    int const alpha = std::max(255 - 12 * since_end_, 0);
    auto const draw_at = [&](Sprite const& sprite, int percent, Position position) {
        draw_in_maze(canvas, camera, maze, scaled(sprite, percent), position, alpha);
    };

    if (since_end_ == 0) draw_chain(canvas, camera, player, gap_between(player, mine, maze));
    bool const is_urgent = fuse_is_short(puzzle);
    std::int64_t const blink =
        canvas.display_options.reduced_flashing ? 0 : age_ * (is_urgent ? 3 : 1);
    if (std::optional<Sprite> const clock =
            ring_sprite(puzzle.fuse(), puzzle.full_fuse(), is_urgent ? ink::coral : ink::brass))
        draw_at(*clock, 54, mine);
    draw_at(animated(sprites::mine, blink), 70, mine);
    draw_at(lamp_sprite(bearing_, false), 80, player);
    draw_at(submarine_sprite(bearing_, age_), 80, player);
}

void PuzzleView::draw_blast(Canvas& canvas, Camera const& camera) const {
    constexpr Ticks rescue_time = 110;
    if (since_end_ < rescue_time) {
        draw_rescue(canvas, camera, player_.now, bearing_.faces_left(),
                    100 * since_end_ / rescue_time);
    }
    if (since_end_ >= sheets::blast.duration()) return;
    canvas.sprite(animated(scaled({&sheets::blast}, 200), since_end_), camera.pixel(mine_.now),
                  camera.cell(), canvas.display_options.reduced_flashing ? 90 : 255);
}

void draw_puzzle_maze(Canvas& canvas, Camera const& camera, Maze const& maze, std::int64_t tick) {
    draw_scenery(canvas, camera, maze);
    draw_ambience(canvas, camera, maze, static_cast<double>(tick) / ticks_per_second);
    // A mark on each tile, to count steps by.
    bool const is_bold = canvas.display_options.high_contrast;
    int const mark = std::max(camera.tile / (is_bold ? 8 : 12), 1);
    for (Tile const tile : maze.walkable) {
        Point const centre = camera.centre(tile);
        if (!camera.shows(centre)) continue;
        Cell const cell = maze.map.cells[tile];
        if (cell == Cell::reset || cell == Cell::exit) {
            canvas.sprite(animated(cell == Cell::exit ? sprites::exit : sprites::reset, tick),
                          centre, camera.cell());
        } else {
            canvas.fill(centred_on(centre, {mark, mark}), is_bold ? ink::white : ink::soft);
        }
    }
}

bool fuse_is_short(Puzzle const& puzzle) {
    return 3 * puzzle.fuse() <= puzzle.full_fuse();
}

void draw_stars(Stage const& stage, Point centre, int stars, int cell) {
    for (int i = 0; i < Puzzle::most_stars; ++i) {
        stage.sprite(i < stars ? sprites::star : sprites::empty_star,
                     centre + Point{(i - 1) * cell * 5 / 8, 0}, cell);
    }
}

} // namespace ghostreef
