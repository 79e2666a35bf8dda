#include "ghostreef/session/dive.hpp"

namespace ghostreef {

std::int64_t dive_ticks(State const& state) {
    // The tick that clears the level is the first of its pause.
    return state.phase == Phase::cleared ? state.tick - state.phase_age + 1 : state.tick;
}

std::optional<Win> win_in(State const& state) {
    if (state.phase != Phase::cleared) return std::nullopt;
    // The count of lives would not do: an extra one can make up for one that was lost.
    return Win{dive_ticks(state), !state.life.after_death};
}

Stars stars_for(std::optional<Win> win, DiveTerms const& terms) {
    if (!win) return {};
    bool const within_par =
        !terms.par_seconds || win->ticks <= std::int64_t{*terms.par_seconds} * ticks_per_second;
    return {true, win->unharmed, within_par};
}

} // namespace ghostreef
