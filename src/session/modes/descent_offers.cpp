#include "modes/descent_offers.hpp"

#include "ghostreef/game/random.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// Takes one at random out of a pile that is not empty.
template <class Card>
Card draw(std::vector<Card>& pile, Random& random) {
    auto const place = pile.begin() + random.below(static_cast<int>(pile.size()));
    Card card = std::move(*place);
    pile.erase(place);
    return card;
}

} // namespace

std::vector<std::array<ShaftOffer, 2>> deal_offers(Rules const& rules, DescentRules const& descent,
                                                   Submarine const& submarine, std::uint64_t seed) {
    Random random{Random{seed}.next()};
    std::vector<std::string> passives = descent.passives;
    std::erase_if(passives, [&](std::string const& id) {
        return std::ranges::count(submarine.fittings, id) > 0;
    });
    std::vector<std::string> tools = descent.tools;
    std::erase(tools, submarine.tool);
    auto const offer = [&](Reward kind) -> ShaftOffer {
        if (kind == Reward::hull) return {kind, &descent.hull};
        std::vector<std::string>& pile = kind == Reward::tool ? tools : passives;
        if (kind == Reward::riches || pile.empty())
            return {Reward::riches, rules.fitting(descent.riches)};
        return {kind, rules.fitting(draw(pile, random))};
    };

    std::vector<std::array<ShaftOffer, 2>> offers(descent.reefs.size());
    std::vector<Reward> kinds;
    for (std::array<ShaftOffer, 2>& pair : offers) {
        if (kinds.empty()) kinds = descent.second_rewards;
        pair[0] = offer(Reward::passive);
        pair[1] = offer(draw(kinds, random));
        if (random.below(2) == 1) std::swap(pair[0], pair[1]);
        // The lair is hazard enough.
        if (&pair == &offers.back()) break;
        std::vector<Hazard const*> hazards;
        hazards.reserve(descent.hazards.size());
        for (Hazard const& hazard : descent.hazards) hazards.push_back(&hazard);
        for (ShaftOffer& one : pair) one.hazard = draw(hazards, random);
    }
    return offers;
}

} // namespace ghostreef
