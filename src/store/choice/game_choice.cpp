#include "ghostreef/store/choice/game_choice.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"

#include <fmt/format.h>

namespace ghostreef {

Seating GameOptions::seating() const {
    if (versus && players == 1) throw UserError{"--versus is for two players; leave out --players"};
    if (versus) return Seating::hunt;
    return players == 2 ? Seating::crew : Seating::alone;
}

RuleSet chosen_rules(GameOptions const& options, Folders const& folders, Warn const& warn) {
    if (!options.rules && options.mode == &descent_kind) return descent_rules();
    return rules_named(options.rules.value_or(std::string{default_rules}), folders, warn);
}

std::optional<Path> chosen_map(GameOptions const& options, Folders const& folders,
                               Warn const& warn) {
    if (options.mode->maps == MapSource::chosen)
        return options.map ? map_named(*options.map, folders) : default_map_file(folders);
    if (options.map) {
        warn(fmt::format("ghostreef: '{}' is ignored, since --mode {} has its own maps",
                         printable(*options.map), options.mode->name));
    }
    return std::nullopt;
}

Maze load_for_play(Path const& file, PlayTerms const& terms, Warn const& warn) {
    CheckedMap checked = load_map(file, terms.rules.values->ghost_ids());
    if (!checked.ok()) throw map_error(checked, file);
    add_doubt_of_winning(checked, terms);
    if (!checked.problems.empty()) warn(describe_problems(checked, file));
    return std::move(checked.maze);
}

GameSetup daily_setup_of(GameOptions const& options) {
    GameSetup setup = daily_descent(options.date.value_or(today_in_utc()), descent_rules());
    setup.set_seating(options.seating());
    return setup;
}

GameSetup setup_of(GameOptions const& options, RuleSet const& rules, std::optional<Maze> maze,
                   Folders const& folders) {
    GameSetup setup{mode_for(*options.mode, std::move(maze), folders, rules.values->ghost_ids()),
                    rules, options.level, options.seed.value_or(1)};
    if (options.submarine) setup.mode = descent_mode(ascii_lowercase(*options.submarine));
    setup.mode->check(setup);
    setup.set_seating(options.seating());
    if (setup.hunter_lacks_ghost()) {
        throw UserError{
            fmt::format("--versus needs a ghost to steer, and '{}' has none at level {}",
                        printable(setup.maze(setup.level).map.name), setup.level)};
    }
    return setup;
}

GameSetup headless_setup_of(GameOptions const& options, Folders const& folders, Warn const& warn) {
    if (options.daily) return daily_setup_of(options);
    if (options.pack.name) {
        GameSetup dive = chosen_dive(options.pack, folders, warn);
        dive.seed = options.seed.value_or(dive.seed);
        dive.set_seating(options.seating());
        return dive;
    }
    std::optional<Path> const file = chosen_map(options, folders, warn);
    RuleSet const rules = chosen_rules(options, folders, warn);
    std::optional<Maze> maze;
    if (file) maze = load_for_play(*file, {rules, options.level}, warn);
    return setup_of(options, rules, std::move(maze), folders);
}

} // namespace ghostreef
