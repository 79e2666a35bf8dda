#include "desk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/screens/game_sounds.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

enum class Telling : std::uint8_t {
    nothing_new, ///< It answers a key, or goes with something that fills the player's eyes.
    place,       ///< Something has happened, perhaps out of view.
    time,        ///< Something is running out.
};

/// It has no default, so a new sound does not compile until it is sorted here.
Telling telling_of(Sound sound) {
    switch (sound) {
    case Sound::shark:
    case Sound::eel:
    case Sound::crab:
    case Sound::shrimp:
    case Sound::squid:
    case Sound::puffer:
    case Sound::leviathan:
    case Sound::shafts_open:
    case Sound::revival:
    case Sound::bonus_appears:
    case Sound::gates_opened:
    case Sound::power_dot_returned: return Telling::place;
    case Sound::fright_ending:
    case Sound::low_air:
    case Sound::disabled:
    case Sound::countdown: return Telling::time;
    case Sound::dive:
    case Sound::dot:
    case Sound::power_dot:
    case Sound::burst:
    case Sound::kick:
    case Sound::bonus_taken:
    case Sound::extra_life:
    case Sound::life_lost:
    case Sound::cleared:
    case Sound::game_over:
    case Sound::menu_move:
    case Sound::menu_choose:
    case Sound::menu_back:
    case Sound::card:
    case Sound::high_score:
    case Sound::step:
    case Sound::refill:
    case Sound::explosion:
    case Sound::thud:
    case Sound::current:
    case Sound::whirlpool:
    case Sound::key:
    case Sound::sonar:
    case Sound::star:
    case Sound::won:
    case Sound::rescued:
    case Sound::swap:
    case Sound::bite:
    case Sound::all_pearls:
    case Sound::descend:
    case Sound::surface:
    // A fitting acts at the submarine, and lights its emblem.
    case Sound::flash:
    case Sound::ink:
    case Sound::decoy:
    case Sound::dash:
    case Sound::stowed_flare:
    case Sound::drill:
    case Sound::magnet:
    case Sound::keel:
    case Sound::wake:
    case Sound::periscope:
    case Sound::cloak:
    case Sound::fins:
    case Sound::jet:
    case Sound::siren:
    case Sound::chain:
    case Sound::dynamo:
    case Sound::backwash:
    case Sound::bell:
    case Sound::lifeline:
    case Sound::trapdoor:
    case Sound::chime:
    case Sound::lamp_step:
    case Sound::near_miss: break;
    }
    return Telling::nothing_new;
}

constexpr Size least_window{640, 360};
constexpr DisplayOptions every_aid{.safe_palette = true,
                                   .reduced_flashing = true,
                                   .large_text = true,
                                   .high_contrast = true,
                                   .still_water = true,
                                   .zoom = 300};

/// The signs alone, in both halves of a screen that is split.
Pixels signs_in(GameRun const& run, std::span<Sign const> signs, DisplayOptions display_options) {
    GameView view{run.state()};
    for (Sign const sign : signs) view.show(sign);
    return draw_offscreen(least_window, checkout().assets(),
                          [&](Canvas& canvas) {
                              canvas.display_options = display_options;
                              Stage const stage{canvas};
                              for (int seat = 0; seat < seat_count(run.state().seating); ++seat) {
                                  Camera const camera =
                                      view.camera(stage, run.level().maze(), 1, seat);
                                  canvas.clip(camera.field);
                                  view.draw_signs(stage, camera, run.level(), 1);
                              }
                          })
        .pixels;
}

void expect_a_sign(Telling telling, GameRun const& run, std::span<Sign const> signs) {
    for (DisplayOptions const display_options : {DisplayOptions{}, every_aid}) {
        Pixels const bare = signs_in(run, {}, display_options);
        if (telling == Telling::time) {
            EXPECT_GT(std::ranges::count(bare, ink::coral.argb()), 12) << display_options.zoom;
            continue;
        }
        Pixels const shown = signs_in(run, signs, display_options);
        int lit = 0;
        for (std::size_t i = 0; i < bare.size(); ++i)
            lit += int{shown[i] != bare[i] && (shown[i] & 0x808080U) != 0};
        EXPECT_GT(lit, 40) << display_options.zoom;
    }
}

/// Plays a game, and looks for the sign of each warning when it is first heard there.
void watch_warnings(GameSetup const& setup, Ticks ticks, PilotName pilot_name, bool invincible,
                    std::set<Sound>& all_heard) {
    Timeline timeline{setup};
    GameSounds sounds;
    std::unique_ptr<Pilot> const pilot =
        pilot_name == PilotName::none ? nullptr : make_pilot(pilot_name, 1);
    std::set<Sound> heard;
    EXPECT_EQ(std::ranges::count(signs_in(timeline.run(), {}, {}), ink::coral.argb()), 0);
    for (; ticks > 0 && !timeline.run().is_over(); --ticks) {
        Input input =
            pilot ? pilot->next_input(timeline.run().state(), timeline.run().level()) : Input{};
        input.invincible = invincible;
        Events const events = timeline.play(input);
        for (SoundEffect const& effect : sounds.follow(timeline, events)) {
            Telling const telling = telling_of(effect.sound);
            bool const is_done = telling == Telling::place && all_heard.contains(effect.sound);
            if (telling == Telling::nothing_new || is_done || !heard.insert(effect.sound).second)
                continue;
            SCOPED_TRACE(sound_names[static_cast<int>(effect.sound)]);
            expect_a_sign(telling, timeline.run(), sounds.signs());
            all_heard.insert(effect.sound);
        }
    }
}

GameSetup dark_lane(std::string const& tiles, std::string const& keys = "",
                    Seating seating = Seating::alone) {
    std::string const wall(tiles.size() + 2, '#');
    return seated(
        setup_for(maze_from("light: 3\n" + keys + wall + "\n#" + tiles + "#\n" + wall + '\n')),
        seating);
}

TEST(Warnings, EverySoundThatWarnsHasASign) {
    std::set<Sound> heard;
    auto const drift = [&](GameSetup const& setup, Ticks ticks, bool invincible = false) {
        watch_warnings(setup, ticks, PilotName::none, invincible, heard);
    };
    std::string const far(90, '.');
    drift(dark_lane("oP."), 900);
    drift(dark_lane("P.", "air: 12\n"), 600);
    drift(dark_lane("KP" + far + "|."), 300);
    drift(dark_lane("G.G...oP."), 1200);
    drift(dark_lane("..oP" + far + "G", "goal: ghosts 9\n"), 2400, true);
    drift(dark_lane("G..P" + far + "P", "ghosts: shark\n", Seating::crew), 400);
    drift(dark_lane("G..P.", "ghosts: shark\n", Seating::hunt), half_length, true);
    drift(dark_lane("..P" + std::string(90, ' ') + "E", "goal: exit 50\n"), 300);
    for (std::string_view const look : look_names) {
        GameSetup setup =
            dark_lane("G" + std::string(70, '.') + "P.", fmt::format("ghosts: {}\n", look));
        if (look == "leviathan") setup.rules = descent_rules();
        drift(setup, 900, true);
    }
    watch_warnings(setup_for(reef_maze(), "plain", 5), 3000, PilotName::votes, true, heard);

    for (int index = 0; index < std::ssize(sound_names); ++index) {
        auto const sound = static_cast<Sound>(index);
        EXPECT_EQ(heard.contains(sound), telling_of(sound) != Telling::nothing_new)
            << sound_names[index];
    }
}

TEST(Warnings, TheMineCountsItsStepsOnceTheMusicGrowsUrgent) {
    Puzzle puzzle{maze_from("fuse: 9\n############\n#.P......E.#\n############\n")};
    for (int fuse = 9; fuse > 2; --fuse) {
        std::vector<std::string> texts;
        draw_offscreen({320, 180}, checkout().assets(), [&](Canvas& canvas) {
            canvas.display_options = every_aid;
            canvas.watcher = [&](Drawn const& drawn) { texts.push_back(drawn.text); };
            PuzzleView{puzzle}.draw(Stage{canvas}, puzzle, 1, false);
        });
        EXPECT_EQ(fuse_is_short(puzzle), fuse == 3);
        EXPECT_EQ(std::ranges::count(texts, std::to_string(fuse)), fuse == 3 ? 1 : 0);
        puzzle.step(Direction::right);
    }
}

TEST(Warnings, ASignShowsThroughTheDarkInTheWindowAndThenGoes) {
    Desk desk;
    desk.dive({.setup = dark_lane("K...P" + std::string(20, ' ') + "|.")});
    auto const shows_sign = [] {
        return std::ranges::count_if(Desk::pixels({700, 240, 260, 100}), [](std::uint32_t pixel) {
                   return (pixel & 0xFFFFFFU) == (ink::brass.argb() & 0xFFFFFFU);
               }) > 60;
    };
    std::vector<bool> changes{false};
    for (int look = 0; look < 14; ++look) {
        desk.wait(25);
        if (shows_sign() != changes.back()) changes.push_back(!changes.back());
    }
    EXPECT_EQ(changes, (std::vector{false, true, false}));
}

} // namespace
} // namespace ghostreef
