#include "play/game_display.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/core.h>

#include <array>

namespace ghostreef {
namespace {

class ReplayScreen final : public Screen {
public:
    ReplayScreen(Timeline timeline, Mixer& mixer)
        : timeline_(std::move(timeline)), mixer_(mixer), display_(timeline_.run().state(), mixer) {
        seek(0);
    }

    [[nodiscard]] Layout layout() const override { return Layout::maze; }
    [[nodiscard]] int speed() const override {
        return paused_ || timeline_.at_end() ? 0 : speeds[speed_].percent;
    }

    [[nodiscard]] std::optional<Music> music() const override { return display_.music(); }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::confirm}, speed() == 0 ? "Play" : "Pause"},
                                {{Button::left, Button::right}, "Seek"},
                                {{Button::up, Button::down}, "Speed"}};
        for (Hint const& hint : display_.hints()) hints.push_back(hint);
        hints.push_back({{Button::back}, "Back"});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        display_.handle(event, timeline_.run().state());
        speed_ = std::clamp<int>(speed_ + int{event.presses(Button::up)} -
                                     int{event.presses(Button::down)},
                                 0, speeds.size() - 1);
        if (int const step = sideways(event) + event.wheel.y; step != 0) {
            seek(timeline_.tick() +
                 step * std::max<std::int64_t>(5 * ticks_per_second, timeline_.length() / 200));
        }
        if (event.presses(Button::step)) {
            paused_ = true;
            seek(timeline_.tick() + 1);
        }
        if (event.mouse == WindowEvent::Mouse::left && bar.inset(-10).contains(event.at)) {
            seek(timeline_.length() * (event.at.x - bar.x) / bar.width);
        } else if (event.freshly_presses(Button::confirm) || event.freshly_presses(Button::pause) ||
                   event.kind == WindowEvent::Kind::click) {
            paused_ = speed() != 0;
            if (timeline_.at_end()) seek(0);
        }
        if (event.kind == WindowEvent::Kind::interrupted) paused_ = true;
        if (speed() == 0) display_.hold();
        return {};
    }

    Next tick() override {
        Events const events = timeline_.replay();
        display_.follow(timeline_, events, speeds[speed_].percent <= 100);
        if (timeline_.at_end()) display_.hold();
        return {};
    }

    void draw(Stage const& stage, float blend) override {
        Gauge const gauge{
            fmt::format("{} {}", paused_ ? "PAUSED" : "REPLAY", speeds[speed_].label),
            fmt::format("{} / {}", as_time(timeline_.tick()), as_time(timeline_.length())),
            ink::cyan};
        display_.draw(stage, timeline_.run(), blend, gauge, "", nullptr);
        auto const done = static_cast<int>(bar.width * timeline_.tick() /
                                           std::max<std::int64_t>(timeline_.length(), 1));
        stage.fill(bar, ink::faint);
        stage.fill({bar.x, bar.y, done, bar.height}, ink::cyan);
        stage.sprite(sprites::power_dot, {bar.x + done, bar.centre().y}, 22);
    }

private:
    struct Speed {
        int percent;
        char const* label;
    };
    static constexpr std::array<Speed, 7> speeds{
        {{25, "¼×"}, {50, "½×"}, {100, ""}, {200, "2×"}, {400, "4×"}, {800, "8×"}, {1600, "16×"}}};
    static constexpr Rect bar{128, 552, 184, 4};

    static std::string as_time(std::int64_t ticks) {
        std::int64_t const seconds = ticks / ticks_per_second;
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    }

    void seek(std::int64_t tick) {
        timeline_.seek(tick);
        display_.jump_to(timeline_.run().state());
    }

    Timeline timeline_;
    Mixer& mixer_;
    GameDisplay display_;
    int speed_ = 2;
    bool paused_ = false;
};

} // namespace

ScreenPtr make_replay(WatchReplay const& request, Mixer& mixer) {
    return std::make_unique<ReplayScreen>(play_through(load_replay(request.file), request.file),
                                          mixer);
}

} // namespace ghostreef
