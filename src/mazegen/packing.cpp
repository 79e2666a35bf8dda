#include "packing.hpp"

#include "piece_kinds.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {

Packing::Packing(Blueprint blueprint)
    : blueprint_(std::move(blueprint)),
      owners_(blueprint_.layout.columns, blueprint_.layout.rows, nobody) {
    for (Tile const cell : blueprint_.house.tiles()) owners_[cell] = house;
}

void Packing::add(Placement piece) {
    for (Tile const cell : piece.cells) owners_[cell] = static_cast<int>(pieces_.size());
    pieces_.push_back(std::move(piece));
}

void Packing::remove_last() {
    for (Tile const cell : pieces_.back().cells) owners_[cell] = nobody;
    pieces_.pop_back();
}

std::optional<Tile> Packing::next_gap() const {
    Tile const under_house{blueprint_.house.x, blueprint_.house.bottom()};
    for (Tile const corner : {under_house, Tile{0, 0}}) {
        for (int y = owners_.height() - 1; y >= corner.y; --y) {
            for (int x = owners_.width() - 1; x >= corner.x; --x) {
                if (owners_[{x, y}] == nobody) return Tile{x, y};
            }
        }
    }
    return std::nullopt;
}

DropTask Packing::drop_task(int index) const {
    constexpr Tile lowered{0, headroom};
    constexpr int reach = headroom / 2;
    Placement const& piece = pieces_[index];
    // Above its place, but with room to turn.
    PiecePose const spawn{std::clamp(piece.cells.front().x, reach, owners_.width() - 1 - reach),
                          reach};
    DropTask task{{owners_.width(), headroom + owners_.height()},
                  piece_kinds()[piece.kind].shape,
                  spawn,
                  piece.cells};
    for (Tile& cell : task.target) cell = cell + lowered;
    owners_.for_each_tile([&](Tile cell) {
        bool const is_there = owners_[cell] != nobody && owners_[cell] < index;
        if (is_there) task.well[cell + lowered] = WellCell::filled;
    });
    return task;
}

} // namespace ghostreef
