#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/widgets.hpp"
#include "ghostreef/words/tr.hpp"
#include "menus/help_pages.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(RuleSet rules, Seating seating, Controls const& controls, Mixer& mixer)
        : rules_(std::move(rules)), controls_(controls), mixer_(mixer),
          page_(seating == Seating::alone ? goal : two) {}

    [[nodiscard]] int speed() const override { return page_ == keys ? 0 : 100; }
    std::vector<Hint> hints() override {
        return {{{Button::left, Button::right}, tr("Turn the page")},
                {{Button::confirm}, tr("Done")}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        if (event.freshly_presses(Button::confirm)) {
            mixer_.play(Sound::menu_choose);
            return go_back();
        }
        int const step = event.repeat ? 0 : sideways(event) + int{event.clicks(page_area)};
        int wanted = cycled(page_, step, page_count);
        for (int page = 0; page < page_count; ++page) {
            if (event.clicks(tab(page))) wanted = page;
        }
        if (wanted != page_) mixer_.play(Sound::menu_move);
        page_ = wanted;
        return {};
    }

    Next tick() override {
        ++age_;
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr std::array<Phrase, page_count> names{
            phrase("Goal"),  phrase("Ghosts"),  phrase("Reef"), phrase("Tiles"),
            phrase("Dives"), phrase("For two"), phrase("Keys")};
        draw_heading(stage, tr("How to play"), tab(0).x - 10);
        Stage const tabs = stage.fitted([&](Stage const& smaller) {
            return std::ranges::all_of(names, [&](Phrase name) {
                return smaller.text_width(tr(name), TextSize::body) <= tab(0).width - 10;
            });
        });
        for (int page = 0; page < page_count; ++page)
            draw_button(tabs, tab(page), tr(names[page]), page == page_);
        draw_pane(stage, page_area);
        switch (page_) {
        case goal: draw_goal_page(stage, *rules_.values, age_); break;
        case ghosts: draw_cast_page(stage, *rules_.values, age_); break;
        case reef: draw_reef_page(stage, *rules_.values, age_); break;
        case tiles: draw_tiles_page(stage, age_); break;
        case dives: draw_dives_page(stage, age_); break;
        case two: draw_two_page(stage, *rules_.values, age_); break;
        default: draw_keys_page(stage, controls_.bindings); break;
        }
    }

private:
    enum : std::uint8_t { goal, ghosts, reef, tiles, dives, two, keys, page_count };

    static Rect tab(int page) {
        return {page_area.right() + 5 - (page_count - page) * 86, 22, 81, 34};
    }

    RuleSet rules_;
    Controls const& controls_;
    Mixer& mixer_;
    int page_;
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr make_help(RuleSet rules, Seating seating, Controls const& controls, Mixer& mixer) {
    return std::make_unique<HelpScreen>(std::move(rules), seating, controls, mixer);
}

} // namespace ghostreef
