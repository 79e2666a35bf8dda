#include "commands/commands.hpp"

#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/screens/race.hpp"
#include "ghostreef/session/pilot_games.hpp"
#include "ghostreef/store/bottles/bottle_link.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "options/named_files.hpp"
#include "verdict.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

struct MakeOptions {
    std::string file;
    std::string name;
    std::string site;
};

struct PilotBottleOptions {
    PackOptions dive;
    std::string site;
};

struct OpenOptions {
    std::string text;
    bool json = false;
};

ExitStatus print_bottle(std::string const& bottle, std::string const& site) {
    std::string const line = bottle_link(site, bottle);
    write_output(line + '\n');
    if (line.size() > longest_chat_message) {
        fmt::print(stderr, "ghostreef: a chat may cut {} characters; send them as a {} file\n",
                   line.size(), bottle_ending);
    }
    return ExitStatus::done;
}

ExitStatus run_make(MakeOptions const& options, Folders const& folders) {
    Path const file = is_bare_name(options.file) ? map_named(options.file, folders)
                                                 : path_from_utf8(options.file);
    if (ascii_lowercase(shown(file.extension())) == ".txt") {
        if (!options.name.empty())
            throw UserError{"--name is for a replay; a map has an 'author' line"};
        return print_bottle(bottle_of(load_sound_maze(file).map, folders), options.site);
    }
    Verdict const verdict = verify_file(file);
    Replay replay = replay_of(verdict.game, verdict.notes);
    replay.ending = verdict.ending;
    return print_bottle(bottle_of(replay, options.name, folders), options.site);
}

ExitStatus run_pilot(PilotBottleOptions const& options, Folders const& folders) {
    PilotGames games{chosen_dive(options.dive, folders, print_warning), 1};
    while (games.advance() < 100) {
    }
    if (games.wins().empty()) throw UserError{"the pilot did not win this dive"};
    return print_bottle(
        bottle_of(replay_of(games.wins().front(), {.id = "", .assisted = true}), "keen", folders),
        options.site);
}

void print_game(BottledGame const& game, OpenOptions const& options, Folders const& folders) {
    BottleMatch const match = match_bottle(game, folders);
    if (match.is_other_version) fmt::print(stderr, "ghostreef: {}\n", why_not_raced(game, match));
    Verdict const verdict{names_a_file(options.text) ? printable(options.text) : "", game.timeline,
                          game.notes, game.ending};
    if (!options.json) {
        std::string const aids = aids_of(entry_for(game));
        write_output(fmt::format("{}{}{}{}\n{}\n{}\n", game.name, game.name.empty() ? "" : ": ",
                                 table_for(game.setup()).course_name,
                                 aids.empty() ? "" : " (" + aids + ')', table_heading(),
                                 table_line(verdict.result())));
        return;
    }
    OrderedJson object = verdict_object(verdict, folders);
    object["name"] = game.name;
    object["other_version"] = match.is_other_version;
    if (match.dive)
        object["matches"] = {{"pack", match.dive->pack_name}, {"dive", match.dive->index + 1}};
    write_output(json_line(object) + '\n');
}

ExitStatus run_open(OpenOptions const& options, Folders const& folders) {
    Bottle const bottle = open_bottle(bottle_text_in(options.text), folders);
    if (auto const* const maze = std::get_if<Maze>(&bottle)) {
        std::string const text = write_map(maze->map);
        write_output(options.json ? json_line({{"map", maze->map.name}, {"text", text}}) + '\n'
                                  : text);
    } else {
        print_game(std::get<BottledGame>(bottle), options, folders);
    }
    return ExitStatus::done;
}

void add_site_option(Command& command, std::string& site) {
    command.value(
        {"--site", "Print a link that opens it in the game at this address", "URL"}, site,
        [](std::string const& text) { return is_site(text) ? std::optional{text} : std::nullopt; },
        "an address that starts with https:// or http://, and has no # or space");
}

} // namespace

void add_bottle(Command& parent) {
    Command bottle = parent.subcommand("bottle", "Send a game as one line of text, or open one",
                                       "bottle make game.replay --name Ana");

    Command make = bottle.subcommand("make", "Print the bottle of a replay or a map",
                                     "bottle make game.replay --name Ana");
    MakeOptions& making = make.runs(run_make);
    make.text(required({"FILE", "A replay, or a map that ends in .txt"}), making.file);
    make.text({"--name", "Who it is from", "NAME"}, making.name);
    add_site_option(make, making.site);

    Command open = bottle.subcommand("open", "Play a bottle through, and print its result",
                                     "bottle open ana.bottle --json");
    OpenOptions& opening = open.runs(run_open);
    open.text(required({"TEXT_OR_FILE", "A bottle or its link. It may have other words round it"}),
              opening.text);
    open.flag({"--json", "Print a line of JSON"}, opening.json);

    Command pilot = bottle.subcommand("pilot", "Print the bottle of the keen pilot's first win",
                                      "bottle pilot --pack expedition --dive 7");
    PilotBottleOptions& piloting = pilot.runs(run_pilot);
    add_pack_options(pilot, piloting.dive);
    add_site_option(pilot, piloting.site);
    pilot.refuses("give --pack and --dive", [&] { return !piloting.dive.dive; });
}

} // namespace ghostreef
