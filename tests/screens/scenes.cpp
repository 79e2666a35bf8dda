#include "scenes.hpp"

#include "descents.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/game_log.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "packs.hpp"
#include "support/zip_bytes.hpp"

namespace ghostreef {
namespace {

void add_descent_scenes(std::vector<Scene>& scenes, Desk& desk) {
    auto const continued = [&](Timeline const& game) {
        // Not under Continue, whose list the other scenes walk.
        GameNotes const notes{new_game_id()};
        return ContinueGame{
            desk.home.write(notes.id + ".replay", write_replay(replay_of(game, notes)))};
    };
    Timeline deep = descent_down_to(11);
    GameSetup crew = descent_setup(1, "angler");
    crew.set_seating(Seating::crew);
    std::string const fitted = "lamp: drill\nfittings: lifeline trapdoor chime chain\n";
    std::vector<Scene> const more{
        {"descent", ShowDescent{}, "Right*3 Return"},
        {"descent-daily", ShowDailies{Seating::crew}, "Left*3"},
        {"descent-first", PlayGame{descent_setup()}, "+60 +100 Return*2 +200 Escape Down*2 Return"},
        {"descent-crew", PlayGame{crew}, "+4 Up W Return +200 Return*2 Escape"},
        {"descent-sunk", PlayGame{descent_setup(9, "dart")}, "+200 Return*2 +4000 Return +4"},
        {"descent-surfaced", continued(descent_about_to_surface()), "+4 Return +200 Return +4"},
        {"descent-won", continued(descent_about_to_be_won()), "+4 Return +300 +400 Return +4"},
        {"descent-lair", continued(deep),
         "+4 Down*2 Return Escape +4 Return +4 Escape Up*2 Return +4"},
        {"descent-open", ShowDescent{}, "Right*2"},
        {"descent-scores", ShowScores{table_for(descent_setup()).key}, "Return +4"},
        {"fitted-map", PlayGame{setup_for(maze_from(fitted + std::string{deadly_map}))}, "Return"}};
    scenes.insert(scenes.end(), more.begin(), more.end());
    GameLog const log{deep};
    while (deep.run().state().level > 2) {
        deep.seek(log.dive_at(deep.tick() - 1).tick);
        scenes.push_back({"descent-reef-" + std::to_string(deep.run().state().level),
                          continued(deep), "+4 Return +4 Return"});
    }
}

void add_echo_scenes(std::vector<Scene>& scenes, Desk& desk) {
    Path const pack = desk.home.write("user/maps/9/1.txt", easy_dive(1)).parent_path();
    GameSetup const dive = setup_of(load_pack(pack, desk.folders).dives.at(0));
    auto const bottle = [&](GameSetup const& setup, int wait, GameNotes const& notes = {}) {
        Timeline game{setup};
        while (game.tick() < 400 && !game.run().is_over())
            game.play({{}, {game.tick() < wait ? Direction::right : Direction::left}});
        return OpenBottle{bottle_of(replay_of(game, notes), "Krzysztf Brk", desk.folders)};
    };
    OpenBottle const slow = bottle(dive, 128, {"", false, true, 50, true});
    desk.home.write(Path{"user/maps/9"} / echo_file_of(dive_id(dive)), bottle(dive, 126).text);
    GameSetup stranger = dive;
    stranger.rules = test_rules("quirky");
    GameSetup const daily = daily_descent(today_in_utc(), descent_rules());
    Path const expedition = expedition_folder(desk.folders);
    std::vector<Scene> const more{
        {"bottle-race", slow, "Return Return +60 +400 +200 Up*3 Return Escape Down Return"},
        {"bottle-keep", slow, "Down*2 Return Down*2 Return Down Return +4 H"},
        {"bottle-stranger", bottle(stranger, 0), "Down*2 Return"},
        {"bottle-daily", bottle(daily, 0), "Return +4 Return*3 +100"},
        {"bottle-hunt", bottle(seated(setup_for(maze_from(deadly_map)), Seating::hunt), 0), ""},
        {"bottle-map", OpenBottle{bottle_of(dive.mode->maps().front(), checkout())}, ""},
        {"bottles", Page::bottles, "Down Return Escape Down Return"},
        {"chart-with-echoes", ShowChart{pack, {}, 0}, "Tab"},
        {"pilots-echo", ShowChart{expedition, {}, 0}, "Tab Return"}};
    scenes.insert(scenes.end(), more.begin(), more.end());
}

void add_file_scenes(std::vector<Scene>& scenes, Desk& desk) {
    std::vector<ZipEntry> entries{
        {"ghostreef-files.json", R"({"kind": "ghostreef files", "version": 1})"},
        {"settings.toml", "zoom = 200"},
        {"rules/6.toml"},
        {"replays/6.replay"},
        {"clips/6.gif"}};
    for (char const* const name : {"maps/13.txt", "maps/404.txt", "maps/405.txt", "maps/7/1.txt",
                                   "maps/8/1.txt", "maps/9/1.txt"})
        entries.push_back({name, easy_dive(2)});
    Path const pack = desk.folders.user / "maps" / "7";
    Host const browser{.can_quit = false, .pick_file = [] {}, .download = [](Path const&) {}};
    std::vector<Scene> const more{
        {"files", Page::files, "Return +400"},
        {"browser-title", {}, "+4 Up Return Up", "", browser},
        {"browser-files", Page::files, "Return +400", "", browser},
        {"browser-bottles", Page::bottles, "Down", "", browser},
        {"browser-maps", ShowMaps{true}, "Down*2 Right Return Down Return", "", browser},
        {"browser-packs", ShowPacks{}, "Up Down*2 Right*2 Return Return", "", browser},
        {"browser-editor", EditMap{}, "Escape Up*2 Return Down Return", "", browser},
        {"browser-won", PlayDive{pack, 0}, "Return +400 +200 Up*2 Return", "", browser},
        {"browser-sunk", PlayGame{descent_setup(9, "dart")}, "+200 Return*2 +4000 Return +4", "",
         browser},
        {"import", ImportFiles{desk.home.write("1.zip", zip_bytes(entries))}, "Return +200"}};
    scenes.insert(scenes.end(), more.begin(), more.end());
}

} // namespace

std::vector<Scene> scenes_on(Desk& desk) {
    auto const game_on = [&](Maze maze, int level = 1, Seating seating = Seating::alone) {
        GameSetup setup{single_mode(std::move(maze)), load_rules(default_rules, desk.folders),
                        level, 1};
        setup.set_seating(seating);
        return setup;
    };
    Path const deadly_file = desk.home.write("user/maps/13.txt", deadly_map);
    Maze const deadly = load_sound_maze(deadly_file);
    Maze const reef = load_sound_maze(default_map_file(desk.folders));
    Timeline lost{game_on(deadly)};
    while (!lost.run().is_over()) lost.play({});
    Path const replay = desk.home.write("1.replay", write_replay(replay_of(lost, {new_game_id()})));
    // Names are not translated, so these have no vowel that would pass for English.
    GameNotes const programs{
        .id = new_game_id(), .diver = "./drft", .ghost_team = "./trwl --lnks 12"};
    Path const of_programs = desk.home.write("2.replay", write_replay(replay_of(lost, programs)));
    Path const puzzle = list_puzzles(desk.folders).front();
    Path const broken = desk.home.write("user/maps/404.txt", "#####\n#...#\n#####\n");
    desk.home.write("user/maps/7/2.txt", "#####\n#...#\n#####\n");
    desk.home.write("user/maps/7/3.txt", deadly_map);
    Path const pack = desk.home.write("user/maps/7/1.txt", easy_dive()).parent_path();
    desk.home.write("user/rules/5.toml", "x = 0\n");
    Path const foreign = desk.home.write("user/maps/405.txt", "11111\n12341\n11111\n");
    Path const doubtful =
        desk.home.write("user/maps/8/1.txt", "13 11\n#####\n#P..#\n#####\n").parent_path();
    Path const expedition = expedition_folder(desk.folders);
    BotCommand const missing_bot = parse_bot_command("./404").value_or(BotCommand{});
    std::string const join = "+4 Up W Return Return ";

    std::vector<Scene> scenes{
        {"title",
         {},
         "+4 Down*2 Return Down*6 Escape Down Return Down Escape Down Return Down Escape Down "
         "Return Down*5"},
        {"crew-menu", {}, "+4 Down*3 Return Return Up Return Return Down*6"},
        {"join", Join{Seating::hunt, game_on(reef).rules.values}, "Up W"},
        {"help", ShowHelp{}, "Right*9"},
        {"options", Page::options, "Down*4 Tab Down*6 Tab Down*5"},
        {"keys", Page::keys, "Return S Escape Return Return Escape Up Return"},
        {"chart", ShowChart{expedition}, "Down*30"},
        {"own-chart", ShowChart{pack}, "Down*3"},
        {"won", PlayDive{pack, 0}, "Return +400 +200"},
        {"lost", PlayDive{pack, 2}, "Return Return Escape Escape +1500"},
        {"chart-with-stars", ShowChart{pack, {}, 0}, ""},
        {"keep-stars", EditPack{pack}, "Down Return Down*5 Right Escape Left"},
        {"ending", ShowEnding{{expedition}}, "+300 +900"},
        {"packs", ShowPacks{}, "Right Return Escape Down Right Return Escape Down Return"},
        {"reset-stars", ShowPacks{}, "Down Right*2 Return Down Return Down Return"},
        {"pack-warnings", ShowPacks{}, "Down*2 Tab"},
        {"chart-warnings", ShowChart{doubtful}, "Tab"},
        {"pack-editor-warnings", EditPack{doubtful}, "Down"},
        {"legend", AskLegend{foreign}, "1 7 Right*21 Return 8 Up Left Down Return"},
        {"pack-editor", EditPack{pack},
         "Right Down*5 Left Down Right Down*9 Left Down*3 Right Down"},
        {"new-game", ShowNewGame{}, "Down*6"},
        {"own-rules", ShowNewGame{}, "Down*3 Right*3 Up*3 Return"},
        {"tour", ShowNewGame{&tour_kind}, "Down*5"},
        {"endless", ShowNewGame{&endless_kind, true}, "Down*5"},
        {"new-hunt", ShowNewGame{.seating = Seating::hunt}, "Down*5"},
        {"building",
         ShowBuilding{1, 1,
                      std::make_shared<GeneratedMaze const>(generate_maze(1, MazeShape::reef))},
         "+60"},
        {"play", PlayGame{game_on(reef, 5)}, "+4 Return +4 Tab Escape +200 Escape"},
        {"practice", PlayGame{.setup = game_on(reef), .practice = true}, "Return +200 Tab H I +4"},
        {"countdown", PlayGame{game_on(reef)}, "Return +130 Escape Return +4",
         "resume_countdown = true"},
        {"junction", PlayGame{game_on(reef, 1, Seating::crew)}, join + "+200 Left +4",
         "junction_assist = true"},
        {"assisted", PlayGame{game_on(deadly)}, "Return Left +600 Left +600 Left +600 Return",
         "junction_assist = true\nspeed = 90"},
        {"summary", PlayGame{game_on(load_sound_maze(pack / "1.txt"))}, "Return +150 +100 +100"},
        {"no-bot", PlayGame{.setup = game_on(reef), .bots = {{missing_bot}}}, "+4 +200"},
        {"game-over", PlayGame{game_on(deadly)}, "+1500 Return Escape"},
        {"crew", PlayGame{game_on(reef, 1, Seating::crew)}, join + "+200 Escape"},
        {"hunt", PlayGame{game_on(deadly, 1, Seating::hunt)}, join + "+1200 Return +1200 Return"},
        {"continue", Page::saved_games, "Down Right Return"},
        {"scores", ShowScores{}, "Down Right"},
        {"replay", WatchReplay{replay}, "+100 Right Up P +1500"},
        {"replay-of-programs", WatchReplay{of_programs}, "+100"},
        {"maps", ShowMaps{true}, "Down*12 Right Return Down Return"},
        {"editor", EditMap{}, "L R F V H Tab*16 Escape Down*9"},
        {"editor-look", EditMap{deadly_file}, "Escape Down*2 Return Down*7"},
        {"editor-goal", EditMap{deadly_file}, "Escape Down*3 Return Right Down*6 Return Down*7"},
        {"editor-lamp", EditMap{deadly_file}, "Escape Down*3 Return Down*3 Return Right*7"},
        {"editor-fittings", EditMap{deadly_file},
         "Escape Down*3 Return Down*4 Return Down Right Up Right*19"},
        {"editor-error", EditMap{broken}, "1 Space Escape Up Return"},
        {"pilot-trial", EditMap{deadly_file}, "O +60 Return +200"},
        {"puzzles", Page::puzzles, "Down*14"},
        {"puzzle", PlayPuzzle{load_puzzle(puzzle), puzzle}, "H Right*3 Left*9 +100 Escape"},
    };
    // Their cards have the longest texts, and their goals the fullest HUD.
    for (int const dive : {0, 1, 2, 6, 12, 14, 16, 20, 24, 29})
        scenes.push_back({"dive-" + std::to_string(dive + 1), PlayDive{expedition, dive},
                          "+4 Return*2 +200 Escape"});
    scenes.push_back({"full-title", {}, "+4"});
    scenes.push_back({"continue-dives", Page::saved_games, "Down*7"});
    add_descent_scenes(scenes, desk);
    scenes.push_back({"continue-descents", Page::saved_games, "Down*3"});
    add_echo_scenes(scenes, desk);
    add_file_scenes(scenes, desk);
    return scenes;
}

} // namespace ghostreef
