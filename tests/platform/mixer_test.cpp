#include "ghostreef/platform/audio/sample.hpp"
#include "ghostreef/platform/mixer.hpp"
#include "sdl_support/recording.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <functional>

namespace ghostreef {
namespace {

class MixerDevice : public testing::Test {
protected:
    void TearDown() override { SDL_Quit(); }
};

/// Goes on as the game's loop does, for at most a minute.
bool comes_true(Mixer& mixer, std::optional<Music> music, std::function<bool()> const& condition) {
    for (int frame = 0; frame < 6000 && !condition(); ++frame) {
        mixer.set_music(music);
        mixer.rest();
        SDL_Delay(10);
    }
    return condition();
}

TEST_F(MixerDevice, IsClosedWhileAllIsSilentAndOpensForTheNextSound) {
    DummyDrivers const drivers{"dummy"};
    Mixer mixer;
    EXPECT_THAT(mixer.load(checkout().assets()), testing::IsEmpty());
    mixer.rest();
    EXPECT_FALSE(mixer.is_awake());

    mixer.set_volumes({0, 0});
    mixer.play(Sound::dive);
    mixer.set_music(Music{});
    EXPECT_FALSE(mixer.is_awake());

    mixer.set_volumes({});
    mixer.rest();
    EXPECT_TRUE(mixer.is_awake());
}

TEST_F(MixerDevice, IsClosedOnceAnEffectAndItsEchoHaveEnded) {
    DummyDrivers const drivers{"dummy"};
    Mixer mixer;
    mixer.load(checkout().assets());
    mixer.play(Sound::cleared);
    mixer.rest();
    EXPECT_TRUE(mixer.is_awake());
    EXPECT_TRUE(comes_true(mixer, std::nullopt, [&] { return !mixer.is_awake(); }));
}

TEST_F(MixerDevice, PlaysTheMusicThatWasAskedForBeforeItWasLoaded) {
    DummyDrivers const drivers{"dummy"};
    Mixer mixer;
    mixer.set_music(Music{});
    mixer.load(checkout().assets());
    mixer.rest();
    EXPECT_TRUE(mixer.is_awake());
}

TEST_F(MixerDevice, MayBeMissingAndIsFoundWhenItAppears) {
    DummyDrivers const drivers;
    Mixer mixer;
    EXPECT_THAT(mixer.load(checkout().assets()), testing::IsEmpty());
    mixer.play(Sound::dive);
    mixer.set_music(Music{});
    mixer.set_volumes({50, 50});
    mixer.rest();
    EXPECT_FALSE(mixer.is_awake());
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);

    DummyDrivers const plugged_in{"dummy"};
    ASSERT_TRUE(comes_true(mixer, Music{}, [&] { return mixer.is_awake(); }));
    EXPECT_EQ(Mix_Volume(0, -1), MIX_MAX_VOLUME / 4);
}

TEST_F(MixerDevice, IsLetGoWhenItIsLostAndComesBackWithAllItsChannels) {
    DummyDrivers const drivers{"dummy"};
    Mixer mixer;
    mixer.load(checkout().assets());
    for (int effect = 0; effect < 100; ++effect) mixer.play(Sound::game_over);

    DummyDrivers const unplugged;
    SDL_Event loss{SDL_AUDIODEVICEREMOVED};
    SDL_PushEvent(&loss);
    mixer.set_music(Music{});
    EXPECT_TRUE(mixer.is_awake()) << "that was another device, such as a microphone";
    loss.adevice.which = 2;
    SDL_PushEvent(&loss);
    mixer.set_music(Music{});
    EXPECT_FALSE(mixer.is_awake());

    DummyDrivers const plugged_in{"dummy"};
    ASSERT_TRUE(comes_true(mixer, Music{}, [&] { return mixer.is_awake(); }));
    EXPECT_EQ(Mix_Playing(-1), 0);
    for (int effect = 0; effect < 100; ++effect) mixer.play(Sound::game_over);
    EXPECT_EQ(Mix_Playing(-1), 32);
}

TEST(MixerEffects, ArePitchedAndThenFallSilent) {
    for (int const semitones : {-5, 0, 16}) {
        Wave const wave = record_effects(4, {{Sound::dot, semitones}}).left;
        double const speed = std::exp2(semitones / 12.0);
        EXPECT_NEAR(wave.between(0, 0.15).cents_from(587.33 * speed), 0, 12);
        EXPECT_EQ(wave.between(3.5, 4).peak(), 0);
    }
}

TEST(MixerEffects, HoldAChannelForJustAsLongAsTheyLast) {
    audio::Sample const sample{checkout().assets() / "sounds/cleared.wav"};
    double const seconds = static_cast<double>(sample.values().size()) / sample.rate();
    for (int const semitones : {0, 12}) {
        double first_free = 0;
        record_mix(3, [&](Mixer& mixer, double time) {
            if (time == 0) mixer.play({Sound::cleared, semitones});
            if (first_free == 0 && Mix_Playing(-1) == 0) first_free = time;
        });
        double const spare_frames =
            (first_free - seconds / std::exp2(semitones / 12.0)) * audio::frames_per_second;
        EXPECT_THAT(spare_frames,
                    testing::AllOf(testing::Gt(-2), testing::Lt(audio::block_frames)));
    }
}

TEST(MixerEffects, ComeFromTheirSideAtOnePower) {
    // The echo, which is on both sides, has not yet begun.
    auto const start_of = [](Wave const& wave) { return wave.between(0, 0.04).decibels(); };
    double const middle = start_of(record_effects(0.1, {{Sound::dot, 5}}).left);
    auto const [left, right] = record_effects(0.1, {{Sound::dot, 5, 1, -0.6F}});
    EXPECT_NEAR(start_of(left) - middle, 10 * std::log10(1.6), 0.1);
    EXPECT_NEAR(start_of(right) - middle, 10 * std::log10(0.4), 0.1);
}

TEST(MixerEffects, HaveAVolumeOfTheirOwn) {
    auto const loudness = [](Volumes volumes) {
        return record_effects(2, {{Sound::dive}}, volumes).left.decibels();
    };
    EXPECT_NEAR(loudness({.effects = 50, .music = 0}), loudness({}) - 12, 0.1);
    EXPECT_GT(loudness({.effects = 5}), loudness({}) - 55);
    EXPECT_LT(loudness({.effects = 0}), -119);
}

TEST(MixerEffects, DoNotClipWhenEverythingSoundsAtOnce) {
    Wave const wave =
        record_mix(2, [](Mixer& mixer, double time) {
            mixer.set_music(Music{Tune::reef, Mood::urgent});
            if (time > 0) return;
            for (std::size_t i = 0; i < 2 * sound_names.size(); ++i) {
                mixer.play({.sound = static_cast<Sound>(i % sound_names.size()), .pan = -1});
            }
        }).left;
    EXPECT_THAT(wave.peak(), testing::AllOf(testing::Gt(0.8), testing::Lt(0.9)));
    // A wave that is cut flat stays at its peak.
    EXPECT_LT(std::ranges::count_if(
                  wave.values,
                  [peak = wave.peak()](double value) { return std::abs(value) > 0.9999 * peak; }),
              100);
}

TEST(MixerEffects, OfABurstAndALossHaveBass) {
    for (Sound const sound : {Sound::kick, Sound::life_lost, Sound::disabled, Sound::explosion}) {
        Wave const wave = record_effects(0.5, {{sound}}).left;
        EXPECT_GT(wave.below(100).decibels(), wave.decibels() - 6)
            << sound_names[static_cast<int>(sound)];
    }
}

TEST(MixerFiles, ThatAreDamagedAreNamedAndCostOnlyThemselves) {
    TemporaryFolder assets;
    for (char const* const folder : {"sounds", "music"}) {
        std::filesystem::copy(checkout().assets() / folder, assets.path() / folder,
                              std::filesystem::copy_options::recursive);
    }
    assets.write("sounds/eel.wav", "not a sound");
    assets.write("sounds/crab.wav", contents_of(assets.path() / "sounds/crab.wav").substr(0, 999));
    assets.write("music/title.score", "time 60 4 4\nchords Z |");
    remove(assets.path() / "music/undertow.score");
    remove(assets.path() / "music/instruments/bass-A2.wav");

    DummyDrivers const drivers;
    using testing::HasSubstr;
    EXPECT_THAT(Mixer{}.load(assets.path()),
                testing::UnorderedElementsAre(HasSubstr("eel.wav"), HasSubstr("crab.wav"),
                                              HasSubstr("title.score is left out: line 2: 'Z'"),
                                              HasSubstr("undertow.score"),
                                              HasSubstr("bass-A2.wav")));
    auto const script = [](Mixer& mixer, double time) {
        mixer.play(Sound::eel);
        mixer.set_music(Music{time < 1 ? Tune::title : Tune::reef});
    };
    Wave const wave = record_mix(2, script, assets.path()).left;
    EXPECT_EQ(wave.between(0, 1).peak(), 0);
    EXPECT_GT(wave.between(1, 2).decibels(), -35);
}

} // namespace
} // namespace ghostreef
