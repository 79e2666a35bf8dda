#include "ghostreef/maze/routing/tour_bounds.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ghostreef {
namespace {

/// The tiles that a step leads to or comes from.
std::vector<int> tiles_beside(Graph const& graph, int tile) {
    std::vector<int> tiles;
    for (Direction const way : all_directions) {
        tiles.push_back(graph.next(tile, way));
        tiles.push_back(graph.previous(tile, way));
    }
    std::erase(tiles, Graph::nowhere);
    return tiles;
}

/// The weight of a minimum spanning tree over the dots and the starts, by Mehlhorn's method: each
/// tile goes to its nearest stop, and stops are joined where their regions meet. Whoever has just
/// entered one dot can turn back at once, so n steps to the next cross n - 1 tiles, but at least
/// one.
int spanning_crossings(Graph const& graph, std::vector<int> const& starts,
                       std::vector<int> const& dots) {
    std::vector<int> stop(graph.size(), Graph::nowhere);
    std::vector<int> steps(graph.size());
    std::vector<int> queue = starts;
    for (int const tile : starts) stop[tile] = starts.front();
    for (int const tile : dots) queue.push_back(stop[tile] = tile);

    std::vector<std::tuple<int, int, int>> joins;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        int const tile = queue[i];
        for (int const next : tiles_beside(graph, tile)) {
            if (stop[next] == Graph::nowhere) {
                stop[next] = stop[tile];
                steps[next] = steps[tile] + 1;
                queue.push_back(next);
            } else if (stop[next] != stop[tile]) {
                joins.emplace_back(steps[tile] + 1 + steps[next], stop[tile], stop[next]);
            }
        }
    }

    std::ranges::sort(joins);
    std::vector<int> leader(graph.size());
    std::iota(leader.begin(), leader.end(), 0);
    auto const leader_of = [&](int tile) {
        while (leader[tile] != tile) tile = leader[tile] = leader[leader[tile]];
        return tile;
    };
    int crossings = 0;
    for (auto const& [length, one, other] : joins) {
        int const first = leader_of(one);
        int const second = leader_of(other);
        if (first == second) continue;
        leader[first] = second;
        crossings += std::max(length - 1, 1);
    }
    return crossings;
}

/// Found by peeling off each tile that has one neighbour left.
int dead_end_crossings(Graph const& graph, std::vector<int> const& starts,
                       std::vector<int> const& stops) {
    std::vector<bool> is_peeled(graph.size());
    std::vector<bool> is_stop(graph.size());
    std::vector<bool> leads_to_stop(graph.size());
    for (int const tile : stops) is_stop[tile] = true;
    std::vector<int> pending(graph.size());
    std::iota(pending.begin(), pending.end(), 0);
    int crossings = 0;
    while (!pending.empty()) {
        int const tile = pending.back();
        pending.pop_back();
        if (is_peeled[tile] || std::ranges::count(starts, tile) > 0) continue;
        std::vector<int> beside = tiles_beside(graph, tile);
        std::erase_if(beside, [&](int other) { return is_peeled[other]; });
        if (beside.empty() || std::ranges::count(beside, beside.front()) < std::ssize(beside))
            continue;
        is_peeled[tile] = true;
        crossings += int{leads_to_stop[tile]};
        if (is_stop[tile] || leads_to_stop[tile]) leads_to_stop[beside.front()] = true;
        pending.push_back(beside.front());
    }
    return crossings;
}

bool has_dot_behind_gate(Maze const& maze, std::vector<int> queue) {
    std::vector<bool> is_seen(maze.walkable.size());
    for (int const tile : queue) is_seen[tile] = true;
    int dots = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (Direction const way : all_directions) {
            int const next = maze.graph.next(queue[i], way);
            if (next == Graph::nowhere || is_seen[next]) continue;
            Cell const cell = maze.map.cells[maze.walkable[next]];
            is_seen[next] = true;
            dots += int{is_dot(cell)};
            if (traits_of(cell).passage != Passage::after_last_key) queue.push_back(next);
        }
    }
    return dots < maze.dots;
}

} // namespace

TourBounds tour_bounds(Maze const& maze, std::span<Spot const> starts) {
    std::vector<int> start_tiles;
    std::vector<int> steps(maze.walkable.size(), max_walkable);
    for (Spot const start : starts) {
        for (Tile const tile : {start.first, start.second}) {
            start_tiles.push_back(maze.number(tile));
            std::vector<int> const from_here = maze.graph.steps_from(maze.number(tile));
            for (std::size_t i = 0; i < steps.size(); ++i) {
                if (from_here[i] != unreachable) steps[i] = std::min(steps[i], from_here[i]);
            }
        }
    }

    TourBounds bounds{.nearest_flare = max_walkable};
    bool const needs_keys = maze.keys > 0 && has_dot_behind_gate(maze, start_tiles);
    std::vector<int> stops;
    int beside_start = 0;
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        Cell const cell = maze.map.cells[maze.walkable[tile]];
        if (!is_dot(cell) && (!needs_keys || cell != Cell::key)) continue;
        stops.push_back(tile);
        beside_start += int{steps[tile] == 1};
        bounds.furthest_stop = std::max(bounds.furthest_stop, steps[tile] - 1);
        if (is_dot(cell)) bounds.furthest_dot = std::max(bounds.furthest_dot, steps[tile] - 1);
        if (cell == Cell::power_dot)
            bounds.nearest_flare = std::min(bounds.nearest_flare, steps[tile] - 1);
    }
    bounds.all_stops = std::max(spanning_crossings(maze.graph, start_tiles, stops) - beside_start,
                                bounds.furthest_stop);
    bounds.dead_ends = dead_end_crossings(maze.graph, start_tiles, stops);
    return bounds;
}

} // namespace ghostreef
