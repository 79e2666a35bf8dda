#include "ghostreef/platform/audio/music_player.hpp"
#include "sdl_support/recording.hpp"
#include "support/allocations.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ghostreef {
namespace {

class TwoPlayers : public testing::Test {
protected:
    audio::SoundFiles files{checkout().assets()};
    audio::MusicPlayer player{files};
    audio::MusicPlayer twin{files};
};

/// The left side of what it plays next, in whole blocks and with no echo.
Wave listen(audio::MusicPlayer& player, double seconds) {
    Wave wave;
    while (wave.seconds() < seconds) {
        audio::Block block;
        player.mix_into(block);
        for (audio::Frame const frame : block) wave.values.push_back(frame.left * audio::headroom);
    }
    return wave;
}

/// The largest difference between two waves of one length.
double gap_between(Wave a, Wave const& b) {
    for (std::size_t i = 0; i < a.values.size(); ++i) a.values[i] -= b.values.at(i);
    return a.peak();
}

audio::Song song_named(std::string_view name) {
    return audio::read_song(
        contents_of(checkout().assets() / "music" / (std::string{name} + ".score")));
}

class EachTune : public testing::TestWithParam<std::size_t> {
protected:
    [[nodiscard]] static Wave record(Mood mood, double seconds) {
        Music const music{static_cast<Tune>(GetParam()), mood};
        return record_mix(seconds, [&](Mixer& mixer, double /*time*/) { mixer.set_music(music); })
            .left;
    }

    audio::Song song = song_named(tune_names[GetParam()]);
};

TEST_P(EachTune, GoesRoundItsJoinAtOneLevelAndBelowTheLimiter) {
    double const round = 60.0 * song.bars * song.beats_per_bar / song.beats_per_minute;
    Wave const wave = record(song.parts[0].moods.all() ? Mood::urgent : Mood::calm, round + 1);
    EXPECT_THAT(wave.decibels(), testing::AllOf(testing::Gt(-29), testing::Lt(-23)));
    EXPECT_LT(wave.peak(), 0.5);
    EXPECT_GT(wave.between(round - 0.3, round).decibels(), wave.decibels() - 15);
}

TEST_P(EachTune, IsBrightEvenWhenCalmAndAlone) {
    Wave const wave = record(Mood::calm, 20);
    EXPECT_THAT(wave.above(4000).decibels() - wave.decibels(),
                testing::AllOf(testing::Gt(-28), testing::Lt(-18)));
}

TEST_P(EachTune, FitsInItsShareOfMemory) {
    std::set<std::string> instruments;
    for (audio::Part const& part : song.parts) instruments.insert(part.instrument);
    std::uintmax_t bytes = 0;
    for (std::string const& name : instruments)
        bytes += file_size(checkout().assets() / "music/instruments" / (name + ".wav"));
    EXPECT_LT(bytes, 900 * 1024U);
}

INSTANTIATE_TEST_SUITE_P(Music, EachTune, testing::Range(std::size_t{0}, tune_names.size()),
                         [](auto const& tune) { return std::string{tune_names[tune.param]}; });

TEST_F(TwoPlayers, HaveAVolume) {
    player.set_volume(0);
    player.play(Music{});
    EXPECT_TRUE(player.is_silent());
    player.set_volume(50);
    twin.play(Music{});
    EXPECT_NEAR(listen(player, 2).decibels(), listen(twin, 2).decibels() - 12, 0.1);
}

TEST_F(TwoPlayers, StayInStepThroughChangesOfMood) {
    twin.play(Music{Tune::undertow, Mood::urgent});
    for (Mood const mood : {Mood::calm, Mood::flare, Mood::steady}) {
        player.play(Music{Tune::undertow, mood});
        EXPECT_GT(gap_between(listen(player, 0.7), listen(twin, 0.7)), 0.02);
    }
    player.play(Music{Tune::undertow, Mood::urgent});
    listen(player, 0.5);
    listen(twin, 0.5);
    EXPECT_LT(gap_between(listen(player, 1), listen(twin, 1)), 0.0002);
}

TEST_F(TwoPlayers, StopAndGoOnFromThereUnlessAnotherTuneCameBetween) {
    auto const play_and_stop = [this](Tune tune) {
        player.play(Music{tune});
        Wave wave = listen(player, 1);
        player.play(std::nullopt);
        listen(player, 0.5);
        EXPECT_TRUE(player.is_silent());
        return wave;
    };
    Wave const opening = play_and_stop(Tune::reef);
    EXPECT_GT(gap_between(play_and_stop(Tune::reef), opening), 0.02);
    play_and_stop(Tune::title);
    EXPECT_LT(gap_between(play_and_stop(Tune::reef), opening), 0.0002);
}

TEST_F(TwoPlayers, ForgetATuneThatEndedWhileTheyWereMuted) {
    player.play(Music{});
    listen(player, 0.5);
    player.set_volume(0);
    listen(player, 1);
    player.play(std::nullopt);
    player.set_volume(100);
    EXPECT_TRUE(player.is_silent());
}

TEST_F(TwoPlayers, AllocateNothingWhileTheyMix) {
    player.play(Music{Tune::reef, Mood::flare});
    audio::Block block;
    auto const before = allocations_so_far();
    for (int count = 0; count < 100; ++count) player.mix_into(block);
    EXPECT_EQ(allocations_so_far(), before);
}

TEST(SoundFiles, HoldASampleOnceAndOnlyWhileItIsUsed) {
    audio::SoundFiles files{checkout().assets()};
    audio::SharedSample sample = files.effect(Sound::dot);
    EXPECT_EQ(files.effect(Sound::dot), sample);
    std::weak_ptr const watched = sample;
    sample.reset();
    EXPECT_TRUE(watched.expired());
}

TEST(MusicPlayer, HasNoClickAtALoopsJoinOrAtAnyChange) {
    // Only low, slow notes, beside which the smallest click stands out. A round is two seconds.
    TemporaryFolder assets;
    Path const tide = "music/instruments/tide-D4.wav";
    assets.write(tide, contents_of(checkout().assets() / tide));
    assets.write("music/title.score", "time 120 2 1\nchord D D3 A3 D4 F#4 A4\nchords D | D |\n"
                                      "part a tide-D4 100 0 600 calm\na D2 | A2 |\n"
                                      "part b tide-D4 100 0 50 flare\nb F#2 | - |\n");
    audio::SoundFiles files{assets.path()};
    audio::MusicPlayer player{files};
    player.play(Music{});
    Wave wave = listen(player, 8);
    EXPECT_GT(wave.between(3.9, 4.1).decibels(), -30);
    EXPECT_LT(gap_between(wave.between(3.5, 5.5), wave.between(5.5, 7.5)), 0.003);

    for (std::optional<Music> const music :
         {std::optional{Music{Tune::title, Mood::flare}}, {}, {Music{}}}) {
        player.play(music);
        wave.append(listen(player, 0.9));
    }
    for (int const volume : {0, 100}) {
        player.set_volume(volume);
        wave.append(listen(player, 0.3));
    }
    // One that was cut short would bend by a third of the peak or so.
    EXPECT_LT(wave.sharpest_bend(), wave.peak() / 40);
}

} // namespace
} // namespace ghostreef
