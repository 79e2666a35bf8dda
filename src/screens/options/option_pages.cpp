#include "options/option_pages.hpp"

#include "ghostreef/i18n/language.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

struct PercentRange {
    int least = 0;
    int most = 100;
    int step = 10;
};

class OptionRows {
public:
    explicit OptionRows(Preferences& preferences) : preferences_(preferences) {}

    [[nodiscard]] std::vector<MenuItem> general() const {
        return {
            language(),
            percentage(tr("Music"),
                       unless_muted(tr("It thickens as the pearls run out. At 0% there is none")),
                       &Settings::music_volume),
            percentage(tr("Effects"),
                       unless_muted(tr("Pearls, flares and each ghost's own warning")),
                       &Settings::volume),
            {.label = tr("Screen"),
             .help = tr("F11 and Alt+Enter switch this too"),
             .value = preferences_.is_fullscreen() ? tr("Fullscreen") : tr("Window"),
             .change = [&preferences =
                            preferences_](int /*step*/) { preferences.toggle_fullscreen(); }},
        };
    }

    [[nodiscard]] std::vector<MenuItem> eyes() const {
        return {
            choice(tr("Larger text"), tr("Words grow wherever they have room"),
                   &Settings::large_text),
            choice(tr("High contrast"), tr("Flat walls, and an outline round every figure"),
                   &Settings::high_contrast),
            percentage(tr("Zoom"),
                       tr("The maze is shown larger, and the view follows the submarine"),
                       &Settings::zoom, {100, Settings::closest_zoom, 25}),
            choice(tr("Still water"),
                   tr("No bubbles, wakes or swaying. Only what counts in the game moves"),
                   &Settings::still_water),
            choice(tr("Colours"), tr("The colour-blind palette keeps the ghosts further apart"),
                   &Settings::safe_palette, tr("Standard"), tr("Colour-blind")),
            choice(tr("Flashing"), tr("Reduced, nothing blinks or shakes"),
                   &Settings::reduced_flashing, tr("Full"), tr("Reduced")),
        };
    }

    [[nodiscard]] std::vector<MenuItem> hands() const {
        return {
            choice(tr("Junction assist"),
                   tr("Time waits at each junction and corner until you press a way. The game "
                      "earns its stars, and is marked in the high scores"),
                   &Settings::junction_assist),
            percentage(tr("Game speed"),
                       tr("A slowed game earns its stars, and is marked in the high scores"),
                       &Settings::speed, {Settings::slowest_speed}),
            choice(tr("Countdown"), tr("After a pause, you have three seconds to find your place"),
                   &Settings::resume_countdown),
            percentage(tr("Stick dead zone"),
                       tr("How far a stick must be tilted before it steers. Widen it if the stick "
                          "drifts or your hand shakes"),
                       &Settings::dead_zone,
                       {Settings::narrowest_dead_zone, Settings::widest_dead_zone, 5}),
            {tr("Keys…"), [] { return go_to(Page::keys); }, tr("Choose your own keys")},
        };
    }

private:
    [[nodiscard]] MenuItem language() const {
        std::vector<std::string> const codes = language_choices();
        int const index = chosen_language(preferences_.settings());
        return {.label = tr("Language"),
                .help = tr("Translations are made by a language model"),
                .value = language_choice_name(codes[index]),
                .change = [&preferences = preferences_, codes, index](int step) {
                    preferences.change([&](Settings& settings) {
                        settings.language =
                            codes[cycled(index, step, static_cast<int>(codes.size()))];
                    });
                }};
    }

    [[nodiscard]] MenuItem percentage(std::string label, std::string help, int Settings::* value,
                                      PercentRange range = {}) const {
        int const now = preferences_.settings().*value;
        return {.label = std::move(label),
                .help = std::move(help),
                .value = fmt::format("{}%", now),
                .change = [&preferences = preferences_, value, now, range](int step) {
                    preferences.change([=](Settings& settings) {
                        settings.*value =
                            std::clamp(now + range.step * step, range.least, range.most);
                    });
                }};
    }

    [[nodiscard]] MenuItem choice(std::string label, std::string help, bool Settings::* value,
                                  std::string off = tr("Off"), std::string on = tr("On")) const {
        bool const now = preferences_.settings().*value;
        return {.label = std::move(label),
                .help = std::move(help),
                .value = now ? std::move(on) : std::move(off),
                .change = [&preferences = preferences_, value, now](int /*step*/) {
                    preferences.change([=](Settings& settings) { settings.*value = !now; });
                }};
    }

    [[nodiscard]] std::string unless_muted(std::string const& help) const {
        return preferences_.is_muted() ? tr("All sound is muted just now") : help;
    }

    Preferences& preferences_;
};

} // namespace

std::vector<MenuItem> rows_of(OptionPage page, Preferences& preferences) {
    OptionRows const rows{preferences};
    if (page == OptionPage::general) return rows.general();
    return page == OptionPage::eyes ? rows.eyes() : rows.hands();
}

std::vector<std::string> language_choices() {
    std::vector<std::string> codes = language_codes();
    codes.insert(codes.begin(), "");
    return codes;
}

int chosen_language(Settings const& settings) {
    std::vector<std::string> const codes = language_choices();
    auto const found = std::ranges::find(codes, settings.language);
    return found == codes.end() ? 0 : static_cast<int>(found - codes.begin());
}

std::string language_choice_name(std::string const& code) {
    // Translators: in place of a language's name, for the one that the computer is set to.
    return code.empty() ? tr("System") : language_name(code);
}

} // namespace ghostreef
