#pragma once

#include "ghostreef/platform/audio/reverb.hpp"
#include "ghostreef/platform/audio/sequencer.hpp"

namespace ghostreef::audio {

/// A block for the device: left and right by turns.
using Output = std::array<std::int16_t, 2 * block_frames>;

/// Makes all that is heard, a block at a time. It knows no device, thread or clock.
class AudioEngine {
public:
    AudioEngine() = default;
    AudioEngine(AudioEngine const&) = delete;
    AudioEngine& operator=(AudioEngine const&) = delete;

    /// Call it once. Returns a message for each file that cannot be used, which is then silent.
    std::vector<std::string> load(std::filesystem::path const& assets);

    void play(SoundEffect const& effect);

    /// A tune goes on from where it stopped, unless another has been played since.
    void set_music(std::optional<Music> music);
    void set_volumes(Volumes volumes);

    /// Whether it would render only silence until it is told something new.
    [[nodiscard]] bool is_silent() const;

    /// Allocates nothing.
    Output render();

private:
    Sequencer load_tune(std::filesystem::path const& file, std::vector<std::string>& complaints);
    [[nodiscard]] bool plays_music() const;
    Output limited(Block const& block);

    std::array<Sample, sound_names.size()> sounds_;
    Instruments instruments_;
    std::array<Voice, 32> effects_;
    std::array<Sequencer, tune_names.size()> tunes_;
    std::optional<Tune> last_tune_;
    Volumes volumes_;
    Ramp effects_volume_{1, 1};
    Ramp music_volume_{1, 1};
    Reverb reverb_;
    float headroom_ = 1; ///< The limiter's gain.
};

} // namespace ghostreef::audio
