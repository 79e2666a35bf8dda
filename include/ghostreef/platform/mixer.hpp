#pragma once

#include "ghostreef/platform/sound.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

namespace audio {
class AudioEngine;
} // namespace audio

/// Plays effects and music on the sound device. Until it is loaded, or with no device, it is
/// silent.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(Mixer const&) = delete;
    Mixer& operator=(Mixer const&) = delete;

    /// Returns a message for each file that cannot be used.
    std::vector<std::string> load(std::filesystem::path const& assets);

    void play(SoundEffect const& effect);
    void play(Sound sound) { play(SoundEffect{sound}); }

    /// Says what is to be heard from now on. Saying the same again costs nothing.
    void set_music(std::optional<Music> music);
    void set_volumes(Volumes volumes);

    /// Closes the device if all is silent, so that its thread stops; the next sound opens it again.
    /// Closing takes a few frames' time, so call it only while nothing moves.
    void rest();

    [[nodiscard]] bool is_awake() const { return device_ != 0; }

private:
    template <class Change>
    void change_engine(Change const& change);
    void open_device();

    std::unique_ptr<audio::AudioEngine> engine_; ///< Null while there is no sound.
    std::uint32_t device_ = 0;
    std::optional<Music> music_;
    Volumes volumes_;
};

} // namespace ghostreef
