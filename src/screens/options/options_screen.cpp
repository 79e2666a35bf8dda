#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "options/option_pages.hpp"
#include "options/option_pictures.hpp"
#include "options/sample_dive.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

/// A list whose first row is the tabs of its pages, and beside it what the options do.
class OptionsScreen final : public Screen {
public:
    explicit OptionsScreen(Context& context)
        : Screen(context),
          menu_(context.mixer, {list.x + 12, list.y + 12, list.width - 24, 7 * row_height},
                row_height),
          sample_(load_rules(default_rules, context.folders)) {}

    [[nodiscard]] int speed() const override {
        return page_ == OptionPage::general ? 0 : context_.preferences.settings().speed;
    }

    std::vector<Hint> hints() override {
        if (tries_stick_)
            return {{{Button::left, Button::right}, tr("Change")}, {{Button::confirm}, tr("Done")}};
        std::vector<Hint> hints = menu_.hints(items());
        for (Hint& hint : hints) {
            if (shows_stick() && hint.buttons == std::vector{Button::confirm})
                hint.action = tr("Try the stick");
        }
        hints.insert(hints.end() - 1, {{Button::minds}, tr("Next page")});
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
        sample_.tick(page_ == OptionPage::hands && context_.preferences.settings().junction_assist);
        return {};
    }

    void draw(Stage const& stage, float blend) override {
        draw_heading(stage, tr("Options"));
        draw_pane(stage, list);
        std::vector<MenuItem> const all = items();
        menu_.draw(stage, all);
        for (int page = 0; page < page_count; ++page)
            draw_button(stage, tab(page), tr(option_page_names[page]),
                        page == static_cast<int>(page_));
        stage.fill({list.x + 24, list.bottom() - 114, list.width - 48, 1}, ink::frame);
        menu_.draw_help(stage, all, {list.x + 24, list.bottom() - 104, list.width - 48, 96});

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
    static constexpr Rect list{page_area.x, page_area.y, 480, page_area.height};
    static constexpr Rect side{list.right() + 12, list.y, 404, list.height};
    static constexpr int row_height = 41;
    static constexpr int page_count = option_page_names.size();

    static Rect tab(int page) {
        return {list.x + 58 + 136 * page, list.y + 17, 131, row_height - 10};
    }
    static Rect language_button(int index) {
        return {side.x + 72, side.y + 176 + 54 * index, side.width - 144, 44};
    }

    [[nodiscard]] bool shows_stick() {
        return page_ == OptionPage::hands && menu_.cursor().selected() == 1 + dead_zone_row;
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
        for (MenuItem& row : rows_of(page_, context_.preferences)) items.push_back(std::move(row));
        if (page_ == OptionPage::hands && context_.controls.stick()) {
            items[1 + dead_zone_row].choose = [this] {
                tries_stick_ = true;
                return stay();
            };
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
        if (page_ != OptionPage::general) return false;
        for (int index = 0; std::string const& code : language_choices()) {
            if (!event.clicks(language_button(index++))) continue;
            context_.preferences.change([&](Settings& settings) { settings.language = code; });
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
                        index == chosen_language(context_.preferences.settings()), TextSize::large);
            ++index;
        }
    }

    void draw_dead_zone(Stage const& stage) const {
        std::optional<Stick> const stick = context_.controls.stick();
        draw_stick(stage, {side.centre().x, side.y + 176},
                   context_.preferences.settings().dead_zone, stick);
        std::string words = tr("Plug in a pad to see its stick here");
        if (stick)
            words = tries_stick_ ? tr("Tilt the stick. It steers once it leaves the dark circle")
                                 : tr("In the dark circle, the stick does not steer");
        stage.paragraph(
            words, {side.centre().x, side.bottom() - 60},
            {tries_stick_ ? ink::brass : ink::soft, Align::centre, TextSize::body, side.width - 48},
            2);
    }

    Menu menu_;
    SampleDive sample_;
    OptionPage page_ = OptionPage::general;
    bool tries_stick_ = false;
};

} // namespace

ScreenPtr make_options(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace ghostreef
