#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ghostreef {

/// What marks the big moments of a game: things that fly apart, rings, and a jolt of the picture.
class Moments {
public:
    static constexpr Ticks drawing_in_time = 10;

    /// `chain` counts the ghosts of this flare, from 1. `heading` is the submarine's.
    void add_burst(Ghost const& ghost, Direction heading, int chain);
    void add_near_miss(Actor submarine);
    void add_lost_hull(Actor submarine);
    void add_fountain(Position from);
    void add_flash(State const& state, Maze const& maze, Position from, int reach);
    void add_ring(Position centre, int tiles, Color color);
    void add_bite(Position tail, Direction heading);
    void add_roar(Ghost const& ghost);
    void add_rubble(Tile wall, Direction way);
    void add_drawn_pearl(Position from, Position to);

    void tick();

    /// Until the next tick nothing moves, and the picture does not stay askew.
    void hold() {
        jolt_ = {};
        is_held_ = true;
    }

    /// How far the picture is jolted out of its place, in pixels.
    [[nodiscard]] Point jolt(int tile, DisplayOptions display_options) const;

    /// Under the figures, which nothing may hide.
    void draw(Canvas& canvas, Camera const& camera, std::span<Character const> cast,
              float blend) const;

private:
    /// It is flung out, slows down and fades.
    struct Particle {
        Sprite sprite;
        Position from;
        Position flight;
        Ticks life = 0;
        std::optional<Role> role{}; ///< Whose colour it has.
        bool is_pulled = false;     ///< It gathers speed instead, and stays solid.
        Ticks age = 0;
    };

    struct Ring {
        Position centre;
        Units reach = 0;
        Color color;
        Ticks age = 0;
    };

    struct Jolt {
        Direction way = Direction::right;
        Units size = 0;
        Ticks age = 0;
    };

    std::vector<Particle> particles_;
    std::vector<Ring> rings_;
    Jolt jolt_;
    bool is_held_ = false;
};

/// A ring of light, soft on its inner side. Rings of one colour share a picture.
void draw_ring(Canvas& canvas, Camera const& camera, Position centre, Units radius, Color color,
               int alpha);

} // namespace ghostreef
