#include "listening.hpp"
#include "support/allocations.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace ghostreef {
namespace {

class LoadedStudio : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_THAT(studio.load(checkout().assets()), testing::IsEmpty());
        ASSERT_THAT(twin.load(checkout().assets()), testing::IsEmpty());
    }

    audio::Studio studio;
    audio::Studio twin;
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

TEST_F(LoadedStudio, PitchesAnEffectAndThenFallsSilent) {
    for (int const semitones : {-5, 0, 16}) {
        studio.play({Sound::dot, semitones});
        EXPECT_NEAR(listen(studio, 0.3).cents_from(587.33 * std::exp2(semitones / 12.0)), 0, 12);
        listen(studio, 3.5);
        EXPECT_TRUE(studio.is_silent());
    }
}

TEST_F(LoadedStudio, DoesNotClipWhenEverythingSoundsAtOnce) {
    studio.set_music(Music{Tune::reef, Mood::urgent});
    for (std::size_t i = 0; i < 2 * sound_names.size(); ++i)
        studio.play({.sound = static_cast<Sound>(i % sound_names.size()), .pan = -1});
    EXPECT_THAT(listen(studio, 2).peak(), testing::AllOf(testing::Gt(0.8), testing::Lt(0.9)));
}

TEST_F(LoadedStudio, PlaysEachTuneRoundItsJoinAtOneLevelAndBelowTheLimiter) {
    for (std::size_t tune = 0; tune < tune_names.size(); ++tune) {
        SCOPED_TRACE(tune_names[tune]);
        audio::Score const score = audio::read_score(contents_of(
            checkout().assets() / "music" / (std::string{tune_names[tune]} + ".score")));
        double const round = 60.0 * score.bars * score.beats_per_bar / score.beats_per_minute;
        bool const thickens = score.parts[0].moods.all();
        studio.set_music(Music{static_cast<Tune>(tune), thickens ? Mood::urgent : Mood::calm});
        Wave const wave = listen(studio, round + 1);
        EXPECT_THAT(wave.decibels(), testing::AllOf(testing::Gt(-29), testing::Lt(-23)));
        EXPECT_LT(wave.peak(), 0.5);
        EXPECT_GT(wave.between(round - 0.3, round).decibels(), wave.decibels() - 15);
    }
}

TEST_F(LoadedStudio, HasAVolumeEachForEffectsAndMusic) {
    studio.set_volumes({.effects = 50, .music = 0});
    studio.set_music(Music{});
    EXPECT_TRUE(studio.is_silent());
    studio.play({Sound::dive});
    twin.play({Sound::dive});
    EXPECT_NEAR(listen(studio, 2).decibels(), listen(twin, 2).decibels() - 12, 0.1);

    listen(studio, 3);
    studio.set_volumes({.effects = 0, .music = 0});
    studio.play({Sound::dive});
    EXPECT_TRUE(studio.is_silent());
    studio.set_volumes({.effects = 0, .music = 100});
    EXPECT_GT(listen(studio, 1).decibels(), -35);
}

TEST_F(LoadedStudio, StaysInStepThroughChangesOfMood) {
    twin.set_music(Music{Tune::undertow, Mood::urgent});
    for (Mood const mood : {Mood::calm, Mood::flare, Mood::steady}) {
        studio.set_music(Music{Tune::undertow, mood});
        EXPECT_GT(gap_between(listen(studio, 0.7), listen(twin, 0.7)), 0.02);
    }
    studio.set_music(Music{Tune::undertow, Mood::urgent});
    listen(studio, 2.5);
    listen(twin, 2.5);
    EXPECT_LT(gap_between(listen(studio, 1), listen(twin, 1)), 0.0002);
}

TEST_F(LoadedStudio, StopsItsMusicAndGoesOnFromThereUnlessAnotherTuneCameBetween) {
    auto const play_and_stop = [this](Tune tune) {
        studio.set_music(Music{tune});
        Wave wave = listen(studio, 1);
        studio.set_music(std::nullopt);
        listen(studio, 3);
        EXPECT_TRUE(studio.is_silent());
        return wave;
    };
    Wave const opening = play_and_stop(Tune::reef);
    EXPECT_GT(gap_between(play_and_stop(Tune::reef), opening), 0.02);
    play_and_stop(Tune::title);
    EXPECT_LT(gap_between(play_and_stop(Tune::reef), opening), 0.0002);
}

TEST_F(LoadedStudio, ForgetsATuneThatEndedWhileItWasMuted) {
    studio.set_music(Music{});
    listen(studio, 0.5);
    studio.set_volumes({0, 0});
    listen(studio, 3);
    studio.set_music(std::nullopt);
    studio.set_volumes({});
    EXPECT_TRUE(studio.is_silent());
}

TEST_F(LoadedStudio, AllocatesNothingWhileItPlays) {
    auto const before = allocations_so_far();
    studio.set_music(Music{Tune::reef, Mood::flare});
    studio.play({Sound::burst});
    for (int block = 0; block < 100; ++block) studio.render();
    EXPECT_EQ(allocations_so_far(), before);
}

TEST(Studio, HasNoClickAtALoopsJoinOrAtAnyChange) {
    // Only low, slow notes, beside which the smallest click stands out. A round is two seconds.
    SpareAssets assets;
    assets.write("music/title.score", "time 120 2 1\nchord D D3 A3 D4 F#4 A4\nchords D | D |\n"
                                      "part a tide-D4 100 0 600 calm\na D2 | A2 |\n"
                                      "part b tide-D4 100 0 50 flare\nb F#2 | - |\n");
    audio::Studio studio;
    ASSERT_THAT(studio.load(assets.path()), testing::IsEmpty());
    studio.set_music(Music{});
    Wave wave = listen(studio, 8);
    EXPECT_GT(wave.between(3.9, 4.1).decibels(), -30);
    EXPECT_LT(gap_between(wave.between(3.5, 5.5), wave.between(5.5, 7.5)), 0.003);

    for (std::optional<Music> const music :
         {std::optional{Music{Tune::title, Mood::flare}}, {}, {Music{}}}) {
        studio.set_music(music);
        wave.append(listen(studio, 0.9));
    }
    for (int const volume : {0, 100}) {
        studio.set_volumes({.music = volume});
        wave.append(listen(studio, 0.3));
    }
    // The notes themselves bend by a sixtieth of the peak, and one cut short by a third or so.
    EXPECT_LT(wave.sharpest_bend(), wave.peak() / 40);
}

TEST(Studio, NamesEachDamagedFileWhichCostsOnlyItself) {
    SpareAssets assets;
    assets.write("sounds/eel.wav", "not a sound");
    assets.write("sounds/crab.wav", contents_of(assets.path() / "sounds/crab.wav").substr(0, 999));
    assets.write("music/title.score", "time 60 4 4\nchords Z |");
    remove(assets.path() / "music/undertow.score");
    remove(assets.path() / "music/instruments/bass-A2.wav");

    audio::Studio studio;
    using testing::HasSubstr;
    EXPECT_THAT(studio.load(assets.path()),
                testing::UnorderedElementsAre(HasSubstr("eel.wav"), HasSubstr("crab.wav"),
                                              HasSubstr("title.score is left out: line 2: 'Z'"),
                                              HasSubstr("undertow.score"),
                                              HasSubstr("bass-A2.wav")));
    studio.play({Sound::eel});
    studio.set_music(Music{Tune::title});
    EXPECT_TRUE(studio.is_silent());
    studio.set_music(Music{Tune::reef});
    EXPECT_GT(listen(studio, 1).decibels(), -35);
}

} // namespace
} // namespace ghostreef
