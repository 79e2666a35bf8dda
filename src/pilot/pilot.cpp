#include "ghostreef/pilot/pilot.hpp"

#include "ghostreef/pilot/search/search_pilot.hpp"
#include "ghostreef/pilot/voting/voters.hpp"
#include "search/human_like_pilot.hpp"
#include "search/moves.hpp"
#include "two_player/hunters.hpp"
#include "two_player/seated_pilot.hpp"

namespace ghostreef {
namespace {

class NoPilot final : public Pilot {
public:
    Input next_input(State const& /*state*/, Level const& /*level*/) override { return {}; }
};

/// Holds a random exit of the next centre. Only the draw in the tick that gets there counts.
class RandomPilot final : public Pilot {
public:
    explicit RandomPilot(std::uint64_t seed) : random_{Random{~seed}.next()} {}

    Input next_input(State const& state, Level const& level) override {
        Player const& player = state.life.player;
        Maze const& maze = level.maze(state);
        DirectionSet const exits = maze.onward_exits(tile_of_choice(player, maze), player.heading);
        Direction const exit = exits[random_.below(exits.size())];
        if (exit != opposite(player.heading)) return {.held = {exit}};
        return player.at_centre() ? Input{.presses = {exit}} : Input{};
    }

private:
    Random random_;
};

/// Does what the voters want, tick by tick, and looks no further.
class VotesPilot final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override {
        Maze const& maze = level.maze(state);
        Player const& player = state.life.player;
        Tile const tile = tile_to_steer_from(player, level);
        Direction const winner = elect(state, level, cache_);
        thoughts_ = {tile, pull_at(state, level, cache_, tile), {tile}};
        if (maze.exits(tile).contains(winner))
            thoughts_.line.push_back(maze.neighbour(tile, winner));
        if (!plays_next_tick(state, level)) return {};
        // Holding comes first: a press to the side could take the opening just passed.
        bool const needs_press = player.turn || winner == opposite(player.heading);
        return needs_press ? keys_for(player, maze, winner) : Input{.held = {winner}};
    }

    [[nodiscard]] PilotThoughts thoughts() const override { return thoughts_; }

private:
    DistanceCache cache_;
    PilotThoughts thoughts_;
};

std::unique_ptr<Pilot> make_diver(PilotName name, std::uint64_t seed) {
    if (name == PilotName::random) return std::make_unique<RandomPilot>(seed);
    if (name == PilotName::votes) return std::make_unique<VotesPilot>();
    if (name == PilotName::casual) return std::make_unique<HumanLikePilot>(casual_handicap, seed);
    if (name == PilotName::keen) return std::make_unique<HumanLikePilot>(keen_handicap, seed);
    return std::make_unique<SearchPilot>(seed);
}

} // namespace

std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed, int seat) {
    if (name == PilotName::none) return std::make_unique<NoPilot>();
    std::uint64_t const own_seed = seed + seat;
    return std::make_unique<SeatedPilot>(make_diver(name, own_seed), make_hunter(name, own_seed),
                                         seat);
}

} // namespace ghostreef
