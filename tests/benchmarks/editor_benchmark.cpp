#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/screens/app.hpp"
#include "ghostreef/view/editor/editor_view.hpp"
#include "largest_mazes.hpp"
#include "sdl_support/fake_devices.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace ghostreef {
namespace {

void send_click(Point at, int button) {
    for (SDL_EventType const type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{type};
        event.button.button = static_cast<Uint8>(button);
        event.button.x = at.x;
        event.button.y = at.y;
        SDL_PushEvent(&event);
    }
}

/// The whole program's frame, in a window in memory, from a click to the last pixel. Each turns a
/// tile in view from floor to wall, or back, which is the costliest change to paint.
void paint_tile(benchmark::State& timer, Maze (*make_maze)()) {
    DummyDrivers const drivers;
    TemporaryFolder home;
    Maze const maze = make_maze();
    Path const file = home.write("largest.txt", write_map(maze.map));
    App app{{checkout().shipped, home.path()}, {EditMap{file}}};
    auto const scale = static_cast<int>(timer.range(0)) / stage_size.height;
    SDL_SetWindowSize(only_window(), stage_size.width * scale, stage_size.height * scale);
    for (int frame = 0; frame < 5; ++frame) app.frame({});

    Camera const camera = frame_maze(maze, editor_field, 32, centre_of(maze.player_start));
    std::vector<Tile> floor = maze.walkable;
    std::erase_if(floor, [&](Tile tile) {
        return tile == maze.player_start.first || !editor_field.contains(camera.centre(tile));
    });
    Random random{1};
    Tile tile;
    for (bool builds = true; timer.KeepRunning(); builds = !builds) {
        if (builds) tile = floor[random.below(static_cast<int>(floor.size()))];
        Point const at = camera.centre(tile);
        send_click({at.x * scale, at.y * scale}, builds ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
        app.frame({});
    }
    // Unsaved work would be rescued, with a complaint.
    send_key(SDL_SCANCODE_S, true, KMOD_LCTRL);
    app.frame({});
}

/// The scenery may be painted on several threads, and all their time counts.
void in_two_windows(benchmark::internal::Benchmark* run) {
    run->ArgName("height")->Arg(540)->Arg(1080);
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(paint_tile, largest_room, largest_room)->Apply(in_two_windows);
BENCHMARK_CAPTURE(paint_tile, largest_labyrinth, largest_labyrinth)->Apply(in_two_windows);

} // namespace
} // namespace ghostreef
