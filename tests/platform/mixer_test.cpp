#include "ghostreef/platform/mixer.hpp"
#include "sdl_support/fake_devices.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class MixerDevice : public testing::Test {
protected:
    void TearDown() override { SDL_Quit(); }
};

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

TEST_F(MixerDevice, PlaysTheMusicThatWasAskedForBeforeItWasLoaded) {
    DummyDrivers const drivers{"dummy"};
    Mixer mixer;
    mixer.set_music(Music{});
    mixer.load(checkout().assets());
    mixer.rest();
    EXPECT_TRUE(mixer.is_awake());
}

TEST_F(MixerDevice, MayBeMissing) {
    DummyDrivers const drivers;
    Mixer mixer;
    EXPECT_THAT(mixer.load(checkout().assets()), testing::IsEmpty());
    mixer.play(Sound::dive);
    mixer.set_music(Music{});
    mixer.set_volumes({50, 50});
    mixer.rest();
    EXPECT_FALSE(mixer.is_awake());
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
}

} // namespace
} // namespace ghostreef
