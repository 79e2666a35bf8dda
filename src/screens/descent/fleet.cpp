#include "descent/fleet.hpp"

#include "descent/zone_chart.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "packs/pack_standing.hpp"

#include <algorithm>

namespace ghostreef {

std::vector<Fitting const*> fittings_of(Submarine const& submarine, Rules const& rules) {
    std::vector<Fitting const*> fittings{rules.fitting(submarine.tool)};
    for (std::string const& id : submarine.fittings) fittings.push_back(rules.fitting(id));
    return fittings;
}

HullShape shape_of(Submarine const& submarine, Rules const& rules) {
    HullShape shape = HullShape::minnow;
    for (Fitting const* fitting : fittings_of(submarine, rules))
        shape = fitting->shape.value_or(shape);
    return shape;
}

Fleet::Fleet(Context& context) : context_(context), rules_(descent_rules()) {
    context.dives.refresh();
    context.descents.refresh();
    count_stars();
}

void Fleet::count_stars() {
    Pack expedition = load_pack(expedition_folder(context_.folders), context_.folders);
    for (Seating const seating : {Seating::alone, Seating::crew}) {
        for (PackDive& dive : expedition.dives) {
            if (dive.setup) dive.setup->set_seating(seating);
        }
        stars_ = std::max(stars_, PackStanding{expedition, context_.dives}.earned);
    }
}

std::vector<Submarine> const& Fleet::submarines() const {
    return descent_of(*rules_.values).submarines;
}

std::vector<Submarine const*> Fleet::take_news() {
    std::vector<Submarine const*> news;
    for (Submarine const& submarine : submarines()) {
        std::string const card = "submarine:" + submarine.id;
        bool const is_earned = is_open(submarine) && submarine.stars + submarine.depth > 0;
        if (!is_earned || context_.dives.has_seen(card)) continue;
        context_.dives.mark_seen(card);
        news.push_back(&submarine);
    }
    return news;
}

GameSetup new_descent(RuleSet rules, Seating seating, std::string const& submarine) {
    return {descent_mode(submarine)->with_seating(seating), std::move(rules), 1, fresh_seed()};
}

} // namespace ghostreef
