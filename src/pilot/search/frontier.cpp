#include "search/frontier.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int lines_per_place = 2;
constexpr int area_tiles = 9;
constexpr int crowding_in_dots = 100;

Tile area_of(Tile tile) {
    return {tile.x / area_tiles, tile.y / area_tiles};
}

} // namespace

void Frontier::add(int line, Worth value, Actor end) {
    push({line, value, end.tile(), end.heading});
}

std::optional<int> Frontier::take() {
    while (!empty()) {
        std::ranges::pop_heap(waiting_, {}, &Entry::rank);
        Entry entry = waiting_.back();
        waiting_.pop_back();
        int on_place = 0;
        int in_area = 0;
        for (Entry const& other : taken_) {
            if (other.heading != entry.heading) continue;
            if (other.tile == entry.tile) ++on_place;
            if (area_of(other.tile) == area_of(entry.tile)) ++in_area;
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

std::pair<Worth, int> Frontier::Entry::rank() const {
    return {value - crowd * crowding_in_dots * dot_worth, line};
}

} // namespace ghostreef
