#pragma once

#include "input/bot_seats.hpp"
#include "input/human_input.hpp"
#include "input/seat_assignments.hpp"
#include "screen.hpp"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace ghostreef {

/// The seat that has the submarine in the next tick of a Hunt.
int coming_diver(State const& state);

/// Who fills each seat of the game in play, and what they do. One person has every device, and two
/// have one each.
class Seats {
public:
    using Inputs = std::array<Input, most_seats>;

    Seats(SeatAssignments const& assignments, Controls const& controls)
        : assignments_(assignments), controls_(controls),
          humans_{HumanInput{controls}, HumanInput{controls}} {}

    /// For a game that has just been started, continued or replaced.
    void begin(PlayGame const& request);

    /// Gives the pilot every seat that no bot has, or gives them back.
    void hand_over(bool piloted) { piloted_ = piloted; }

    /// Whether it is for the join screen to say who sits where.
    [[nodiscard]] bool are_chosen() const {
        return seating_ != Seating::alone && !piloted_ && bots_.is_empty();
    }

    /// Not before two have joined, nor once the pad of either is pulled out.
    [[nodiscard]] bool are_taken() const;

    [[nodiscard]] bool is_person(int seat) const { return filler_of(seat) == Filler::person; }
    [[nodiscard]] bool has_person() const { return people() > 0; }
    [[nodiscard]] bool has_program() const { return people() < seat_count(seating_); }

    /// The one whose mind can be shown, if any flies.
    [[nodiscard]] Pilot const* pilot() const;

    [[nodiscard]] BotSeats& bots() { return bots_; }

    void handle(WindowEvent const& event);
    void forget_presses();
    void forget_swaps();

    /// Since the last tick that was played.
    [[nodiscard]] Input const& pressed(int seat) const { return humans_[seat].pressed(); }

    /// For the tick that follows, once the bots are ready.
    Inputs take_inputs(GameRun const& run);

    /// Brings their plans up to a state that no tick has led to.
    void let_pilots_look(GameRun const& run);

    /// What each person steers with.
    [[nodiscard]] std::vector<Hint> hints(State const& state) const;
    [[nodiscard]] Hint steering_hint(int seat) const;

private:
    enum class Filler : std::uint8_t { nobody, person, pilot, bot };

    [[nodiscard]] Filler filler_of(int seat) const;
    [[nodiscard]] int people() const;

    /// None for a person who has them all.
    [[nodiscard]] std::optional<Device> device_of(int seat) const;

    SeatAssignments const& assignments_;
    Controls const& controls_;
    Seating seating_ = Seating::alone;
    bool piloted_ = false;
    std::array<HumanInput, most_seats> humans_;
    std::array<std::unique_ptr<Pilot>, most_seats> pilots_;
    BotSeats bots_;
};

} // namespace ghostreef
