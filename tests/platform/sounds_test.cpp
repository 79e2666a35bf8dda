#include "ghostreef/platform/mixer.hpp"
#include "sdl_support/fake_devices.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <cstring>

namespace ghostreef {
namespace {

Path sound_folder() {
    return checkout().assets() / "sounds";
}

std::vector<std::int16_t> samples_of(std::string_view name) {
    SDL_AudioSpec format{};
    Uint8* bytes = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV(((sound_folder() / name).string() + ".wav").c_str(), &format, &bytes,
                    &length) == nullptr) {
        throw std::runtime_error{SDL_GetError()};
    }
    EXPECT_EQ(std::tuple(format.freq, format.channels, format.format),
              std::tuple(22050, 1, AUDIO_S16LSB))
        << name;
    std::vector<std::int16_t> samples(length / 2);
    std::memcpy(samples.data(), bytes, length);
    SDL_FreeWAV(bytes);
    return samples;
}

bool is_loop(std::size_t index) {
    return static_cast<Sound>(index) >= Sound::siren_1;
}

TEST(Sounds, AreEvenlyLoud) {
    for (std::size_t i = 0; i < sound_names.size(); ++i) {
        std::vector<std::int16_t> const samples = samples_of(sound_names[i]);
        double power = 0;
        for (double const sample : samples)
            power += sample * sample / static_cast<double>(samples.size());
        double const decibels = 10 * std::log10(power / (32768.0 * 32768.0));
        EXPECT_NEAR(decibels, is_loop(i) ? -24 : -21.5, 2.1) << sound_names[i];
    }
}

TEST(Sounds, HaveNoClickAtTheirEnds) {
    for (std::size_t i = 0; i < sound_names.size(); ++i) {
        std::vector<std::int16_t> const samples = samples_of(sound_names[i]);
        if (!is_loop(i)) {
            EXPECT_LE(std::max(std::abs(samples.front()), std::abs(samples.back())), 16)
                << sound_names[i];
            continue;
        }
        // A click is a bend at the join that is sharper than any within the sound.
        auto const bend = [&](std::size_t at) {
            std::size_t const count = samples.size();
            return std::abs(samples[(at + count - 1) % count] - 2 * samples[at] +
                            samples[(at + 1) % count]);
        };
        int sharpest = 0;
        for (std::size_t at = 1; at + 1 < samples.size(); ++at)
            sharpest = std::max(sharpest, bend(at));
        EXPECT_LE(std::max(bend(0), bend(samples.size() - 1)), sharpest) << sound_names[i];
    }
}

TEST(Mixer, NamesASoundThatIsDamaged) {
    DummyDrivers const drivers{"dummy"};
    TemporaryFolder folder;
    std::filesystem::copy(sound_folder(), folder.path());
    folder.write("death.wav", "not a sound");
    {
        Mixer mixer;
        EXPECT_THAT(mixer.open(folder.path()),
                    testing::ElementsAre(testing::HasSubstr("death.wav")));
        mixer.play(Sound::death);
    }
    SDL_Quit();
}

TEST(Mixer, IsSilentWithoutADevice) {
    DummyDrivers const drivers;
    Mixer mixer;
    EXPECT_THAT(mixer.open(sound_folder()), testing::IsEmpty());
    mixer.play(Sound::start);
    mixer.set_loops({Sound::siren_1});
    mixer.set_volume(50);
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    SDL_Quit();
}

} // namespace
} // namespace ghostreef
