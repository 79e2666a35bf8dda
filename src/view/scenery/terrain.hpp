#pragma once

#include "ghostreef/maze/model/maze.hpp"
#include "ghostreef/platform/geometry.hpp"
#include "scenery/raster/vec.hpp"

#include <array>
#include <optional>

namespace ghostreef::scenery {

enum class Ground : std::uint8_t {
    sea,     ///< Water where nobody plays, so things may grow tall in it.
    lane,    ///< Water that must be kept clear.
    kelp,    ///< A lane with kelp.
    cave,    ///< A lane's way on beyond the map's edge, where it wraps.
    hatch,   ///< The wreck's door.
    hold,    ///< The room in the wreck.
    hull,    ///< The walls of that room.
    reef,    ///< Any other wall.
    bedrock, ///< Rock that is no part of the maze.
};

constexpr Ground ground_of(Cell cell) {
    if (cell == Cell::wall) return Ground::reef;
    if (cell == Cell::door) return Ground::hatch;
    return cell == Cell::tunnel ? Ground::kelp : Ground::lane;
}

/// Whether the submarine can be on it.
constexpr bool is_lane(Ground ground) {
    return ground >= Ground::lane && ground <= Ground::cave;
}

constexpr bool is_solid(Ground ground) {
    return ground >= Ground::hold;
}

constexpr bool is_wreck(Ground ground) {
    return ground >= Ground::hatch && ground <= Ground::hull;
}

constexpr bool is_outside(Ground ground) {
    return ground == Ground::sea || ground == Ground::bedrock;
}

struct Wreck {
    Rect tiles;
    int lowest_seat = 0; ///< No ghost goes below this row.
};

/// What lies on each tile of a scene, which goes on beyond its map.
class Terrain {
public:
    /// How far from a tile its ground can change the picture: rock darkens by what lies within two
    /// tiles of it, and is painted up to two tiles away.
    static constexpr int reach = 4;

    /// Enough to paint `tiles`.
    Terrain(Rect tiles, Ground everywhere)
        : tiles_(tiles.inset(-reach)), ground_(tiles_.width, tiles_.height, everywhere) {}

    [[nodiscard]] Ground operator[](Tile tile) const {
        return ground_.contains(local(tile)) ? ground_[local(tile)] : Ground::sea;
    }
    [[nodiscard]] bool is_solid(Tile tile) const { return scenery::is_solid((*this)[tile]); }
    [[nodiscard]] bool is_on_map(Tile tile) const {
        return Rect{0, 0, map.width, map.height}.contains({tile.x, tile.y});
    }

    /// Whether it is the top of the wreck between its two ends, with water above.
    [[nodiscard]] bool is_open_deck(Tile tile) const {
        return (*this)[tile] == Ground::hull && wreck && tile.y == wreck->tiles.y &&
               tile.x > wreck->tiles.x && tile.x < wreck->tiles.right() - 1 &&
               !is_solid(tile - Tile{0, 1});
    }

    void set(Tile tile, Ground ground) {
        if (ground_.contains(local(tile))) ground_[local(tile)] = ground;
    }

    template <class Visit>
    void each_tile(Visit const& visit) const {
        ground_.for_each_tile([&](Tile tile) { visit(tile + Tile{tiles_.x, tiles_.y}); });
    }

    /// Changes whenever the picture of these tiles would.
    [[nodiscard]] std::size_t version(Rect tiles) const;

    Size map;
    std::optional<Wreck> wreck;

private:
    [[nodiscard]] Tile local(Tile tile) const { return tile - Tile{tiles_.x, tiles_.y}; }

    Rect tiles_;
    Grid<Ground> ground_;
};

/// What to make of floor that the player cannot reach.
enum class Hollows : std::uint8_t { filled, open };

/// A maze, set into a mound on the sea bed.
Terrain terrain_of(Maze const& maze, Rect tiles, Hollows hollows);

/// The outline of a group of tiles, as one of them sees it.
class Outline {
public:
    template <class Belongs>
    Outline(Tile tile, Belongs const& belongs) : middle_(middle_of(tile)) {
        for (int i = 0; i < 9; ++i) inside_[i] = belongs(tile + Tile{i % 3 - 1, i / 3 - 1});
    }

    [[nodiscard]] bool has(Tile step) const { return inside_[step.y * 3 + step.x + 4]; }

    [[nodiscard]] bool is_whole() const { return std::ranges::count(inside_, false) == 0; }

    /// How far a place on the tile lies within the outline, up to a half. Corners are round.
    [[nodiscard]] float depth(Vec place) const {
        Vec const out = place - middle_;
        Tile const side{out.x < 0 ? -1 : 1, out.y < 0 ? -1 : 1};
        Vec const gap{0.5F - std::abs(out.x), 0.5F - std::abs(out.y)};
        bool const beside = has({side.x, 0});
        bool const over = has({0, side.y});
        if (beside && over) return has(side) ? 0.5F : std::min(length(gap), 0.5F);
        if (beside || over) return beside ? gap.y : gap.x;
        return 0.5F - length(out);
    }

private:
    Vec middle_;
    std::array<bool, 9> inside_{};
};

} // namespace ghostreef::scenery
