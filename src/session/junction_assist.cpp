#include "ghostreef/session/junction_assist.hpp"

namespace ghostreef {
namespace {

/// Held too, for rules under which an early press finds no opening.
Input taking(Direction way) {
    return {.held = {way}, .presses = {way}};
}

/// What the seat steers, after a tick with this input. A hunter must have a ghost.
Actor figure_after(GameRun const& run, int seat, Input const& input) {
    State next = run.state();
    std::size_t const slot = next.life.ghost_control.slot.value_or(0);
    step(next, run.level(), seat == 0 ? input : Input{}, seat == 1 ? input : Input{});
    if (next.is_hunter(seat)) return next.life.ghost_slots[slot];
    return next.submarine_for(seat);
}

DirectionSet ways_open_to(GameRun const& run, int seat, Position from) {
    DirectionSet ways;
    for (Direction const way : all_directions) {
        Actor const after = figure_after(run, seat, taking(way));
        if (after.heading == way && after.position != from) ways.insert(way);
    }
    return ways;
}

std::optional<Junction> junction_of_hunter(GameRun const& run, int seat) {
    Life const& life = run.state().life;
    if (!life.ghost_control.slot || life.ghost_control.turn) return std::nullopt;
    Ghost const& ghost = life.ghost_slots[*life.ghost_control.slot];
    Maze const& maze = run.level().maze();
    Tile const tile = tile_of_choice(ghost, maze);
    if (tile_of_choice(figure_after(run, seat, {}), maze) == tile) return std::nullopt;
    // A ghost rounds a corner by itself.
    DirectionSet const ways = ways_open_to(run, seat, ghost.position);
    return ways.size() > 1 ? std::optional{Junction{tile, ways}} : std::nullopt;
}

/// Whether it has come out of a whirlpool since `before`, and can still take any way from there.
bool has_just_emerged(Position before, Actor actor, Level const& level) {
    return whirlpool_between(before, actor.position, level.maze()).has_value() &&
           actor.past_centre() <= level.handling().late_turn;
}

std::optional<Junction> junction_of_diver(GameRun const& run, int seat, bool has_emerged) {
    Player const& submarine = run.state().submarine_for(seat);
    if (submarine.stall > 0 || submarine.disabled > 0) return std::nullopt;
    Maze const& maze = run.level().lanes(run.state());
    Actor const left_alone = figure_after(run, seat, {});
    bool const is_there = has_emerged || submarine.at_centre();
    bool const has_chosen = submarine.turn.has_value() || (is_there && submarine.just_turned);
    if (has_chosen && left_alone.position != submarine.position) return std::nullopt;

    bool const sets_out = has_emerged || run.state().phase == Phase::ready;
    Tile const tile = has_emerged ? submarine.tile() : tile_of_choice(submarine, maze);
    // Of a whirlpool it asks on the far side, where the player can see the ways.
    if (!is_there && !sets_out &&
        (tile_of_choice(left_alone, maze) == tile ||
         has_just_emerged(submarine.position, left_alone, run.level())))
        return std::nullopt;

    DirectionSet const ways = ways_open_to(run, seat, submarine.position);
    DirectionSet const onwards = ways.avoiding(opposite(submarine.heading));
    bool const is_corridor = onwards.size() == 1 && onwards.contains(submarine.heading);
    if (ways.empty() || (is_corridor && !sets_out)) return std::nullopt;
    return Junction{tile, ways};
}

/// The last press that takes a way. One from a pause of the game counts too.
std::optional<Direction> way_chosen(State const& state, int seat, Junction junction,
                                    Input const& input) {
    std::optional<Direction> way = state.is_hunter(seat) ? state.life.ghost_control.early_press
                                                         : state.submarine_for(seat).early_press;
    if (way && !junction.ways.contains(*way)) way.reset();
    for (Direction const press : input.presses) {
        if (junction.ways.contains(press)) way = press;
    }
    return way;
}

} // namespace

std::optional<Junction> JunctionAssist::awaits(GameRun const& run, int seat,
                                               Input const& pressed) const {
    if (pressed.swap && run.state().is_hunter(seat)) return std::nullopt;
    std::optional<Junction> const junction = junction_of(run, seat);
    return junction && !way_chosen(run.state(), seat, *junction, pressed) ? junction : std::nullopt;
}

Input JunctionAssist::steer(GameRun const& run, int seat, Input input) {
    input.held = {};
    if (std::optional<Junction> const junction = junction_of(run, seat)) {
        if (std::optional<Direction> const way = way_chosen(run.state(), seat, *junction, input))
            input.held = input.presses = {*way};
    }
    last_seen_[seat] = {run.state().tick, run.state().submarine_for(seat).position};
    return input;
}

std::optional<Junction> JunctionAssist::junction_of(GameRun const& run, int seat) const {
    State const& state = run.state();
    if (!plays_next_tick(state, run.level())) return std::nullopt;
    if (state.is_hunter(seat)) return junction_of_hunter(run, seat);
    Sighting const& last = last_seen_[seat];
    return junction_of_diver(
        run, seat,
        last.tick == state.tick - 1 &&
            has_just_emerged(last.position, state.submarine_for(seat), run.level()));
}

} // namespace ghostreef
