#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "packing.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace ghostreef {

/// All that differs between the shapes of maze.
struct Recipe {
    std::string_view name_prefix;
    std::span<Rgb const> colors;
    int fewest_dots;
    int most_dots;
    Blueprint (*draw_blueprint)(std::uint64_t seed, Dice& dice);
    StyleRule last_piece_has_style;
    /// The whole maze from what `lay_masonry` leaves. Empty if it would not be good to play.
    std::optional<Grid<Cell>> (*furnish)(Grid<Cell> cells, Blueprint const& blueprint, Dice& dice);
};

namespace tall {
extern Recipe const recipe;
}
namespace reef {
extern Recipe const recipe;
extern Recipe const small_recipe;
} // namespace reef

} // namespace ghostreef
