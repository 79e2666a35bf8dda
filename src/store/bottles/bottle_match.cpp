#include "ghostreef/store/bottles/bottle_match.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool has_the_reefs_of_its_seed(GameSetup const& setup) {
    GameSetup const anew{setup.mode->anew(), setup.rules, setup.level, setup.seed};
    int level = setup.level;
    return std::ranges::all_of(setup.mode->maps(), [&](Map const& map) {
        return map_id(map) == map_id(anew.maze(level++).map);
    });
}

bool is_the_days_descent(GameSetup const& setup) {
    GameSetup real = daily_descent(parse_date(setup.mode->table_subject(setup)).value_or(Date{}),
                                   descent_rules());
    real.set_seating(setup.seating());
    return race_id(real) == race_id(setup);
}

} // namespace

std::string race_id(GameSetup const& setup) {
    TableKey const key = table_for(setup).key;
    Hasher hasher;
    hasher.add(key.course);
    hasher.add(key.rules);
    hasher.add_all(key.level, setup.seed);
    if (Submarine const* const submarine = setup.mode->submarine(*setup.rules.values))
        hasher.add(submarine->id);
    return hasher.hex();
}

BottleMatch match_bottle(BottledGame const& game, Folders const& folders) {
    GameSetup const& setup = game.setup();
    if (setup.dive() == nullptr) {
        return {.is_other_version =
                    (&setup.mode->kind() == &daily_descent_kind && !is_the_days_descent(setup)) ||
                    (setup.generates_mazes() && !has_the_reefs_of_its_seed(setup))};
    }
    std::optional<DivePlace> place = find_dive(setup, folders);
    if (!place) return {.is_other_version = game.is_shipped_dive};
    if (place->is_revised) return {.is_other_version = true};
    return {place->seed == setup.seed ? std::move(place) : std::nullopt};
}

bool has_custom_rules(GameSetup const& setup, Folders const& folders) {
    return std::ranges::none_of(shipped_rules,
                                [&](std::string_view name) {
                                    return load_rules(name, folders).fingerprint ==
                                           setup.rules.fingerprint;
                                }) &&
           descent_rules().fingerprint != setup.rules.fingerprint;
}

std::optional<BottledGame> makers_run(PackDive const& dive, Folders const& folders) {
    if (!dive.setup || dive.echo.empty() || dive.setup->seats() > 1) return std::nullopt;
    try {
        BottledGame game = open_bottled_game(dive.echo, folders);
        if (race_id(game.setup()) == race_id(*dive.setup) && game.ending == Ending::won)
            return game;
        throw UserError{tr("It is no win of this dive with its seed. Export the pack again.")};
    } catch (UserError const& error) {
        throw UserError{tr("{} is not used. {}", echo_file_of(dive_id(*dive.setup)), error.what())};
    }
}

} // namespace ghostreef
