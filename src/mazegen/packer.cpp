#include "packer.hpp"

#include "piece_kinds.hpp"

#include <algorithm>
#include <utility>
#include <vector>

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
