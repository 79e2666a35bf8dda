#include "descent/day_names.hpp"
#include "descent/dock_screen.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/seat_figures.hpp"

namespace ghostreef {
namespace {

/// The last days' Descents, with today's at the right.
class DailyScreen final : public DockScreen {
public:
    DailyScreen(ShowDailies request, Context& context)
        : DockScreen(context), seating_(request.seating) {
        context.descents.refresh();
        list_days();
    }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, context_.mixer) ? replace_with(ShowDescent{seating_})
                                                : DockScreen::handle(event);
    }

    /// Midnight may pass while it shows.
    bool watch_files() override {
        if (today_in_utc() == days_.back().date) return false;
        list_days();
        return true;
    }

private:
    struct Day {
        Date date;
        GameSetup setup;
        TableKey table;
    };

    void list_days() {
        int const today = day_number(today_in_utc());
        days_.clear();
        for (int number = today - days_offered + 1; number <= today; ++number) {
            GameSetup setup = daily_descent(date_of_day(number), rules_);
            setup.set_seating(seating_);
            days_.push_back({date_of_day(number), setup, table_for(setup).key});
        }
        chosen_ = days_offered - 1;
    }

    [[nodiscard]] std::string heading() const override {
        return title_for(seating_, tr("Daily Descent"));
    }
    [[nodiscard]] std::string subject() const override { return tr("Day"); }
    [[nodiscard]] Rules const& rules() const override { return *rules_.values; }

    [[nodiscard]] std::vector<Berth> berths() const override {
        std::vector<Berth> all;
        all.reserve(days_.size());
        for (Day const& day : days_) {
            all.push_back({day.setup.mode->submarine(rules()),
                           &day == &days_.back() ? tr("Today") : day_and_month(day.date)});
        }
        return all;
    }

    [[nodiscard]] std::array<Tally, 2> tallies() const override {
        return {
            {{score_or_dash(context_.scores.best(days_[chosen_].table)), tr("Best score")},
             {std::to_string(context_.descents.streak(days_.back().date)), tr("Days in a row")}}};
    }

    std::vector<MenuItem> items() override {
        auto const start = [this](bool practice) {
            return [this, practice] {
                return replace_with(PlayGame{.setup = days_[chosen_].setup, .practice = practice});
            };
        };
        return {{tr_in("verb", "Dive"), start(false)},
                {tr("Practice"), start(true)},
                {tr("High scores"), opening(ShowScores{days_[chosen_].table, "", seating_})},
                {tr("Echoes"), [this] { return go_to(ShowTimes{days_[chosen_].setup, {}, 1}); }}};
    }

    void draw(Stage const& stage, float blend) override {
        DockScreen::draw(stage, blend);
        if (stage.is_upright()) return; // There is no room beside the heading.
        stage.paragraph(tr("The same reefs for everyone. A day begins at midnight, UTC."),
                        {page_area.right(), 36},
                        {ink::pearl, Align::right, TextSize::small, 290, Rim::dark}, 2);
    }

    void draw_foot(Stage const& stage, int index, Rect area) const override {
        Day const& day = days_[index];
        bool const is_played = context_.descents.has_played(day.date);
        std::int64_t const best = context_.scores.best(day.table);
        stage.text(tr_data(day.setup.mode->submarine(rules())->name), area.centre() - Point{0, 13},
                   {ink::soft, Align::centre, TextSize::small, area.width});
        stage.text(best == 0 && is_played ? tr("Played") : score_or_dash(best),
                   area.centre() + Point{0, 10},
                   {is_played ? ink::weed : ink::faint, Align::centre, TextSize::body, area.width});
    }

    Seating seating_;
    RuleSet rules_ = descent_rules();
    std::vector<Day> days_;
};

} // namespace

ScreenPtr screen_for(ShowDailies request, Context& context) {
    return std::make_unique<DailyScreen>(request, context);
}

} // namespace ghostreef
