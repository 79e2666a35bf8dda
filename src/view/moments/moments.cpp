#include "ghostreef/view/moments/moments.hpp"

#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

constexpr Ticks ring_time = 20;
constexpr Ticks jolt_time = 14;

/// 0 is to the right, and 90 down.
Position towards(int degrees, Units distance) {
    double const angle = degrees * std::numbers::pi / 180;
    return {static_cast<Units>(std::cos(angle) * distance),
            static_cast<Units>(std::sin(angle) * distance)};
}

int degrees_of(Direction heading) {
    Tile const step = offset(heading);
    return step.x < 0 ? 180 : 90 * step.y;
}

/// Nose first and never on its back. It has only a few tilts, since each is a picture to keep.
Pose swimming_towards(int degrees) {
    constexpr int tilt_step = 30;
    int const way = (degrees + 450 + tilt_step / 2) / tilt_step * tilt_step % 360 - 90;
    return way > 90 ? Pose{true, 180 - way} : Pose{false, way};
}

/// From 0 to 1, fast at first.
float flung(float share) {
    float const left = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - left * left * left;
}

Image paint_ring(int radius, int width, Color color) {
    Image ring{{2 * radius + 2, 2 * radius + 2}, color.with_alpha(0)};
    int const hole = std::max(radius - width, 0);
    // One quarter is worked out, and only where the ring is.
    for (int y = 0; y <= radius; ++y) {
        auto const first =
            static_cast<int>(std::sqrt(std::max(hole * hole - (y + 1) * (y + 1), 0)));
        for (int x = first; x <= radius; ++x) {
            auto const depth = static_cast<float>(radius - std::hypot(x + 0.5, y + 0.5));
            if (depth < -0.5F) break;
            float const inner = std::clamp(1 - depth / static_cast<float>(width), 0.0F, 1.0F);
            float const cover = std::min(depth + 0.5F, 1.0F) * inner * inner;
            std::uint32_t const argb = color.with_alpha(static_cast<int>(255 * cover)).argb();
            for (int const row : {radius - y, radius + 1 + y}) {
                ring[{radius - x, row}] = argb;
                ring[{radius + 1 + x, row}] = argb;
            }
        }
    }
    return ring;
}

} // namespace

void Moments::add_burst(Ghost const& ghost, Direction heading, int chain) {
    int const force = std::min(chain, 6);
    int const fish = 10 + 3 * force;
    Units const reach = (5 + force) * tile_units * 6 / 10;
    for (int i = 0; i < fish; ++i) {
        int const degrees = 360 * i / fish + 17 * force;
        particles_.push_back({{&sheets::school, 0, swimming_towards(degrees)},
                              ghost.position,
                              towards(degrees, reach * (6 + i * 3 % 5) / 10),
                              38 + i * 7 % 13,
                              ghost.role});
    }
    rings_.push_back({ghost.position, reach * 7 / 10, ink::pearl});
    jolt_ = {heading, (1 + force) * tile_units / 18};
}

void Moments::add_near_miss(Actor submarine) {
    int const astern = degrees_of(opposite(submarine.heading));
    for (int const side : {-1, 1}) {
        for (int i = 1; i <= 6; ++i) {
            particles_.push_back(
                {scaled({&sheets::bubble, 1}, 120 + i % 3 * 50), submarine.position,
                 towards(astern + side * (62 - 5 * i), (1 + i) * tile_units / 2), 26 + 3 * i});
        }
    }
    rings_.push_back({submarine.position, 2 * tile_units, ink::azure});
}

void Moments::add_lost_hull(Actor submarine) {
    constexpr int bubbles = 12;
    for (int i = 0; i < bubbles; ++i) {
        particles_.push_back({scaled({&sheets::bubble, 1}, 140 + i % 3 * 40), submarine.position,
                              towards(360 * i / bubbles, (3 + i * 2 % 3) * tile_units / 2), 36});
    }
    rings_.push_back({submarine.position, 3 * tile_units, ink::coral});
    jolt_ = {opposite(submarine.heading), tile_units * 2 / 5};
}

void Moments::add_flash(State const& state, Maze const& maze, Position from, int reach) {
    Tile const source = tile_at(from);
    for (Direction const way : all_directions) {
        // Two balls of light for each tile, which overlap into a beam.
        for (int half = 2 * stun_reach(state, maze, source, way, reach); half > 0; --half) {
            particles_.push_back(
                {{&sheets::aura, 0, {.length = 130, .girth = 130}, Color{170, 245, 255}},
                 centre_of(source),
                 towards(degrees_of(way), half * half_tile),
                 20});
        }
    }
    rings_.push_back({from, 2 * tile_units, ink::white});
}

void Moments::add_ring(Position centre, int tiles, Color color) {
    rings_.push_back({centre, tiles * tile_units, color});
}

void Moments::add_bite(Position tail, Direction heading) {
    constexpr int fish = 7;
    for (int i = 0; i < fish; ++i) {
        int const degrees = degrees_of(heading) + 50 + 260 * i / (fish - 1);
        particles_.push_back({{&sheets::school, 0, swimming_towards(degrees), frightened_color},
                              tail,
                              towards(degrees, (4 + i * 2 % 3) * half_tile),
                              26 + i * 5 % 9});
    }
    add_ring(tail, 2, ink::brass);
    jolt_ = {heading, tile_units / 10};
}

void Moments::add_roar(Ghost const& ghost) {
    add_ring(ghost.position, 4, ink::coral);
    jolt_ = {Direction::down, tile_units / 4};
}

void Moments::add_rubble(Tile wall, Direction way) {
    constexpr int chips = 6;
    for (int i = 0; i < chips; ++i) {
        int const degrees = degrees_of(way) + (i % 2 == 0 ? 1 : -1) * (25 + 14 * i);
        particles_.push_back(
            {scaled({&sheets::rubble, i % sheets::rubble.frames}, 80 + i % 2 * 40), centre_of(wall),
             towards(degrees, (2 + (i + wall.x + wall.y) % 3) * half_tile), 28 + 3 * i});
    }
    jolt_ = {way, tile_units / 6};
}

void Moments::add_drawn_pearl(Position from, Position to) {
    particles_.push_back({.sprite = scaled(sprites::dot, 140),
                          .from = from,
                          .flight = {to.x - from.x, to.y - from.y},
                          .life = drawing_in_time,
                          .is_pulled = true});
}

void Moments::add_fountain(Position from) {
    constexpr int pieces = 24;
    for (int i = 0; i < pieces; ++i) {
        particles_.push_back({i % 2 == 0 ? scaled(sprites::star, 60) : scaled(sprites::dot, 150),
                              from, towards(360 * i / pieces, (5 + i * 3 % 5) * tile_units / 2),
                              44 + i * 5 % 13});
    }
    rings_.push_back({from, 4 * tile_units, ink::brass});
}

void Moments::tick() {
    is_held_ = false;
    for (Particle& particle : particles_) ++particle.age;
    std::erase_if(particles_,
                  [](Particle const& particle) { return particle.age >= particle.life; });
    for (Ring& ring : rings_) ++ring.age;
    std::erase_if(rings_, [](Ring const& ring) { return ring.age >= ring_time; });
    jolt_.age = std::min(jolt_.age + 1, jolt_time);
}

Point Moments::jolt(int tile, DisplayOptions display_options) const {
    if (!display_options.has_jolts()) return {};
    // It swings to and fro twice as it dies away.
    double const share = static_cast<double>(jolt_.age) / jolt_time;
    double const swing = (1 - share) * (1 - share) * std::cos(4 * std::numbers::pi * share);
    Tile const step = offset(jolt_.way, static_cast<int>(swing * jolt_.size * tile / tile_units));
    return {step.x, step.y};
}

void Moments::draw(Canvas& canvas, Camera const& camera, std::span<Character const> cast,
                   float blend) const {
    if (!canvas.display_options.has_trimmings()) return;
    if (is_held_) blend = 1;
    auto const share_of = [blend](Ticks age, Ticks life) {
        return (static_cast<float>(age) + blend) / static_cast<float>(life);
    };
    auto const part = [](Units whole, float share) {
        return static_cast<Units>(static_cast<float>(whole) * share);
    };
    for (Ring const& ring : rings_) {
        if (canvas.display_options.reduced_flashing) break;
        float const share = share_of(ring.age, ring_time);
        draw_ring(canvas, camera, ring.centre, part(ring.reach, flung(share)), ring.color,
                  part(230, 1 - share));
    }
    for (Particle const& particle : particles_) {
        float const share = share_of(particle.age, particle.life);
        float const flown = particle.is_pulled ? share * share : flung(share);
        Point const centre = camera.pixel({particle.from.x + part(particle.flight.x, flown),
                                           particle.from.y + part(particle.flight.y, flown)});
        Sprite sprite = particle.sprite;
        if (sprite.sheet == &sheets::aura && canvas.display_options.reduced_flashing) continue;
        if (particle.role) sprite.tint = color_of(cast, *particle.role, canvas.display_options);
        int const alpha = particle.is_pulled ? 255 : std::min(part(640, 1 - share), 255);
        if (camera.shows(centre)) canvas.sprite(sprite, centre, camera.cell(), alpha);
    }
}

void draw_ring(Canvas& canvas, Camera const& camera, Position centre, Units radius, Color color,
               int alpha) {
    int const pixels = radius * camera.tile / tile_units;
    if (pixels <= 0 || alpha <= 0) return;
    canvas.picture(
        picture_name("ring", color.argb(), camera.tile), pixels,
        camera.pixel(centre) - Point{pixels + 1, pixels + 1},
        [&] { return paint_ring(pixels, std::max(pixels / 5, camera.tile / 4 + 1), color); },
        alpha);
}

} // namespace ghostreef
