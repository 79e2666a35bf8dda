#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct Mix_Chunk;

namespace ghostreef {

enum class Sound : std::uint8_t {
    start,
    chomp_1,
    chomp_2,
    power,
    ghost,
    bonus,
    extra_life,
    death,
    cleared,
    menu_move,
    menu_choose,
    menu_back,
    step,
    refill,
    explosion,
    thud,
    siren_1,
    siren_2,
    siren_3,
    siren_4,
    siren_5,
    fright,
    eyes,
    rush,
    anger,
};

/// Each is a WAV file in `assets/sounds`.
inline constexpr std::array<std::string_view, 25> sound_names{
    "start",     "chomp_1", "chomp_2",   "power",       "ghost",     "fruit",   "extra_life",
    "death",     "cleared", "menu_move", "menu_choose", "menu_back", "step",    "refill",
    "explosion", "thud",    "siren_1",   "siren_2",     "siren_3",   "siren_4", "siren_5",
    "fright",    "eyes",    "rush",      "anger"};

/// Plays sounds. Until it is opened, or with no sound device, it is silent.
class Mixer {
public:
    /// A loop for each of its loop channels, or none.
    using Loops = std::array<std::optional<Sound>, 3>;

    Mixer() = default;
    ~Mixer();
    Mixer(Mixer const&) = delete;
    Mixer& operator=(Mixer const&) = delete;

    /// Returns a message for each sound file that cannot be loaded.
    std::vector<std::string> open(std::filesystem::path const& folder);

    void play(Sound sound);
    void set_loops(Loops const& loops);
    void set_volume(int percent);

private:
    std::vector<Mix_Chunk*> chunks_; ///< Empty while there is no device.
    Loops loops_;
    std::array<int, 3> loop_channels_{0, 2, 4};
    int volume_percent_ = 100;
};

} // namespace ghostreef
