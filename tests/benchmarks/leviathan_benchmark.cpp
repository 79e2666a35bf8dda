#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <numeric>

namespace ghostreef {
namespace {

/// The `search` pilot's game, from the first tick to the last.
std::vector<Input> inputs_for(GameSetup const& setup) {
    constexpr std::size_t most_ticks = std::size_t{240} * ticks_per_second;
    GameRun run{setup};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, 1);
    std::vector<Input> inputs;
    while (!run.is_over() && inputs.size() < most_ticks)
        run.advance(inputs.emplace_back(pilot->next_input(run.state(), run.level())));
    return inputs;
}

void draw_game(Canvas& canvas, GameView const& view, GameRun const& run) {
    constexpr float blend = 0.5F;
    Stage const stage{canvas};
    Level const& level = run.level();
    Camera const camera = view.camera(stage, level.maze(), blend);
    canvas.shift = view.jolt(canvas, camera);
    view.draw_maze(canvas, camera, level, blend);
    view.draw_actors(canvas, camera, level, blend);
    canvas.shift = {};
    canvas.clip(std::nullopt);
    view.draw_words(stage, camera);
    view.draw_signs(stage, camera, level, blend);
    draw_hud(stage, run.state(), level.maze(), {}, "", {}, view.hud_details(level));
    view.draw_banner(stage, level);
}

/// Every frame of a fight in the lair, on the software renderer at 960 x 540. Each fight has a new
/// canvas, so it pays for every sheet and pose. A frame counts as the least that it took in any
/// fight, which leaves out what other programs cost it.
void fight_the_leviathan(benchmark::State& timer) {
    RuleSet const rules = descent_rules();
    std::optional<DescentRules> const& descent = rules.values->descent;
    if (!descent) std::abort();
    GameSetup const setup{descent_mode(""), rules, descent->lair_level()};
    std::vector<Input> const inputs = inputs_for(setup);
    std::vector<double> frames(inputs.size(), 1e9);
    while (timer.KeepRunning()) {
        OffscreenCanvas screen{stage_size, checkout().assets()};
        GameRun run{setup};
        GameView view{run.state()};
        std::function const paint = [&](Canvas& canvas) {
            canvas.display_options.high_contrast = timer.range(0) == 1;
            draw_game(canvas, view, run);
        };
        screen.draw(paint); // The scenery is painted as the level opens.
        for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
            std::clock_t const start = std::clock();
            Events const events = run.advance(inputs[tick]);
            view.follow(run.state(), run.level(), events);
            screen.draw(paint);
            frames[tick] = std::min(
                frames[tick], 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        timer.counters["won"] = run.is_won() ? 1 : 0;
    }
    auto const count = static_cast<double>(frames.size());
    timer.counters["frames"] = count;
    timer.counters["mean_ms"] = std::reduce(frames.begin(), frames.end()) / count;
    timer.counters["slowest_ms"] = std::ranges::max(frames);
}

BENCHMARK(fight_the_leviathan)
    ->ArgName("high_contrast")
    ->DenseRange(0, 1)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace ghostreef
