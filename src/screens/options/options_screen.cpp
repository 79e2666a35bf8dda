#include "ghostreef/i18n/language.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "options/option_pictures.hpp"
#include "options/sample_dive.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

enum class OptionPage : std::uint8_t { general, eyes, hands };
// Translators: the pages of Options, each on a tab of about ten letters.
constexpr std::array option_page_names{phrase("General"), phrase("Eyes"), phrase("Hands")};

struct PercentRange {
    int least = 0;
    int most = 100;
    int step = 10;
};

/// What `Settings::language` can be: the system's first.
std::vector<std::string> language_choices() {
    std::vector<std::string> codes = language_codes();
    codes.insert(codes.begin(), "");
    return codes;
}

/// Its place among those. One that does not ship counts as the system's.
int chosen_language(Settings const& settings) {
    std::vector<std::string> const codes = language_choices();
    int const index = index_of(codes, settings.language);
    return index < std::ssize(codes) ? index : 0;
}

std::string language_choice_name(std::string const& code) {
    // Translators: in place of a language's name, for the one that the computer is set to.
    return code.empty() ? tr("System") : language_name(code);
}

/// A list whose first row is the tabs of its pages, and beside it what the options do.
class OptionsScreen final : public Screen {
public:
    explicit OptionsScreen(Context& context)
        : Screen(context), menu_(context.mixer, {}),
          sample_(load_rules(default_rules, context.folders)) {}

    [[nodiscard]] int speed() const override {
        return page_ == OptionPage::general ? 0 : preferences_.settings().speed;
    }

    std::vector<Hint> hints() override {
        if (tries_stick_)
            return {{{Button::left, Button::right}, tr("Change")}, {{Button::confirm}, tr("Done")}};
        std::vector<Hint> hints = menu_.hints(items());
        for (Hint& hint : hints) {
            if (shows_stick() && hint.buttons == std::vector{Button::confirm})
                hint.action = tr("Try the stick");
        }
        hints.insert(hints.end() - 1, untouched({{Button::minds}, tr("Next page")}));
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (tries_stick_) return handle_while_trying(event);
        if (goes_back(event, context_.mixer)) return go_back();
        if (event.freshly_presses(Button::minds)) {
            turn_to(cycled(static_cast<int>(page_), 1, page_count));
            context_.mixer.play(Sound::menu_move);
            return {};
        }
        return takes_click(event) ? stay() : menu_.handle(event, items());
    }

    Next tick() override {
        sample_.tick(page_ == OptionPage::hands && preferences_.settings().junction_assist);
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        Rect const list = list_on(whole);
        if (has_side(whole)) return stacked_page(whole, list, side);
        return whole.showing({list.x - 6, 8, list.width + 12, list.bottom()});
    }

    void draw(Stage const& stage, float blend) override {
        Rect const list = list_on(stage);
        int const row_height = (list.height - beside_rows) / rows;
        menu_.cursor().set_row_height(row_height);
        menu_.cursor().move_to({list.x + 12, list.y + 12, list.width - 24, rows * row_height});
        draw_heading(stage, tr("Options"));
        draw_pane(stage, list);
        std::vector<MenuItem> const all = items();
        menu_.draw(stage, all);
        for (int page = 0; page < page_count; ++page)
            draw_button(stage, tab(page), tr(option_page_names[page]),
                        page == static_cast<int>(page_));
        stage.fill({list.x + 24, list.bottom() - 114, list.width - 48, 1}, ink::frame);
        menu_.draw_help(stage, all, {list.x + 24, list.bottom() - 104, list.width - 48, 96});

        shows_side_ = has_side(stage);
        if (!shows_side_) return;
        draw_pane(stage, side);
        if (page_ == OptionPage::general) {
            draw_languages(stage);
        } else if (shows_stick()) {
            draw_dead_zone(stage);
        } else {
            sample_.draw(stage, side.inset(6), blend);
        }
    }

private:
    static constexpr Rect usual_list{page_area.x, page_area.y, 480, page_area.height};
    static constexpr Rect side{usual_list.right() + 12, page_area.y, 404, page_area.height};
    static constexpr int rows = 7;
    static constexpr int beside_rows = 133; ///< The margins and the help.
    static constexpr int page_count = option_page_names.size();
    static constexpr int dead_zone_row = 4; ///< On its page, below the tabs and three others.

    static Rect list_on(Stage const& stage) {
        constexpr int upright_row_height = 56;
        Rect list = usual_list;
        if (stage.is_upright()) list.height = rows * upright_row_height + beside_rows;
        return list;
    }

    /// In a short upright window, it would make the list too small.
    static bool has_side(Stage const& stage) {
        Rect const room = stage.viewport().pixels;
        return !stage.is_upright() || 10 * room.height >= 19 * room.width;
    }

    Rect tab(int page) {
        Rect const row = menu_.cursor().row(0);
        return {row.x + 46 + 136 * page, row.y + 5, 131, row.height - 10};
    }
    static Rect language_button(int index) {
        return {side.x + 72, side.y + 176 + 54 * index, side.width - 144, 44};
    }

    [[nodiscard]] bool shows_stick() {
        return page_ == OptionPage::hands && menu_.cursor().selected() == dead_zone_row;
    }

    [[nodiscard]] std::vector<MenuItem> general_rows() const {
        return {
            language(),
            percentage(tr("Music"),
                       unless_muted(tr("It thickens as the pearls run out. At 0% there is none")),
                       &Settings::music_volume),
            percentage(tr("Effects"),
                       unless_muted(tr("Pearls, flares and each ghost's own warning")),
                       &Settings::volume),
            {.label = tr("Screen"),
             .help =
                 context_.controls.touch_in_use() ? "" : tr("F11 and Alt+Enter switch this too"),
             .value = preferences_.is_fullscreen() ? tr("Fullscreen") : tr("Window"),
             .change = [this](int /*step*/) { preferences_.toggle_fullscreen(); }},
            choice(tr("Large mazes"),
                   tr("Where the submarine would be small, the view can follow it or show the "
                      "whole maze"),
                   &Settings::whole_maze, tr_in("view", "Follow"), tr_in("view", "Whole")),
        };
    }

    [[nodiscard]] std::vector<MenuItem> eyes_rows() const {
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

    [[nodiscard]] std::vector<MenuItem> hands_rows() const {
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
            {tr("Keys…"), opening(Page::keys), tr("Choose your own keys")},
        };
    }

    [[nodiscard]] MenuItem language() const {
        std::vector<std::string> const codes = language_choices();
        int const index = chosen_language(preferences_.settings());
        return {.label = tr("Language"),
                .help = tr("Translations are made by a language model"),
                .value = language_choice_name(codes[index]),
                .change = [this, codes, index](int step) {
                    preferences_.change([&](Settings& settings) {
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
                .change = [this, value, now, range](int step) {
                    preferences_.change([=](Settings& settings) {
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
                .change = [this, value, now](int /*step*/) {
                    preferences_.change([=](Settings& settings) { settings.*value = !now; });
                }};
    }

    [[nodiscard]] std::string unless_muted(std::string const& help) const {
        return preferences_.is_muted() ? tr("All sound is muted just now") : help;
    }

    [[nodiscard]] std::vector<MenuItem> page_rows() const {
        if (page_ == OptionPage::general) return general_rows();
        return page_ == OptionPage::eyes ? eyes_rows() : hands_rows();
    }

    std::vector<MenuItem> items() {
        constexpr std::array about{phrase("Language, sound and the window"),
                                   phrase("Make the game easier to see"),
                                   phrase("Make the game easier to steer")};
        auto const page = static_cast<int>(page_);
        std::vector<MenuItem> items{
            {.label = "", .help = tr(about[page]), .change = [this, page](int step) {
                 turn_to(cycled(page, step, page_count));
             }}};
        for (MenuItem& row : page_rows()) items.push_back(std::move(row));
        if (page_ == OptionPage::hands && context_.controls.stick()) {
            items[dead_zone_row].choose = staying([this] { tries_stick_ = true; });
        }
        return items;
    }

    void turn_to(int page) {
        page_ = static_cast<OptionPage>(page);
        menu_.cursor().select(0, 1);
    }

    /// Returns whether it was a click among the tabs, or on a language.
    bool takes_click(WindowEvent const& event) {
        for (int page = 0; page < page_count; ++page) {
            if (!event.clicks(tab(page))) continue;
            turn_to(page);
            context_.mixer.play(Sound::menu_move);
        }
        if (event.clicks(menu_.cursor().row(0))) return true;
        if (page_ != OptionPage::general || !shows_side_) return false;
        for (int index = 0; std::string const& code : language_choices()) {
            if (!event.clicks(language_button(index++))) continue;
            preferences_.change([&](Settings& settings) { settings.language = code; });
            context_.mixer.play(Sound::menu_choose);
            return true;
        }
        return false;
    }

    /// The stick then moves only its picture. Keys and the D-pad still change the dead zone.
    Next handle_while_trying(WindowEvent const& event) {
        std::optional<Stick> const stick = context_.controls.stick();
        if (!stick || goes_back(event, context_.mixer) || event.freshly_presses(Button::confirm) ||
            event.kind == WindowEvent::Kind::click) {
            tries_stick_ = false;
            return {};
        }
        return sideways(event) == 0 || event.from_stick ? stay() : menu_.handle(event, items());
    }

    /// In their own words, for a player who cannot read the one in use.
    void draw_languages(Stage const& stage) const {
        draw_globe(stage, {side.centre().x, side.y + 90}, 112);
        for (int index = 0; std::string const& code : language_choices()) {
            draw_button(stage, language_button(index), language_choice_name(code),
                        index == chosen_language(preferences_.settings()), TextSize::large);
            ++index;
        }
    }

    void draw_dead_zone(Stage const& stage) const {
        std::optional<Stick> const stick = context_.controls.stick();
        draw_stick(stage, {side.centre().x, side.y + 176}, preferences_.settings().dead_zone,
                   stick);
        std::string words = tr("Plug in a pad to see its stick here");
        if (stick)
            words = tries_stick_ ? tr("Tilt the stick. It steers once it leaves the dark circle")
                                 : tr("In the dark circle, the stick does not steer");
        stage.paragraph(
            words, {side.centre().x, side.bottom() - 60},
            {tries_stick_ ? ink::brass : ink::soft, Align::centre, TextSize::body, side.width - 48},
            2);
    }

    Preferences& preferences_ = context_.preferences;
    Menu menu_;
    SampleDive sample_;
    OptionPage page_ = OptionPage::general;
    bool tries_stick_ = false;
    bool shows_side_ = true; ///< As last drawn.
};

} // namespace

ScreenPtr make_options(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace ghostreef
