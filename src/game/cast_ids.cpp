#include "ghostreef/game/rules.hpp"

namespace ghostreef {
namespace {

bool ever_patrols(Behaviour const& ghost) {
    auto const is_patrol = [](Target target) { return target.kind == Target::Kind::patrol; };
    return is_patrol(ghost.scatter) || is_patrol(ghost.chase) ||
           std::ranges::any_of(ghost.later_phases, is_patrol, &GhostPhase::chase);
}

} // namespace

CastIds Rules::ghost_ids() const {
    CastIds ids;
    for (Character const& ghost : cast) {
        ids.all.push_back(ghost.id);
        if (!ghost.fears_flare) ids.fearless.push_back(ghost.id);
        if (ghost.from_level == 0) ids.reserves.push_back(ghost.id);
        if (ever_patrols(ghost)) ids.patrolling.push_back(ghost.id);
        if (ghost.temper.cause == Temper::Cause::key) ids.woken_by_key.push_back(ghost.id);
    }
    for (Fitting const& row : fittings) {
        (row.is_tool() ? ids.tools : ids.passives).push_back(row.id);
        if (row.action && (row.action->cost > 0 || row.action->does == FittingEffect::charge))
            ids.needing_lamp.push_back(row.id);
    }
    return ids;
}

} // namespace ghostreef
