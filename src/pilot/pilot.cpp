#include "ghostreef/pilot/pilot.hpp"

#include "ghostreef/pilot/search/search_pilot.hpp"
#include "two_player/hunters.hpp"
#include "two_player/seated_pilot.hpp"
#include "voting/votes_pilot.hpp"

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

} // namespace

std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed, int seat) {
    using std::make_unique;
    std::uint64_t const own_seed = seed + seat;
    auto const seated = [seat](std::unique_ptr<Pilot> diver, std::unique_ptr<Pilot> hunter) {
        return make_unique<SeatedPilot>(std::move(diver), std::move(hunter), seat);
    };
    switch (name) {
    case PilotName::random:
        return seated(make_unique<RandomPilot>(own_seed), make_unique<RandomHunter>(own_seed));
    case PilotName::votes: return seated(make_unique<VotesPilot>(), make_unique<PursuingHunter>());
    case PilotName::search:
        return seated(make_unique<SearchPilot>(own_seed), make_unique<CuttingHunter>());
    case PilotName::none: break;
    }
    return make_unique<NoPilot>();
}

} // namespace ghostreef
