#include "packs/charted_pack.hpp"

#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace ghostreef {
namespace {

ChartRoute route_through(Pack const& pack) {
    std::vector<ChartRoute::Stop> stops;
    std::ranges::transform(pack.dives, std::back_inserter(stops), stop_for);
    return ChartRoute{stops};
}

/// For each dive, a ghost that no dive before it has shown.
std::vector<std::optional<Role>> newcomers_in(Pack const& pack) {
    std::vector<std::optional<Role>> newcomers;
    std::set<std::string> shown;
    for (PackDive const& dive : pack.dives) {
        std::optional<Role>& newcomer = newcomers.emplace_back();
        if (!dive.setup) continue;
        Rules const& rules = *dive.setup->rules.values;
        for (Role const role : line_up(dive.maze, rules, dive.setup->level)) {
            if (!newcomer && shown.insert(rules.cast[role].id).second) newcomer = role;
        }
    }
    return newcomers;
}

} // namespace

ChartedPack::ChartedPack(Pack pack, DiveProgress const& progress)
    : pack_(std::move(pack)), route_(route_through(pack_)), standing_(pack_, progress),
      open_(progress.open_dives(pack_)), newcomers_(newcomers_in(pack_)) {
    for (PackDive const& dive : pack_.dives)
        best_ticks_.push_back(dive.setup ? progress.best_ticks(*dive.setup) : std::nullopt);
}

bool ChartedPack::is_open(int stop) const {
    return stop == route_.clam() ? standing_.has_ending : open_[stop];
}

int ChartedPack::wins_to_open(int dive) const {
    int locked = 0;
    for (int i = 0; i <= dive; ++i) locked += int{mark_of(i) == ChartView::Mark::locked};
    return open_[dive] ? 0 : locked;
}

void ChartedPack::draw(Stage const& stage, ChartView const& view, int chosen, double ticks,
                       MakersTimes& makers) const {
    int deepest_open = route_.clam();
    while (deepest_open > 0 && !is_open(deepest_open)) --deepest_open;
    view.draw_sea(Sky::night);
    view.draw_route(route_.place_of(deepest_open).depth);
    view.draw_titles();
    for (int dive = 0; dive < route_.clam(); ++dive) {
        if (!view.shows(route_.place_of(dive).depth)) continue;
        draw_newcomer(stage, view, dive, ticks);
        view.draw_stop(dive, mark_of(dive), standing_.stars[dive].count(), dive == chosen);
        ChartPlace const place = route_.place_of(dive);
        if (has_medal(dive, makers))
            view.sprite(sprites::medal, {place.x + 22, place.depth - 16}, 36);
    }
    view.sprite({&sheets::clam}, route_.place_of(route_.clam()), 56);
}

bool ChartedPack::has_medal(int dive, MakersTimes& makers) const {
    std::optional<MakersTime> const time =
        best_ticks_[dive] ? makers.of(pack_.dives[dive]) : std::nullopt;
    return time && time->is_beaten_by(best_ticks_[dive]);
}

ChartView::Mark ChartedPack::mark_of(int dive) const {
    if (!pack_.dives[dive].setup) return ChartView::Mark::broken;
    if (standing_.stars[dive].won) return ChartView::Mark::won;
    return open_[dive] ? ChartView::Mark::open : ChartView::Mark::locked;
}

void ChartedPack::draw_newcomer(Stage const& stage, ChartView const& view, int dive,
                                double ticks) const {
    std::optional<Role> const role = newcomers_[dive];
    std::optional<GameSetup> const& setup = pack_.dives[dive].setup;
    if (!role || !setup) return;
    std::span<Character const> const cast = setup->rules.values->cast;
    ChartPlace const place = route_.place_of(dive);
    view.sprite(ghost_sprite(cast[*role].look,
                             color_of(cast, *role, stage.canvas().display_options), Direction::left,
                             static_cast<std::int64_t>(ticks)),
                {place.x + 58 + 4 * std::sin(ticks / 70 + dive),
                 place.depth - 4 + 3 * std::sin(ticks / 45 + dive)},
                64, open_[dive] ? 255 : 110);
}

} // namespace ghostreef
