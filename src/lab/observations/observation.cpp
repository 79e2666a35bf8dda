#include "ghostreef/lab/observation.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace ghostreef {

Frame frame_of(std::span<TurnGame const> games) {
    Frame frame;
    auto const hold = [&frame](Map const& map) {
        frame = {std::max(frame.width, map.cells.width()),
                 std::max(frame.height, map.cells.height())};
    };
    for (TurnGame const& game : games) {
        GameSetup const& setup = game.run().setup();
        // Generated reefs are all of one size.
        hold(game.level().maze().map);
        std::ranges::for_each(setup.mode->maps(), hold);
        if (auto const& descent = setup.rules.values->descent; descent && setup.is_descent())
            hold(descent->lair);
    }
    return frame;
}

Observer::Observer(ObservationKind kind, Frame frame) : kind_(kind), frame_(frame) {
    static std::size_t const planes = plane_names().size();
    static std::size_t const values = compact_names().size();
    static std::size_t const view_planes = view_names().size();
    switch (kind) {
    case ObservationKind::planes:
        shape_ = {planes, static_cast<std::size_t>(frame.height),
                  static_cast<std::size_t>(frame.width)};
        break;
    case ObservationKind::compact: shape_ = {values}; break;
    case ObservationKind::view: shape_ = {view_planes, view_side, view_side}; break;
    }
    bytes_ = std::reduce(shape_.begin(), shape_.end(),
                         kind == ObservationKind::view ? 1 : sizeof(float), std::multiplies{});
}

void Observer::write(TurnGame const& game, int seat, void* out) const {
    switch (kind_) {
    case ObservationKind::planes: write_planes(game, seat, frame_, static_cast<float*>(out)); break;
    case ObservationKind::compact: write_compact(game, seat, out); break;
    case ObservationKind::view: write_view(game, seat, static_cast<std::uint8_t*>(out)); break;
    }
}

void write_action_mask(TurnGame const& game, int seat, std::span<std::int8_t> out) {
    Choice const turn = game.viewpoint(seat);
    for (Direction const way : all_directions)
        out[index_of(way)] = turn.exits.contains(way) ? 1 : 0;
    out[no_way_action] = 1;
    for (std::size_t action = button_action; action < out.size(); ++action) {
        bool const is_open =
            turn.ghost ? action == button_action + no_way_action : out[action - button_action] == 1;
        out[action] = is_open && game.has_button(seat) ? 1 : 0;
    }
}

} // namespace ghostreef
