#include "descent/day_names.hpp"
#include "descent/dock_screen.hpp"
#include "descent/fleet.hpp"
#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/today.hpp"
#include "screens.hpp"
#include "widgets/seat_figures.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

class DescentScreen final : public DockScreen {
public:
    DescentScreen(ShowDescent request, Context& context)
        : DockScreen(context), seating_(request.seating), fleet_(context),
          table_(table_for(new_descent(fleet_.rules(), seating_)).key) {
        // They are seen here, so the next run need not tell of them.
        fleet_.take_news();
        std::vector<Submarine> const& all = fleet_.submarines();
        int const last = index_of(all, context.descents.submarine(), &Submarine::id);
        if (last < std::ssize(all) && fleet_.is_open(all[last])) chosen_ = last;
    }

    bool watch_files() override {
        if (std::exchange(refreshes_seen_, context_.refreshes) == context_.refreshes) return false;
        fleet_.count_stars();
        return true;
    }

private:
    [[nodiscard]] std::string heading() const override {
        return title_for(seating_, tr("Descent"));
    }
    [[nodiscard]] std::string subject() const override { return tr("Submarine"); }
    [[nodiscard]] Rules const& rules() const override { return *fleet_.rules().values; }

    [[nodiscard]] std::vector<Berth> berths() const override {
        std::vector<Berth> all;
        all.reserve(fleet_.submarines().size());
        for (Submarine const& submarine : fleet_.submarines())
            all.push_back({&submarine, tr_data(submarine.name), !fleet_.is_open(submarine)});
        return all;
    }

    [[nodiscard]] std::array<Tally, 2> tallies() const override {
        return {{{score_or_dash(context_.scores.best(table_)), tr("Best score")},
                 {fmt::format("{} / {}", fleet_.deepest(), descent_of(rules()).lair_level()),
                  tr("Deepest")}}};
    }

    std::vector<MenuItem> items() override {
        std::string const lock = fleet_.is_open(chosen()) ? "" : tr_in("submarine", "Locked");
        return {{tr_in("verb", "Dive"), [this] { return start(false); }, "", lock},
                {tr("Daily Descent"), [this] { return replace_with(ShowDailies{seating_}); }, "",
                 day_and_month(today_in_utc())},
                {tr("Practice"), [this] { return start(true); }, "", lock},
                {tr("High scores"), opening(ShowScores{table_, "", seating_})}};
    }

    void draw_foot(Stage const& stage, int index, Rect area) const override {
        Submarine const& submarine = fleet_.submarines()[index];
        if (fleet_.is_open(submarine)) {
            stage.text(tr_n("{} hull", "{} hulls", submarine.lives), area.centre() + Point{0, 4},
                       {ink::soft, Align::centre, TextSize::body, area.width});
            return;
        }
        Point at = area.centre() + Point{0, submarine.stars > 0 && submarine.depth > 0 ? -10 : 4};
        auto const draw_term = [&](std::string const& words, bool is_met) {
            stage.text(
                words, at,
                {is_met ? ink::weed : ink::copper, Align::centre, TextSize::small, area.width});
            at.y += 21;
        };
        // Translators: the stars that the player has, and those that open a submarine.
        if (submarine.stars > 0)
            draw_term(tr("Expedition: ★ {} / {}", std::min(fleet_.stars(), submarine.stars),
                         submarine.stars),
                      fleet_.stars() >= submarine.stars);
        if (submarine.depth > 0)
            draw_term(tr("Reach depth {}", submarine.depth), fleet_.deepest() >= submarine.depth);
    }

    [[nodiscard]] Submarine const& chosen() const { return fleet_.submarines()[chosen_]; }

    [[nodiscard]] Ask lock_note() const {
        std::string text;
        if (fleet_.stars() < chosen().stars)
            text = tr_n("Earn {} more star in the Expedition.",
                        "Earn {} more stars in the Expedition.", chosen().stars - fleet_.stars());
        if (fleet_.deepest() < chosen().depth)
            text += (text.empty() ? "" : "\n") + tr("Reach depth {} in a Descent.", chosen().depth);
        return question(tr_data(chosen().name), text, {{tr("OK"), stay}});
    }

    Next start(bool practice) {
        if (!fleet_.is_open(chosen())) return go_to(lock_note());
        context_.descents.choose(chosen().id);
        return replace_with(PlayGame{.setup = new_descent(fleet_.rules(), seating_, chosen().id),
                                     .practice = practice});
    }

    Seating seating_;
    Fleet fleet_;
    TableKey table_;
    int refreshes_seen_ = context_.refreshes;
};

} // namespace

ScreenPtr screen_for(ShowDescent request, Context& context) {
    return std::make_unique<DescentScreen>(request, context);
}

} // namespace ghostreef
