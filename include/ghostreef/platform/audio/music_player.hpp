#pragma once

#include "ghostreef/platform/audio/sound_files.hpp"

#include <map>
#include <mutex>
#include <optional>

namespace ghostreef::audio {

/// Plays one tune, and lets those before it fade out. It knows no device or clock. The device's
/// thread may call `mix_into` while the game's calls the rest.
class MusicPlayer {
public:
    explicit MusicPlayer(SoundFiles& files) : files_(files) {}

    /// A tune goes on from where it stopped, unless another has been played since. Each call frees
    /// the other tunes that have faded out.
    void play(std::optional<Music> music);
    void set_volume(int percent);

    /// Ends any fading out at once, and makes what goes on fade in. Only while it is not heard.
    void hush();

    /// Whether it would add nothing until it is told something new.
    [[nodiscard]] bool is_silent() const;

    /// Allocates nothing.
    void mix_into(Block& block);

private:
    [[nodiscard]] bool is_muted() const { return wanted_volume_ == 0 && volume_.to == 0; }

    SoundFiles& files_;
    std::optional<Tune> last_tune_;
    mutable std::mutex mutex_; ///< For what follows. SDL2_mixer does not lend its own lock.
    std::map<Tune, Sequencer> tunes_;
    float wanted_volume_ = 1;
    Ramp volume_{1, 1};
};

} // namespace ghostreef::audio
