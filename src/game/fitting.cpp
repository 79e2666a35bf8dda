#include "ghostreef/game/fitting.hpp"

#include <algorithm>

namespace ghostreef {

Gear::Gear(Map const& map, std::span<Fitting const> known) {
    auto const fit = [&](std::string const& id, bool as_tool) {
        auto const row = std::ranges::find(known, id, &Fitting::id);
        if (row != known.end() && row->is_tool() == as_tool) add(*row);
    };
    fit(map.lamp, true);
    for (std::string const& id : map.fittings) fit(id, false);
}

void Gear::add(Fitting const& fitting) {
    fittings_[count_++] = &fitting;
    if (fitting.action) triggers_ |= bit(fitting.action->when);
    shape_ = fitting.shape.value_or(shape_);

    auto const multiply = [&](int Traits::* percent) {
        traits_.*percent = std::clamp(traits_.*percent * fitting.traits.*percent / 100, 10, 1000);
    };
    for (int Traits::* const percent :
         {&Traits::speed_percent, &Traits::empty_lane_percent, &Traits::ghost_speed_percent,
          &Traits::points_percent, &Traits::charge_percent})
        multiply(percent);
    for (int Traits::* const amount :
         {&Traits::magnet_tiles, &Traits::wake_tiles, &Traits::turn_gain})
        traits_.*amount += fitting.traits.*amount;
    for (bool Traits::* const flag :
         {&Traits::swims_upstream, &Traits::hides_in_kelp, &Traits::shows_turns})
        traits_.*flag = traits_.*flag || fitting.traits.*flag;
}

} // namespace ghostreef
