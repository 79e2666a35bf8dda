#include "ghostreef/session/bot_input.hpp"

#include "ghostreef/game/steering.hpp"

#include <limits>
#include <utility>

namespace ghostreef {
namespace {

Ticks ticks_for_a_tile(Level const& level) {
    return tile_units / level.difficulty().player_speed;
}

/// Where the next tick takes the submarine, if no key is pressed.
Actor next_place(State state, Level const& level, int seat) {
    step(state, level, {});
    return state.submarine_for(seat);
}

/// Whether that is onto the centre ahead, or past it.
bool arrives(State const& state, Level const& level, int seat) {
    Player const& player = state.submarine_for(seat);
    Units const ahead = distance_to_choice(player);
    if (ahead > max_player_move) return false;
    if (std::optional<Units> const move = foreseen_move(state, level, player))
        return ahead <= *move;
    Units const longest =
        (level.maze().has_currents ? on_current(max_speed) : max_speed) + player.gain;
    if (ahead > longest && !player.early_press) return false;
    Actor const after = next_place(state, level, seat);
    return after.at_centre() || distance_to_choice(after) > ahead;
}

} // namespace

Choice ghost_choice(State const& state, Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze(state);
    Tile const tile = tile_of_choice(ghost, maze);
    Choice choice{tile, ghost.heading, {}, ghost.slot};
    // A flare turns it round whatever it is told.
    if (!ghost.must_reverse) {
        choice.exits = allowed_exits(maze, aim_of(state, level, ghost), tile, ghost.heading);
    } else if (Direction const back = opposite(ghost.heading); maze.exits(tile).contains(back)) {
        choice.exits.insert(back);
    }
    return choice;
}

bool BotInput::has_choice(State const& state, Level const& level) {
    if (!plays_next_tick(state, level)) {
        if (state.phase != Phase::ghost_eaten) is_settled_ = false;
        return false;
    }
    return state.is_hunter(seat_) ? has_hunter_choice(state, level)
                                  : has_diver_choice(state, level);
}

bool BotInput::has_diver_choice(State const& state, Level const& level) {
    Player const& player = state.submarine_for(seat_);
    Maze const& maze = level.lanes(state);
    if (is_settled_ && player.disabled == 0) {
        bool const waits = player.at_centre() && age_ < ticks_for_a_tile(level);
        if (waits || (choice_.is_beyond_whirlpool && age_ == 1)) return false;
    }
    is_settled_ = false;
    if (player.disabled > 0 || player.stall > 0) return false;

    if (!player.at_centre() && !arrives(state, level, seat_)) return false;
    choice_.tile = tile_of_choice(player, maze);
    choice_.heading = player.heading;
    choice_.exits = maze.exits(choice_.tile);
    choice_.ghost.reset();
    choice_.is_beyond_whirlpool =
        !maze.whirlpools.empty() && choice_.tile != tile_ahead(player, maze);
    // The way behind a whirlpool's twin can be taken only as a late turn.
    if (choice_.is_beyond_whirlpool &&
        next_place(state, level, seat_).past_centre() > level.rules().player.late_turn)
        choice_.exits = choice_.exits.avoiding(opposite(player.heading));
    return true;
}

bool BotInput::has_hunter_choice(State const& state, Level const& level) {
    std::optional<int> const slot = state.life.ghost_control.slot;
    if (!slot || !may_reach_centre(state.life.ghost_slots[*slot])) {
        is_settled_ = false;
        return false;
    }
    if (is_settled_ && choice_.ghost == slot) return false;
    choice_ = ghost_choice(state, level, state.life.ghost_slots[*slot]);
    return true;
}

void BotInput::obey(BotAnswer order) {
    if (order.way && !choice_.exits.contains(*order.way)) order.way.reset();
    is_settled_ = true;
    order_ = order;
    age_ = 0;
}

Ticks BotInput::idle_ticks(State const& state, Level const& level) const {
    bool const may_wait = is_settled_ && state.phase == Phase::play &&
                          !choice_.exits.contains(order_.way.value_or(choice_.heading));
    return may_wait ? std::max(ticks_for_a_tile(level) - age_, 0)
                    : std::numeric_limits<Ticks>::max();
}

void BotInput::note_idle_ticks(State const& state, Ticks ticks) {
    if (state.phase == Phase::play) age_ += ticks;
}

Input BotInput::keys(State const& state, Level const& level) {
    if (!is_settled_ || !plays_next_tick(state, level)) return {};
    Ticks const age = age_++;
    if (std::exchange(order_.swap, false)) {
        is_settled_ = false;
        return {.swap = true};
    }
    bool const lamp = std::exchange(order_.lamp, false);
    if (!order_.way || order_.way == choice_.heading) return {.lamp = lamp};
    if (order_.way != opposite(choice_.heading)) return {.held = {*order_.way}, .lamp = lamp};
    // Only a press turns back, and it does so at once: a whirlpool must be passed first.
    Ticks const delay = choice_.is_beyond_whirlpool ? 1 : 0;
    return {.presses = age == delay ? DirectionList{*order_.way} : DirectionList{}, .lamp = lamp};
}

} // namespace ghostreef
