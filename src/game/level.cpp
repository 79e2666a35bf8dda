#include "ghostreef/game/level.hpp"

#include "ghosts/house.hpp"

#include <algorithm>
#include <utility>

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

Tile tile_in(Corner corner, Maze const& maze) {
    bool const is_right = corner == Corner::top_right || corner == Corner::bottom_right;
    bool const is_low = corner == Corner::bottom_left || corner == Corner::bottom_right;
    return {is_right ? maze.width() - 1 : 0, is_low ? maze.height() - 1 : 0};
}

bool is_plain_ghost(Behaviour const& ghost) {
    return ghost.length == 0 && ghost.speed_percent == 100 &&
           ghost.scatter.kind != Target::Kind::patrol && ghost.chase.kind != Target::Kind::patrol;
}

template <class Visit>
void for_each_in_line_up(Maze const& maze, Rules const& rules, int level, Visit const& visit) {
    if (maze.map.ghosts) {
        for (std::string const& id : *maze.map.ghosts) {
            auto const row = std::ranges::find(rules.cast, id, &Character::id);
            if (row != rules.cast.end()) visit(static_cast<Role>(row - rules.cast.begin()));
        }
        return;
    }
    for (std::size_t role = 0; role < rules.cast.size(); ++role) {
        int const from_level = rules.cast[role].from_level;
        bool const plays =
            maze.house ? from_level != 0 && level >= from_level : role < maze.ghost_starts.size();
        if (plays) visit(static_cast<Role>(role));
    }
}

} // namespace

std::vector<Role> line_up(Maze const& maze, Rules const& rules, int level) {
    std::vector<Role> roles;
    for_each_in_line_up(maze, rules, level, [&roles](Role role) { roles.push_back(role); });
    return roles;
}

// It allocates nothing, since a new level starts within a tick.
Level::Level(std::shared_ptr<Board const> board, std::shared_ptr<Rules const> rules, int number,
             ShaftOffers const& offers)
    : board_(std::move(board)), rules_(std::move(rules)), number_(number),
      difficulty_(rules_->difficulty(number)),
      patience_(stage_at(rules_->house.patience, number).length),
      waves_(stage_at(rules_->waves, number).lengths), cast_(rules_->cast),
      handling_(rules_->player), gear_(maze().map, rules_->fittings), offers_(offers) {
    apply_traits();
    for (std::size_t role = 0; role < cast_.size(); ++role) {
        bool const frenzies = cast_[role].temper.cause == Temper::Cause::few_dots;
        for (std::size_t stage = 0; stage < ghost_speeds_.size(); ++stage) {
            ghost_speeds_[stage][role] = frenzies && stage > 0 ? difficulty_.frenzy[stage - 1].speed
                                                               : difficulty_.ghost_speed;
        }
    }
    is_plain_ = gear_.empty() && rules_->ghosts.bold_percent == 0;
    for (Frenzy& frenzy : difficulty_.frenzy)
        frenzy.dots = maze().dots > 0 ? scaled(frenzy.dots) : -1;
    if (maze().map.goal.kind == Goal::Kind::ghosts)
        difficulty_.fright = std::max(difficulty_.fright, shortest_goal_fright);

    std::vector<Tile> const& starts = maze().ghost_starts;
    for_each_in_line_up(maze(), *rules_, number, [&](Role role) {
        GhostSpawn spawn = spawn_for(role);
        is_plain_ = is_plain_ && is_plain_ghost(cast_[role]);
        if (!starts.empty()) spawn.start.position = centre_of(starts[spawn_count_ % starts.size()]);
        int slot = spawn_count_++;
        for (; slot > 0 && spawns_[slot - 1].role > role; --slot) spawns_[slot] = spawns_[slot - 1];
        spawns_[slot] = spawn;
    });
    if (std::optional<House> const& house = maze().house) start_at_house(*house);
}

ShaftOffer const* Level::offer_at(Tile shaft) const {
    for (std::size_t i = 0; i < std::min(offers_.shafts.size(), maze().shafts.size()); ++i) {
        if (maze().shafts[i] == shaft && offers_.shafts[i].reward != nullptr)
            return &offers_.shafts[i];
    }
    return nullptr;
}

void Level::apply_traits() {
    Traits const& traits = gear_.traits();
    auto const scale = [](Units& speed, int percent) {
        speed = std::clamp(speed * percent / 100, 1, max_speed);
    };
    scale(difficulty_.player_speed, traits.speed_percent);
    scale(difficulty_.fright_player_speed, traits.speed_percent);
    scale(difficulty_.ghost_speed, traits.ghost_speed_percent);
    for (Frenzy& frenzy : difficulty_.frenzy) scale(frenzy.speed, traits.ghost_speed_percent);
    handling_.turn_gain = std::min(handling_.turn_gain + traits.turn_gain, tile_units);
}

int Level::scaled(int dots) const {
    return (dots * maze().dots + rules_->reference_dots - 1) / rules_->reference_dots;
}

GhostSpawn Level::spawn_for(Role role) const {
    Character const& character = cast_[role];
    Release release = stage_at(character.releases, number_);
    release.dots_eaten = scaled(release.dots_eaten);
    release.after_death = scaled(release.after_death);
    // Where dots are not the goal they may never get few, so all ghosts join the queue.
    if (maze().map.goal.kind != Goal::Kind::dots) release.dots_left.reset();
    if (release.dots_left) release.dots_left = scaled(*release.dots_left);

    Tile const corner = tile_in(character.corner, maze()) + character.corner_offset;
    return {.role = role,
            .release = release,
            .corner = rules_->ghosts.walkable_corners ? maze().nearest_walkable(corner) : corner};
}

void Level::start_at_house(House const& house) {
    std::array<std::pair<int, int>, max_ghosts> seats_and_slots{};
    int seats = 0;
    for (int slot = 0; slot < spawn_count_; ++slot) {
        Character const& character = cast_[spawns_[slot].role];
        Actor& start = spawns_[slot].start = leaving_doorstep(house);
        if (character.start == Start::outside_right) start.heading = opposite(start.heading);
        if (character.start == Start::inside) seats_and_slots[seats++] = {character.seat, slot};
    }
    std::span const seated = std::span{seats_and_slots}.first(seats);
    for (auto const& own : seated) {
        auto const seat =
            std::ranges::count_if(seated, [&own](auto const& other) { return other < own; });
        GhostSpawn& spawn = spawns_[own.second];
        spawn.start = {seat_position(house, static_cast<int>(seat), seats), opposite(house.inward)};
        spawn.starts_inside = true;
    }
}

} // namespace ghostreef
