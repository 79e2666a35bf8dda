#include "ghostreef/view/play/shafts.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

/// Of `leaving_time`, in which it comes to the middle of the shaft.
constexpr Ticks docking_time = 12;

bool is_line(Level const& level, Tile shaft) {
    ShaftOffer const* const offer = level.offer_at(shaft);
    return offer != nullptr && offer->kind == Reward::surface;
}

/// The line gives a little under the weight, and then goes up ever faster.
Units hauled_by(Ticks age) {
    Ticks const since = std::max(age - docking_time, 0);
    return since * (since - 16) * tile_units / 480;
}

/// Lit, it is in a ring of `rim`.
Image paint_emblem_plate(int radius, Color rim) {
    auto const round = static_cast<float>(radius);
    float const line = std::max(round / 12, 1.5F);
    auto const within = [](float depth) { return std::clamp(depth + 0.5F, 0.0F, 1.0F); };
    return paint_pixels({2 * radius, 2 * radius}, [&](int x, int y) {
        float const depth = round - 0.5F -
                            std::hypot(static_cast<float>(x - radius) + 0.5F,
                                       static_cast<float>(y - radius) + 0.5F);
        return mix(rim, ink::night, within(depth - line))
            .with_alpha(static_cast<int>(255 * within(depth)));
    });
}

/// The outer wall is two tiles thick beside a shaft, with the margin that is drawn round the map.
void draw_offer(Canvas& canvas, Camera const& camera, ShaftOffer const& offer, Tile shaft,
                bool is_open) {
    int const radius = camera.tile * 15 / 16;
    auto const draw = [&](Label const* label, int side, Color lit) {
        if (label == nullptr) return;
        Point const centre =
            camera.centre(shaft) +
            Point{side * camera.tile * 2, (shaft.y == 0 ? -1 : 1) * camera.tile / 2};
        Color const rim = is_open ? lit : ink::selection;
        canvas.picture(picture_name("emblem plate", rim.argb()), radius,
                       centre - Point{radius, radius},
                       [&] { return paint_emblem_plate(radius, rim); });
        canvas.sprite(sprites::emblem(label->look), centre, radius * 3 / 2, is_open ? 255 : 150);
    };
    draw(offer.reward, -1, ink::glow);
    draw(offer.hazard, 1, ink::coral);
}

} // namespace

Sprite shaft_sprite(Level const& level, Tile shaft, bool is_open) {
    if (is_line(level, shaft)) return {is_open ? &sheets::open_line : &sheets::shut_line};
    return {is_open ? &sheets::open_shaft : &sheets::shut_shaft};
}

void draw_shafts(Canvas& canvas, Camera const& camera, State const& state, Level const& level) {
    Maze const& maze = level.maze();
    bool const are_open = shafts_are_open(state, maze);
    for (Tile const shaft : maze.shafts) {
        if (ShaftOffer const* const offer = level.offer_at(shaft))
            draw_offer(canvas, camera, *offer, shaft, are_open);
        Position place = centre_of(shaft);
        if (shaft_left_by(state, maze) == shaft && is_line(level, shaft))
            place.y -= canvas.display_options.idle(hauled_by(state.phase_age));
        canvas.sprite(animated(shaft_sprite(level, shaft, are_open), state.tick),
                      camera.pixel(place), camera.cell());
        if (std::optional<Sprite> const ring =
                ring_sprite(are_open ? 0 : state.goal_progress, goal_target(maze), ink::glow))
            canvas.sprite(scaled(*ring, 82), camera.pixel(place), camera.cell());
    }
}

std::optional<Tile> shaft_left_by(State const& state, Maze const& maze) {
    return state.phase == Phase::cleared ? shaft_taken(state, maze) : std::nullopt;
}

LeavingStep leaving_step(State const& state, Level const& level, Position start, bool faces_left,
                         DisplayOptions display_options) {
    Ticks const age = state.phase_age;
    std::optional<Tile> const shaft = shaft_left_by(state, level.maze());
    if (shaft != tile_at(start) || !shaft || display_options.still_water)
        return {start, {faces_left}, std::max(255 - 255 * age / leaving_time, 0)};

    bool const is_hauled = is_line(level, *shaft);
    // It hangs by its tower.
    Position const dock{centre_of(*shaft).x, centre_of(*shaft).y + (is_hauled ? half_tile : 0)};
    Ticks const docked = std::min(age, docking_time);
    Position const place{start.x + (dock.x - start.x) * docked / docking_time,
                         start.y + (dock.y - start.y) * docked / docking_time};
    int const alpha = std::clamp(20 * (leaving_time - age), 0, 255);
    if (is_hauled) {
        return {{place.x, place.y - hauled_by(age)},
                {faces_left, -18 * (4 - 4 * docked / docking_time)},
                alpha};
    }
    // In steps, since each is a picture to keep.
    int const step = std::min(age - docked, leaving_time - docking_time) / 2;
    int const size = 100 - 3 * step;
    return {place, {faces_left, (72 + step * step * 2 / 3) % 360, size, size}, alpha};
}

} // namespace ghostreef
