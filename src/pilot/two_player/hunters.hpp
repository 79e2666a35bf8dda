#pragma once

#include "ghostreef/pilot/pilot.hpp"

#include <cstdint>
#include <optional>

namespace ghostreef {

// Pilots for the seat that steers a ghost. They are asked only while it has one.

/// Takes a random exit at each junction.
class RandomHunter final : public Pilot {
public:
    explicit RandomHunter(std::uint64_t seed) : random_{Random{~seed}.next()} {}

    Input next_input(State const& state, Level const& level) override;

private:
    Random random_;
};

/// Takes the shortest way to the diver, or under a flare another.
class PursuingHunter final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override;
};

/// Cuts the diver off, with whichever ghost is best placed for it.
class CuttingHunter final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override;

private:
    bool presses_swap(State const& state, Level const& level);

    std::optional<std::uint8_t> wanted_; ///< The slot of the ghost that it is swapping to.
};

} // namespace ghostreef
