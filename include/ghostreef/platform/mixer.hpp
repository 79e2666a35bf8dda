#pragma once

#include "ghostreef/platform/sound.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Plays effects and music through SDL2_mixer. Until it is loaded it is silent, and so it is while
/// there is no sound device. It looks for one again whenever there is something to be heard.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(Mixer const&) = delete;
    Mixer& operator=(Mixer const&) = delete;

    /// Call it once. Returns a message for each file that cannot be used.
    std::vector<std::string> load(std::filesystem::path const& assets);

    void play(SoundEffect const& effect);
    void play(Sound sound) { play(SoundEffect{sound}); }

    /// Says what is to be heard from now on. Call it in every frame: it also frees what has
    /// been played, and notices a device that has gone or come.
    void set_music(std::optional<Music> music);
    void set_volumes(Volumes volumes);

    /// Closes the device if all is silent, so that its thread stops; the next sound opens it again.
    /// Closing takes a few frames' time, so call it only while nothing moves.
    void rest();

    [[nodiscard]] bool is_awake() const;

private:
    struct Parts;

    /// Returns whether the device is open.
    bool wake();

    std::unique_ptr<Parts> parts_; ///< Null until it is loaded.
    std::optional<Music> music_;
    Volumes volumes_;
};

} // namespace ghostreef
