#include "ghostreef/platform/audio/sequencer.hpp"

#include <span>
#include <utility>

namespace ghostreef::audio {
namespace {

constexpr float seconds_to_change_mood = 0.4F;
constexpr float seconds_to_stop = 0.25F;

/// As a musician leans on the start of a bar, and less on each beat.
float accent_of(int step, Song const& song) {
    if (step % song.steps_per_bar() == 0) return 1;
    return step % song.steps_per_beat == 0 ? 0.9F : 0.76F;
}

/// Puts `voice` in the place of one that is over. With no such place it is dropped, since cutting
/// another short would click.
void start_voice(std::span<Voice> voices, Voice const& voice) {
    auto const place = std::ranges::find_if(voices, &Voice::is_over);
    if (place != voices.end()) *place = voice;
}

} // namespace

Sequencer::Sequencer(Song song, std::function<SharedSample(Part const&)> const& instrument_of)
    : song_(std::move(song)) {
    for (Part const& part : song_.parts) players_.push_back({instrument_of(part)});
}

bool Sequencer::is_silent() const {
    return players_.empty() || (!mood_ && std::ranges::all_of(players_, [](Player const& player) {
               return player.level.to == 0;
           }));
}

void Sequencer::hush() {
    for (Player& player : players_) player.level = {};
}

void Sequencer::mix_into(Block& block, Ramp volume) {
    if (is_silent()) return;
    for (; frames_in(next_step_) < frame_ + block_frames; ++next_step_) {
        start_notes(static_cast<int>(next_step_ % song_.steps()),
                    static_cast<int>(frames_in(next_step_) - frame_));
    }
    for (std::size_t i = 0; i < players_.size(); ++i) {
        Player& player = players_[i];
        fade(player, song_.parts[i]);
        for (Voice& voice : player.voices) {
            if (!voice.is_over()) voice.mix_into(block, player.level * volume);
        }
    }
    frame_ += block_frames;
}

std::int64_t Sequencer::frames_in(std::int64_t steps) const {
    return steps * 60 * frames_per_second / (song_.beats_per_minute * song_.steps_per_beat);
}

void Sequencer::start_notes(int step, int delay) {
    for (std::size_t i = 0; i < players_.size(); ++i) {
        Part const& part = song_.parts[i];
        Player& player = players_[i];
        if (step == 0) player.next_note = 0;
        for (; player.next_note < part.notes.size() && part.notes[player.next_note].start == step;
             ++player.next_note) {
            Note const& note = part.notes[player.next_note];
            start_voice(player.voices,
                        {*player.instrument,
                         note.pitch - part.instrument_pitch,
                         part.gain * accent_of(step, song_),
                         part.pan,
                         {.delay = delay,
                          .hold = static_cast<int>(frames_in(note.length)),
                          .fade = part.fade_milliseconds * frames_per_second / 1000}});
        }
    }
}

void Sequencer::fade(Player& player, Part const& part) const {
    float const goal = mood_ && part.moods.test(static_cast<std::size_t>(*mood_)) ? 1 : 0;
    // At the very start nothing rings yet, and a fade would swallow the first notes.
    if (frame_ == 0) player.level.to = goal;
    player.level = player.level.towards(goal, mood_ ? seconds_to_change_mood : seconds_to_stop);
}

} // namespace ghostreef::audio
