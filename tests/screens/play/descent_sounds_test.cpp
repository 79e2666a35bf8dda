#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/screens/game_sounds.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <map>

namespace ghostreef {
namespace {

/// All that is heard of the first level of a game that cannot be lost. Without the `search` pilot,
/// the submarine drifts left.
struct HeardLevel {
    explicit HeardLevel(GameSetup const& setup, bool is_piloted = true) {
        Timeline timeline{setup};
        GameSounds sounds;
        std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, 1);
        State const& state = timeline.run().state();
        while (state.phase != Phase::cleared && state.tick < 20'000) {
            Input input = is_piloted ? pilot->next_input(state, timeline.run().level()) : Input{};
            input.invincible = true;
            Events const events = timeline.play(input);
            for (SoundEffect const& effect : sounds.follow(timeline, events))
                heard[effect.sound].push_back(effect);
            std::optional<Music> const music = sounds.music();
            if (music && std::ranges::count(tunes, *music) == 0) tunes.push_back(*music);
        }
    }

    std::map<Sound, std::vector<SoundEffect>> heard;
    std::vector<Music> tunes; ///< As each is first heard.
};

GameSetup descent_lane(std::string const& keys, std::string const& rows) {
    GameSetup setup = setup_for(maze_from(keys + '\n' + rows));
    setup.rules = descent_rules();
    return setup;
}

TEST(DescentSounds, TheLeviathanCallsEachPhaseHasItsOwnTuneAndBitesRise) {
    HeardLevel lair{{descent_mode(""), descent_rules(), 11}};
    EXPECT_EQ(std::ranges::count(lair.heard[Sound::leviathan], SoundEffect{Sound::leviathan}), 3);
    EXPECT_EQ(std::erase(lair.tunes, Music{Tune::leviathan, Mood::flare}), 1U);
    EXPECT_THAT(lair.tunes, testing::ElementsAre(Music{Tune::leviathan, Mood::steady},
                                                 Music{Tune::leviathan, Mood::brisk},
                                                 Music{Tune::leviathan, Mood::urgent}));
    std::span const bites = lair.heard[Sound::bite];
    ASSERT_GE(bites.size(), 12U);
    EXPECT_TRUE(std::ranges::is_sorted(bites.first(12), {}, &SoundEffect::semitones));
    EXPECT_GT(bites[11].semitones, bites[0].semitones + 12);
}

TEST(DescentSounds, AReefEndsWithItsShaftAndNotTheFanfare) {
    HeardLevel reef{{descent_mode(""), descent_rules()}};
    EXPECT_EQ(reef.heard[Sound::shafts_open].size(), 1U);
    EXPECT_EQ(reef.heard[Sound::descend].size(), 1U);
    EXPECT_TRUE(reef.heard[Sound::cleared].empty());
}

TEST(DescentSounds, AnActionIsHeardEachTimeAndATraitOnceAndSoftly) {
    std::string const wall(62, '#');
    std::string teeth = wall;
    teeth[20] = teeth[30] = '.';
    HeardLevel lane{
        descent_lane("fittings: magnet chime\nghosts: shark",
                     wall + "\n#G" + std::string(58, '.') + "P#\n" + teeth + '\n' + wall + '\n'),
        false};
    EXPECT_THAT(lane.heard[Sound::chime],
                testing::ElementsAre(SoundEffect{Sound::chime}, SoundEffect{Sound::chime}));
    ASSERT_EQ(lane.heard[Sound::magnet].size(), 1U);
    EXPECT_LT(lane.heard[Sound::magnet][0].gain, 1);
    EXPECT_TRUE(lane.heard[Sound::flash].empty());
}

} // namespace
} // namespace ghostreef
