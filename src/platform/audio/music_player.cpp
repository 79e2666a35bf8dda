#include "ghostreef/platform/audio/music_player.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef::audio {

void MusicPlayer::play(std::optional<Music> music) {
    // The device does not wait while files are read.
    std::map<Tune, Sequencer> loaded;
    if (music) {
        last_tune_ = music->tune;
        if (!tunes_.contains(music->tune)) loaded.emplace(music->tune, files_.tune(music->tune));
    }
    std::scoped_lock const lock{mutex_};
    tunes_.merge(loaded);
    for (auto& [tune, sequencer] : tunes_) {
        sequencer.set_mood(music && music->tune == tune ? std::optional{music->mood}
                                                        : std::nullopt);
        if (is_muted()) sequencer.hush();
    }
    std::erase_if(tunes_, [this](auto const& entry) {
        return entry.first != last_tune_ && entry.second.is_silent();
    });
}

void MusicPlayer::set_volume(int percent) {
    bool const was_silent = is_silent();
    {
        std::scoped_lock const lock{mutex_};
        wanted_volume_ = gain_of(percent);
    }
    // With nothing to fade from, a low volume must hold from the first note on.
    if (was_silent) hush();
}

void MusicPlayer::hush() {
    std::scoped_lock const lock{mutex_};
    volume_.to = wanted_volume_;
    for (auto& [tune, sequencer] : tunes_) sequencer.hush();
}

bool MusicPlayer::is_silent() const {
    std::scoped_lock const lock{mutex_};
    return is_muted() ||
           std::ranges::all_of(tunes_, [](auto const& entry) { return entry.second.is_silent(); });
}

void MusicPlayer::mix_into(Block& block) {
    constexpr float seconds_to_change_volume = 0.05F;
    std::scoped_lock const lock{mutex_};
    if (is_muted()) return;
    volume_ = volume_.towards(wanted_volume_, seconds_to_change_volume);
    for (auto& [tune, sequencer] : tunes_) sequencer.mix_into(block, volume_);
}

} // namespace ghostreef::audio
