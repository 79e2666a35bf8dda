#include "support/random_cast.hpp"

#include "support/fixtures.hpp"

namespace ghostreef {

RuleSet random_cast(std::uint64_t seed) {
    Random random{seed};
    auto const any_target = [&random] {
        auto kind = static_cast<Target::Kind>(random.below(std::ssize(target_names)));
        if (kind == Target::Kind::bait) kind = Target::Kind::random;
        return Target{kind, random.below(9), static_cast<Role>(random.below(max_ghosts))};
    };
    Rules rules = *test_rules(seed % 2 == 0 ? "plain" : "quirky").values;
    rules.cast.resize(max_ghosts);
    for (int role = 0; role < max_ghosts; ++role) {
        Character& ghost = rules.cast[role];
        if (ghost.id.empty()) ghost.id = ghost.name = "ghost-" + std::to_string(role);
        ghost.from_level = 1;
        ghost.start = static_cast<Start>(random.below(std::ssize(start_names)));
        ghost.corner = static_cast<Corner>(random.below(std::ssize(corner_names)));
        ghost.scatter = any_target();
        ghost.chase = any_target();
        ghost.temper = {static_cast<Temper::Cause>(random.below(std::ssize(cause_names))),
                        1 + random.below(300), 100 + random.below(101)};
        if (ghost.temper.cause == Temper::Cause::bait) ghost.scatter = {Target::Kind::bait};
        ghost.fears_flare = random.below(4) > 0;
        ghost.holds_back_frenzy = random.below(4) == 0;
    }
    return {"random", {}, std::make_shared<Rules const>(rules)};
}

} // namespace ghostreef
