#include "ghostreef/view/widgets.hpp"
#include "ghostreef/words/tr.hpp"
#include "preferences.hpp"
#include "screens.hpp"
#include "widgets/cast_list.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <numeric>

namespace ghostreef {
namespace {

class OptionsScreen final : public Screen {
public:
    OptionsScreen(Choices const& choices, Preferences& preferences, Mixer& mixer)
        : rules_(choices.rules.values), preferences_(preferences), mixer_(mixer),
          menu_(mixer, {list.x + 12, list.y + 14, list.width - 24, 7 * Menu::row_height}) {}

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, mixer_) ? go_back() : menu_.handle(event, items());
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr Rect explanation{list.right() + 12, list.y, 404, list.height};
        constexpr Rect sample{page_area.x, list.bottom() + 12, page_area.width, 142};
        draw_heading(stage, tr("Options"));
        for (Rect const pane : {list, explanation, sample}) draw_pane(stage, pane);
        std::vector<MenuItem> const all = items();
        menu_.draw(stage, all);
        stage.text(all[menu_.cursor().selected()].label, explanation.centre() - Point{0, 40},
                   {ink::brass, Align::centre, TextSize::large});
        menu_.draw_help(
            stage, all,
            {explanation.x + 30, explanation.centre().y - 12, explanation.width - 60, 96});

        // The ghosts show what the choice of colours does.
        std::vector<Role> everyone(rules_->cast.size());
        std::iota(everyone.begin(), everyone.end(), Role{0});
        draw_cast_row(stage, rules_->cast, everyone, sample);
    }

private:
    static constexpr Rect list{page_area.x, page_area.y, 480, 266};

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

    [[nodiscard]] std::string unless_muted(std::string const& help) const {
        return preferences_.is_muted() ? tr("All sound is muted just now") : help;
    }

    [[nodiscard]] std::vector<MenuItem> items() const {
        return {
            percentage(tr("Music"),
                       unless_muted(tr("It thickens as the pearls run out. At 0% there is none")),
                       &Settings::music_volume, 0),
            percentage(tr("Effects"),
                       unless_muted(tr("Pearls, flares and each ghost's own warning")),
                       &Settings::volume, 0),
            {.label = tr("Screen"),
             .help = tr("F11 and Alt+Enter switch this too"),
             .value = preferences_.is_fullscreen() ? tr("Fullscreen") : tr("Window"),
             .change = [this](int /*step*/) { preferences_.toggle_fullscreen(); }},
            choice(tr("Colours"), tr("The colour-blind palette keeps the ghosts further apart"),
                   &Settings::safe_palette, tr("Standard"), tr("Colour-blind")),
            choice(tr("Flashing"), tr("Reduced, nothing blinks or shakes"),
                   &Settings::reduced_flashing, tr("Full"), tr("Reduced")),
            percentage(tr("Game speed"), "A slowed game is marked in the high scores",
                       &Settings::speed, Settings::slowest_speed),
            {tr("Keys…"), [] { return go_to(Page::keys); }, tr("Choose your own keys")},
        };
    }

    std::shared_ptr<Rules const> rules_;
    Preferences& preferences_;
    Mixer& mixer_;
    Menu menu_;
};

} // namespace

ScreenPtr make_options(Choices const& choices, Preferences& preferences, Mixer& mixer) {
    return std::make_unique<OptionsScreen>(choices, preferences, mixer);
}

} // namespace ghostreef
