#include "support/contact_watch.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/long_ghost.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ghostreef {
namespace {

int length_of(Position gap) {
    return std::abs(gap.x) + std::abs(gap.y);
}

/// On one line before and after, and on each other's other side.
bool have_crossed(Position before, Position after) {
    bool const is_in_line = (before.y == 0 && after.y == 0) || (before.x == 0 && after.x == 0);
    return is_in_line && (before.x + before.y > 0) != (after.x + after.y > 0) &&
           length_of(before) < tile_units && length_of(after) < tile_units;
}

bool is_exposed(Player const& submarine, Level const& level) {
    bool const is_hidden = level.gear().traits().hides_in_kelp &&
                           level.maze().map.cells[submarine.tile()] == Cell::tunnel;
    return submarine.disabled == 0 && submarine.shield == 0 && !is_hidden;
}

} // namespace

std::string ContactWatch::follow_body(Ghost const& ghost, Level const& level) {
    std::deque<Tile>& passed = passed_[ghost.slot];
    if (ghost.body.laid == 0) passed.clear();
    if (ghost.body.laid == 0 || ghost.house_state != HouseState::roaming) return {};
    if (!ghost.at_centre()) {
        Tile const last = tile_at(
            moved(ghost.position, opposite(ghost.heading), ghost.past_centre(), level.maze()));
        if (passed.empty() || passed.front() != last) passed.push_front(last);
    }
    BodyTiles const body{level, ghost};
    bool const agrees =
        body.size() <= std::ssize(passed) && std::equal(body.begin(), body.end(), passed.begin());
    return agrees ? "" : "a body is not where its head has been";
}

std::string ContactWatch::check(State const& state, Level const& level, Events const& events) {
    std::optional<State> const before = std::exchange(before_, state);
    Maze const& maze = level.maze();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (std::string const fault = follow_body(ghost, level); !fault.empty())
            return fmt::format("tick {}: {}", state.tick, fault);
        if (!before || state.phase != Phase::play || !ghost.is_deadly() || events.rescued) continue;
        Ghost const& was = before->life.ghost_slots[ghost.slot];
        for (int seat = 0; seat < submarine_count(state); ++seat) {
            Player const& submarine = state.life.submarine(seat);
            if (!is_exposed(submarine, level)) continue;
            Position const gap = gap_between(submarine.position, ghost.position, maze);
            Position const old_gap =
                gap_between(before->life.submarine(seat).position, was.position, maze);
            std::deque<Tile> const& passed = passed_[ghost.slot];
            bool const is_on_body =
                std::count(passed.begin(), passed.begin() + BodyTiles{level, ghost}.size(),
                           submarine.tile()) > 0;
            bool const has_passed = was.is_deadly() && have_crossed(old_gap, gap) &&
                                    is_exposed(before->life.submarine(seat), level) &&
                                    before->phase == Phase::play;
            if (length_of(gap) < half_tile || is_on_body || has_passed)
                return fmt::format("tick {}: {} was missed", state.tick, level.character(ghost).id);
        }
    }
    return {};
}

} // namespace ghostreef
