#include "ghostreef/game/level.hpp"

#include "house.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// The last of `stages` that has begun by `level`. The first begins at level 1.
template <class Stage>
Stage const& stage_at(std::vector<Stage> const& stages, int level) {
    return *(std::ranges::upper_bound(stages, level, {}, &Stage::from_level) - 1);
}

/// Evenly spaced around the middle of the bench, two tiles apart if there is room.
Position seat_position(House const& house, int seat, int seats) {
    constexpr Units elbow_room = half_tile;
    auto const along = [&](Units start, Units end) {
        Units const room = std::max(std::abs(end - start) - elbow_room, 0);
        Units const spacing = std::min(2 * tile_units, room / std::max(seats - 1, 1));
        return (start + end + (2 * seat - (seats - 1)) * spacing) / 2;
    };
    Position const start = centre_of(house.bench_start);
    Position const end = centre_of(house.bench_end);
    return {along(start.x, end.x), along(start.y, end.y)};
}

} // namespace

std::array<bool, max_ghosts> line_up(Maze const& maze, Rules const& rules, int level) {
    std::array<bool, max_ghosts> plays{};
    for (GhostName const name : all_ghosts) {
        int const index = index_of(name);
        int const from_level = rules.ghosts.from_level[index];
        if (maze.map.ghosts) {
            plays[index] = std::ranges::count(*maze.map.ghosts, name) > 0;
        } else if (maze.house) {
            plays[index] = from_level != 0 && level >= from_level;
        } else {
            plays[index] = index < std::ssize(maze.ghost_starts);
        }
    }
    return plays;
}

Level::Level(std::shared_ptr<Board const> board, std::shared_ptr<Rules const> rules, int number)
    : board_(std::move(board)), rules_(std::move(rules)), number_(number),
      difficulty_(rules_->difficulty(number)), release_(stage_at(rules_->house.releases, number)),
      dots_after_death_(rules_->house.dots_after_death),
      greendy_dots_left_(scaled(rules_->ghosts.greendy_dots_left)),
      waves_(stage_at(rules_->waves, number).lengths), plays_(line_up(maze(), *rules_, number)) {
    for (Frenzy& frenzy : difficulty_.frenzy) frenzy.dots = scaled(frenzy.dots);
    for (int& dots : release_.dots) dots = scaled(dots);
    for (int& dots : dots_after_death_) dots = scaled(dots);

    if (std::optional<House> const& house = maze().house) {
        start_at_house(*house);
    } else {
        start_on_marks();
    }
    find_corners();
}

int Level::scaled(int dots) const {
    return (dots * maze().dots + rules_->reference_dots - 1) / rules_->reference_dots;
}

void Level::start_on_marks() {
    std::vector<Tile> const& marks = maze().ghost_starts;
    std::optional<std::vector<GhostName>> const& named = maze().map.ghosts;
    std::span<GhostName const> const order =
        named ? std::span<GhostName const>{*named} : std::span{all_ghosts}.first(marks.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        entrants_[index_of(order[i])].start.position = centre_of(marks[i % marks.size()]);
    }
}

void Level::start_at_house(House const& house) {
    Actor const on_doorstep = leaving_doorstep(house);
    entrants_[index_of(GhostName::blinky)].start = on_doorstep;
    entrants_[index_of(GhostName::friendy)].start = {on_doorstep.position,
                                                     opposite(on_doorstep.heading)};

    constexpr std::array seating{GhostName::inky, GhostName::pinky, GhostName::greendy,
                                 GhostName::clyde};
    auto const seats =
        std::ranges::count_if(seating, [this](GhostName name) { return plays(name); });
    int seat = 0;
    for (GhostName const name : seating) {
        if (!plays(name)) continue;
        Entrant& entrant = entrants_[index_of(name)];
        entrant.start = {seat_position(house, seat++, static_cast<int>(seats)),
                         opposite(house.inward)};
        entrant.starts_inside = true;
    }
}

void Level::find_corners() {
    int const right = maze().width() - 1;
    int const bottom = maze().height() - 1;
    std::array const corners{Tile{right, 0}, Tile{0, 0}, Tile{right, bottom}, Tile{0, bottom}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Tile const corner = corners[i] + rules_->ghosts.corner_offsets[i];
        entrants_[i].corner =
            rules_->ghosts.walkable_corners ? maze().nearest_walkable(corner) : corner;
    }
}

} // namespace ghostreef
