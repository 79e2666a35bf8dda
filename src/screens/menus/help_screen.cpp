#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "menus/help_pages.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <array>

namespace ghostreef {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(ShowHelp const& request, Context& context)
        : Screen(context), rules_(request.rules.value_or(context.choices.rules)),
          page_(seat_count(request.seating) == 1 ? goal : two) {}

    [[nodiscard]] int speed() const override { return page_ == keys ? 0 : 100; }
    std::vector<Hint> hints() override {
        return {{{Button::left, Button::right}, tr("Turn the page")},
                {{Button::confirm}, tr("Done")}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (event.freshly_presses(Button::confirm)) {
            context_.mixer.play(Sound::menu_choose);
            return go_back();
        }
        int const step = event.repeat ? 0 : sideways(event) + int{event.clicks(page_area)};
        int wanted = cycled(page_, step, page_count);
        for (int page = 0; page < page_count; ++page) {
            if (event.clicks(tabs_[page])) wanted = page;
        }
        if (wanted != page_) context_.mixer.play(Sound::menu_move);
        page_ = wanted;
        return {};
    }

    Next tick() override {
        ++age_;
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("How to play"), tab_row.x - 10);
        draw_tabs(stage);
        draw_pane(stage, page_area);
        switch (page_) {
        case goal: draw_goal_page(stage, *rules_.values, age_); break;
        case ghosts: draw_cast_page(stage, *rules_.values, age_); break;
        case reef: draw_reef_page(stage, *rules_.values, age_); break;
        case tiles: draw_tiles_page(stage, age_); break;
        case dives: draw_dives_page(stage, age_); break;
        case two: draw_two_page(stage, *rules_.values, age_); break;
        default: draw_keys_page(stage, context_.controls.bindings); break;
        }
    }

private:
    enum : std::uint8_t { goal, ghosts, reef, tiles, dives, two, keys, page_count };

    static constexpr Rect tab_row{331, 22, page_area.right() - 331, 34};

    /// Each is as wide as its name, and they share what is left.
    void draw_tabs(Stage const& stage) {
        constexpr std::array<Phrase, page_count> names{
            phrase("Goal"),  phrase("Ghosts"),  phrase("Reef"), phrase("Tiles"),
            phrase("Dives"), phrase("For two"), phrase("Keys")};
        constexpr int gap = 5;
        auto const padding_on = [&](Stage const& on) {
            int spare = tab_row.width - (page_count - 1) * gap;
            for (Phrase const name : names) spare -= on.text_width(tr(name), TextSize::body);
            return spare / page_count;
        };
        Stage const fitted = stage.fitted([&](Stage const& on) { return padding_on(on) >= 12; });
        int const padding = padding_on(fitted);
        int left = tab_row.x;
        for (int page = 0; page < page_count; ++page) {
            std::string const name = tr(names[page]);
            tabs_[page] = {left, tab_row.y, fitted.text_width(name, TextSize::body) + padding,
                           tab_row.height};
            draw_button(fitted, tabs_[page], name, page == page_);
            left = tabs_[page].right() + gap;
        }
    }

    RuleSet rules_;
    int page_;
    std::array<Rect, page_count> tabs_{}; ///< As last drawn.
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowHelp const& request, Context& context) {
    return std::make_unique<HelpScreen>(request, context);
}

} // namespace ghostreef
