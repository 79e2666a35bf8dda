#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/observation.hpp"
#include "observations/shares.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

enum class Layer : std::uint8_t {
    walls,
    water,
    pearls,
    flares,
    goals,
    submarines,
    headings,
    frightened,
    gauges,
    ghosts
};

constexpr int view_area = view_side * view_side;
constexpr int view_layers = static_cast<int>(Layer::ghosts) + max_ghosts;

/// How a tile shows. A pickup shows only until it is taken.
struct Mark {
    Layer layer = Layer::walls;
    std::uint8_t value = 0;
    bool is_pickup = false;
};

/// By a cell's character.
constexpr std::array<Mark, 128> tile_marks = [] {
    std::array<Mark, 128> marks{};
    for (auto const& [cell, mark] :
         std::initializer_list<std::pair<Cell, Mark>>{{Cell::tunnel, {Layer::water, 40}},
                                                      {Cell::whirlpool, {Layer::water, 80}},
                                                      {Cell::second_whirlpool, {Layer::water, 110}},
                                                      {Cell::current_up, {Layer::water, 165}},
                                                      {Cell::current_left, {Layer::water, 195}},
                                                      {Cell::current_down, {Layer::water, 225}},
                                                      {Cell::current_right, {Layer::water, 255}},
                                                      {Cell::dot, {Layer::pearls, 255, true}},
                                                      {Cell::power_dot, {Layer::flares, 255, true}},
                                                      {Cell::sonar, {Layer::goals, 100, true}},
                                                      {Cell::key, {Layer::goals, 200, true}}})
        marks[static_cast<unsigned char>(cell)] = mark;
    return marks;
}();

class ViewWriter {
public:
    ViewWriter(Tile centre, std::uint8_t* out)
        : corner_(centre - Tile{view_side / 2, view_side / 2}), out_(out) {
        std::fill_n(out, view_layers * view_area, 0);
    }

    void mark_tiles(State const& state, Maze const& maze) const {
        int const left = std::max(corner_.x, 0);
        int const right = std::min(corner_.x + view_side, maze.width());
        for (int y = std::max(corner_.y, 0); y < std::min(corner_.y + view_side, maze.height());
             ++y) {
            for (Tile tile{left, y}; tile.x < right; ++tile.x) {
                Footing const& footing = maze.footing[tile];
                if (footing.exits.empty()) {
                    at(Layer::walls, tile) = footing.number == Footing::not_walkable ? 255 : 128;
                    continue;
                }
                Mark const shown = tile_marks[static_cast<unsigned char>(maze.map.cells[tile])];
                at(shown.layer, tile) =
                    shown.is_pickup && !state.dots.contains(footing.number) ? 0 : shown.value;
            }
        }
    }

    void mark(Layer layer, Tile tile, int value) const {
        Tile const place = tile - corner_;
        if (place.x < 0 || place.x >= view_side || place.y < 0 || place.y >= view_side) return;
        at(layer, tile) = std::max(at(layer, tile), static_cast<std::uint8_t>(value));
    }

    void mark_heading(Tile tile, Direction heading) const {
        mark(Layer::headings, tile, 63 + 64 * index_of(heading));
    }

    /// Each fills a band of rows.
    void mark_gauges(std::array<float, 4> const& shares) const {
        constexpr int band = view_side / 4 * view_side;
        std::uint8_t* row = &at(Layer::gauges, corner_);
        for (float const full : shares)
            row = std::fill_n(row, band, static_cast<std::uint8_t>(255 * full));
    }

private:
    [[nodiscard]] std::uint8_t& at(Layer layer, Tile tile) const {
        return out_[static_cast<int>(layer) * view_area + (tile.y - corner_.y) * view_side +
                    tile.x - corner_.x];
    }

    Tile corner_;
    std::uint8_t* out_;
};

} // namespace

std::vector<std::string> view_names() {
    std::vector<std::string> names{"walls",      "water",    "pearls",     "flares", "goals",
                                   "submarines", "headings", "frightened", "gauges"};
    for (int role = 0; role < max_ghosts; ++role) names.push_back("ghost_" + std::to_string(role));
    return names;
}

void write_view(TurnGame const& game, int seat, std::uint8_t* out) {
    State const& state = game.state();
    Life const& life = state.life;
    Maze const& maze = game.level().lanes(state);
    Choice const own = game.viewpoint(seat);
    ViewWriter const view{own.tile, out};
    view.mark_tiles(state, maze);
    for (Tile const shaft : maze.shafts)
        view.mark(Layer::goals, shaft, shafts_are_open(state, maze) ? 255 : 50);
    if (life.bonus > 0) view.mark(Layer::goals, maze.bonus.first, 150);
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = life.submarine(index);
        bool const is_own = !own.ghost && &submarine == &state.submarine_for(std::max(seat, 0));
        Tile const tile = is_own ? own.tile : submarine.tile();
        view.mark(Layer::submarines, tile, submarine.disabled > 0 ? 128 : 255);
        view.mark_heading(tile, submarine.heading);
    }
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        auto const layer = static_cast<Layer>(static_cast<int>(Layer::ghosts) + ghost.role);
        auto const show = [&](Tile tile) {
            view.mark(layer, tile, ghost.is_deadly() ? 255 : 85);
            if (ghost.afraid) view.mark(Layer::frightened, tile, 255);
        };
        show(ghost.tile());
        std::ranges::for_each(BodyTiles{game.level(), ghost}, show);
        view.mark_heading(ghost.tile(), ghost.heading);
    }
    view.mark_gauges({timer_share(life.fright), timer_share(life.sonar), timer_share(life.air),
                      lamp_share(life.lamp)});
}

} // namespace ghostreef
