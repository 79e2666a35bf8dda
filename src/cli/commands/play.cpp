#include "commands/commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/screens/race.hpp"
#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "options/game_options.hpp"
#include "options/named_files.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

struct PlayOptions {
    GameOptions game;
    PilotName pilot = PilotName::none;
    BotOptions bots;
    std::optional<std::string> race;
    bool practice = false;
    bool fullscreen = false;
    bool mute = false;
};

/// That of `--pack`, or one in the place of a map if no other option speaks of a map.
std::optional<Path> chosen_pack(GameOptions const& game, Folders const& folders) {
    if (game.pack.name) return find_pack(*game.pack.name, folders);
    if (!game.map || game.mode != &single_kind ||
        game.rules.value_or(std::string{default_rules}) != default_rules || game.level != 1)
        return std::nullopt;
    return pack_meant_by(*game.map, folders);
}

Request screen_of_pack(Path const& path, PlayOptions const& options, CommandLineBots const& bots,
                       Folders const& folders) {
    // What cannot be played opens no window.
    if (options.game.versus)
        throw UserError{"--versus is for a map; a pack's dives are for one or a crew"};
    Pack const pack = load_pack_for_play(path, folders, print_warning);
    DiveOptions const way{options.pilot, options.practice, options.game.seed,
                          options.game.seating(), bots};
    std::optional<int> const number = options.game.pack.dive;
    if (!number) return ShowChart{path, way};
    dive_for_play(pack, *number, print_warning);
    return PlayDive{path, *number - 1, way};
}

/// It keeps the bottle, as Race in the window does.
Request race_screen(std::string const& bottle, PlayOptions const& options,
                    CommandLineBots const& bots, Folders const& folders) {
    BottledGame const game = open_bottled_game(bottle_text_in(bottle), folders);
    BottleMatch const match = match_bottle(game, folders);
    if (std::string const cause = why_not_raced(game, match); !cause.empty())
        throw UserError{cause};
    TimeTables{
        folders,
        [](std::string const& complaint) { fmt::print(stderr, "ghostreef: {}\n", complaint); }}
        .keep(game.setup(), entry_for(game));

    Seating const seating = game.setup().seating();
    Request race = race_of(game.setup(), dive_at(match.dive, seating), rival_in(game));
    if (auto* const dive = std::get_if<PlayDive>(&race)) {
        dive->options = {options.pilot, options.practice, std::nullopt, seating, bots};
    } else if (auto* const other = std::get_if<PlayGame>(&race)) {
        other->practice = options.practice;
        other->pilot = options.pilot;
        other->bots = bots;
    }
    return race;
}

Request first_screen(PlayOptions const& options, CommandLineBots const& bots,
                     Folders const& folders) {
    GameOptions game = options.game;
    if (options.race) return race_screen(*options.race, options, bots, folders);
    if (game.map && is_bottle_name(path_from_utf8(*game.map)))
        return OpenBottle{read_bottle_file(path_from_utf8(*game.map))};
    if (game.map && is_archive(path_from_utf8(*game.map)))
        return ImportFiles{path_from_utf8(*game.map)};
    if (game.map && !names_a_file(*game.map) && game.map->find(bottle_start) != std::string::npos)
        return OpenBottle{*game.map};
    if (std::optional<Path> const pack = chosen_pack(game, folders))
        return screen_of_pack(*pack, options, bots, folders);
    if (game.daily) {
        return PlayGame{.setup = daily_setup_of(game),
                        .practice = options.practice,
                        .pilot = options.pilot,
                        .bots = bots};
    }
    game.seed = game.seed.value_or(fresh_seed());
    std::optional<Path> const file = chosen_map(game, folders, print_warning);
    RuleSet const rules = chosen_rules(game, folders, print_warning);
    std::optional<Maze> maze;
    try {
        if (file) maze = load_for_play(*file, {rules, game.level}, print_warning);
    } catch (FileError const& error) {
        // One unknown cell is a slip to mend. More may be another game's, which the window asks
        // about.
        if (!file || !foreign_grid_in(*file) || load_map(*file).unknown_cells < 2) throw;
        fmt::print(stderr, "{}\n", error.what());
        return AskLegend{*file};
    }
    if (maze && maze->is_puzzle) {
        if (game.seats() > 1) throw UserError{"a Nightmare puzzle is for one player"};
        if (bots.has_any()) throw UserError{"a bot cannot play a Nightmare puzzle"};
        return PlayPuzzle{*std::move(maze), file};
    }
    return PlayGame{setup_of(game, rules, std::move(maze), folders),
                    file,
                    options.practice,
                    options.pilot,
                    PlayGame::Purpose::real,
                    bots};
}

ExitStatus run_play(PlayOptions const& options, Folders const& folders) {
    ExitStatus status = ExitStatus::done;
    CommandLineBots const bots{options.bots.commands(),
                               [&status](std::string const& failure) {
                                   fmt::print(stderr, "ghostreef: {}\n", failure);
                                   status = ExitStatus::bad_input;
                               },
                               options.bots.ghost_command()};
    Request first = first_screen(options, bots, folders);
    if (std::holds_alternative<AskLegend>(first)) status = ExitStatus::bad_input;
    App{folders, {std::move(first), options.fullscreen, options.mute}}.run();
    return status;
}

} // namespace

void add_play(Command& parent) {
    Command play = parent.subcommand(
        "play", "Play a map or a pack; 'ghostreef MAP' is short for this", "play reef --level 5");
    PlayOptions& options = play.runs(run_play);
    add_game_options(play, options.game,
                     "The seed of the game's chance (default: a dive's own, or any)");
    play.text({"--race", "Race the game in a bottle or its link", "TEXT_OR_FILE"}, options.race);
    play.excludes("--race", {"MAP", "--mode", "--rules", "--level", "--seed", "--pack", "--daily",
                             "--players", "--versus"});
    play.choice<PilotName>({"--pilot", "Let a program play"}, options.pilot, pilot_names);
    add_bot_options(play, options.bots, options.game);
    play.refuses("--bot leaves no seat for --pilot", [&] {
        return options.pilot != PilotName::none && !options.bots.leaves_a_seat(options.game);
    });
    play.flag({"--practice", "With rewind, slow motion and more, but no high score"},
              options.practice);
    play.flag({"--fullscreen", "Fill the screen"}, options.fullscreen);
    play.flag({"--mute", "Start without sound"}, options.mute);
}

} // namespace ghostreef
