#pragma once

#include "ghostreef/maze/model/tile.hpp"

#include <vector>

namespace ghostreef {

/// One value for each tile of a rectangle.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T const& value = {})
        : width_(width), height_(height), values_(width * height, value) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int size() const { return width_ * height_; }

    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= 0 && tile.x < width_ && tile.y >= 0 && tile.y < height_;
    }

    /// Tiles are numbered in reading order.
    [[nodiscard]] int index(Tile tile) const { return tile.y * width_ + tile.x; }
    [[nodiscard]] Tile tile(int index) const { return {index % width_, index / width_}; }

    /// The next tile in a direction, coming back in at the opposite edge.
    [[nodiscard]] Tile wrapped_neighbour(Tile tile, Direction direction) const {
        Tile const next = tile + offset(direction);
        if (contains(next)) return next;
        return {(next.x + width_) % width_, (next.y + height_) % height_};
    }

    T& operator[](Tile tile) { return values_[index(tile)]; }
    T const& operator[](Tile tile) const { return values_[index(tile)]; }

    /// Whether the tile lies in the grid and has this value.
    [[nodiscard]] bool holds(Tile tile, T const& value) const {
        return contains(tile) && (*this)[tile] == value;
    }

    /// Every tile with this value, in reading order.
    [[nodiscard]] std::vector<Tile> find_all(T const& value) const {
        std::vector<Tile> found;
        for (int i = 0; i < size(); ++i) {
            if (values_[i] == value) found.push_back(tile(i));
        }
        return found;
    }

    template <class Visit>
    void for_each_tile(Visit const& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) visit(Tile{x, y});
        }
    }

    friend bool operator==(Grid const&, Grid const&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

} // namespace ghostreef
