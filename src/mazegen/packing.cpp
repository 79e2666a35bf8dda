#include "packing.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int most_drops = 60;

/// A place to try, not yet worked out in full.
struct Option {
    int kind;
    PiecePose pose;
};

bool has_room(Packing const& packing, std::vector<Tile> const& shape, PiecePose pose) {
    return std::ranges::all_of(shape, [&](Tile cell) {
        return packing.owners().holds(cell_in_pose(cell, pose), Packing::nobody);
    });
}

std::vector<Option> ways_to_cover(Packing const& packing, Tile gap) {
    std::vector<PieceKind> const& kinds = piece_kinds();
    std::vector<Option> ways;
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        for (int rotation = 0; rotation < kinds[kind].rotations; ++rotation) {
            for (Tile const cell : kinds[kind].shape) {
                Tile const pivot = gap - cell_in_pose(cell, {.rotation = rotation});
                PiecePose const pose{pivot.x, pivot.y, rotation};
                if (has_room(packing, kinds[kind].shape, pose)) ways.push_back({kind, pose});
            }
        }
    }
    return ways;
}

Placement placement_of(Option option, Blueprint const& blueprint) {
    Placement piece{option.kind, piece_kinds()[option.kind].shape};
    for (Tile& cell : piece.cells) {
        cell = cell_in_pose(cell, option.pose);
        if (blueprint.is_anchor(cell)) piece.anchor = cell;
    }
    return piece;
}

Option take_by_weight(std::vector<Option>& ways, Dice& dice) {
    auto const weight_of = [](Option const& way) { return piece_kinds()[way.kind].weight; };
    int total = 0;
    for (Option const& way : ways) total += weight_of(way);
    auto chosen = ways.begin();
    for (int roll = dice.below(total); roll >= weight_of(*chosen); ++chosen) {
        roll -= weight_of(*chosen);
    }
    Option const option = *chosen;
    ways.erase(chosen);
    return option;
}

/// Adds one of the ways that has style and that the planner can reach, using up those it tries.
bool drop_one_of(std::vector<Option>& ways, Packing& packing, StyleRule has_style, Dice& dice) {
    int const index = static_cast<int>(packing.pieces().size());
    while (!ways.empty()) {
        packing.add(placement_of(take_by_weight(ways, dice), packing.blueprint()));
        if (has_style(packing) && can_drop(packing.drop_task(index))) return true;
        packing.remove_last();
    }
    return false;
}

} // namespace

std::vector<PieceKind> const& piece_kinds() {
    static std::vector<PieceKind> const kinds{
        {{{0, 0}}, 1, 2, 1, 2},                                      // single
        {{{0, 0}, {1, 0}}, 2, 6, 5, 5},                              // short bar
        {{{0, 0}, {-1, 0}, {1, 0}}, 2, 8, 2, 3},                     // long bar
        {{{0, 0}, {1, 0}, {0, -1}}, 4, 10, 4, 5},                    // corner
        {{{0, 0}, {-1, 0}, {1, 0}, {0, -1}}, 4, 16, 3, 4},           // T
        {{{0, 0}, {-1, 0}, {1, 0}, {1, -1}}, 4, 10, 2, 3},           // L
        {{{0, 0}, {-1, 0}, {1, 0}, {-1, -1}}, 4, 10, 2, 3},          // J
        {{{0, 0}, {-1, 0}, {0, -1}, {1, -1}}, 2, 6, 1, 2},           // S
        {{{0, 0}, {1, 0}, {0, -1}, {-1, -1}}, 2, 6, 1, 2},           // Z
        {{{0, 0}, {1, 0}, {0, -1}, {1, -1}}, 1, 10, 0, 1},           // block
        {{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}, 1, 20, 1, 1},   // cross
        {{{0, 0}, {0, 1}, {-1, -1}, {0, -1}, {1, -1}}, 4, 10, 1, 2}, // tall T
        {{{0, 0}, {-2, 0}, {-1, 0}, {1, 0}, {0, -1}}, 4, 6, 1, 1},   // boot
        {{{0, 0}, {2, 0}, {1, 0}, {-1, 0}, {0, -1}}, 4, 6, 1, 1},    // other boot
    };
    return kinds;
}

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

std::optional<Packing> pack_well(Blueprint blueprint, StyleRule has_style, Dice& dice) {
    Packing packing{std::move(blueprint)};
    std::vector<std::vector<Option>> untried; // For each piece, what else could take its place.
    for (int drops = 0; drops < most_drops; ++drops) {
        std::optional<Tile> const gap = packing.next_gap();
        if (!gap) return packing;
        untried.push_back(ways_to_cover(packing, *gap));
        while (!drop_one_of(untried.back(), packing, has_style, dice)) {
            untried.pop_back();
            if (untried.empty()) return std::nullopt;
            packing.remove_last();
        }
    }
    return std::nullopt;
}

} // namespace ghostreef
