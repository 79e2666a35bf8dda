#include "ghostreef/platform/audio/song.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace ghostreef::audio {
namespace {

constexpr std::string_view song_head = "time 120 2 2\n"
                                       "part a harp-D4 50 -25 300 calm flare\n"
                                       "chord C C3 G3 C4 E4 G4\n"
                                       "chord D D3 A3 D4 F#4 A4\n";

std::string fault_in_score(std::string const& text) {
    try {
        read_song(text);
    } catch (BadSong const& error) {
        return error.what();
    }
    return "";
}

std::string text_of(Tune tune) {
    return contents_of(checkout().assets() / "music" /
                       (std::string{tune_names[static_cast<int>(tune)]} + ".score"));
}

TEST(Song, ItsWordsShareTheirBarAndADashHoldsOn) {
    Song const song =
        read_song(std::string{song_head} + "# C#4\r\nchords C | D |\r\na C4 . Bb3 F#4+A4 | - C5 |");
    EXPECT_EQ(song.steps(), 8);
    Part const& part = song.parts.at(0);
    EXPECT_EQ(std::tuple(part.instrument_pitch, part.gain, part.pan, part.moods.to_string()),
              std::tuple(62, 0.5F, -0.25F, "10001"));
    EXPECT_THAT(part.notes, testing::ElementsAre(Note{0, 1, 60}, Note{2, 1, 58}, Note{3, 3, 66},
                                                 Note{3, 3, 69}, Note{6, 2, 72}));
}

TEST(Song, AShortPartGoesRoundAndItsDigitsFollowTheChords) {
    Song const song = read_song(std::string{song_head} + "a 1 4' |\nchords C D | D C |");
    EXPECT_THAT(song.parts.at(0).notes, testing::ElementsAre(Note{0, 2, 48}, Note{2, 2, 78},
                                                             Note{4, 2, 50}, Note{6, 2, 76}));
}

TEST(Song, ABadLineIsNamedWithItsCause) {
    for (auto const& [line, cause] : {std::pair{"a C4 C4 C4 |", "cannot share 4 steps"},
                                      {"a H4 |", "'H4' is not a note"},
                                      {"a - |", "'-' is not a note"},
                                      {"a 6 |", "from 1 to 5"},
                                      {"a C4", "no bar line"},
                                      {"b C4 |", "'b' is not a part"},
                                      {"chords E |", "'E' is not a chord"},
                                      {"chord E E3", "five notes"},
                                      {"time 90 4 4", "comes once"},
                                      {"part a harp-D4 50 0 300 calm", "one part too many"},
                                      {"part b harp 50 0 300 calm", "is not a note"},
                                      {"part b harp-D4 50 0 300 glad", "is not a mood"}}) {
        EXPECT_THAT(fault_in_score(std::string{song_head} + '\n' + line),
                    testing::AllOf(testing::StartsWith("line 6: "), testing::HasSubstr(cause)));
    }
    EXPECT_THAT(fault_in_score(""), testing::HasSubstr("no line of chords"));
    EXPECT_THAT(fault_in_score(std::string{song_head} + "chords C | C | C |\na 1 | 2 |"),
                testing::HasSubstr("does not fit evenly into 3 bars"));
}

TEST(Song, ThatIsDamagedIsRefusedOrStillInOrder) {
    std::string const whole = text_of(Tune::title);
    std::minstd_rand dice{6};
    for (int round = 0; round < 200; ++round) {
        std::string text = whole;
        text[dice() % text.size()] = whole[dice() % whole.size()];
        text.erase(dice() % text.size(), dice() % 8);
        if (!fault_in_score(text).empty()) continue;
        for (Song const song = read_song(text); Part const& part : song.parts)
            EXPECT_TRUE(std::ranges::is_sorted(part.notes, {}, &Note::start));
    }
}

TEST(Song, EachThatShipsLastsThreeQuartersOfAMinute) {
    for (std::size_t tune = 0; tune < tune_names.size(); ++tune) {
        Song const song = read_song(text_of(static_cast<Tune>(tune)));
        EXPECT_GE(60 * song.bars * song.beats_per_bar / song.beats_per_minute, 45)
            << tune_names[tune];
    }
}

TEST(Song, EachZoneHasItsOwnLeadAndMetre) {
    std::set<std::string> leads;
    std::set<std::pair<int, int>> metres;
    for (Tune const tune :
         {Tune::shallows, Tune::kelp, Tune::graveyard, Tune::caves, Tune::trench}) {
        Song const song = read_song(text_of(tune));
        EXPECT_TRUE(leads.insert(song.parts.at(0).instrument).second);
        EXPECT_TRUE(metres.emplace(song.beats_per_bar, song.steps_per_beat).second);
    }
}

TEST(Song, ThoseOfPlayKeepToThePearlsKeyAndThickenWithEachMood) {
    constexpr std::array d_major{2, 4, 6, 7, 9, 11, 1};
    for (Tune const tune : {Tune::reef, Tune::undertow, Tune::shallows, Tune::kelp, Tune::graveyard,
                            Tune::caves, Tune::trench, Tune::leviathan}) {
        std::array<std::size_t, mood_names.size()> notes{};
        for (Song const song = read_song(text_of(tune)); Part const& part : song.parts) {
            for (Note const note : part.notes)
                ASSERT_THAT(d_major, testing::Contains(note.pitch % 12)) << part.name;
            for (std::size_t mood = 0; mood < notes.size(); ++mood)
                notes[mood] += part.moods[mood] ? part.notes.size() : 0;
        }
        for (int mood = 0; mood < static_cast<int>(Mood::urgent); ++mood)
            EXPECT_LT(notes[mood], notes[mood + 1]);
    }
}

} // namespace
} // namespace ghostreef::audio
