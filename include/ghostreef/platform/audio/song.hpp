#pragma once

#include "ghostreef/platform/sound.hpp"

#include <bitset>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef::audio {

/// Times are in steps, the shortest notes of their song.
struct Note {
    int start = 0;
    int length = 0;
    int pitch = 0; ///< In semitones, with middle C at 60.

    friend bool operator==(Note, Note) = default;
};

struct Part {
    std::string name;
    std::string instrument; ///< The name of a sample, which ends in its pitch: `harp-D4`.
    int instrument_pitch = 0;
    float gain = 0;
    float pan = 0;
    int fade_milliseconds = 0; ///< How long a note rings on after its end.
    std::bitset<mood_names.size()> moods{};
    std::vector<Note> notes{}; ///< In order, for the whole length of the song.
};

/// A piece of music that goes round and round. `docs/make/sound.md` has the format.
struct Song {
    int beats_per_minute = 0;
    int beats_per_bar = 0;
    int steps_per_beat = 0;
    int bars = 0;
    std::vector<Part> parts;

    [[nodiscard]] int steps_per_bar() const { return beats_per_bar * steps_per_beat; }
    [[nodiscard]] int steps() const { return bars * steps_per_bar(); }
};

class BadSong : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws `BadSong`, with the line and the cause.
Song read_song(std::string_view text);

} // namespace ghostreef::audio
