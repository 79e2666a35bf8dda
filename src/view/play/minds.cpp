#include "ghostreef/view/play/minds.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/ghost_forecast.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/game/temper.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/seat_marks.hpp"
#include "ghostreef/view/play/shoal_net.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// By `GhostMode`.
constexpr std::array mode_labels{
    phrase_in("ghost's mode", "wreck"), phrase_in("ghost's mode", "scatter"),
    phrase_in("ghost's mode", "chase"), phrase_in("ghost's mode", "frightened"),
    phrase_in("ghost's mode", "burst")};

int stroke_of(Camera const& camera) {
    return std::max(camera.tile / 12, 1);
}

/// `shift` keeps lines that share a corridor side by side. A tunnel or a whirlpool leaves a gap.
void draw_line(Canvas& canvas, Camera const& camera, Maze const& maze, std::span<Tile const> tiles,
               int shift, Color color) {
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        // A line names the whirlpool that it comes out of.
        Tile const entered = maze.twin(tiles[i]);
        if (squared_distance(tiles[i - 1], entered) != 1) continue;
        draw_segment(canvas, camera.centre(tiles[i - 1]) + Point{shift, shift},
                     camera.centre(entered) + Point{shift, shift}, stroke_of(camera), color);
    }
}

/// A target outside the picture is shown at its edge, filled in.
void draw_target(Canvas& canvas, Camera const& camera, Tile target, int index, Color color) {
    Rect const room = camera.visible.inset(camera.tile / 2);
    Point const centre = camera.centre(target);
    Point const shown{std::max(std::min(centre.x, room.right()), room.x),
                      std::max(std::min(centre.y, room.bottom()), room.y)};
    int const side =
        camera.tile + (shown == centre ? 2 * index * stroke_of(camera) : -camera.tile / 4);
    Rect const box = centred_on(shown, {side, side});
    if (shown != centre) canvas.fill(box, color.with_alpha(150));
    canvas.outline(box, stroke_of(camera), color);
}

std::string mode_label(State const& state, Level const& level, Ghost const& ghost) {
    if (is_steered(state.life, ghost)) return tr_in("ghost's mode", "steered");
    if (swims_in_shoal(state, level, ghost)) return tr_in("ghost's mode", "shoal");
    return tr(mode_labels[static_cast<int>(ghost.mode)]);
}

/// Which of a crew a ghost is after, if it is after one.
std::optional<int> shown_quarry(State const& state, Level const& level, Ghost const& ghost) {
    bool const chases = ghost.mode == GhostMode::chase || swims_in_shoal(state, level, ghost) ||
                        (ghost.mode == GhostMode::scatter && is_roused(state, level, ghost));
    if (!state.has_mate() || !chases || ghost.house_state != HouseState::roaming)
        return std::nullopt;
    return hunted_seat(state, level, ghost);
}

Color heat(float share) {
    constexpr std::array<Color, 4> ramp{
        {{255, 236, 120}, {240, 110, 40}, {150, 36, 130}, {30, 22, 96}}};
    float const along = std::min(share, 0.999F) * (ramp.size() - 1);
    auto const stop = static_cast<std::size_t>(along);
    return mix(ramp[stop], ramp[stop + 1], along - static_cast<float>(stop));
}

} // namespace

bool HeatMap::follow(Level const& level, State const& state, Ghost const& ghost) {
    Maze const& maze = level.maze(state);
    // One that is in the house is counted from its doorstep.
    Tile const from = maze.house && ghost.house_state != HouseState::roaming
                          ? maze.house->doorstep.first
                          : tile_of_choice(ghost, maze);
    Start const start{level.number(), from, ghost.heading, state.keys_left == 0};
    if (start_ == start) return false;
    start_ = start;
    steps_ = ghost_steps_from(maze, maze.number(from), ghost.heading);
    furthest_ = 1;
    for (int const count : steps_) {
        if (count != no_way) furthest_ = std::max(furthest_, count);
    }
    return true;
}

void HeatMap::draw(Canvas& canvas, Camera const& camera, Maze const& maze) const {
    // Where two figures of a legible size do not fit on a tile, the colour has to do.
    constexpr int smallest_em = 12;
    int const em = std::max(camera.tile * 9 / 16, smallest_em);
    bool const has_room = 4 * em <= 3 * camera.tile;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        Rect const square = camera.square(tile);
        // To reach a whirlpool is to reach its twin.
        int const steps = std::min(steps_[number], steps_[maze.number(maze.twin(tile))]);
        if (steps == no_way || !camera.shows(square.centre())) continue;
        float const share = static_cast<float>(steps) / static_cast<float>(furthest_);
        // What bends the count shows through.
        bool const is_sheer = flow_of(maze.map.cells[tile]) || is_whirlpool(maze.map.cells[tile]);
        canvas.fill(square, mix(heat(share), ink::black, 0.35F).with_alpha(is_sheer ? 150 : 255));
        if (!has_room || steps > 99) continue;
        std::string const text = std::to_string(steps);
        canvas.text(text, square.centre() - Point{canvas.text_width(text, em) / 2, 0}, em,
                    share < 0.1F ? ink::black : ink::white);
    }
}

void draw_plans(Canvas& canvas, Camera const& camera, State const& state, Level const& level) {
    std::vector<std::vector<Tile>> const routes = planned_routes(state, level);
    std::vector<Knot> const net = shoal_net(state, level);
    draw_mesh(canvas, camera, state, level, net);
    int index = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        Color const color = color_of(level.rules().cast, ghost.role, canvas.display_options);
        int const shift = (2 * index - state.life.ghost_count + 1) * camera.tile / 20;
        // Its forecast would follow the nets to come, and so lead away from the one on show.
        if (auto const knot = std::ranges::find(net, ghost.slot, &Knot::slot); knot != net.end()) {
            draw_line(canvas, camera, level.maze(), way_to_knot(state, level, *knot), shift, color);
        } else {
            draw_line(canvas, camera, level.maze(), routes[index], shift, color);
            std::optional<Tile> const target = aim_of(state, level, ghost).target;
            if (target && !is_steered(state.life, ghost))
                draw_target(canvas, camera, *target, index, color);
        }
        ++index;
    }
    draw_knots(canvas, camera, state, level, net);
    for (int which = 0; which < submarine_count(state); ++which) {
        draw_queued_turns(canvas, camera, state.life.submarine(which),
                          state.seats() == 1 ? ink::brass : seat_color(owner_of(state, which)));
    }
}

void draw_modes(Stage const& stage, Camera const& camera, State const& state, Level const& level) {
    Canvas& canvas = stage.canvas();
    int const em = stage.to_pixels(TextSize::small);
    std::vector<Rect> taken;
    for (Ghost const& ghost : state.life.ghosts()) {
        std::string const mode = mode_label(state, level, ghost);
        std::optional<int> const quarry = shown_quarry(state, level, ghost);
        int const icon = quarry ? em * 3 / 2 : 0;
        Rect tag = centred_on(camera.pixel(ghost.position) - Point{0, camera.tile + em / 2},
                              {canvas.text_width(mode, em) + em / 2 + icon, em * 5 / 4});
        if (!camera.shows(tag.centre())) continue;
        auto const covers = [&](Rect other) { return overlaps(tag, other); };
        tag.x = std::max(std::min(tag.x, camera.field.right() - tag.width), camera.field.x);
        // Near the top there is no room over their heads, so the tags pile up below.
        int const pile = tag.y - 2 * tag.height < camera.field.y ? 1 : -1;
        if (pile > 0) tag.y += 2 * camera.tile + em;
        while (std::ranges::any_of(taken, covers)) tag.y += pile * tag.height;
        taken.push_back(tag);
        canvas.fill(tag, ink::night.with_alpha(220));
        canvas.text(mode, {tag.x + em / 4, tag.centre().y}, em,
                    color_of(level.rules().cast, ghost.role, canvas.display_options));
        if (quarry)
            canvas.sprite(sprites::submarine_of(*quarry),
                          {tag.right() - icon / 2 - em / 8, tag.centre().y}, 2 * em);
    }
}

void draw_pilot_thoughts(Canvas& canvas, Camera const& camera, Maze const& maze,
                         PilotThoughts const& thoughts) {
    draw_line(canvas, camera, maze, thoughts.line, 0, ink::white);
    for (Direction const direction : all_directions) {
        int const pull = thoughts.pull[index_of(direction)];
        if (pull == 0) continue;
        draw_arrow(canvas, camera, thoughts.tile, direction, std::abs(pull) * 2 * camera.tile / 100,
                   pull > 0 ? ink::weed : ink::coral);
    }
}

} // namespace ghostreef
