#include "ghostreef/view/sprites/figures.hpp"

#include "ghostreef/view/sprites/luminance.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

/// How a look moves.
struct Swimmer {
    int steepest;                ///< Its tilt when it goes up or down.
    std::array<Sheet, 4> sheets; ///< By `GhostState`.
};

constexpr Swimmer swimmer_of(int steepest, Ticks frame_time, Ticks roused_frame_time,
                             std::array<std::string_view, 4> names) {
    return {steepest,
            {{{names[0], 6, frame_time, Bold::ghost, Frames::idle},
              {names[1], 6, roused_frame_time, Bold::ghost, Frames::idle},
              {names[2], 2, 10, Bold::frightened, Frames::idle},
              {names[3], 2, 10, Bold::recovering, Frames::idle}}}};
}

/// By `Look`.
constexpr std::array<Swimmer, look_names.size()> swimmers{
    swimmer_of(72, 6, 2, {"shark", "shark-roused", "shark-frightened", "shark-recovering"}),
    swimmer_of(90, 5, 3, {"eel", "eel-roused", "eel-frightened", "eel-recovering"}),
    swimmer_of(24, 4, 3, {"crab", "crab-roused", "crab-frightened", "crab-recovering"}),
    swimmer_of(45, 5, 3, {"shrimp", "shrimp-roused", "shrimp-frightened", "shrimp-recovering"}),
    swimmer_of(90, 7, 3, {"squid", "squid-roused", "squid-frightened", "squid-recovering"}),
    swimmer_of(30, 7, 4, {"puffer", "puffer-roused", "puffer-frightened", "puffer-recovering"}),
    Swimmer{90,
            {{{"leviathan", 6, 6, Bold::ghost, Frames::idle},
              {"leviathan-roused", 6, 3, Bold::ghost, Frames::idle},
              {"leviathan-frightened", 2, 10, Bold::solid, Frames::idle},
              {"leviathan-recovering", 2, 10, Bold::solid, Frames::idle}}}},
};

// Light enough for a contrast of 4.5 with any lane, and darker than a submarine.
constexpr double darkest_ghost = 0.37;
constexpr double lightest_ghost = 0.68;

/// Any two stay apart under simulated protanopia, deuteranopia and tritanopia. All are within the
/// bounds above.
constexpr std::array<Color, max_ghosts> safe_colors{{{0x5A, 0xB4, 0xD2},
                                                     {0xC3, 0xE1, 0x69},
                                                     {0xF0, 0xD2, 0xA5},
                                                     {0xD2, 0x96, 0x96},
                                                     {0xA5, 0x96, 0xFF},
                                                     {0x00, 0xF0, 0xE1},
                                                     {0x78, 0xB4, 0x5A},
                                                     {0xF0, 0x96, 0x00}}};

constexpr int turning_length = 60;

bool is_turning(Bearing bearing) {
    return std::abs(bearing.side) < 0.6F;
}

Color color_of_fear(GhostState state) {
    return state == GhostState::frightened ? frightened_color : Color{244, 232, 228};
}

/// How far the submarine has come round from side on: 0 to 3, which is head on.
int turn_step(Bearing bearing) {
    return static_cast<int>(std::lround(3 * (1 - std::abs(bearing.side))));
}

Pose submarine_pose(Bearing bearing) {
    // Head on, a tilt would look like a roll, and would jump as the picture is mirrored.
    return {bearing.faces_left(), bearing.tilt(72, 4) * (3 - turn_step(bearing)) / 3};
}

} // namespace

Bearing Bearing::settled(Direction heading) const {
    Tile const step = offset(heading);
    if (is_horizontal(heading)) return {static_cast<float>(step.x), 0};
    return {faces_left() ? -1.0F : 1.0F, static_cast<float>(step.y)};
}

void Bearing::follow(Direction heading) {
    constexpr float side_rate = 0.24F;
    constexpr float pitch_rate = 0.17F;
    Bearing const goal = settled(heading);
    side = std::clamp(goal.side, side - side_rate, side + side_rate);
    pitch = std::clamp(goal.pitch, pitch - pitch_rate, pitch + pitch_rate);
}

int Bearing::tilt(int steepest, int steps) const {
    return static_cast<int>(std::lround(pitch * static_cast<float>(steps))) * steepest / steps;
}

Color color_of(std::span<Character const> cast, int role, DisplayOptions display_options) {
    if (display_options.safe_palette) return safe_colors[role];
    return with_luminance_between(opaque(cast[role].color), darkest_ghost, lightest_ghost);
}

Sprite ghost_sprite(Look look, Color color, Bearing bearing, std::int64_t tick, GhostState state) {
    Swimmer const& swimmer = swimmers[index_of(look)];
    Pose pose{bearing.faces_left(), bearing.tilt(swimmer.steepest, 3)};
    bool const is_deadly = !is_afraid(state);
    // A crab has no need to turn round, the Leviathan never does, and a bubble is as wide from the
    // front.
    if (is_deadly && look != Look::crab && look != Look::leviathan && is_turning(bearing))
        pose.length = turning_length;
    Sprite sprite{&swimmer.sheets[static_cast<int>(state)], 0, pose};
    if (is_deadly) sprite.tint = color;
    return animated(sprite, tick);
}

Sprite ghost_sprite(Look look, Color color, Direction heading, std::int64_t tick,
                    GhostState state) {
    return ghost_sprite(look, color, Bearing{}.settled(heading), tick, state);
}

Sprite ghost_sprite(Character const& character, Color color, Bearing bearing, std::int64_t tick,
                    GhostState state) {
    if (!character.picture) return ghost_sprite(character.look, color, bearing, tick, state);
    Sprite sprite = is_afraid(state) ? bubble_sprite(state) : Sprite{&sheets::blank};
    sprite.portrait = &character;
    // It may be of anything, so it is never stood on end.
    sprite.pose = {bearing.faces_left(), bearing.tilt(36, 3)};
    if (is_afraid(state)) {
        sprite.tint = color_of_fear(state);
    } else if (is_turning(bearing)) {
        sprite.pose.length = turning_length;
    }
    return animated(sprite, state == GhostState::roused ? 2 * tick : tick);
}

Sprite ghost_sprite(Character const& character, Color color, Direction heading, std::int64_t tick,
                    GhostState state) {
    return ghost_sprite(character, color, Bearing{}.settled(heading), tick, state);
}

Sprite head_sprite(Character const& character, Color color, Bearing bearing, std::int64_t tick,
                   GhostState state) {
    if (!is_afraid(state) || has_great_head(character))
        return ghost_sprite(character, color, bearing, tick, state);
    Sprite sprite = ghost_sprite(character, color, bearing, tick);
    sprite.tint = color_of_fear(state);
    return sprite;
}

Sprite bubble_sprite(GhostState state) {
    return {state == GhostState::frightened ? &sheets::whole_bubble : &sheets::breaking_bubble};
}

Sprite submarine_sprite(Bearing bearing, std::int64_t tick, int seat, HullShape shape) {
    sheets::Hull const& hull = sheets::hull_of(seat, shape);
    int const step = turn_step(bearing);
    Pose const pose = submarine_pose(bearing);
    if (step > 0) return {&hull.turning, step - 1, pose};
    return animated({&hull.level, 0, pose}, tick);
}

Sprite submarine_sprite(Direction heading, std::int64_t tick, int seat, HullShape shape) {
    return submarine_sprite(Bearing{}.settled(heading), tick, seat, shape);
}

Sprite echo_sprite(Bearing bearing, std::int64_t tick) {
    Pose pose = submarine_pose(bearing);
    pose.length -= 20 * turn_step(bearing);
    return animated({&sheets::echo, 0, pose}, tick);
}

Sprite dented_sprite(Pose pose, bool lit, int seat, HullShape shape) {
    return {&sheets::hull_of(seat, shape).dented, lit ? 0 : 1, pose};
}

Sprite lamp_sprite(Bearing bearing, bool blazing) {
    Sheet const* const sheet = blazing ? &sheets::blaze : &sheets::beam;
    // In a turn there is only the halo, which needs no picture for each tilt.
    return turn_step(bearing) > 0 ? Sprite{sheet, 1} : Sprite{sheet, 0, submarine_pose(bearing)};
}

std::optional<Sprite> ring_sprite(int left, int whole, Color color) {
    if (left <= 0 || whole <= 0) return std::nullopt;
    return Sprite{
        &sheets::ring, (std::min(left, whole) * sheets::ring.frames - 1) / whole, {}, color};
}

void draw_ghost(Stage const& stage, std::span<Character const> cast, int role, Point centre,
                int cell, std::int64_t tick, GhostState state, Direction heading) {
    Color const color = color_of(cast, role, stage.canvas().display_options);
    if (cast[role].length > 0 || has_great_head(cast[role])) {
        draw_short_serpent(stage, cast[role], color, centre, cell, tick, state,
                           heading == Direction::left);
    } else {
        stage.sprite(ghost_sprite(cast[role], color, heading, tick, state), centre, cell);
    }
}

void draw_submarine(Stage const& stage, Point centre, int cell, std::int64_t tick,
                    Direction heading, bool blazing, int seat) {
    stage.sprite(lamp_sprite(Bearing{}.settled(heading), blazing), centre, cell);
    stage.sprite(submarine_sprite(heading, tick, seat), centre, cell);
}

} // namespace ghostreef
