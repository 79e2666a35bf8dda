#include "listening.hpp"
#include "support/allocations.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace ghostreef {
namespace {

class LoadedEngine : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_THAT(engine.load(checkout().assets()), testing::IsEmpty());
        ASSERT_THAT(twin.load(checkout().assets()), testing::IsEmpty());
    }

    audio::AudioEngine engine;
    audio::AudioEngine twin;
};

/// The largest difference between two waves of one length.
double gap_between(Wave a, Wave const& b) {
    for (std::size_t i = 0; i < a.values.size(); ++i) a.values[i] -= b.values.at(i);
    return a.peak();
}

/// The assets' sound, in a folder where a test may spoil it.
struct SpareAssets : TemporaryFolder {
    SpareAssets() {
        for (char const* const folder : {"sounds", "music"}) {
            std::filesystem::copy(checkout().assets() / folder, path() / folder,
                                  std::filesystem::copy_options::recursive);
        }
    }
};

TEST_F(LoadedEngine, PitchesAnEffectAndThenFallsSilent) {
    for (int const semitones : {-5, 0, 16}) {
        engine.play({Sound::dot, semitones});
        EXPECT_NEAR(listen(engine, 0.3).cents_from(587.33 * std::exp2(semitones / 12.0)), 0, 12);
        listen(engine, 3.5);
        EXPECT_TRUE(engine.is_silent());
    }
}

TEST_F(LoadedEngine, DoesNotClipWhenEverythingSoundsAtOnce) {
    engine.set_music(Music{Tune::reef, Mood::urgent});
    for (std::size_t i = 0; i < 2 * sound_names.size(); ++i)
        engine.play({.sound = static_cast<Sound>(i % sound_names.size()), .pan = -1});
    EXPECT_THAT(listen(engine, 2).peak(), testing::AllOf(testing::Gt(0.8), testing::Lt(0.9)));
}

TEST_F(LoadedEngine, PlaysEachTuneRoundItsJoinAtOneLevelAndBelowTheLimiter) {
    for (std::size_t tune = 0; tune < tune_names.size(); ++tune) {
        SCOPED_TRACE(tune_names[tune]);
        audio::Song const song = audio::read_song(contents_of(
            checkout().assets() / "music" / (std::string{tune_names[tune]} + ".score")));
        double const round = 60.0 * song.bars * song.beats_per_bar / song.beats_per_minute;
        bool const thickens = song.parts[0].moods.all();
        engine.set_music(Music{static_cast<Tune>(tune), thickens ? Mood::urgent : Mood::calm});
        Wave const wave = listen(engine, round + 1);
        EXPECT_THAT(wave.decibels(), testing::AllOf(testing::Gt(-29), testing::Lt(-23)));
        EXPECT_LT(wave.peak(), 0.5);
        EXPECT_GT(wave.between(round - 0.3, round).decibels(), wave.decibels() - 15);
    }
}

TEST_F(LoadedEngine, HasAVolumeEachForEffectsAndMusic) {
    engine.set_volumes({.effects = 50, .music = 0});
    engine.set_music(Music{});
    EXPECT_TRUE(engine.is_silent());
    engine.play({Sound::dive});
    twin.play({Sound::dive});
    EXPECT_NEAR(listen(engine, 2).decibels(), listen(twin, 2).decibels() - 12, 0.1);

    listen(engine, 3);
    engine.set_volumes({.effects = 0, .music = 0});
    engine.play({Sound::dive});
    EXPECT_TRUE(engine.is_silent());
    engine.set_volumes({.effects = 0, .music = 100});
    EXPECT_GT(listen(engine, 1).decibels(), -35);
}

TEST_F(LoadedEngine, StaysInStepThroughChangesOfMood) {
    twin.set_music(Music{Tune::undertow, Mood::urgent});
    for (Mood const mood : {Mood::calm, Mood::flare, Mood::steady}) {
        engine.set_music(Music{Tune::undertow, mood});
        EXPECT_GT(gap_between(listen(engine, 0.7), listen(twin, 0.7)), 0.02);
    }
    engine.set_music(Music{Tune::undertow, Mood::urgent});
    listen(engine, 2.5);
    listen(twin, 2.5);
    EXPECT_LT(gap_between(listen(engine, 1), listen(twin, 1)), 0.0002);
}

TEST_F(LoadedEngine, StopsItsMusicAndGoesOnFromThereUnlessAnotherTuneCameBetween) {
    auto const play_and_stop = [this](Tune tune) {
        engine.set_music(Music{tune});
        Wave wave = listen(engine, 1);
        engine.set_music(std::nullopt);
        listen(engine, 3);
        EXPECT_TRUE(engine.is_silent());
        return wave;
    };
    Wave const opening = play_and_stop(Tune::reef);
    EXPECT_GT(gap_between(play_and_stop(Tune::reef), opening), 0.02);
    play_and_stop(Tune::title);
    EXPECT_LT(gap_between(play_and_stop(Tune::reef), opening), 0.0002);
}

TEST_F(LoadedEngine, ForgetsATuneThatEndedWhileItWasMuted) {
    engine.set_music(Music{});
    listen(engine, 0.5);
    engine.set_volumes({0, 0});
    listen(engine, 3);
    engine.set_music(std::nullopt);
    engine.set_volumes({});
    EXPECT_TRUE(engine.is_silent());
}

TEST_F(LoadedEngine, AllocatesNothingWhileItPlays) {
    auto const before = allocations_so_far();
    engine.set_music(Music{Tune::reef, Mood::flare});
    engine.play({Sound::burst});
    for (int block = 0; block < 100; ++block) engine.render();
    EXPECT_EQ(allocations_so_far(), before);
}

TEST(AudioEngine, HasNoClickAtALoopsJoinOrAtAnyChange) {
    // Only low, slow notes, beside which the smallest click stands out. A round is two seconds.
    SpareAssets assets;
    assets.write("music/title.score", "time 120 2 1\nchord D D3 A3 D4 F#4 A4\nchords D | D |\n"
                                      "part a tide-D4 100 0 600 calm\na D2 | A2 |\n"
                                      "part b tide-D4 100 0 50 flare\nb F#2 | - |\n");
    audio::AudioEngine engine;
    ASSERT_THAT(engine.load(assets.path()), testing::IsEmpty());
    engine.set_music(Music{});
    Wave wave = listen(engine, 8);
    EXPECT_GT(wave.between(3.9, 4.1).decibels(), -30);
    EXPECT_LT(gap_between(wave.between(3.5, 5.5), wave.between(5.5, 7.5)), 0.003);

    for (std::optional<Music> const music :
         {std::optional{Music{Tune::title, Mood::flare}}, {}, {Music{}}}) {
        engine.set_music(music);
        wave.append(listen(engine, 0.9));
    }
    for (int const volume : {0, 100}) {
        engine.set_volumes({.music = volume});
        wave.append(listen(engine, 0.3));
    }
    // The notes themselves bend by a sixtieth of the peak, and one cut short by a third or so.
    EXPECT_LT(wave.sharpest_bend(), wave.peak() / 40);
}

TEST(AudioEngine, NamesEachDamagedFileWhichCostsOnlyItself) {
    SpareAssets assets;
    assets.write("sounds/eel.wav", "not a sound");
    assets.write("sounds/crab.wav", contents_of(assets.path() / "sounds/crab.wav").substr(0, 999));
    assets.write("music/title.score", "time 60 4 4\nchords Z |");
    remove(assets.path() / "music/undertow.score");
    remove(assets.path() / "music/instruments/bass-A2.wav");

    audio::AudioEngine engine;
    using testing::HasSubstr;
    EXPECT_THAT(engine.load(assets.path()),
                testing::UnorderedElementsAre(HasSubstr("eel.wav"), HasSubstr("crab.wav"),
                                              HasSubstr("title.score is left out: line 2: 'Z'"),
                                              HasSubstr("undertow.score"),
                                              HasSubstr("bass-A2.wav")));
    engine.play({Sound::eel});
    engine.set_music(Music{Tune::title});
    EXPECT_TRUE(engine.is_silent());
    engine.set_music(Music{Tune::reef});
    EXPECT_GT(listen(engine, 1).decibels(), -35);
}

} // namespace
} // namespace ghostreef
