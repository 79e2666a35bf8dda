#include "pacman/pilot/pilot.hpp"

namespace pacman {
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
        Pacman const& pacman = state.life.pacman;
        Maze const& maze = level.maze();
        DirectionSet const exits = maze.onward_exits(tile_of_choice(pacman, maze), pacman.heading);
        Direction const exit = exits[random_.below(exits.size())];
        if (exit != opposite(pacman.heading)) return {.held = {exit}};
        return pacman.at_centre() ? Input{.presses = {exit}} : Input{};
    }

private:
    Random random_;
};

} // namespace

std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed) {
    if (name == PilotName::random) return std::make_unique<RandomPilot>(seed);
    return std::make_unique<NoPilot>();
}

} // namespace pacman
