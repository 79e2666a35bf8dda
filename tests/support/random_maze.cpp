#include "support/random_maze.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// Every step leaves the floor outside the house in one piece.
class MapSketch {
public:
    explicit MapSketch(std::uint64_t seed) : random_{seed} {
        int const width = 2 * between(4, 10) + 1;
        int const height = 2 * between(4, 8) + 1;
        map_.name = "Random";
        map_.cells = {width, height, Cell::wall};
        carve_corridors();
        for (int rooms = between(0, 2); rooms > 0; --rooms) open_room();
        bool const has_house = !one_in(3);
        if (has_house) build_house();
        open_edges();
        furnish(has_house ? 0 : between(1, 6));
        if (one_in(4)) name_ghosts();
    }

    [[nodiscard]] Map const& map() const { return map_; }

private:
    int between(int least, int most) { return least + random_.below(most - least + 1); }
    bool one_in(int count) { return random_.below(count) == 0; }
    [[nodiscard]] Tile far_corner() const {
        return {map_.cells.width() - 1, map_.cells.height() - 1};
    }

    void fill(Tile first, Tile last, Cell cell) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) map_.cells[{x, y}] = cell;
        }
    }

    /// The top left tile of a rectangle that reaches `span` further and stays off the edges.
    Tile place_for(Tile span) {
        return {between(1, far_corner().x - 1 - span.x), between(1, far_corner().y - 1 - span.y)};
    }

    /// Each crossing joins the one above or the one to its left, and now and then both.
    void carve_corridors() {
        int const loop_rarity = between(1, 8);
        map_.cells.for_each_tile([&](Tile tile) {
            if (tile.x % 2 == 0 || tile.y % 2 == 0) return;
            bool const both = one_in(loop_rarity);
            bool const up = tile.x == 1 || (tile.y > 1 && one_in(2));
            map_.cells[tile] = Cell::floor;
            if (tile.y > 1 && (both || up)) map_.cells[{tile.x, tile.y - 1}] = Cell::floor;
            if (tile.x > 1 && (both || !up)) map_.cells[{tile.x - 1, tile.y}] = Cell::floor;
        });
    }

    void open_room() {
        Tile const span{between(1, 4), between(1, 4)};
        Tile const first = place_for(span);
        fill(first, first + span, Cell::floor);
    }

    /// A corridor runs round the house, so that it cuts nothing off.
    void build_house() {
        Tile const span{between(0, std::min(5, far_corner().x - 6)), between(0, 2)};
        Tile const first = place_for(span + Tile{4, 4}) + Tile{2, 2};
        Tile const last = first + span;
        fill(first - Tile{2, 2}, last + Tile{2, 2}, Cell::floor);
        fill(first - Tile{1, 1}, last + Tile{1, 1}, Cell::wall);
        fill(first, last, house_floor);

        Direction const side = all_directions[random_.below(4)];
        Direction const along = is_horizontal(side) ? Direction::down : Direction::right;
        int const room = is_horizontal(side) ? span.y : span.x;
        int const extra_width = between(0, std::min(room, 3));
        Tile const inside{side == Direction::right ? last.x : first.x,
                          side == Direction::down ? last.y : first.y};
        Tile const door = inside + offset(side) + offset(along, between(0, room - extra_width));
        fill(door, door + offset(along, extra_width), Cell::door);
    }

    void open_edges() {
        auto const open = [&](Tile one, Tile other) {
            map_.cells[one] = map_.cells[other] = one_in(2) ? Cell::tunnel : Cell::floor;
        };
        Tile const last = far_corner();
        for (int y = 1; y < last.y; y += 2) {
            if (one_in(5)) open({0, y}, {last.x, y});
        }
        for (int x = 1; x < last.x; x += 2) {
            if (one_in(6)) open({x, 0}, {x, last.y});
        }
    }

    void furnish(int ghost_starts) {
        std::vector<Tile> bare = map_.cells.find_all(Cell::floor);
        for (Tile const tile : map_.cells.find_all(house_floor)) map_.cells[tile] = Cell::floor;
        auto const pick = [&] {
            return bare.begin() + random_.below(static_cast<int>(bare.size()));
        };
        auto const put = [&](Cell cell, int count) {
            for (; count > 0; --count) {
                auto const place = pick();
                map_.cells[*place] = cell;
                bare.erase(place);
            }
        };
        for (int count = between(0, 6); count > 0; --count) map_.no_up.push_back(*pick());
        put(Cell::player, 1);
        put(Cell::ghost, ghost_starts);
        put(Cell::power_dot, between(1, 5));
        put(Cell::bonus, between(0, 1));
        put(Cell::bait, one_in(3) ? between(1, 3) : 0);
        put(Cell::dot, between(1, static_cast<int>(bare.size())));
    }

    void name_ghosts() {
        std::vector<std::string> names;
        for (std::string_view const id : old::ghost_ids) {
            if (!one_in(3)) names.emplace_back(id);
        }
        map_.ghosts = std::move(names);
    }

    /// Stands in for the floor of the house until the rest of the floor is furnished.
    static constexpr Cell house_floor = Cell::reset;

    Random random_;
    Map map_;
};

} // namespace

Maze random_maze(std::uint64_t seed) {
    CheckedMap checked = check_map(MapSketch{seed}.map());
    if (Problem const* const error = checked.first_error()) throw std::logic_error{error->message};
    return std::move(checked.maze);
}

Maze random_maze_with_all_tiles(std::uint64_t seed) {
    Maze maze = random_maze(seed);
    Random random{~seed};
    auto const keep_if_sound = [&maze](Map map) {
        CheckedMap checked = check_map(std::move(map));
        if (checked.ok()) maze = std::move(checked.maze);
    };
    for (std::string_view const cells :
         {"@@", "K", "|", "&&", "<", "^", ">", "v", "!", "|", "K", "|", "<<", "^^", ">>", "vv"}) {
        Map map = maze.map;
        for (char const cell : cells) {
            Tile const tile = maze.walkable[random.below(maze.walkable_count())];
            if (map.cells[tile] == Cell::floor || map.cells[tile] == Cell::dot)
                map.cells[tile] = static_cast<Cell>(cell);
        }
        keep_if_sound(std::move(map));
    }
    Map map = maze.map;
    if (seed % 4 == 1) map.goal = {Goal::Kind::survive, 20};
    if (seed % 4 == 2) map.goal = {Goal::Kind::ghosts, 3};
    if (seed % 5 == 0) map.air = 3;
    keep_if_sound(std::move(map));
    return maze;
}

} // namespace ghostreef
