#include "tally.hpp"

#include "ghostreef/pilot/distance_cache.hpp"
#include "ghostreef/session/game_run.hpp"

namespace ghostreef {
namespace {

constexpr Ticks time_allowed = 300 * ticks_per_second;
constexpr int contested_tiles = 4;

void count_pearls(Tally& tally, State const& before, GameRun const& run, DistanceCache& chart) {
    State const& after = run.state();
    if (after.dots_left >= before.dots_left) return;
    tally.pearls += before.dots_left - after.dots_left;

    Maze const& maze = run.level().maze();
    int const own = maze.number(after.life.mate.tile());
    int const partners = maze.number(after.life.player.tile());
    // On one tile, the first seat eats first.
    if (own == partners || !before.dots.contains(own) || after.dots.contains(own)) return;
    ++tally.own_pearls;
    int const steps = chart.distances(after, run.level()).player_steps_from(partners)[own];
    if (after.life.player.disabled == 0 && steps <= contested_tiles) ++tally.contested_pearls;
}

} // namespace

void Tally::play(GameSetup const& setup, Pilot& partner, Pilot& mate) {
    GameRun run{setup};
    State const& state = run.state();
    DistanceCache chart;
    while (state.phase != Phase::cleared && state.lives > 0 && state.tick < time_allowed) {
        State const before = state;
        Input const keys = mate.next_input(state, run.level());
        if (setup.seating() == Seating::alone) {
            lives_lost += run.advance(keys).death ? 1 : 0;
            continue;
        }
        Events const events = run.advance(partner.next_input(state, run.level()), keys);
        if (events.death) ++lives_lost;
        if (before.life.player.disabled > 0) {
            if (events.rescued) ++rescues;
            if (events.death) ++failed_rescues;
        }
        count_pearls(*this, before, run, chart);
    }
    ++games;
    if (state.phase == Phase::cleared)
        seconds_to_clear.push_back(static_cast<double>(state.tick) / ticks_per_second);
}

} // namespace ghostreef
