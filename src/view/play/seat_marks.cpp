#include "ghostreef/view/play/seat_marks.hpp"
#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

/// In units of the stage, since its number must be legible however small the tiles are.
constexpr int pin_cell = 48;

constexpr double radians_a_degree = std::numbers::pi / 180;

Point middle_of_pin(Stage const& stage, Point target, int degrees, int away) {
    int const to_middle = away + stage.to_pixels(pin_cell) * 2 / 5;
    return target - Point{static_cast<int>(std::cos(degrees * radians_a_degree) * to_middle),
                          static_cast<int>(std::sin(degrees * radians_a_degree) * to_middle)};
}

/// White between two dark lines, so that it shows on sand and on coral alike.
Image paint_start_ring(int radius, int line) {
    int const half = radius + 2 * line;
    auto const within = [](double depth) {
        return static_cast<float>(std::clamp(depth + 0.5, 0.0, 1.0));
    };
    return paint_pixels({2 * half, 2 * half}, [&](int x, int y) {
        double const across = x - half + 0.5;
        double const down = y - half + 0.5;
        double const off = std::abs(std::sqrt(across * across + down * down) - radius);
        return mix(ink::night, ink::white, within(0.6 * line - off))
            .with_alpha(static_cast<int>(255 * within(1.4 * line - off)));
    });
}

} // namespace

void draw_queued_turns(Canvas& canvas, Camera const& camera, TurnBuffer const& buffer,
                       Color color) {
    for (std::optional<Turn> const& turn : {buffer.turn, buffer.second_turn}) {
        if (!turn) continue;
        canvas.sprite(scaled({&sheets::turn, 0, pointing(turn->direction), color}, 130),
                      camera.centre(turn->tile), camera.cell());
    }
}

void draw_pin(Stage const& stage, Point target, int degrees, int away, int seat) {
    Canvas& canvas = stage.canvas();
    int const cell = stage.to_pixels(pin_cell);
    Point const middle = middle_of_pin(stage, target, degrees, away);
    canvas.sprite({&sheets::pin, 0, {.tilt = degrees}, seat_color(seat)}, middle, cell);
    std::string const number = std::to_string(seat + 1);
    int const em = stage.to_pixels(TextSize::body);
    canvas.text(number, middle - Point{canvas.text_width(number, em) / 2, 0}, em, ink::night);
}

void draw_start_ring(Stage const& stage, Camera const& camera, Position figure, Ticks age) {
    constexpr Ticks closing_time = 36;
    Canvas& canvas = stage.canvas();
    Ticks const left = canvas.display_options.idle(std::max(closing_time - age, 0));
    int const radius = camera.tile * 11 / 10 + stage.to_pixels(left * left / 24);
    int const line = stage.to_pixels(3);
    canvas.clip(camera.field);
    canvas.picture(picture_name("start ring"), radius,
                   camera.pixel(figure) - Point{radius + 2 * line, radius + 2 * line},
                   [&] { return paint_start_ring(radius, line); });
    canvas.clip(std::nullopt);
}

void draw_start_pin(Stage const& stage, Camera const& camera, Position figure, int side, int away,
                    int seat) {
    Point const target = camera.pixel(figure);
    Rect const room =
        intersection(camera.field, stage.band(0, stage.area().bottom() - key_hints_height))
            .inset(stage.to_pixels(pin_cell * 3 / 10));
    // Each seat has a side of its own, since a crew may share one start.
    int const beside = 180 * seat;
    int const inwards = -side * (seat == 0 ? 135 : 45);
    int chosen = -90 * side;
    for (int const degrees : {inwards, 180 - inwards, beside, 90 * side}) {
        if (room.contains(middle_of_pin(stage, target, degrees, away))) chosen = degrees;
    }
    draw_pin(stage, target, chosen, away, seat);
}

void draw_way_to_seat(Stage const& stage, Camera const& camera, Position place, int seat) {
    constexpr int tilt_step = 15; // Each is a picture to keep.
    Point const target = camera.pixel(place);
    if (camera.field.contains(target)) return;
    Rect const room = camera.field.inset(stage.to_pixels(pin_cell / 2));
    Point const way = target - room.centre();
    double const share = std::min(0.5 * room.width / std::max(std::abs(way.x), 1),
                                  0.5 * room.height / std::max(std::abs(way.y), 1));
    double const degrees = std::atan2(way.y, way.x) / radians_a_degree;
    draw_pin(stage,
             room.centre() +
                 Point{static_cast<int>(way.x * share), static_cast<int>(way.y * share)},
             static_cast<int>(std::lround(degrees / tilt_step)) * tilt_step,
             -stage.to_pixels(pin_cell / 3), seat);
}

void draw_divider(Canvas& canvas, Rect left_pane, Rect right_pane) {
    Rect const bar{left_pane.right(), 0, right_pane.x - left_pane.right(), left_pane.height};
    int const side = std::max(bar.width / 8, 1);
    canvas.fill(bar, ink::night);
    canvas.fill({bar.x, 0, side, bar.height}, seat_color(0));
    canvas.fill({bar.right() - side, 0, side, bar.height}, seat_color(1));
}

} // namespace ghostreef
