#include "ghostreef/platform/audio/song.hpp"

#include "ghostreef/base/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

namespace ghostreef::audio {
namespace {

using Words = std::span<std::string_view const>;

constexpr int most_bars = 256;
constexpr std::size_t most_parts = 16;
constexpr int notes_in_a_chord = 5;

using Chord = std::array<int, notes_in_a_chord>;

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        std::size_t const end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

[[noreturn]] void refuse(std::string_view word, std::string_view fault) {
    std::string quoted{word.substr(0, 20)};
    std::ranges::replace_if(quoted, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    throw BadSong{fmt::format("'{}' {}", quoted, fault)};
}

int number_in(std::string_view word, int least, int most) {
    std::optional<int> const number = parse_number<int>(word);
    if (!number || *number < least || *number > most)
        refuse(word, fmt::format("is not a number from {} to {}", least, most));
    return *number;
}

int pitch_of(std::string_view word) {
    constexpr std::string_view octave = "C_D_EF_G_A_B";
    bool const is_altered = word.size() == 3 && (word[1] == '#' || word[1] == 'b');
    if ((word.size() != 2 && !is_altered) || word[0] < 'A' || word[0] > 'G' || word.back() < '0' ||
        word.back() > '8') {
        refuse(word, "is not a note such as F#4");
    }
    int const natural = 12 * (word.back() - '0' + 1) + static_cast<int>(octave.find(word[0]));
    if (!is_altered) return natural;
    return word[1] == '#' ? natural + 1 : natural - 1;
}

/// A word is a rest, or notes joined by `+`. A digit is that note of the chord, and with `'` the
/// one an octave above it.
std::vector<int> pitches_of(std::string_view word, Chord const& chord) {
    if (word == ".") return {};
    std::vector<int> pitches;
    for (std::string_view const note : split(word, "+")) {
        if (note[0] < '0' || note[0] > '9') {
            pitches.push_back(pitch_of(note));
            continue;
        }
        int const octaves = note.ends_with('\'') ? 1 : 0;
        int const place = number_in(note.substr(0, note.size() - octaves), 1, notes_in_a_chord);
        pitches.push_back(chord[place - 1] + 12 * octaves);
    }
    if (pitches.size() > notes_in_a_chord) refuse(word, "has too many notes");
    return pitches;
}

/// A word that has its place in time.
struct Mark {
    std::string_view word;
    int start = 0;
    int length = 0;
};

/// The bars of a part or of the chords, as they are written.
struct Staff {
    std::vector<Mark> marks;
    int steps = 0;
};

class SongReader {
public:
    void read_line(std::string_view line) {
        std::vector<std::string_view> const words = split(line, " \t\r");
        if (words.empty() || words[0].starts_with('#')) return;
        Words const rest = Words{words}.subspan(1);
        if (words[0] == "time") {
            read_time(rest);
        } else if (words[0] == "part") {
            read_part(rest);
        } else if (words[0] == "chord") {
            read_chord(rest);
        } else {
            read_bars(words[0], rest);
        }
    }

    Song finish() {
        song_.bars = staves_["chords"].steps / std::max(song_.steps_per_bar(), 1);
        if (song_.bars == 0) throw BadSong{"it has no line of chords"};
        for (Part& part : song_.parts) {
            Staff const& staff = staves_[part.name];
            if (staff.steps == 0 || song_.steps() % staff.steps != 0)
                refuse(part.name, fmt::format("does not fit evenly into {} bars", song_.bars));
            for (int round = 0; round < song_.steps(); round += staff.steps) {
                for (Mark const& mark : staff.marks)
                    add_notes(part, {mark.word, round + mark.start, mark.length});
            }
        }
        return std::move(song_);
    }

private:
    void read_time(Words words) {
        if (words.size() != 3 || song_.beats_per_minute != 0)
            refuse("time", "comes once, with beats a minute, beats a bar and steps a beat");
        song_.beats_per_minute = number_in(words[0], 20, 300);
        song_.beats_per_bar = number_in(words[1], 1, 12);
        song_.steps_per_beat = number_in(words[2], 1, 12);
    }

    void read_part(Words words) {
        if (words.size() < 6)
            refuse("part", "needs a name, an instrument, a volume, a pan, a ring and its moods");
        if (song_.parts.size() == most_parts || !staves_.try_emplace(words[0]).second)
            refuse(words[0], "is one part too many");
        Part part{.name = std::string{words[0]},
                  .instrument = std::string{words[1]},
                  .instrument_pitch = pitch_of(words[1].substr(words[1].rfind('-') + 1)),
                  .gain = static_cast<float>(number_in(words[2], 0, 100)) / 100,
                  .pan = static_cast<float>(number_in(words[3], -100, 100)) / 100,
                  .fade_milliseconds = number_in(words[4], 50, 5000)};
        for (std::string_view const word : words.subspan(5)) {
            auto const mood = std::ranges::find(mood_names, word) - mood_names.begin();
            if (mood == std::ssize(mood_names)) refuse(word, "is not a mood");
            part.moods.set(mood);
        }
        song_.parts.push_back(std::move(part));
    }

    void read_chord(Words words) {
        if (words.size() != 1 + notes_in_a_chord) refuse("chord", "needs a name and five notes");
        std::ranges::transform(words.subspan(1), chords_[words[0]].begin(), pitch_of);
    }

    void read_bars(std::string_view name, Words words) {
        if (!staves_.contains(name)) refuse(name, "is not a part");
        if (song_.beats_per_minute == 0) refuse(name, "comes before the line 'time'");
        while (!words.empty()) {
            auto const count = std::ranges::find(words, "|") - words.begin();
            if (count == std::ssize(words)) refuse(words.back(), "has no bar line after it");
            read_bar(name, words.first(count));
            words = words.subspan(count + 1);
        }
    }

    /// The words of a bar share it evenly.
    void read_bar(std::string_view name, Words words) {
        Staff& staff = staves_[name];
        auto const count = static_cast<int>(words.size());
        if (count == 0 || song_.steps_per_bar() % count != 0) {
            refuse(name, fmt::format("has a bar of {} words, which cannot share {} steps", count,
                                     song_.steps_per_bar()));
        }
        if (staff.steps == most_bars * song_.steps_per_bar()) refuse(name, "has too many bars");
        int const length = song_.steps_per_bar() / count;
        for (std::string_view const word : words) {
            if (word == "-" && !staff.marks.empty()) {
                staff.marks.back().length += length;
            } else {
                check(name, word);
                staff.marks.push_back({word, staff.steps, length});
            }
            staff.steps += length;
        }
    }

    /// Here, and not when the notes are worked out, because the line is still known.
    void check(std::string_view name, std::string_view word) const {
        if (name != "chords") {
            pitches_of(word, {});
        } else if (!chords_.contains(word)) {
            refuse(word, "is not a chord");
        }
    }

    void add_notes(Part& part, Mark const& mark) {
        std::vector<Mark> const& changes = staves_["chords"].marks;
        Mark const& change = *(std::ranges::upper_bound(changes, mark.start, {}, &Mark::start) - 1);
        for (int const pitch : pitches_of(mark.word, chords_[change.word]))
            part.notes.push_back({mark.start, mark.length, pitch});
    }

    Song song_;
    std::map<std::string_view, Chord> chords_;
    std::map<std::string_view, Staff> staves_{{"chords", {}}};
};

} // namespace

Song read_song(std::string_view text) {
    SongReader reader;
    for (std::string_view const line : split(text, "\n")) {
        try {
            reader.read_line(line);
        } catch (BadSong const& error) {
            auto const before = text.substr(0, line.data() - text.data());
            throw BadSong{
                fmt::format("line {}: {}", std::ranges::count(before, '\n') + 1, error.what())};
        }
    }
    return reader.finish();
}

} // namespace ghostreef::audio
