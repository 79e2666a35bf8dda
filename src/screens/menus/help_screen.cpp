#include "descent/descent_help.hpp"
#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/rules.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/render/stage.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "input/human_input.hpp"
#include "menus/keys_page.hpp"
#include "screens.hpp"
#include "widgets/features.hpp"
#include "widgets/menu.hpp"
#include "widgets/page_bands.hpp"
#include "widgets/seat_figures.hpp"
#include "widgets/topics.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

// Every figure on the pages is read from the rules.

constexpr int help_figure = 90;

void draw_motto(Stage const& stage, std::string const& text, int y) {
    stage.text(text, {stage_middle, y},
               {ink::pearl, Align::centre, stage.is_upright() ? TextSize::large : TextSize::heading,
                band_width(stage)});
}

void draw_remark(Stage const& stage, std::string const& text, int y) {
    TextStyle const style{ink::soft, Align::centre, TextSize::body, band_width(stage)};
    if (stage.is_upright()) {
        stage.paragraph(text, {stage_middle, y - 12}, style, 2);
    } else {
        stage.text(text, {stage_middle, y}, style);
    }
}

void draw_dividing_line(Stage const& stage, int y) {
    if (!stage.is_upright()) stage.fill({page_area.x + 40, y, page_area.width - 80, 1}, ink::frame);
}

void draw_salvage_row(Stage const& stage, Rules const& rules, int y) {
    std::vector<Difficulty> kinds;
    for (Difficulty const& row : rules.levels) {
        if (std::ranges::count(kinds, row.bonus, &Difficulty::bonus) == 0) kinds.push_back(row);
    }
    draw_remark(stage,
                tr("Salvage turns up for a short while. The deeper you are, the more it is worth."),
                y);
    auto const count = static_cast<int>(kinds.size());
    int const half_pitch = stage.is_upright() ? 28 : 50;
    for (int i = 0; i < count; ++i) {
        Point const at{stage_middle + (2 * i - count + 1) * half_pitch, y + 50};
        stage.sprite(sprites::bonus(kinds[i].bonus), at, std::min(72, 2 * half_pitch));
        stage.text(grouped(kinds[i].bonus_points), at + Point{0, 42},
                   {ink::brass, Align::centre, TextSize::body, 2 * half_pitch - 6});
    }
}

/// Two in a row.
void draw_features(Stage const& stage, std::vector<Feature> const& features, Rect area,
                   std::int64_t age) {
    Size const cell{area.width / 2, area.height / static_cast<int>((features.size() + 1) / 2)};
    std::vector<Explanation> all(features.size());
    std::ranges::transform(features, all.begin(),
                           [age](Feature const& one) { return explain_feature(one, age); });
    draw_explanations(stage, all, area.corner(), cell);
}

std::string arrival_of(Character const& character) {
    if (character.from_level == 0) return tr("only if a map calls it");
    return character.from_level > 1 ? tr("from depth {}", character.from_level) : "";
}

void draw_goal_page(Stage const& stage, Rules const& rules, std::int64_t age) {
    draw_motto(stage, tr("Gather every pearl, and dive deeper"), 150);
    std::string const steering =
        stage.is_touched()
            ? tr("Swipe anywhere to steer. Swipe early, and the submarine turns at the corner.")
            : tr("Steer with the arrows. Press a turn early, and the submarine takes it at the "
                 "corner.");
    auto const [pearls, danger, flare] = draw_topics(
        stage, 200, 492,
        {{{tr("Clear the reef"), steering},
          {tr("Keep your distance"),
           tr("A ghost's touch costs one of your hulls, and the dive ends with the last.")},
          {tr("Light a flare"),
           tr("While it burns the ghosts turn gold and flee. Touch one then, and it bursts.")}}});
    for (int const x : {20, 56, 92}) stage.sprite(sprites::dot, pearls + Point{x, 0}, help_figure);
    draw_submarine(stage, pearls - Point{56, 0}, help_figure, age);
    stage.sprite(animated(sprites::power_dot, age), flare - Point{44, 0}, help_figure);
    draw_submarine(stage, danger + Point{44, 0}, help_figure, age);
    if (rules.cast.empty()) return;
    draw_ghost(stage, rules.cast, 0, danger - Point{56, 0}, help_figure, age);
    draw_ghost(stage, rules.cast, 0, flare + Point{44, 0}, help_figure, age,
               GhostState::frightened);
}

void draw_cast_page(Stage const& stage, Rules const& rules, std::int64_t age) {
    auto const count = static_cast<int>(rules.cast.size());
    if (count == 0) {
        stage.text(tr("No ghost haunts the reef under these rules."), page_area.centre(),
                   {ink::soft, Align::centre, TextSize::large});
        return;
    }
    Rect const area = page_area.inset(10);
    int const rows = (count + 1) / 2;
    Size const cell{area.width / 2, std::min(area.height / rows, 140)};
    int const top = area.centre().y - rows * cell.height / 2;
    std::vector<Explanation> all(count);
    for (int role = 0; role < count; ++role) {
        all[role] = explain_ghost(stage, rules.cast, role, age);
        all[role].note = arrival_of(rules.cast[role]);
    }
    draw_explanations(stage, all, {area.x, top}, cell);
}

void draw_reef_page(Stage const& stage, Rules const& rules, std::int64_t age) {
    Rules::Points const& points = rules.points;
    std::string worth = tr("A pearl is worth {} points, and a flare {}.", grouped(points.dot),
                           grouped(points.power_dot));
    if (points.extra_life > 0)
        worth += '\n' + tr("A spare hull comes at {}.", grouped(points.extra_life));
    auto const [pearls, school, plants] =
        draw_topics(stage, 88, 332,
                    {{{tr("Pearls and flares"), worth},
                      {tr("Burst ghosts"),
                       tr("From {} points up to {} under one flare. They form again in the wreck.",
                          grouped(points.ghosts.front()), grouped(points.ghosts.back()))},
                      {tr("Kelp and glow-weed"), tr("Kelp slows the ghosts, but not you. Beware of "
                                                    "a ghost that reaches the glow-weed.")}}});
    stage.sprite(sprites::dot, pearls - Point{30, 0}, help_figure);
    stage.sprite(animated(sprites::power_dot, age), pearls + Point{24, 0}, help_figure);
    stage.sprite(animated(sprites::school, age), school, help_figure);
    draw_cell_icon(stage, Cell::tunnel,
                   centred_on(plants - Point{36, 0}, {help_figure * 2 / 3, help_figure * 2 / 3}));
    stage.sprite(animated(sprites::bait, age), plants + Point{36, 0}, help_figure);

    draw_dividing_line(stage, 338);
    draw_salvage_row(stage, rules, 370);
}

void draw_tiles_page(Stage const& stage, std::int64_t age) {
    draw_motto(stage, tr("In stranger waters"), 122);
    std::vector<Feature> features = tile_features();
    std::erase_if(features, std::mem_fn(&Feature::is_basic));
    for (Feature const& feature : shaft_and_lamp_features()) features.push_back(feature);
    draw_features(stage, features, {page_area.x + 10, 152, page_area.width - 20, 336}, age);
}

void draw_dives_page(Stage const& stage, std::int64_t age) {
    draw_remark(stage, tr("A dive of the Expedition, or of any pack, has three stars to earn."),
                114);
    int const pitch = stage.is_upright() ? 154 : 220;
    int x = stage_middle - pitch;
    for (std::string const& terms :
         {tr("Reach its goal"), tr("Lose no hull"), tr("Stay within par")}) {
        stage.sprite(sprites::star, {x, 168}, 84);
        stage.text(terms, {x, 214}, {ink::brass, Align::centre, TextSize::body, pitch - 10});
        x += pitch;
    }
    draw_dividing_line(stage, 246);
    draw_features(stage, goal_features(), {page_area.x + 10, 260, page_area.width - 20, 228}, age);
}

void draw_two_page(Stage const& stage, Rules const& rules, std::int64_t age) {
    draw_motto(stage, tr("Two can play, with a set of keys or a pad each"), 122);
    auto const [crew, rescue, hunt] = draw_topics(
        stage, 166, 456,
        {{{tr("Crew"),
           tr("Two submarines share the score and the hulls. A ghost hunts the nearer one.")},
          {tr("Rescue"), tr_n("A caught submarine waits {} second for the other's touch. Without "
                              "it, or with both down, a hull is lost.",
                              "A caught submarine waits {} seconds for the other's touch. Without "
                              "it, or with both down, a hull is lost.",
                              rescue_ticks / ticks_per_second)},
          {tr("Hunt"), tr_n("One dives, for up to {} minute. The other steers a ghost. Then you "
                            "change sides, and the higher score wins.",
                            "One dives, for up to {} minutes. The other steers a ghost. Then you "
                            "change sides, and the higher score wins.",
                            half_length / ticks_per_second / 60)}}});
    draw_submarine(stage, crew - Point{48, 0}, help_figure, age);
    draw_submarine(stage, crew + Point{48, 0}, help_figure, age, Direction::right, false, 1);

    auto const waited =
        static_cast<int>(age % rescue_ticks * sheets::lifebuoy.frames / rescue_ticks);
    stage.sprite({&sheets::lifebuoy, sheets::lifebuoy.frames - 1 - waited, {}, ink::coral},
                 rescue + Point{48, 0}, help_figure);
    stage.sprite(dented_sprite({}, true, 1), rescue + Point{48, 0}, help_figure);
    draw_submarine(stage, rescue - Point{56, 0}, help_figure, age);

    draw_hunter(stage, rules.cast, 1, hunt - Point{52, 0}, help_figure, age);
    draw_submarine(stage, hunt + Point{52, 0}, help_figure, age);
    draw_remark(stage, tr("Both are under Two players. The pilot can take the second seat."), 470);
}

class HelpScreen final : public Screen {
public:
    HelpScreen(ShowHelp const& request, Context& context)
        : Screen(context), rules_(request.rules.value_or(context.choices.rules)),
          descent_(rules_.values->descent ? rules_ : descent_rules()),
          page_(seat_count(request.seating) == 1 ? goal : two) {
        if (rules_.values->descent) page_ = descent;
    }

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
        std::pair const before{page_, sheet_};
        turn(step);
        for (int page = 0; page < page_count; ++page) {
            if (!event.clicks(tabs_[page])) continue;
            page_ = page;
            sheet_ = 0;
        }
        if (std::pair{page_, sheet_} != before) context_.mixer.play(Sound::menu_move);
        return {};
    }

    Next tick() override {
        ++age_;
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_bands(whole, bands());
    }

    void draw(Stage const& stage, float /*blend*/) override {
        // An upright window has no room for the tabs.
        tabs_ = {};
        draw_heading(stage, tr("How to play"), stage.is_upright() ? 500 : tab_row.x - 10);
        if (!stage.is_upright()) draw_tabs(stage);
        draw_banded_pane(stage, bands());
        switch (page_) {
        case goal: draw_goal_page(stage, *rules_.values, age_); break;
        case ghosts: draw_cast_page(stage, *rules_.values, age_); break;
        case reef: draw_reef_page(stage, *rules_.values, age_); break;
        case tiles: draw_tiles_page(stage, age_); break;
        case dives: draw_dives_page(stage, age_); break;
        case descent:
            draw_descent_help(stage, *descent_.values, sheet_, lamp_key_alone(context_.controls),
                              age_);
            draw_tag(stage,
                     {stage.is_upright() ? 450 : page_area.right() - 50,
                      page_area.y - (stage.is_upright() ? 20 : 6)},
                     fmt::format("{} / {}", sheet_ + 1, sheets()), ink::soft, TextSize::small);
            break;
        case two: draw_two_page(stage, *rules_.values, age_); break;
        default: draw_keys_page(stage, context_.controls.bindings); break;
        }
    }

private:
    enum : std::uint8_t { goal, ghosts, reef, tiles, dives, descent, two, keys, page_count };

    static constexpr Rect tab_row{311, 22, page_area.right() - 311, 34};

    [[nodiscard]] int sheets() const {
        return page_ == descent ? descent_help_pages(*descent_.values) : 1;
    }

    [[nodiscard]] std::vector<PageBand> bands() const {
        switch (page_) {
        case goal: return {{190, 1}, {440, 3}};
        case ghosts: return {{page_area.bottom(), rules_.values->cast.empty() ? 1 : 2}};
        case reef: return {{334, 3}, {490, 1}};
        case tiles: return {{148, 1}, {page_area.bottom(), 2}};
        case dives: return {{250, 1}, {page_area.bottom(), 2}};
        case descent: return descent_help_bands(*descent_.values, sheet_);
        case two: return {{156, 1}, {444, 3}, {page_area.bottom(), 1}};
        default: return {};
        }
    }

    void turn(int step) {
        sheet_ += step;
        if (sheet_ >= 0 && sheet_ < sheets()) return;
        page_ = cycled(page_, step, page_count);
        sheet_ = step > 0 ? 0 : sheets() - 1;
    }

    /// Each is as wide as its name, and they share what is left.
    void draw_tabs(Stage const& stage) {
        constexpr std::array<Phrase, page_count> names{
            phrase("Goal"),  phrase("Ghosts"),  phrase("Reef"),    phrase("Tiles"),
            phrase("Dives"), phrase("Descent"), phrase("For two"), phrase("Keys")};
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
    RuleSet descent_;
    int page_;
    int sheet_ = 0;                       ///< Of a page that has several.
    std::array<Rect, page_count> tabs_{}; ///< As last drawn.
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowHelp const& request, Context& context) {
    return std::make_unique<HelpScreen>(request, context);
}

} // namespace ghostreef
