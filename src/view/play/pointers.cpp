#include "ghostreef/view/play/pointers.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace ghostreef {

namespace {

/// In radii from its middle.
constexpr float pointer_tip = 1.5F;

/// A drop with a dark face, which points the way with its tip.
Image paint_pointer(int radius, int degrees, Color color) {
    int const half = static_cast<int>(static_cast<float>(radius) * pointer_tip) + 3;
    auto const round = static_cast<float>(radius);
    float const rim = std::max(round / 7, 1.5F);
    std::complex<float> const unturn =
        std::polar(1.0F, static_cast<float>(-degrees) * std::numbers::pi_v<float> / 180);
    // The tip's two sides touch the circle where it faces this way.
    float const along = 1 / pointer_tip;
    float const aside = std::sqrt(1 - along * along);
    auto const within = [](float depth) { return std::clamp(depth + 0.5F, 0.0F, 1.0F); };
    return paint_pixels({2 * half, 2 * half}, [&](int x, int y) {
        std::complex<float> const at = unturn * std::complex{static_cast<float>(x - half) + 0.5F,
                                                             static_cast<float>(y - half) + 0.5F};
        float const out = std::sqrt(std::norm(at));
        float const depth =
            round -
            (at.real() > along * out ? along * at.real() + aside * std::abs(at.imag()) : out);
        Color const shade = mix(ink::abyss, color, within(std::min(depth, out + rim - round)));
        return shade.with_alpha(static_cast<int>(255 * within(depth + 1.5F)));
    });
}

Units crow_flight(Position from, Position to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

} // namespace

Pointer pointer_to(Stage const& stage, Camera const& camera, Point from, Point target,
                   Nearness nearness) {
    constexpr int tilt_step = 15; // Each is a picture to keep.
    // It grows with a zoom, which is for those who need things large.
    int const largest = std::clamp(camera.tile * 4 / 9, stage.to_pixels(21), stage.to_pixels(32));
    int const radius = nearness == Nearness::near ? largest : largest * 7 / 10;
    int const reach = static_cast<int>(static_cast<float>(radius) * pointer_tip);
    Rect const above_hints = stage.band(0, stage.area().bottom() - key_hints_height);
    Rect const room = intersection(camera.field, above_hints).inset(reach);
    Point const way = target - from;
    double const length = std::max(std::hypot(way.x, way.y), 1.0);
    double share = 1 - (reach + camera.tile / 2.0) / length;
    auto const stop_at = [&](int start, int run, int low, int high) {
        // One who is at the edge already has it slide along that edge.
        if (run != 0 && start >= low && start <= high)
            share = std::min(share, static_cast<double>((run > 0 ? high : low) - start) / run);
    };
    stop_at(from.x, way.x, room.x, room.right());
    stop_at(from.y, way.y, room.y, room.bottom());
    // It must not hide the one whom it is for.
    share = std::max(share, (radius + camera.tile) / length);
    auto const along = [share](int start, int run, int low, int high) {
        return std::max(std::min(start + static_cast<int>(run * share), high), low);
    };
    double const degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    return {
        {along(from.x, way.x, room.x, room.right()), along(from.y, way.y, room.y, room.bottom())},
        static_cast<int>(std::lround(degrees / tilt_step)) * tilt_step,
        radius};
}

void draw_pointer(Canvas& canvas, Pointer pointer, Sprite const& figure, Color color) {
    int const half = static_cast<int>(static_cast<float>(pointer.radius) * pointer_tip) + 3;
    canvas.picture(picture_name("pointer", pointer.radius, pointer.degrees, color.argb()), 0,
                   pointer.middle - Point{half, half},
                   [&] { return paint_pointer(pointer.radius, pointer.degrees, color); });
    canvas.sprite(figure, pointer.middle, pointer.radius * 9 / 4);
}

Approach approach_of(Position comer, Position to, Maze const& maze) {
    constexpr Units worth_a_warning = 10 * tile_units;
    Approach nearest{comer, crow_flight(comer, to)};
    auto const consider = [&](Tile far_end, Tile near_end) {
        Units const distance =
            crow_flight(comer, centre_of(far_end)) + crow_flight(centre_of(near_end), to);
        if (distance < std::min(nearest.distance, worth_a_warning))
            nearest = {centre_of(near_end), distance};
    };
    auto const both_ways = [&](Tile one, Tile other) {
        consider(one, other);
        consider(other, one);
    };
    auto const across = [&](Tile edge, Direction out, Tile other) {
        if (maze.is_walkable(edge) && maze.adjoins(edge, out)) both_ways(edge, other);
    };
    for (int y = 0; y < maze.height(); ++y) across({0, y}, Direction::left, {maze.width() - 1, y});
    for (int x = 0; x < maze.width(); ++x) across({x, 0}, Direction::up, {x, maze.height() - 1});
    for (auto const& [first, second] : maze.whirlpools) both_ways(first, second);
    return nearest;
}

} // namespace ghostreef
