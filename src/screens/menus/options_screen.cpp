#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/widgets.hpp"
#include "preferences.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

class OptionsScreen final : public Screen {
public:
    OptionsScreen(Preferences& preferences, Mixer& mixer)
        : preferences_(preferences), mixer_(mixer),
          menu_(mixer, {24, 190, 400, 6 * Menu::row_height}) {}

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, mixer_) ? go_back() : menu_.handle(event, items());
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, "OPTIONS");
        for (Look const name : all_looks) {
            draw_figure(stage, ghost_figure(name, Direction::down, 0),
                        {64 + index_of(name) * 64, 120}, 64);
        }
        menu_.draw(stage, items());
        menu_.draw_help(stage, items(), 400);
    }

private:
    [[nodiscard]] MenuItem percentage(std::string label, std::string help, int Settings::* value,
                                      int least) const {
        int const now = preferences_.settings().*value;
        return {.label = std::move(label),
                .help = std::move(help),
                .value = fmt::format("{}%", now),
                .change = [this, value, now, least](int step) {
                    preferences_.change([=](Settings& settings) {
                        settings.*value = std::clamp(now + 10 * step, least, 100);
                    });
                }};
    }

    [[nodiscard]] MenuItem choice(std::string label, std::string help, bool Settings::* value,
                                  std::string off, std::string on) const {
        bool const now = preferences_.settings().*value;
        return {.label = std::move(label),
                .help = std::move(help),
                .value = now ? std::move(on) : std::move(off),
                .change = [this, value, now](int /*step*/) {
                    preferences_.change([=](Settings& settings) { settings.*value = !now; });
                }};
    }

    [[nodiscard]] std::vector<MenuItem> items() const {
        return {
            percentage("Volume",
                       preferences_.is_muted() ? "The sound is muted just now"
                                               : "Left is softer, right is louder",
                       &Settings::volume, 0),
            {.label = "Screen",
             .help = "F11 and Alt+Enter switch this too",
             .value = preferences_.is_fullscreen() ? "Fullscreen" : "Window",
             .change = [this](int /*step*/) { preferences_.toggle_fullscreen(); }},
            choice("Colours", "The colour-blind palette keeps\nthe ghosts further apart",
                   &Settings::safe_palette, "Standard", "Colour-blind"),
            choice("Flashing", "Reduced, nothing blinks or shakes", &Settings::reduced_flashing,
                   "Full", "Reduced"),
            percentage("Game speed", "A slowed game is marked\nin the high scores",
                       &Settings::speed, Settings::slowest_speed),
            {"Keys…", [] { return go_to(Page::keys); }, "Choose your own keys"},
        };
    }

    Preferences& preferences_;
    Mixer& mixer_;
    Menu menu_;
};

} // namespace

ScreenPtr make_options(Preferences& preferences, Mixer& mixer) {
    return std::make_unique<OptionsScreen>(preferences, mixer);
}

} // namespace ghostreef
