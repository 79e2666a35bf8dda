#include "packing.hpp"

#include "piece_kinds.hpp"

#include <utility>

namespace ghostreef {

Packing::Packing(Blueprint blueprint)
    : blueprint_(std::move(blueprint)), owners_(WellLayout::columns, WellLayout::rows, nobody) {
    for (Tile const cell : house_cells) owners_[cell] = house;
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
    constexpr Tile under_house{house_cells.front().x, house_cells.back().y + 1};
    for (Tile const corner : {under_house, Tile{0, 0}}) {
        for (int y = owners_.height() - 1; y >= corner.y; --y) {
            for (int x = centre_column; x >= corner.x; --x) {
                if (owners_[{x, y}] == nobody) return Tile{x, y};
            }
        }
    }
    return std::nullopt;
}

DropTask Packing::drop_task(int index) const {
    constexpr Tile lowered{0, headroom};
    constexpr PiecePose spawn{WellLayout::columns / 2, headroom / 2};
    Placement const& piece = pieces_[index];
    DropTask task{{WellLayout::columns, headroom + WellLayout::rows},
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
