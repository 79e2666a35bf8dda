#include "descents.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/game/random.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "packs.hpp"

#include <gtest/gtest.h>

#include <array>

namespace ghostreef {
namespace {

/// Works the program with keys, a pad, the mouse, fingers and the window, all at random.
class Monkey {
public:
    Monkey(Desk& desk, Random& random) : desk_(desk), random_(random) {}

    void act() {
        int const dice = random_.below(100);
        if (dice < 55) {
            use_key();
        } else if (dice < 70) {
            use_pad();
        } else if (dice < 90) {
            use_mouse();
        } else if (dice < 93) {
            desk_.type(random_.below(2) == 0 ? "ễ%s{}/../\x1b" : "7");
        } else if (dice < 96) {
            use_window();
        } else {
            desk_.wait(random_.below(200));
        }
        if (random_.below(4) == 0) use_finger();
        desk_.wait(random_.below(3));
        desk_.settle();
    }

private:
    void use_key() {
        constexpr std::array keys{SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
                                  SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
                                  SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,
                                  SDL_SCANCODE_H,      SDL_SCANCODE_Z,      SDL_SCANCODE_P,
                                  SDL_SCANCODE_S,      SDL_SCANCODE_DELETE};
        auto const key = random_.below(4) == 0 ? static_cast<SDL_Scancode>(random_.below(100))
                                               : keys[random_.below(keys.size())];
        constexpr std::array<Uint16, 8> modifiers{KMOD_LCTRL, KMOD_LSHIFT};
        Uint16 const modifier = modifiers[random_.below(modifiers.size())];
        send_key(key, true, modifier, random_.below(10) == 0);
        if (random_.below(5) != 0) send_key(key, false);
    }

    void use_pad() {
        if (!pad_) {
            pad_.emplace();
        } else if (random_.below(30) == 0) {
            pad_.reset();
        } else if (random_.below(3) == 0) {
            int const x = random_.below(65536) - 32768;
            pad_->set_stick(x, random_.below(65536) - 32768);
        } else {
            int const button = random_.below(15);
            pad_->set_button(button, random_.below(2) == 0);
        }
    }

    void use_mouse() {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(Desk::window(), &width, &height);
        int const x = random_.below(width + 40) - 20;
        int const y = random_.below(height + 40) - 20;
        SDL_Event event{};
        switch (random_.below(4)) {
        case 0: desk_.click(x, y, 1 + random_.below(3)); return;
        case 1: desk_.release_mouse({x, y}); return;
        case 2:
            event.motion = {
                SDL_MOUSEMOTION, 0, 0, 0, static_cast<Uint32>(random_.below(5)), x, y, 1, 1};
            break;
        default:
            event.type = SDL_MOUSEWHEEL;
            event.wheel.y = random_.below(7) - 3;
            break;
        }
        SDL_PushEvent(&event);
    }

    void use_finger() {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(Desk::window(), &width, &height);
        int const x = random_.below(width + 40) - 20;
        int const y = random_.below(height + 40) - 20;
        int const finger = random_.below(2);
        for (SDL_EventType const type : {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}) {
            if (random_.below(3) != 0) send_finger(type, x, y, finger);
        }
    }

    void use_window() {
        std::vector<Path> const maps = list_maps(desk_.folders);
        SDL_Event reset{SDL_RENDER_DEVICE_RESET};
        int const width = 300 + random_.below(600);
        switch (random_.below(9)) {
        case 0: SDL_SetWindowSize(Desk::window(), width, 300 + random_.below(500)); break;
        case 1: desk_.drop(maps[random_.below(static_cast<int>(maps.size()))]); break;
        case 2: desk_.drop(desk_.folders.assets() / "font.ttf"); break;
        case 3: SDL_PushEvent(&reset); break;
        case 4: desk_.window_event(SDL_WINDOWEVENT_FOCUS_GAINED); break;
        case 5: desk_.window_event(SDL_WINDOWEVENT_MINIMIZED); break;
        case 6: desk_.drop(desk_.home.path() / "pack"); break;
        default: desk_.window_event(SDL_WINDOWEVENT_FOCUS_LOST); break;
        }
    }

    Desk& desk_;
    Random& random_;
    std::optional<VirtualPad> pad_;
};

/// A way into every screen, so that none is left to chance.
std::vector<Request> entrances(Desk& desk) {
    Timeline game{setup_for(maze_from(deadly_map))};
    while (!game.run().is_over()) game.play({});
    Path const replay =
        desk.home.write("game.replay", write_replay(replay_of(game, {new_game_id()})));
    Path const puzzle = list_puzzles(desk.folders).front();
    desk.home.write("pack/2.txt", "#####\n#...#\n#####\n");
    desk.home.write("pack/3.txt", deadly_map);
    Path const pack = desk.home.write("pack/1.txt", easy_dive()).parent_path();
    GameSetup crew = game.run().setup();
    crew.set_seating(Seating::crew);
    GameSetup hunt = crew;
    hunt.set_seating(Seating::hunt);
    Timeline halves{hunt};
    auto const replay_until = [&](std::string const& name, auto is_far_enough) {
        while (!is_far_enough()) halves.play({});
        return desk.home.write(name, write_replay(replay_of(halves, {new_game_id()})));
    };
    Path const half_time =
        replay_until("half.replay", [&] { return is_half_time(halves.run().state()); });
    Path const whole_hunt = replay_until("hunt.replay", [&] { return halves.run().is_over(); });
    auto const won = std::make_shared<GameRun const>(decided(descent_about_to_be_won()).run());
    return {std::monostate{},
            ShowChart{expedition_folder(desk.folders)},
            ShowChart{pack},
            PlayDive{pack, 0},
            PlayDive{pack, 2},
            ShowEnding{{pack}},
            ShowPacks{},
            EditPack{pack},
            PlayGame{daily_descent(today_in_utc(), descent_rules())},
            PlayGame{setup_for(lagoon_maze(), "plain", 5)},
            PlayGame{game.run().setup()},
            PlayGame{.setup = game.run().setup(), .practice = true},
            Page::saved_games,
            ShowScores{},
            WatchReplay{replay},
            ShowNewGame{&tour_kind},
            ShowNewGame{&endless_kind},
            ShowBuilding{1, 1,
                         std::make_shared<GeneratedMaze const>(generate_maze(1, MazeShape::reef))},
            ShowMaps{},
            EditMap{},
            EditMap{puzzle},
            TryWithPilot{setup_for(lagoon_maze()), [](PilotVerdict /*verdict*/) {}},
            Page::puzzles,
            PlayPuzzle{load_puzzle(puzzle), puzzle},
            ShowHelp{},
            Page::options,
            Page::keys,
            Page::files,
            Join{Seating::hunt, hunt.rules.values},
            PlayGame{crew},
            PlayGame{.setup = hunt, .practice = true},
            ContinueGame{half_time},
            WatchReplay{whole_hunt},
            ShowChart{pack, {.seating = Seating::crew}},
            ShowNewGame{.seating = Seating::hunt},
            ShowHelp{.seating = Seating::crew},
            ShowDescent{},
            ShowDailies{Seating::crew},
            PlayGame{.setup = descent_setup(), .practice = true},
            ContinueGame{save_descent(desk, descent_about_to_surface())},
            ContinueGame{save_descent(desk, descent_about_to_be_won())},
            ShowAscent{won},
            OpenBottle{bottle_of(replay_of(game, {}), "Ana", desk.folders)},
            OpenBottle{bottle_of(lagoon_maze().map, checkout())},
            ShowTimes{setup_of(load_pack(pack, desk.folders).dives.at(0))},
            Page::bottles,
            ShowFittings{won->level().gear(), won->setup().rules.values}};
}

/// Of a Hunt, the higher one. Of a Descent, what it banks.
std::int64_t score_on_replaying(Replay const& game) {
    Timeline const played = play_through(game, "replay");
    return game.setup.is_descent() ? played.run().final_score()
                                   : std::ranges::max(hunt_scores(played.run().state()));
}

/// Set GHOSTREEF_RANDOM_EVENTS for a longer run.
TEST(RandomEvents, CrashNothingAndLeaveEveryFileReadable) {
    constexpr int events_per_launch = 100;
    char const* const wanted = SDL_getenv("GHOSTREEF_RANDOM_EVENTS");
    Desk desk;
    // The scores screen has a table to show, and the checks below a score to check.
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.wait(ticks_to_lose);
    desk.terminate();

    Random random{6};
    std::vector<Request> const firsts = entrances(desk);
    int events_left = parse_number<int>(wanted == nullptr ? "" : wanted)
                          .value_or(events_per_launch * static_cast<int>(firsts.size()));
    for (std::size_t launch = 0; events_left > 0; ++launch) {
        SettingsFile{desk.folders, [](std::string const&) {}}.change([&](Settings& settings) {
            settings.junction_assist = settings.resume_countdown = launch % 2 == 1;
        });
        desk.launch(firsts[launch % firsts.size()]);
        {
            Monkey monkey{desk, random};
            for (int i = 0; i < events_per_launch && desk.is_running(); ++i, --events_left)
                monkey.act();
        }
        desk.terminate();
    }

    SettingsFile const settings{desk.folders,
                                [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
    std::vector<Score> const scores = desk.scores();
    EXPECT_FALSE(scores.empty());
    for (Score const& score : scores) {
        EXPECT_EQ(score_on_replaying(load_replay(high_score_replay_file(desk.folders, score.game))),
                  score.points);
    }
    std::vector<Path> const saved = list_saved_games(desk.folders);
    EXPECT_FALSE(saved.empty());
    for (Path const& file : saved) {
        Replay const game = load_replay(file);
        EXPECT_EQ(score_on_replaying(game), game.score);
    }
}

} // namespace
} // namespace ghostreef
