#pragma once

#include "ghostreef/platform/audio/song.hpp"
#include "ghostreef/platform/audio/voice.hpp"

#include <functional>
#include <optional>

namespace ghostreef::audio {

/// Plays a song round and round. All parts always keep time and the mood only fades them in and
/// out, so they cannot fall out of step.
class Sequencer {
public:
    /// One with nothing to play.
    Sequencer() = default;

    Sequencer(Song song, std::function<SharedSample(Part const&)> const& instrument_of);

    /// With none it fades out, and then keeps its place.
    void set_mood(std::optional<Mood> mood) { mood_ = mood; }

    [[nodiscard]] bool is_silent() const;

    /// Ends any fading out at once, and makes what goes on fade in. Only while it is not heard.
    void hush();

    void mix_into(Block& block, Ramp volume);

private:
    /// Who plays one part.
    struct Player {
        SharedSample instrument;
        std::size_t next_note = 0;
        Ramp level{};
        std::array<Voice, 16> voices{};
    };

    [[nodiscard]] std::int64_t frames_in(std::int64_t steps) const;
    void start_notes(int step, int delay);
    void fade(Player& player, Part const& part) const;

    Song song_;
    std::vector<Player> players_;
    std::optional<Mood> mood_;
    std::int64_t frame_ = 0;
    std::int64_t next_step_ = 0; ///< Counted on from round to round.
};

} // namespace ghostreef::audio
