#include "ghostreef/game/crew.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/gear_at_work.hpp"

namespace ghostreef {

void GameView::follow_gear(Level const& level, Events const& events) {
    Maze const& maze = level.maze();
    std::span const fittings = level.gear().fittings();
    FittingSet const at_work =
        traits_at_work(before_, now_, level) | events.acted[0] | events.acted[1];
    for (std::size_t slot = 0; slot < fittings.size(); ++slot) {
        count_down(pulses_[slot]);
        if (at_work[slot]) pulses_[slot] = pulse_time;
        std::optional<Action> const& action = fittings[slot]->action;
        for (int index = 0; index < submarine_count(now_); ++index) {
            if (action && events.acted[index][slot]) follow_action(level, *action, index);
        }
    }
    for (int index = 0; index < submarine_count(now_); ++index) {
        Player const& was = before_.life.submarine(index);
        if (was.dash > 0 && was.position != now_.life.submarine(index).position)
            streaks_.add({.sheet = &sheets::streak,
                          .position = was.position,
                          .pose = pointing(was.heading)});
    }
    if (level.gear().traits().magnet_tiles == 0) return;
    for (Tile const pearl : pearls_drawn_in(before_, now_, maze)) {
        // It makes for where the submarine will be.
        Position const from = centre_of(pearl);
        Player const& submarine = nearest_submarine(now_, maze, from);
        Position const gap = gap_between(from, submarine.position, maze);
        Tile const lead =
            offset(submarine.heading, level.player_speed(now_.life) * Moments::drawing_in_time / 2);
        moments_.add_drawn_pearl(from, {from.x + gap.x + lead.x, from.y + gap.y + lead.y});
    }
}

void GameView::follow_action(Level const& level, Action const& action, int index) {
    Player const& submarine = now_.life.submarine(index);
    Player& was = before_.life.submarine(index);
    switch (action.does) {
    case FittingEffect::stun:
        moments_.add_flash(now_, level.maze(),
                           (action.when == Trigger::press ? was : submarine).position,
                           action.tiles);
        break;
    case FittingEffect::ink: moments_.add_ring(was.position, 4, {180, 140, 255}); break;
    case FittingEffect::decoy: moments_.add_ring(was.position, 3, ink::brass); break;
    case FittingEffect::dash: moments_.add_near_miss(submarine); break;
    case FittingEffect::flare: follow_flare(level, submarine.tile()); break;
    case FittingEffect::drill:
        follow_drill(was.tile(), submarine.tile());
        was.position = submarine.position;
        break;
    case FittingEffect::hold:
        ping_ = submarine.position;
        ping_age_ = 0;
        break;
    case FittingEffect::charge: bursts_.add({&sheets::cheer, submarine.position}); break;
    }
}

void GameView::follow_drill(Tile from, Tile to) {
    Tile const gap = to - from;
    Direction const across = gap.x < 0 ? Direction::left : Direction::right;
    Direction const upright = gap.y < 0 ? Direction::up : Direction::down;
    Direction const way = std::abs(gap.x) > std::abs(gap.y) ? across : upright;
    int const tiles = std::max(std::abs(gap.x), std::abs(gap.y));
    for (int wall = 1; wall < tiles; ++wall) moments_.add_rubble(from + offset(way, wall), way);
    // A streak through the rock leads the eye to where it has come out.
    constexpr int streaks_a_tile = 4;
    for (int streak = 0; streak < streaks_a_tile * tiles; ++streak) {
        Tile const along = offset(way, streak * tile_units / streaks_a_tile);
        streaks_.add({.sheet = &sheets::streak,
                      .position = {centre_of(from).x + along.x, centre_of(from).y + along.y},
                      .pose = pointing(way)});
    }
    moments_.add_ring(centre_of(to), 2, ink::copper);
}

} // namespace ghostreef
