#include "search/weights.hpp"

#include "ghostreef/game/goal.hpp"
#include "risk/risk.hpp"
#include "search/evaluator.hpp"
#include "search/moves.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

// A level gets more dangerous the longer it lasts, so a dot is worth the time that it saves, and
// the last few save the most.
constexpr int least_urgency = 25;
constexpr int endgame_urgency = 300;
constexpr int clearing_in_dots = 100;

/// Each such stretch without progress adds the urgency once more, so the pilot dares rather than
/// circles.
constexpr Ticks patience = 900;
constexpr int most_impatience = 20;

/// A shaft is one voter, and must outweigh the wish to keep clear of ghosts.
constexpr int leaving_in_urgencies = 8;

/// A dot that is not needed is only something to do.
constexpr int idle_urgency = 4;

/// Far more than a power dot, which is therefore kept until ghosts are near.
constexpr int quarry_in_dots = 1000;

/// Against the clock or the air there is no time to come back for one.
constexpr int kept_power_dot_in_dots = 300;

/// A half of a Hunt is too short to play for survival: its points decide.
constexpr int greed_against_the_clock = 8;

/// How many times as urgent the dots are for want of air.
int air_urgency(State const& state, Level const& level) {
    constexpr int beats_a_dot = 6; // About three times what it takes.
    constexpr int most = 8;
    if (state.life.air == 0) return 1;
    return std::min(1 + state.dots_left * beats_a_dot * beat_length(level) / state.life.air, most);
}

} // namespace

Weights weights_in(State const& state, Level const& level, Ticks stalled_ticks) {
    int const impatience = std::min(1 + stalled_ticks / patience, most_impatience);
    bool const is_last_breath =
        state.life.air > 0 && state.life.air <= horizon * beat_length(level);
    int const clearing = is_last_breath ? life_in_dots : clearing_in_dots;
    switch (level.maze().map.goal.kind) {
    case Goal::Kind::survive: return {.urgency = idle_urgency, .dot = idle_urgency};
    case Goal::Kind::ghosts:
        return {.urgency = least_urgency * impatience,
                .dot = idle_urgency,
                .quarry = quarry_in_dots * impatience,
                .clearing = clearing};
    case Goal::Kind::exit: {
        int const urgency = least_urgency * std::max(impatience, air_urgency(state, level));
        if (!shafts_are_open(state, level.maze()))
            return {.urgency = urgency, .dot = urgency, .clearing = clearing};
        // A pearl is then no reason to stay, and to leave must beat hovering at the shaft's mouth.
        int const leaving = leaving_in_urgencies * urgency;
        return {
            .urgency = leaving, .dot = idle_urgency, .clearing = std::max(clearing, 2 * leaving)};
    }
    case Goal::Kind::dots: break;
    }
    int const urgency = (least_urgency + endgame_urgency / (state.dots_left + 2)) *
                        std::max(impatience, air_urgency(state, level));
    Weights weights{.urgency = urgency, .dot = urgency, .clearing = clearing};
    if (state.has_hunter()) {
        weights.greed = greed_against_the_clock;
    } else if (state.life.air == 0) {
        weights.kept_power_dot = kept_power_dot_in_dots;
    }
    return weights;
}

} // namespace ghostreef
