#include "commands.hpp"

#include "game_options.hpp"
#include "ghostreef/screens/app.hpp"
#include "named_files.hpp"

namespace ghostreef {
namespace {

struct PlayOptions {
    GameOptions game;
    PilotName pilot = PilotName::none;
    bool practice = false;
    bool fullscreen = false;
    bool mute = false;
};

Request first_screen(PlayOptions const& options, Folders const& folders) {
    GameOptions game = options.game;
    game.seed = game.seed.value_or(fresh_seed());
    std::optional<Path> const file = chosen_map(game, folders);
    RuleSet rules = rules_named(game.rules, folders);
    std::optional<Maze> maze;
    if (file) maze = load_for_play(*file, rules);
    if (maze && maze->is_puzzle) return PlayPuzzle{*std::move(maze), file};
    return PlayGame{setup_of(game, std::move(rules), std::move(maze), folders), file,
                    options.practice, options.pilot};
}

ExitStatus run_play(PlayOptions const& options, Folders const& folders) {
    App{folders, {first_screen(options, folders), options.fullscreen, options.mute}}.run();
    return ExitStatus::done;
}

} // namespace

void add_play(Command& parent) {
    Command play = parent.subcommand("play", "Play a map; 'ghostreef MAP' is short for this",
                                     "play reef --level 5");
    PlayOptions& options = play.runs(run_play);
    add_game_options(play, options.game, "The seed of the game's chance (default: any)");
    play.choice<PilotName>({"--pilot", "Let a program play"}, options.pilot, pilot_names);
    play.flag({"--practice", "With rewind, slow motion and more, but no high score"},
              options.practice);
    play.flag({"--fullscreen", "Fill the screen"}, options.fullscreen);
    play.flag({"--mute", "Start without sound"}, options.mute);
}

} // namespace ghostreef
