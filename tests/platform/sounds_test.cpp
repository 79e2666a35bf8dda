#include "ghostreef/platform/audio/sample.hpp"
#include "ghostreef/platform/sound.hpp"
#include "support/fixtures.hpp"
#include "support/wave.hpp"

#include <SDL_endian.h>
#include <gmock/gmock.h>

namespace ghostreef {
namespace {

std::vector<Path> wav_files() {
    std::vector<Path> files;
    for (char const* const folder : {"sounds", "music/instruments"}) {
        for (auto const& entry : std::filesystem::directory_iterator{checkout().assets() / folder})
            files.push_back(entry.path());
    }
    return files;
}

Wave wave_of(Path const& file) {
    audio::Sample const sample{file};
    Wave wave{sample.rate(), {}};
    for (std::int16_t const value : sample.values())
        wave.values.push_back(static_cast<std::int16_t>(SDL_SwapLE16(value)) / 32768.0);
    return wave;
}

Wave effect_named(std::string_view name) {
    return wave_of(checkout().assets() / "sounds" / (std::string{name} + ".wav"));
}

TEST(Sounds, HaveAFileEachAndNoFileIsLeftOver) {
    std::vector<std::string> names;
    for (auto const& entry : std::filesystem::directory_iterator{checkout().assets() / "sounds"})
        names.push_back(entry.path().stem().string());
    EXPECT_THAT(names, testing::UnorderedElementsAreArray(sound_names));
    EXPECT_EQ(sound_names[static_cast<int>(Sound::shark)], "shark");
    EXPECT_EQ(sound_names[static_cast<int>(Sound::thud)], "thud");
    EXPECT_EQ(sound_names[static_cast<int>(Sound::won)], "won");
}

TEST(Sounds, OfTheFittingsAreOneRunAndEachIsShort) {
    auto const first = static_cast<std::size_t>(Sound::flash);
    auto const last = static_cast<std::size_t>(Sound::chime);
    EXPECT_EQ(sound_names[first], "flash");
    EXPECT_EQ(sound_names[last], "chime");
    for (std::size_t i = first; i <= last; ++i)
        EXPECT_LT(effect_named(sound_names[i]).seconds(), 0.65) << sound_names[i];
}

TEST(Sounds, OfTheLeviathanAreDeepButCarryOnASmallSpeaker) {
    Wave const roar = effect_named("leviathan");
    EXPECT_GT(roar.below(150).decibels(), roar.decibels() - 9);
    EXPECT_GT(roar.above(300).decibels(), roar.decibels() - 4);
}

TEST(Sounds, AreNeitherLoudNorLost) {
    for (std::string_view const name : sound_names) {
        Wave const wave = effect_named(name);
        double loudest = -100;
        for (double start = 0; start < wave.seconds(); start += 0.02)
            loudest = std::max(loudest, wave.between(start, start + 0.1).decibels());
        EXPECT_THAT(loudest, testing::AllOf(testing::Ge(-26), testing::Le(-12))) << name;
    }
}

TEST(Sounds, HaveNoClickAtTheirEndsAndNoHarshHighs) {
    for (Path const& file : wav_files()) {
        SCOPED_TRACE(file);
        Wave const wave = wave_of(file);
        ASSERT_FALSE(wave.values.empty());
        EXPECT_EQ(wave.values.front(), 0);
        EXPECT_LT(wave.between(wave.seconds() - 0.001, wave.seconds()).peak(), 0.001);
        EXPECT_LT(wave.typical_hertz(), file.stem() == "sand-A5" ? 8000 : 3000);
    }
}

TEST(Sounds, OfTheBandHaveThePitchInTheirNames) {
    for (auto const& [name, hertz] : {std::pair{"tide-D4", 293.66},
                                      {"bass-A2", 110},
                                      {"harp-D4", 293.66},
                                      {"shell-D5", 587.33},
                                      {"wood-A4", 440},
                                      {"glass-D5", 587.33},
                                      {"steel-A4", 440},
                                      {"reed-A4", 440},
                                      {"squeezebox-D4", 293.66},
                                      {"stone-A4", 440},
                                      {"whale-A3", 220}}) {
        Path const file = checkout().assets() / "music/instruments" / (std::string{name} + ".wav");
        EXPECT_NEAR(wave_of(file).between(0.1, 0.6).cents_from(hertz), 0, 8) << name;
    }
}

TEST(Sounds, AreEachSmallEnoughToReadInAFrame) {
    for (Path const& file : wav_files()) EXPECT_LT(file_size(file), 200 * 1024U) << file;
}

} // namespace
} // namespace ghostreef
