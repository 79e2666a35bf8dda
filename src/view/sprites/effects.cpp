#include "ghostreef/view/sprites/effects.hpp"

#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

constexpr Units bubble_rise = 11;

/// Up to a sixth of a tile either way, in an order that looks like chance.
Position scattered(Position position, std::int64_t count) {
    return {position.x + static_cast<Units>(count * 2 % 5 - 2) * tile_units / 12,
            position.y + static_cast<Units>(count * 3 % 7 - 3) * tile_units / 18};
}

void draw_effect(Canvas& canvas, Camera const& camera, Effect const& effect, Sprite const& sprite) {
    if (effect.age < 0 || effect.age >= effect.sheet->duration()) return;
    Point const centre =
        camera.pixel({effect.position.x, effect.position.y - effect.rise * effect.age});
    if (!camera.shows(centre)) return;
    canvas.sprite(animated(sprite, effect.age), centre, camera.cell());
}

Position stern_of(Actor submarine) {
    Tile const astern = offset(opposite(submarine.heading), tile_units * 3 / 4);
    return {submarine.position.x + astern.x, submarine.position.y + astern.y};
}

} // namespace

void Effects::add_wake(Actor submarine, std::int64_t tick) {
    constexpr Ticks interval = 8;
    if (tick % interval != 0) return;
    add({.sheet = &sheets::bubble,
         .position = scattered(stern_of(submarine), tick / interval),
         .rise = bubble_rise});
}

void Effects::add_slipstream(Actor submarine, std::int64_t tick) {
    constexpr Ticks interval = 2;
    if (tick % interval == 0)
        add({&sheets::bubble, scattered(stern_of(submarine), tick / interval)});
}

void Effects::add_ink(Ghost const& squid, std::int64_t tick) {
    constexpr Ticks interval = 2;
    if (tick % interval == 0)
        add({&sheets::ink_cloud, scattered(squid.position, tick / interval), squid.role});
}

void Effects::tick() {
    for (Effect& effect : playing_) ++effect.age;
    std::erase_if(playing_,
                  [](Effect const& effect) { return effect.age >= effect.sheet->duration(); });
}

void Effects::draw(Canvas& canvas, Camera const& camera, std::span<Character const> cast) const {
    for (Effect const& effect : playing_) {
        Sprite sprite{effect.sheet, 0, effect.pose};
        if (effect.role) sprite.tint = color_of(cast, *effect.role, canvas.display_options);
        draw_effect(canvas, camera, effect, sprite);
    }
}

void draw_ping(Canvas& canvas, Camera const& camera, Position from, Ticks age) {
    if (age >= ping_time) return;
    // It is made of short pieces, about a tile apart, whose few tilts serve for every size.
    constexpr int tilt_step = 4;
    double const radius = 2 + 0.28 * age;
    int const pieces = static_cast<int>(2 * std::numbers::pi * radius);
    int const alpha = std::min({60 * (age + 1), 14 * (ping_time - age), 255});
    for (int piece = 0; piece < pieces; ++piece) {
        double const angle = 2 * std::numbers::pi * piece / pieces;
        Point const centre =
            camera.pixel({from.x + static_cast<Units>(std::cos(angle) * radius * tile_units),
                          from.y + static_cast<Units>(std::sin(angle) * radius * tile_units)});
        int const tilt = (360 * piece / pieces + tilt_step / 2) / tilt_step * tilt_step;
        if (camera.shows(centre))
            canvas.sprite({&sheets::wavefront, 0, {.tilt = tilt}}, centre, camera.cell(), alpha);
    }
}

void draw_celebration(Canvas& canvas, Camera const& camera, Maze const& maze, Position from,
                      Ticks age, Ticks length) {
    // The wave crosses what is in view, and its last bubbles are gone when the time is up.
    double const reach = std::hypot(camera.visible.width, camera.visible.height) / camera.tile;
    double const ticks_a_tile = std::max(length - sheets::bubble.duration(), 1) / reach;
    Tile const centre = tile_at(from);
    for (Tile const tile : maze.walkable) {
        int const lot = (tile.x * tile.x * 5 + tile.y * 23 + tile.x * tile.y * 7) % 31;
        if (lot > 14) continue;
        Ticks const since =
            age - static_cast<Ticks>(std::sqrt(squared_distance(tile, centre)) * ticks_a_tile);
        if (since < 0) continue;
        Position const at = scattered(centre_of(tile), lot);
        Effect const effect =
            lot > 4 && !canvas.display_options.reduced_flashing
                ? Effect{.sheet = &sheets::glint, .position = at, .age = since / 2}
                : Effect{.sheet = &sheets::bubble,
                         .position = at,
                         .rise = 2 * bubble_rise,
                         .age = since};
        draw_effect(canvas, camera, effect, scaled({effect.sheet}, 160));
    }
}

} // namespace ghostreef
