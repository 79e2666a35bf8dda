#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/screens/game_sounds.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace ghostreef {
namespace {

/// A game, with all that was heard of it by tick.
struct HeardGame {
    explicit HeardGame(GameSetup const& setup) : timeline(setup) {}

    /// Ends early with the game.
    void fly(PilotName name, Ticks ticks) {
        std::unique_ptr<Pilot> const pilot = make_pilot(name, 1);
        for (; ticks > 0 && !timeline.run().is_over(); --ticks)
            play(pilot->next_input(state(), timeline.run().level()));
    }

    void play(Input const& input, Input const& second = {}) {
        Events const events = timeline.play(input, second);
        for (SoundEffect const& effect : sounds.follow(timeline, events))
            heard.emplace(timeline.tick(), effect);
        std::optional<Music> const music = sounds.music();
        if (tunes.empty() || tunes.back() != music) tunes.push_back(music);
    }

    /// With no key pressed, the player goes left.
    void drift_until(Phase phase) {
        while (state().phase != phase && timeline.tick() < 3000) play({});
    }

    [[nodiscard]] State const& state() const { return timeline.run().state(); }

    [[nodiscard]] std::vector<int> notes_of(Sound sound) const {
        std::vector<int> notes;
        for (auto const& [tick, effect] : heard) {
            if (effect.sound == sound) notes.push_back(effect.semitones);
        }
        return notes;
    }

    Timeline timeline;
    GameSounds sounds;
    std::multimap<std::int64_t, SoundEffect> heard;
    std::vector<std::optional<Music>> tunes; ///< At each change.
};

GameSetup corridor_of(std::string const& tiles, std::string const& keys = "") {
    std::string const wall(tiles.size() + 2, '#');
    return setup_for(maze_from(keys + wall + "\n#" + tiles + "#\n" + wall + '\n'));
}

/// Long enough for the pilot to clear a level in which all six ghosts play.
HeardGame const& piloted_game() {
    static HeardGame const game = [] {
        HeardGame flown{setup_for(reef_maze(), "plain", 5)};
        flown.fly(PilotName::search, 100 * ticks_per_second);
        return flown;
    }();
    return game;
}

bool is_call(Sound sound) {
    return sound >= Sound::shark && sound <= Sound::leviathan;
}

TEST(GameSounds, ARunOfDotsClimbsTheScaleAndThenGoesOnInWaves) {
    HeardGame game{corridor_of(std::string(45, '.') + 'P')};
    game.drift_until(Phase::cleared);
    std::vector<int> const notes = game.notes_of(Sound::dot);
    ASSERT_EQ(notes.size(), 45);
    EXPECT_THAT(std::vector(notes.begin(), notes.begin() + 10),
                testing::ElementsAre(-5, -3, 0, 2, 4, 7, 9, 12, 14, 16));
    for (std::size_t i = 10; i < notes.size(); ++i) {
        EXPECT_THAT(notes[i], testing::AnyOf(2, 4, 7, 9, 12, 14, 16));
        EXPECT_THAT(std::abs(notes[i] - notes[i - 1]), testing::AnyOf(2, 3, 4, 5));
    }
}

TEST(GameSounds, OneBareTileOrAPowerDotDoesNotBreakARunButTwoBareTilesDo) {
    HeardGame game{corridor_of("..  .o. ..P")};
    game.drift_until(Phase::cleared);
    EXPECT_THAT(game.notes_of(Sound::dot), testing::ElementsAre(-5, -3, 0, 2, -5, -3));
}

TEST(GameSounds, AfterARewindARunGoesOnFromTheNoteThatItHadThen) {
    HeardGame game{corridor_of(std::string(60, '.') + 'P')};
    game.drift_until(Phase::cleared);
    auto const first_time = game.heard;
    for (Ticks const back : {1, 2, 37, 200, 9999}) {
        game.timeline.seek(game.timeline.tick() - back);
        game.heard.erase(game.heard.upper_bound(game.timeline.tick()), game.heard.end());
        game.drift_until(Phase::cleared);
        EXPECT_EQ(game.heard, first_time) << back;
    }
}

TEST(GameSounds, AfterASeekAReplayHasTheNotesOfItsGame) {
    Timeline replay = piloted_game().timeline;
    GameSounds sounds;
    int dots = 0;
    for (auto const& [tick, effect] : piloted_game().heard) {
        if (effect.sound != Sound::dot || ++dots % 3 != 0) continue;
        replay.seek(tick - 1);
        Events const events = replay.replay();
        EXPECT_THAT(sounds.follow(replay, events), testing::Contains(effect)) << tick;
    }
    EXPECT_GT(dots, 280);
}

TEST(GameSounds, TheMusicThickensAsDotsRunOutAndStopsWithTheLevel) {
    HeardGame game{corridor_of(std::string(20, '.') + 'P')};
    game.drift_until(Phase::cleared);
    game.drift_until(Phase::play);
    constexpr Tune tune = Tune::reef;
    EXPECT_THAT(game.tunes, testing::ElementsAre(
                                std::nullopt, Music{tune, Mood::calm}, Music{tune, Mood::steady},
                                Music{tune, Mood::brisk}, Music{tune, Mood::urgent}, std::nullopt,
                                Music{Tune::undertow, Mood::calm}));
    EXPECT_EQ(game.notes_of(Sound::dive).size(), 2);
    EXPECT_EQ(game.notes_of(Sound::cleared).size(), 1);
}

TEST(GameSounds, AFlareChangesTheMusicAndCountsDownToItsEnd) {
    HeardGame game{corridor_of("oP.")};
    game.drift_until(Phase::play);
    for (int tick = 0; tick < 15 * ticks_per_second; ++tick) game.play({});
    EXPECT_EQ(game.notes_of(Sound::power_dot).size(), 1);
    EXPECT_THAT(game.notes_of(Sound::fright_ending), testing::ElementsAre(2, 0, -3, -5));
    EXPECT_THAT(game.tunes, testing::ElementsAre(std::nullopt, Music{Tune::reef, Mood::calm},
                                                 Music{Tune::reef, Mood::flare},
                                                 Music{Tune::reef, Mood::brisk}));
}

TEST(GameSounds, AGameThatIsHeldOrSteppedHasNoMusic) {
    HeardGame game{corridor_of(std::string(20, '.') + 'P')};
    game.drift_until(Phase::play);
    ASSERT_TRUE(game.sounds.music());
    for (int step = 0; step < 30; ++step) {
        game.sounds.hold();
        EXPECT_FALSE(game.sounds.music());
        game.play({});
        EXPECT_FALSE(game.sounds.music());
    }
    EXPECT_THAT(game.notes_of(Sound::dot), testing::Not(testing::IsEmpty()));
}

TEST(GameSounds, EachLifeIsDivedAndLostAndThenTheGameIsOver) {
    HeardGame game{corridor_of("G...P..")};
    int const lives = game.state().lives;
    game.drift_until(Phase::game_over);
    EXPECT_EQ(game.notes_of(Sound::dive).size(), lives);
    EXPECT_EQ(game.notes_of(Sound::life_lost).size(), lives);
    EXPECT_EQ(game.heard.rbegin()->second.sound, Sound::game_over);
    EXPECT_EQ(game.notes_of(Sound::game_over).size(), 1);
    EXPECT_FALSE(game.sounds.music());
}

TEST(GameSounds, GhostsBurstEachOnAHigherNoteAndFormAgain) {
    HeardGame game{corridor_of("G.G...oP.")};
    game.drift_until(Phase::dying);
    EXPECT_THAT(game.notes_of(Sound::burst), testing::ElementsAre(0, 2));
    EXPECT_THAT(game.notes_of(Sound::revival), testing::Not(testing::IsEmpty()));
}

TEST(GameSounds, ABonusAndAnExtraLifeAreHeard) {
    HeardGame game{corridor_of(".P.")};
    game.drift_until(Phase::play);
    game.timeline.play({});
    EXPECT_THAT(
        game.sounds.follow(game.timeline, {.bonus = true, .extra_life = true, .caught_by = {}}),
        testing::ElementsAre(SoundEffect{Sound::bonus_taken}, SoundEffect{Sound::extra_life}));
    EXPECT_GE(piloted_game().notes_of(Sound::bonus_appears).size(), 2);
}

TEST(GameSounds, EachZoneHasItsTuneAtAnyDepth) {
    for (std::string_view const water : std::span{water_names}.subspan(1)) {
        GameSetup setup = corridor_of("....P", "water: " + std::string{water} + "\n\n");
        for (int const depth : {1, 2}) {
            setup.level = depth;
            HeardGame game{setup};
            game.drift_until(Phase::play);
            Music const music = game.sounds.music().value_or(Music{Tune::title});
            EXPECT_EQ(tune_names[static_cast<int>(music.tune)], water);
        }
    }
}

TEST(GameSounds, EachTileIsHeardOnceAsItIsReached) {
    HeardGame game{setup_for(maze_from("####################\n"
                                       "#.|K K ! @#@  <<< P#\n"
                                       "############# #### #\n"
                                       "#############      #\n"
                                       "####################"))};
    game.drift_until(Phase::cleared);
    std::vector<Sound> sounds;
    for (auto const& [tick, effect] : game.heard) sounds.push_back(effect.sound);
    EXPECT_THAT(sounds,
                testing::ElementsAre(Sound::dive, Sound::current, Sound::whirlpool, Sound::sonar,
                                     Sound::key, Sound::key, Sound::gates_opened, Sound::dot,
                                     Sound::bonus_appears, Sound::cleared));
}

TEST(GameSounds, TheLastTenSecondsOfAirAreCountedAndTheMusicHurries) {
    HeardGame game{corridor_of("P.", "air: 20\n\n")};
    game.drift_until(Phase::dying);
    EXPECT_THAT(game.notes_of(Sound::low_air), testing::ElementsAre(0, 0, 0, 0, 0, 0, 0, 5, 5, 5));
    EXPECT_THAT(game.tunes, testing::Contains(Music{Tune::reef, Mood::urgent}));
}

TEST(GameSounds, TheMusicThickensWithTheTimeSurvived) {
    HeardGame game{corridor_of("P.", "goal: survive 20\n\n")};
    game.drift_until(Phase::cleared);
    EXPECT_THAT(game.tunes, testing::ElementsAre(std::nullopt, Music{Tune::reef, Mood::calm},
                                                 Music{Tune::reef, Mood::steady},
                                                 Music{Tune::reef, Mood::brisk},
                                                 Music{Tune::reef, Mood::urgent}, std::nullopt));
}

TEST(GameSounds, AFlareThatComesBackIsHeard) {
    HeardGame game{corridor_of(".P.")};
    game.drift_until(Phase::play);
    game.timeline.play({});
    EXPECT_THAT(game.sounds.follow(game.timeline, {.power_dot_returned = true, .caught_by = {}}),
                testing::ElementsAre(SoundEffect{Sound::power_dot_returned}));
}

TEST(GameSounds, EachLookHasItsOwnCall) {
    std::set<Sound> calls;
    for (auto const& [tick, effect] : piloted_game().heard) {
        if (is_call(effect.sound)) calls.insert(effect.sound);
    }
    // The Leviathan is not among the six, and so is heard by itself.
    GameSetup lair = corridor_of("G" + std::string(70, '.') + "P.", "ghosts: leviathan\n");
    lair.rules = descent_rules();
    HeardGame game{lair};
    game.drift_until(Phase::dying);
    for (auto const& [tick, effect] : game.heard) {
        if (is_call(effect.sound)) calls.insert(effect.sound);
    }
    EXPECT_EQ(calls.size(), all_looks.size());
}

TEST(GameSounds, OnlyARousedGhostCallsSoonAfterAnotherCall) {
    std::map<Sound, std::int64_t> last_own;
    std::optional<std::int64_t> last_any;
    std::set<Sound> roused;
    for (auto const& [tick, effect] : piloted_game().heard) {
        if (!is_call(effect.sound)) continue;
        if (effect.semitones > 0) {
            roused.insert(effect.sound);
        } else if (last_any) {
            EXPECT_GE(tick - *last_any, 4 * ticks_per_second);
            EXPECT_GE(tick - last_own.emplace(effect.sound, -9999).first->second,
                      15 * ticks_per_second);
        }
        last_any = last_own[effect.sound] = tick;
    }
    EXPECT_THAT(roused, testing::ElementsAre(Sound::shark, Sound::squid, Sound::puffer));
}

TEST(GameSounds, AGhostThatClosesInCallsOnceFromItsSide) {
    HeardGame game{corridor_of("G" + std::string(70, '.') + "P.")};
    game.drift_until(Phase::dying);
    std::vector<SoundEffect> calls;
    for (auto const& [tick, effect] : game.heard) {
        if (is_call(effect.sound)) calls.push_back(effect);
    }
    ASSERT_EQ(calls.size(), 1);
    EXPECT_EQ(calls[0].sound, Sound::shark);
    EXPECT_LT(calls[0].pan, -0.3);
}

/// The second submarine lies in a dead end, far from the first.
HeardGame crew_with_one_caught() {
    HeardGame game{seated(setup_for(maze_from("ghosts: shark\n"
                                              "#############\n"
                                              "#G..P.......#\n"
                                              "#.#########.#\n"
                                              "#...........#\n"
                                              "######.######\n"
                                              "#P.....######\n"
                                              "#############\n"),
                                    "plain"),
                          Seating::crew)};
    while (game.state().life.player.disabled == 0 && game.timeline.tick() < 1000) game.play({});
    return game;
}

TEST(GameSounds, ADisabledSubmarineKnocksEachSecondUntilItIsLost) {
    HeardGame game = crew_with_one_caught();
    EXPECT_EQ(game.notes_of(Sound::disabled).size(), 1U);
    for (int tick = 0; tick < rescue_ticks; ++tick) game.play({.invincible = true});
    EXPECT_THAT(game.notes_of(Sound::countdown), testing::ElementsAre(0, 0, 0, 0, 0, 0, 5, 5, 5));
    EXPECT_EQ(game.notes_of(Sound::life_lost).size(), 1U);
    EXPECT_TRUE(game.notes_of(Sound::rescued).empty());
}

TEST(GameSounds, ARescueIsHeardAndEndsTheKnocking) {
    HeardGame game{seated(corridor_of("G..P.........P.....", "ghosts: shark\n"), Seating::crew)};
    while (game.state().life.player.disabled == 0 && game.timeline.tick() < 1000) game.play({});
    for (int tick = 0; tick < rescue_ticks; ++tick) game.play({.invincible = true});
    EXPECT_EQ(game.notes_of(Sound::rescued).size(), 1U);
    EXPECT_LT(game.notes_of(Sound::countdown).size(), 3U);
}

TEST(GameSounds, AHuntHasASoundForEachSwapAndForTheLastSecondsOfAHalf) {
    HeardGame game{seated(corridor_of("GG.....P....", "ghosts: shark eel\n"), Seating::hunt)};
    game.drift_until(Phase::play);
    EXPECT_TRUE(game.notes_of(Sound::swap).empty());
    game.play({}, {.swap = true});
    while (!is_half_time(game.state()) && game.timeline.tick() < 2 * half_length)
        game.play({.invincible = true});
    EXPECT_EQ(game.notes_of(Sound::countdown).size(), 10U);
    for (int tick = 0; tick < 10; ++tick) game.play({});
    EXPECT_EQ(game.notes_of(Sound::swap).size(), 1U);
    EXPECT_TRUE(game.notes_of(Sound::game_over).empty());
}

} // namespace
} // namespace ghostreef
