#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "ghostreef/view/building.hpp"
#include "ghostreef/view/hud.hpp"
#include "screens.hpp"

namespace ghostreef {
namespace {

class BuildingScreen final : public Screen {
public:
    BuildingScreen(ShowBuilding request, Mixer& mixer)
        : request_(request), mixer_(mixer),
          generated_(generate_maze(maze_seed(request.seed, request.level))),
          maze_(check_map(generated_.map).maze) {}

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override { return {{{Button::confirm}, "Skip", "Any key"}}; }

    Next handle(WindowEvent const& event) override {
        // The game must not start while the player is away.
        if (event.kind == WindowEvent::Kind::interrupted)
            return go_to(question("PAUSED", "", {{"Resume", stay}}));
        bool const skips = (event.kind == WindowEvent::Kind::press && !event.repeat) ||
                           event.kind == WindowEvent::Kind::click;
        return skips ? go_back() : stay();
    }

    Next tick() override {
        int const landed = pieces_landed(generated_, progress(0));
        ++age_;
        if (pieces_landed(generated_, progress(0)) > landed) mixer_.play(Sound::thud);
        return age_ < length ? stay() : go_back();
    }

    void draw(Stage const& stage, float blend) override {
        draw_building(stage, generated_, maze_, progress(blend));
        draw_gauge(stage, {"SEED", std::to_string(request_.seed), ink::cyan}, Align::centre);
        draw_gauge(stage, {"LEVEL", grouped(request_.level)}, Align::right);
    }

private:
    static constexpr Ticks length = 190;

    [[nodiscard]] double progress(float blend) const {
        return (age_ + static_cast<double>(blend)) / length;
    }

    ShowBuilding request_;
    Mixer& mixer_;
    GeneratedMaze generated_;
    Maze maze_;
    Ticks age_ = 0;
};

} // namespace

ScreenPtr make_building(ShowBuilding request, Mixer& mixer) {
    return std::make_unique<BuildingScreen>(request, mixer);
}

} // namespace ghostreef
