#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// An arrow on each tile at which a turn waits.
void draw_queued_turns(Canvas& canvas, Camera const& camera, TurnBuffer const& buffer, Color color);

/// A seat's number on a tag that points at `target` from `away` pixels off. It points `degrees`
/// clockwise from the right.
void draw_pin(Stage const& stage, Point target, int degrees, int away, int seat);

/// A ring that closes in on a submarine, `age` ticks into the wait before a dive.
void draw_start_ring(Stage const& stage, Camera const& camera, Position figure, Ticks age);

/// The pin over a figure at its start if `side` is 1, and under it if that is -1. Where the field
/// has no room there, it stands beside it.
void draw_start_pin(Stage const& stage, Camera const& camera, Position figure, int side, int away,
                    int seat);

/// If the camera does not show a seat's place, a pin at the edge of its field that points there.
void draw_way_to_seat(Stage const& stage, Camera const& camera, Position place, int seat);

/// The bar between the halves of a split screen, with a side in each seat's colour.
void draw_divider(Canvas& canvas, Rect left_pane, Rect right_pane);

} // namespace ghostreef
