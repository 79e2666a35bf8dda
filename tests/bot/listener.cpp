#include "listener.hpp"

#include "ghostreef/game/hash.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

std::pair<int, int> place_of(Json const& object) {
    return {object.at("x"), object.at("y")};
}

/// A place and an offset along the heading must come to the position, also across a wrap.
void expect_actor(Json const& told, Actor const& actor, Maze const& maze) {
    EXPECT_EQ(told.at("heading"), name_of(actor.heading));
    double const past = told.at("offset");
    EXPECT_LE(std::abs(past), 0.5);
    auto const error = [&](int tile, int along, Units position, int size) {
        return std::remainder(tile + past * along - 1.0 * position / tile_units, size);
    };
    Tile const along = offset(actor.heading);
    EXPECT_NEAR(error(told.at("x"), along.x, actor.position.x, maze.width()), 0, 0.011);
    EXPECT_NEAR(error(told.at("y"), along.y, actor.position.y, maze.height()), 0, 0.011);
}

} // namespace

void Listener::hear(Json const& line, GameRun const& run) {
    if (line.is_string()) {
        hear_answer(line);
        return;
    }
    State const& state = run.state();
    SCOPED_TRACE(line.at("type").dump() + " at tick " + std::to_string(state.tick));
    if (line.at("type") == "level") {
        hear_level(line, state, run.level().maze(state));
        return;
    }
    EXPECT_EQ(line.at("score"), state.score);
    EXPECT_EQ(line.at("lives"), state.lives);
    hear_news(line, run);
    if (line.at("type") == "turn") {
        hear_turn(line, run);
        return;
    }
    ++counts_["end"];
    EXPECT_EQ(line.at("seed"), run.setup().seed);
    EXPECT_EQ(line.at("ticks"), state.tick);
    EXPECT_EQ(line.at("hash"), hash_of(state));
    expect_actor(line.at("player"),
                 state.life.submarine(state.seating == Seating::crew ? seat_ : 0),
                 run.level().maze());
}

void Listener::watch(State const& before, GameRun const& run, Events const& events) {
    State const& state = run.state();
    if (state.diver == before.diver) points_ += state.score - before.score;
    ghost_points_ += events.ghost_points;
    salvages_ += events.bonus ? run.level().difficulty().bonus_points : 0;
    deaths_ += events.death ? 1 : 0;
    bool const is_disabled =
        state.seating == Seating::crew && state.life.submarine(seat_).disabled > 0;
    // A flare turns a steered ghost round, and one that is burst is let go.
    bool const loses_hold =
        hunts(state) &&
        (events.power_dot || state.life.ghost_control.slot != before.life.ghost_control.slot);
    if (events.death || is_disabled || loses_hold) due_at_.reset();
}

void Listener::hear_level(Json const& line, State const& state, Maze const& maze) {
    ++counts_["level " + line.at("reason").get<std::string>()];
    EXPECT_EQ(line.at("protocol"), 1);
    EXPECT_EQ(line.at("level"), state.level);
    EXPECT_EQ(line.at("seating"), name_of(state.seating));
    EXPECT_EQ(line.at("seat"), seat_ + 1);
    EXPECT_EQ(line.at("role"), hunts(state) ? "hunter" : "diver");
    EXPECT_EQ(line.at("goal"), goal_names[static_cast<int>(maze.map.goal.kind)]);
    EXPECT_EQ(line.at("goal_count"), maze.map.goal.count);
    EXPECT_EQ(line.at("width"), maze.width());
    EXPECT_EQ(line.at("height"), maze.height());
    rows_ = line.at("rows");
    std::vector<std::string> rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x)
            rows[y] += static_cast<char>(maze.map.cells[Tile{x, y}]);
    }
    EXPECT_EQ(rows_, Json(rows));

    dots_ = line.at("dots");
    other_pickups_ = line.at("keys");
    for (Place const buoy : line.at("buoys")) other_pickups_.insert(buoy);
    for (auto const& [name, letter] : {std::pair{"flares", 'o'}, {"keys", 'K'}, {"buoys", '!'}}) {
        std::set<Place> left;
        for (Tile const tile : maze.walkable) {
            if (rows[tile.y][tile.x] == letter && state.dots.contains(maze.number(tile)))
                left.emplace(tile.x, tile.y);
        }
        EXPECT_EQ(line.at(name).get<std::set<Place>>(), left) << name;
    }

    steps_.clear();
    for (Json const& tile : line.at("steps")) steps_[place_of(tile)] = tile.at("to");
    if (line.at("reason") == "new") due_at_.reset();
}

void Listener::hear_turn(Json const& line, GameRun const& run) {
    State const& state = run.state();
    EXPECT_EQ(line.at("tick"), state.tick);
    hear_other_seat(line, run);
    check_course(line, run);

    Place const here = place_of(line.at("player"));
    Json const& steps = steps_.at(here);
    for (std::string const exit : line.at("exits")) EXPECT_TRUE(steps.contains(exit)) << exit;
    char const cell = rows_[here.second].get<std::string>()[here.first];
    ++counts_[std::string{"turn on "} + cell];
    // A ghost may not reverse, and the way behind a whirlpool can be out of reach.
    if (!hunts(state) && cell != '@' && cell != '&') {
        EXPECT_EQ(line.at("exits").size(), steps.size());
    }
    turn_ = line;
}

/// Each turn is where the steps and the last answer said: no tile is skipped, or asked for twice.
void Listener::check_course(Json const& line, GameRun const& run) {
    if (!due_at_) return;
    ++counts_[hunts(run.state()) ? "step of a ghost" : "step"];
    EXPECT_EQ(place_of(line.at("player")), *due_at_) << "after " << turn_;
}

void Listener::hear_answer(std::string const& answer) {
    Place const here = place_of(turn_.at("player"));
    Json const& exits = turn_.at("exits");
    auto const is_exit = [&](Json const& way) { return std::ranges::count(exits, way) > 0; };
    std::string const way =
        is_exit(answer) ? answer : turn_["player"]["heading"].get<std::string>();
    due_at_ = is_exit(way) ? steps_.at(here).at(way).get<Place>() : here;
    // A ghost does not stand at a wall, but finds a way by itself.
    if (turn_.contains("steered") && (answer == "swap" || !is_exit(way))) due_at_.reset();
}

void Listener::hear_news(Json const& line, GameRun const& run) {
    State const& state = run.state();
    Life const& life = state.life;
    Maze const& maze = run.level().maze(state);
    ASSERT_EQ(line.at("ghosts").size(), life.ghosts().size());
    for (Ghost const& ghost : life.ghosts()) {
        Json const& told = line.at("ghosts")[ghost.slot];
        EXPECT_EQ(told.at("name"), run.level().character(ghost).id);
        EXPECT_EQ(told.at("mode"), name_of(ghost.mode));
        if (ghost.house_state == HouseState::roaming) expect_actor(told, ghost, maze);
    }

    for (Place const dot : line.at("eaten")) EXPECT_EQ(dots_.erase(dot), 1U);
    for (Place const other : line.at("taken")) EXPECT_EQ(other_pickups_.erase(other), 1U);
    check_pickups(state, maze);

    Json const gained{{"pearls", points_ - ghost_points_ - salvages_},
                      {"salvage", salvages_},
                      {"ghosts", ghost_points_}};
    EXPECT_EQ(line.at("gained"), gained);
    EXPECT_EQ(line.at("died"), deaths_);
    for (auto const& [source, points] : gained.items())
        counts_["gained " + source] += points != 0 ? 1 : 0;
    points_ = ghost_points_ = salvages_ = deaths_ = 0;

    for (auto const& [name, value] : {std::pair{"fright", life.fright},
                                      {"sonar", life.sonar},
                                      {"air", life.air},
                                      {"progress", state.goal_progress}}) {
        EXPECT_EQ(line.at(name), value) << name;
        counts_[name] += value != 0 ? 1 : 0;
    }
    Json const salvage{{"x", maze.bonus.first.x}, {"y", maze.bonus.first.y}, {"ticks", life.bonus}};
    EXPECT_EQ(line.at("salvage"), life.bonus > 0 ? salvage : Json{});
}

void Listener::check_pickups(State const& state, Maze const& maze) const {
    std::set<Place> dots;
    std::set<Place> others;
    for (Tile const tile : maze.walkable) {
        if (state.dots.contains(maze.number(tile)))
            (is_dot(maze.map.cells[tile]) ? dots : others).emplace(tile.x, tile.y);
    }
    EXPECT_EQ(dots_, dots);
    EXPECT_EQ(other_pickups_, others);
}

void Listener::hear_other_seat(Json const& line, GameRun const& run) {
    State const& state = run.state();
    ASSERT_EQ(line.contains("mate"), state.seating == Seating::crew);
    ASSERT_EQ(line.contains("diver"), hunts(state));
    if (state.seating == Seating::crew) {
        Player const& mate = state.life.submarine(1 - seat_);
        expect_actor(line.at("mate"), mate, run.level().maze());
        EXPECT_EQ(line.at("mate").at("disabled"), mate.disabled);
        counts_["disabled"] += mate.disabled != 0 ? 1 : 0;
    } else if (hunts(state)) {
        expect_actor(line.at("diver"), state.life.player, run.level().maze());
        EXPECT_EQ(line.at("steered").get<std::uint8_t>(), state.life.ghost_control.slot);
    }
}

} // namespace ghostreef
