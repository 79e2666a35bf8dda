#pragma once

#include "ghostreef/bot/programs.hpp"
#include "input/human_input.hpp"
#include "input/seat_assignments.hpp"
#include "screen.hpp"

#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace ghostreef {

/// Who fills each seat of the game in play, and what they do. One person has every device, and two
/// have one each.
class Seats {
public:
    Seats(PlayGame const& request, SeatAssignments const& assignments, Controls const& controls);

    /// For a game that has just been started, continued or replaced.
    void begin(Session& session) {
        programs_.join(session);
        waited_for_bots_ = 0;
    }

    /// Before each tick, since people and the pilot can trade seats. `assist` may be null.
    /// Returns whether all have their input ready.
    bool fill(Session& session, JunctionAssist* assist);
    [[nodiscard]] bool has_slow_bot() const { return waited_for_bots_ > ticks_per_second / 2; }

    /// Gives the pilot every seat that no bot has, or gives them back.
    void hand_over(bool piloted, GameRun const& run) {
        if (std::exchange(piloted_, piloted) != piloted) let_pilots_look(run);
    }

    /// Whether it is for the join screen to say who sits where.
    [[nodiscard]] bool are_chosen() const {
        return count_ > 1 && !piloted_ && !programs_.is_bot(0) && !programs_.is_bot(1);
    }

    /// Not before two have joined, nor once the pad of either is pulled out.
    [[nodiscard]] bool are_taken() const;

    [[nodiscard]] bool is_person(int seat) const { return filler_of(seat) == Filler::person; }
    [[nodiscard]] bool has_person() const { return people() > 0; }
    [[nodiscard]] bool has_program() const { return people() < count_; }

    /// The one whose mind can be shown, if any flies.
    [[nodiscard]] Pilot const* pilot() const;

    /// Ends the bots of past games, once they have exited or had their time.
    void see_off_bots() { programs_.see_off_bots({}); }

    void handle(WindowEvent const& event);
    void forget_presses();
    void forget_buttons();

    /// Since the last tick that was played.
    [[nodiscard]] Input const& pressed(int seat) const { return humans_[seat].pressed(); }

    /// Brings their plans up to a state that no tick has led to.
    void let_pilots_look(GameRun const& run);

    /// What each person steers with.
    [[nodiscard]] std::vector<Hint> hints(State const& state) const;
    [[nodiscard]] std::vector<Hint> lamp_hints(GameRun const& run) const;
    /// What the people who dive press for their tool. Empty if there are none.
    [[nodiscard]] std::string lamp_keys(State const& state) const;
    [[nodiscard]] Hint steering_hint(int seat) const;

private:
    enum class Filler : std::uint8_t { nobody, person, pilot, bot };

    [[nodiscard]] Filler filler_of(int seat) const;
    [[nodiscard]] int people() const;

    /// None for a person who has them all.
    [[nodiscard]] std::optional<Device> device_of(int seat) const;

    SeatAssignments const& assignments_;
    Controls const& controls_;
    int count_;
    bool piloted_;
    std::array<HumanInput, most_seats> humans_;
    Programs programs_;
    Ticks waited_for_bots_ = 0;
};

} // namespace ghostreef
