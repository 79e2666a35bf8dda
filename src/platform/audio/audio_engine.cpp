#include "ghostreef/platform/audio/audio_engine.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/platform/sdl_path.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

namespace ghostreef::audio {
namespace {

constexpr float seconds_to_change_volume = 0.05F;

/// Squared, because the ear hears ratios.
float gain_of(int percent) {
    return static_cast<float>(percent * percent) / 10'000;
}

Sample load_or_complain(std::filesystem::path const& file, std::vector<std::string>& complaints) {
    Sample sample = load_sample(file);
    if (sample.values.empty())
        complaints.push_back(tr("the sound {} is missing or damaged", sdl_path(file)));
    return sample;
}

std::string text_of_song(std::filesystem::path const& file) {
    constexpr std::uintmax_t most_bytes = 100'000;
    std::error_code error;
    std::uintmax_t const size = std::filesystem::file_size(file, error);
    if (error) throw BadSong{tr("it is missing")};
    if (size > most_bytes) throw BadSong{tr("it is too long")};
    std::string text(size, '\0');
    if (!std::ifstream{file, std::ios::binary}.read(text.data(), std::ssize(text)))
        throw BadSong{tr("it cannot be read")};
    return text;
}

} // namespace

std::vector<std::string> AudioEngine::load(std::filesystem::path const& assets) {
    std::vector<std::string> complaints;
    for (std::size_t i = 0; i < sounds_.size(); ++i) {
        sounds_[i] =
            load_or_complain(assets / "sounds" / fmt::format("{}.wav", sound_names[i]), complaints);
    }
    for (std::size_t i = 0; i < tunes_.size(); ++i)
        tunes_[i] =
            load_tune(assets / "music" / fmt::format("{}.score", tune_names[i]), complaints);
    return complaints;
}

Sequencer AudioEngine::load_tune(std::filesystem::path const& file,
                                 std::vector<std::string>& complaints) {
    try {
        Song song = read_song(text_of_song(file));
        for (Part const& part : song.parts) {
            if (instruments_.contains(part.instrument)) continue;
            instruments_[part.instrument] = load_or_complain(
                file.parent_path() / "instruments" / from_sdl_path(part.instrument + ".wav"),
                complaints);
        }
        return {std::move(song), instruments_};
    } catch (BadSong const& error) {
        complaints.push_back(tr("the music {} is left out: {}", sdl_path(file), error.what()));
        return {};
    }
}

void AudioEngine::play(SoundEffect const& effect) {
    if (volumes_.effects == 0) return;
    start_voice(effects_, {sounds_[static_cast<std::size_t>(effect.sound)],
                           effect.semitones,
                           effect.gain,
                           effect.pan,
                           {}});
}

void AudioEngine::set_music(std::optional<Music> music) {
    for (Sequencer& tune : tunes_) tune.set_mood(std::nullopt);
    if (!music) return;
    Sequencer& tune = tunes_[static_cast<std::size_t>(music->tune)];
    if (music->tune != last_tune_ && tune.is_silent()) tune.rewind();
    tune.set_mood(music->mood);
    last_tune_ = music->tune;
}

void AudioEngine::set_volumes(Volumes volumes) {
    bool const was_silent = is_silent();
    volumes_ = volumes;
    if (!was_silent) return;
    // With nothing to fade from, a low volume must hold from the first sound on.
    effects_volume_.to = gain_of(volumes.effects);
    music_volume_.to = gain_of(volumes.music);
    for (Sequencer& tune : tunes_) tune.hush();
}

bool AudioEngine::plays_music() const {
    return (volumes_.music > 0 || music_volume_.to > 0) &&
           !std::ranges::all_of(tunes_, &Sequencer::is_silent);
}

bool AudioEngine::is_silent() const {
    return reverb_.is_silent() && !plays_music() && std::ranges::all_of(effects_, &Voice::is_over);
}

Output AudioEngine::render() {
    if (is_silent()) return {};
    effects_volume_ = effects_volume_.towards(gain_of(volumes_.effects), seconds_to_change_volume);
    music_volume_ = music_volume_.towards(gain_of(volumes_.music), seconds_to_change_volume);

    Block block;
    for (Voice& voice : effects_) {
        if (!voice.is_over()) voice.mix_into(block, effects_volume_);
    }
    for (Sequencer& tune : tunes_) tune.mix_into(block, music_volume_);
    reverb_.add_to(block);
    return limited(block);
}

/// Turns down at once what would clip, and comes back up over about a quarter of a second.
Output AudioEngine::limited(Block const& block) {
    constexpr float ceiling = 0.89F;
    constexpr float recovery = 2.0F / frames_per_second;
    Output output;
    for (std::size_t i = 0; i < block.size(); ++i) {
        float const peak = std::max(std::abs(block[i].left), std::abs(block[i].right));
        headroom_ = std::min(headroom_ + recovery, 1.0F);
        if (peak * headroom_ > ceiling) headroom_ = ceiling / peak;
        output[2 * i] = static_cast<std::int16_t>(block[i].left * headroom_ * 32767);
        output[2 * i + 1] = static_cast<std::int16_t>(block[i].right * headroom_ * 32767);
    }
    return output;
}

} // namespace ghostreef::audio
