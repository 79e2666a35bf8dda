#include "reef/corridors.hpp"
#include "reef/reef.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef::reef {
namespace {

constexpr int power_dot_count = 5;
constexpr Patch middle{11, 4, 17, 10};

// All in steps.
constexpr int longest_without_exit = 15;
constexpr int door_to_start = 24;
constexpr int between_power_dots = 14;
constexpr int between_others = 8;

/// Chooses places among the dots, each far enough from those chosen before.
class Furnisher {
public:
    Furnisher(Grid<Cell>& cells, Tile doorstep, Dice& dice)
        : cells_(cells), dice_(dice), walks_{{Cell::door, walk_from(cells, doorstep)}} {}

    bool place_player() {
        return place(Cell::player,
                     [&](Tile tile) {
                         return is_in_level_corridor(tile) &&
                                is_clear_of(Cell::door, tile, door_to_start);
                     })
            .has_value();
    }

    bool place_bonus() {
        return place(Cell::bonus,
                     [&](Tile tile) { return middle.contains(tile) && is_in_level_corridor(tile); })
            .has_value();
    }

    /// One in each fifth of the width, and none at the depth of the one before.
    bool place_power_dots() {
        constexpr int least_rise = 6;
        std::optional<Tile> last;
        for (int band = 0; band < power_dot_count; ++band) {
            last = place(Cell::power_dot, [&](Tile tile) {
                return tile.x * power_dot_count / cells_.width() == band &&
                       (!last || std::abs(tile.y - last->y) >= least_rise) &&
                       is_clear_of(Cell::power_dot, tile, between_power_dots);
            });
            if (!last) return false;
        }
        return true;
    }

private:
    struct Walk {
        Cell from;
        Grid<int> steps;
    };

    [[nodiscard]] bool is_in_level_corridor(Tile tile) const {
        return cells_[tile + offset(Direction::up)] == Cell::wall &&
               cells_[tile + offset(Direction::down)] == Cell::wall;
    }

    [[nodiscard]] bool is_clear_of(Cell cell, Tile tile, int steps) const {
        return std::ranges::all_of(walks_, [&](Walk const& walk) {
            return walk.from != cell || walk.steps[tile] >= steps;
        });
    }

    template <class Suits>
    std::optional<Tile> place(Cell cell, Suits const& suits) {
        std::vector<Tile> places = cells_.find_all(Cell::dot);
        std::erase_if(places, [&](Tile tile) {
            auto const is_near = [&](Walk const& walk) {
                return walk.steps[tile] < between_others;
            };
            return !suits(tile) || std::ranges::any_of(walks_, is_near);
        });
        if (places.empty()) return std::nullopt;
        Tile const tile = dice_.pick(places);
        cells_[tile] = cell;
        walks_.push_back({cell, walk_from(cells_, tile)});
        return tile;
    }

    Grid<Cell>& cells_;
    Dice& dice_;
    std::vector<Walk> walks_;
};

} // namespace

std::optional<Grid<Cell>> furnish(Grid<Cell> cells, Blueprint const& blueprint, Dice& dice) {
    if (longest_stretch(cells) > longest_without_exit) return std::nullopt;
    // No dot lures the player across the ghosts' doorstep.
    Patch const deck{blueprint.room.x - 2, blueprint.door.y - 1, blueprint.room.width + 4, 1};
    for (Tile const tile : deck.tiles()) {
        if (cells[tile] == Cell::dot) cells[tile] = Cell::floor;
    }
    Furnisher furnisher{cells, {blueprint.door.x, deck.y}, dice};
    if (furnisher.place_player() && furnisher.place_bonus() && furnisher.place_power_dots()) {
        return cells;
    }
    return std::nullopt;
}

} // namespace ghostreef::reef
