#include "ghostreef/pilot/pilot.hpp"

#include "ghostreef/pilot/search_pilot.hpp"
#include "votes_pilot.hpp"

namespace ghostreef {
namespace {

class NoPilot final : public Pilot {
public:
    Input next_input(State const& /*state*/, Level const& /*level*/) override { return {}; }
};

/// Holds a random exit of the next centre. Only the throw of the tick that gets there counts.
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

/// Shows a pilot the game with its own submarine as `life.player`.
class SeatedPilot final : public Pilot {
public:
    SeatedPilot(std::unique_ptr<Pilot> pilot, int seat) : pilot_(std::move(pilot)), seat_(seat) {}

    Input next_input(State const& state, Level const& level) override {
        if (state.diver == seat_) return pilot_->next_input(state, level);
        if (state.seating != Seating::crew) return {};
        State seen = state;
        std::swap(seen.life.player, seen.life.mate);
        return pilot_->next_input(seen, level);
    }

    [[nodiscard]] PilotThoughts thoughts() const override { return pilot_->thoughts(); }

private:
    std::unique_ptr<Pilot> pilot_;
    int seat_;
};

std::unique_ptr<Pilot> make_lone_pilot(PilotName name, std::uint64_t seed) {
    switch (name) {
    case PilotName::random: return std::make_unique<RandomPilot>(seed);
    case PilotName::votes: return std::make_unique<VotesPilot>();
    case PilotName::search: return std::make_unique<SearchPilot>(seed);
    case PilotName::none: break;
    }
    return std::make_unique<NoPilot>();
}

} // namespace

std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed, int seat) {
    return std::make_unique<SeatedPilot>(make_lone_pilot(name, seed + seat), seat);
}

} // namespace ghostreef
