#include "options/sample_dive.hpp"

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/screens/next.hpp"
#include "widgets/way_marks.hpp"

namespace ghostreef {
namespace {

constexpr std::string_view sample_map = R"(###################
#o......#.........#
#.##.##.#.###.###.#
#.##.##.....#...#.#
#.......###.###.#.#
###.###.###.......#
#...#.......#.###.#
#.#.#.###-###.###.#
#.#...#     #.....#
#.###.#     #.#.###
#.....#######.#...#
###.#....P....###.#
#...###.###.#.....#
#.#.....###.###.#.#
#.#.###.......#.#.#
#...###.##.##...#.#
#.#####.##.####.#.#
#................o#
###################
)";

GameRun sample_run(RuleSet const& rules) {
    GameRun run{{.mode = single_mode(read_map(sample_map).maze),
                 .rules = rules,
                 .level = level_of_full_cast(*rules.values)}};
    while (!plays_next_tick(run.state(), run.level())) run.advance({});
    return run;
}

} // namespace

SampleDive::SampleDive(RuleSet const& rules)
    : run_(sample_run(rules)), start_(run_.state()), view_(start_) {}

void SampleDive::tick(bool lingers) {
    constexpr Ticks time_to_choose = 40;
    if (run_.state().phase == Phase::cleared) {
        run_.restore(start_);
        view_.jump_to(start_);
    }
    std::optional<Junction> const junction = assist_.awaits(run_, 0, {});
    if (junction && lingers && ++waited_ < time_to_choose) {
        waiting_at_ = junction;
        view_.hold();
        return;
    }
    waiting_at_.reset();
    waited_ = 0;
    Input input{.invincible = true};
    if (junction) input.presses = {wander(*junction)};
    Events const events = run_.advance(assist_.steer(run_, 0, input));
    view_.follow(run_.state(), run_.level(), events);
}

void SampleDive::draw(Stage const& stage, Rect area, float blend) const {
    Canvas& canvas = stage.canvas();
    Level const& level = run_.level();
    Maze const& maze = level.maze();
    Rect const pane = stage.to_pixels(area);
    Position const figure = view_.figure_of_seat(level, 0, blend);
    Camera const whole = frame_maze(maze, pane, stage.to_pixels(40), {});
    Camera camera =
        following(zoomed(whole, maze, canvas.display_options.zoom), maze, figure, figure);
    camera.pane = pane;
    view_.draw_maze(canvas, camera, level, blend);
    view_.draw_actors(canvas, camera, level, blend);
    canvas.clip(std::nullopt);
    if (waiting_at_) draw_open_ways(stage, camera, run_.state(), *waiting_at_, 0, waited_);
}

Direction SampleDive::wander(Junction junction) {
    DirectionSet const ways = junction.ways.avoiding(opposite(run_.state().life.player.heading));
    return ways[random_.below(ways.size())];
}

} // namespace ghostreef
