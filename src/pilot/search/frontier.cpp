#include "search/frontier.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int lines_per_place = 2;
constexpr int area_tiles = 9;
constexpr int crowding_in_dots = 100;

} // namespace

void Frontier::add(int line, Worth value, Actor end) {
    push({line, value, end.tile(), end.heading});
}

std::optional<int> Frontier::take() {
    while (!empty()) {
        Entry entry = pop();
        int on_place = 0;
        int in_area = 0;
        for (Entry const& other : taken_) {
            on_place += entry.shares_place(other) ? 1 : 0;
            in_area += entry.shares_area(other) ? 1 : 0;
        }
        if (on_place >= lines_per_place) continue;
        if (in_area == entry.crowd) {
            taken_.push_back(entry);
            return entry.line;
        }
        entry.crowd = in_area;
        push(entry);
    }
    return std::nullopt;
}

void Frontier::clear() {
    waiting_.clear();
    taken_.clear();
}

void Frontier::push(Entry const& entry) {
    waiting_.push_back(entry);
    std::ranges::push_heap(waiting_, {}, &Entry::rank);
}

Frontier::Entry Frontier::pop() {
    std::ranges::pop_heap(waiting_, {}, &Entry::rank);
    Entry const entry = waiting_.back();
    waiting_.pop_back();
    return entry;
}

std::pair<Worth, int> Frontier::Entry::rank() const {
    return {value - crowd * crowding_in_dots * dot_worth, line};
}

bool Frontier::Entry::shares_place(Entry const& other) const {
    return heading == other.heading && tile == other.tile;
}

bool Frontier::Entry::shares_area(Entry const& other) const {
    return heading == other.heading && tile.x / area_tiles == other.tile.x / area_tiles &&
           tile.y / area_tiles == other.tile.y / area_tiles;
}

} // namespace ghostreef
