#include "ghostreef/screens/game_sounds.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/play/phases.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// D major's five-note scale from A to F sharp, in semitones from D. It suits every chord in play.
constexpr std::array pentatonic{-5, -3, 0, 2, 4, 7, 9, 12, 14, 16};

constexpr Ticks long_ago = 1'000'000;

/// A run climbs the scale. From the top it goes on more softly in waves, which rock down and climb
/// again, so that no note is ever struck twice and nothing jumps back to the bottom.
SoundEffect bell_for(int dots_before) {
    constexpr std::array wave{7, 8, 6, 7, 5, 6, 4, 5, 3, 4, 5, 6, 7, 8, 9};
    int const past_top = dots_before - static_cast<int>(pentatonic.size());
    if (past_top < 0) return {Sound::dot, pentatonic[dots_before]};
    return {Sound::dot, pentatonic[wave[past_top % wave.size()]], 0.75F};
}

/// Each in a row is higher.
SoundEffect burst_for(int ghosts_eaten) {
    return {Sound::burst, pentatonic[std::clamp(ghosts_eaten, 1, 5) + 1]};
}

/// Under each burst, and in a row each is harder and deeper.
SoundEffect kick_for(int ghosts_eaten) {
    int const before = std::clamp(ghosts_eaten, 1, 6) - 1;
    return {Sound::kick, -before / 2, 0.5F + 0.14F * static_cast<float>(before)};
}

/// The last few flashes count down the scale.
std::optional<SoundEffect> fright_warning(State const& before, State const& state,
                                          Level const& level) {
    Ticks const flash = level.rules().ghosts.flash;
    Ticks const left = state.life.fright;
    if (left == 0 || left == before.life.fright ||
        left > std::min(level.difficulty().flashes, 4) * flash || left % flash != 0) {
        return std::nullopt;
    }
    return SoundEffect{Sound::fright_ending, pentatonic[left / flash - 1]};
}

/// A sound for each of the last seconds of something, and the very last ones higher.
std::optional<SoundEffect> countdown(Sound sound, Ticks before, Ticks left, Ticks from) {
    constexpr int last_seconds = 3;
    if (left == 0 || left >= before || left > from || left % ticks_per_second != 0)
        return std::nullopt;
    return SoundEffect{sound, left > last_seconds * ticks_per_second ? 0 : 5};
}

std::array<std::optional<SoundEffect>, 4> warnings_of(State const& before, State const& state,
                                                      Level const& level) {
    return {fright_warning(before, state, level),
            countdown(Sound::low_air, before.life.air, state.life.air, low_air),
            countdown(Sound::countdown, last_caught(before.life).disabled,
                      last_caught(state.life).disabled, rescue_ticks),
            countdown(Sound::countdown, time_left_in_half(before), time_left_in_half(state),
                      last_of_half)};
}

bool enters_current(State const& before, State const& state, Level const& level) {
    Grid<Cell> const& cells = level.maze().map.cells;
    auto const is_in_current = [&](Player const& submarine) {
        return cells.contains(submarine.tile()) && flow_of(cells[submarine.tile()]);
    };
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        if (is_in_current(state.life.submarine(seat)) &&
            !is_in_current(before.life.submarine(seat)))
            return true;
    }
    return false;
}

/// By the swap key or by the loss of a ghost, but not by the start of a life.
bool hunter_has_new_ghost(State const& before, State const& state) {
    bool const starts = state.phase == Phase::ready && state.phase_age <= 1;
    return state.life.ghost_control.slot &&
           state.life.ghost_control.slot != before.life.ghost_control.slot && !starts;
}

/// Up the chord of D, a note for each step.
SoundEffect brightening_for(int step) {
    constexpr std::array semitones{0, 0, 4, 7};
    return {Sound::lamp_step, semitones[step]};
}

/// Up the whole scale from the tail to the neck, however long the body is.
SoundEffect bite_for(Ghost const& ghost, Level const& level) {
    int const last_piece = std::max(phase_of(level, ghost).length - 1, 1);
    return {Sound::bite, pentatonic[ghost.body.bitten * (pentatonic.size() - 1) / last_piece]};
}

/// A Descent goes on below, so only a shaft that offers nothing has the fanfare.
Sound ending_of(State const& state, Level const& level) {
    if (offer_taken(state, level) == nullptr) return Sound::cleared;
    return has_surfaced(state, level) ? Sound::surface : Sound::descend;
}

/// How many whole quarters of the goal are done, or of the air are spent if that is more.
int quarters_gone(State const& state, Level const& level) {
    Map const& map = level.maze().map;
    int const dots = level.maze().dots;
    int const air = map.air * ticks_per_second;
    int const of_air = air > 0 ? 4 * (air - state.life.air) / air : 0;
    switch (map.goal.kind) {
    case Goal::Kind::survive:
        return std::max(of_air, 4 * state.goal_progress / (map.goal.count * ticks_per_second));
    case Goal::Kind::ghosts: return std::max(of_air, 4 * state.goal_progress / map.goal.count);
    case Goal::Kind::exit:
        return std::max(of_air, 3 * state.goal_progress / std::max(goal_target(level.maze()), 1));
    case Goal::Kind::dots: break;
    }
    return std::max(of_air, 4 * (dots - state.dots_left) / dots);
}

std::optional<Music> music_for(State const& state, Level const& level) {
    if (state.phase != Phase::play && state.phase != Phase::ghost_eaten) return std::nullopt;
    constexpr std::array by_quarter{Mood::calm, Mood::steady, Mood::brisk, Mood::urgent};
    for (Ghost const& ghost : state.life.ghosts()) {
        if (level.character(ghost).look != Look::leviathan) continue;
        return Music{Tune::leviathan, state.life.fright > 0
                                          ? Mood::flare
                                          : by_quarter[std::min(ghost.body.phase + 1, 3)]};
    }
    int const quarter = std::min(quarters_gone(state, level), 3);
    return Music{tune_of(level.maze().map.water, state.level),
                 state.life.fright > 0 ? Mood::flare : by_quarter[quarter]};
}

} // namespace

Tune tune_of(Water water, int depth) {
    switch (water) {
    case Water::shallows: return Tune::shallows;
    case Water::kelp: return Tune::kelp;
    case Water::graveyard: return Tune::graveyard;
    case Water::caves: return Tune::caves;
    case Water::trench: return Tune::trench;
    case Water::reef: break;
    }
    return depth % 2 == 1 ? Tune::reef : Tune::undertow;
}

std::vector<SoundEffect> GameSounds::follow(Timeline const& timeline, Events const& events) {
    if (timeline.tick() != before_.tick + 1) catch_up(timeline);
    ++ticks_running_;
    music_ = music_for(timeline.run().state(), timeline.run().level());
    return listen(timeline.run(), events);
}

std::optional<Music> GameSounds::music() const {
    // A game that is stepped a tick at a time would only make it stutter.
    constexpr Ticks to_get_going = 4;
    return ticks_running_ >= to_get_going ? music_ : std::nullopt;
}

/// The run is no part of the state, so it is counted again, from as far back as its start.
void GameSounds::catch_up(Timeline past) {
    std::int64_t const last_missed = past.tick() - 1;
    bool has_seen_start = false;
    for (std::int64_t span = ticks_per_second; !has_seen_start; span *= 2) {
        past.seek(last_missed - span);
        before_ = past.run().state();
        calls_ = {};
        run_ = since_dot_ = 0;
        has_seen_start = past.tick() == 0;
        while (past.tick() < last_missed) {
            listen(past.run(), past.replay());
            has_seen_start = has_seen_start || run_is_broken(past.run().level());
        }
    }
}

std::vector<SoundEffect> GameSounds::listen(GameRun const& run, Events const& events) {
    State const& state = run.state();
    std::vector<SoundEffect> sounds;
    auto const add_if = [&](bool happened, SoundEffect const& sound) {
        if (happened) sounds.push_back(sound);
    };
    signs_.clear();
    auto const announce_if = [&](bool happened, Sound sound, Sign::Kind sign) {
        add_if(happened, {sound});
        if (happened) signs_.push_back({sign});
    };

    if (run_is_broken(run.level())) run_ = 0;
    add_if(events.dot, bell_for(run_));
    if (events.dot || events.power_dot) {
        run_ += int{events.dot};
        since_dot_ = 0;
    } else if (state.phase == Phase::play) {
        since_dot_ = std::min(since_dot_ + 1, long_ago);
    } else if (state.phase != Phase::ghost_eaten) {
        since_dot_ = long_ago;
    }

    add_if(state.phase == Phase::ready && state.phase_age == 1, {Sound::dive});
    add_if(events.power_dot, {Sound::power_dot});
    add_if(events.ghost, burst_for(state.life.ghosts_eaten));
    add_if(events.ghost, kick_for(state.life.ghosts_eaten));
    announce_if(state.life.bonus > before_.life.bonus, Sound::bonus_appears, Sign::Kind::salvage);
    add_if(events.bonus, {Sound::bonus_taken});
    add_if(events.extra_life, {Sound::extra_life});
    add_if(state.phase == Phase::play && enters_current(before_, state, run.level()),
           {Sound::current});
    add_if(events.whirlpool, {Sound::whirlpool});
    add_if(events.key, {Sound::key});
    announce_if(events.gates_opened, Sound::gates_opened, Sign::Kind::gate);
    announce_if(events.shafts_opened, Sound::shafts_open, Sign::Kind::shaft);
    add_if(events.last_dot, {Sound::all_pearls});
    listen_to_gear(state, run.level(), events, sounds);
    if (Ghost const* const bitten = events.bite ? bitten_ghost(before_, state) : nullptr)
        sounds.push_back(bite_for(*bitten, run.level()));
    if (auto const slot = announced_ghost(before_, state, run.level(), events)) {
        sounds.push_back({Sound::leviathan});
        signs_.push_back({Sign::Kind::roused, *slot});
    }
    add_if(events.lamp_brightened, brightening_for(state.life.lamp.step()));
    add_if(events.tool_failed, {.sound = Sound::thud, .gain = 0.6F});
    add_if(events.sonar, {Sound::sonar});
    announce_if(events.power_dot_returned, Sound::power_dot_returned, Sign::Kind::flare);
    add_if(events.disabled, {Sound::disabled});
    add_if(events.rescued, {Sound::rescued});
    add_if(hunter_has_new_ghost(before_, state), {Sound::swap});
    add_if(events.death, {Sound::life_lost});
    if (events.cleared) sounds.push_back({ending_of(state, run.level())});
    add_if(run.is_over() && before_.phase != Phase::game_over, {Sound::game_over});
    for (std::optional<SoundEffect> const& warning : warnings_of(before_, state, run.level())) {
        if (warning) sounds.push_back(*warning);
    }
    if (state.phase == Phase::play || events.ghost) listen_to_ghosts(state, run.level(), sounds);
    before_ = state;
    return sounds;
}

void GameSounds::listen_to_ghosts(State const& state, Level const& level,
                                  std::vector<SoundEffect>& sounds) {
    for (Ghost const& ghost : state.life.ghosts()) {
        bool const was_eaten = before_.life.ghost_slots[ghost.slot].mode == GhostMode::eaten;
        if (was_eaten && ghost.mode != GhostMode::eaten) {
            sounds.push_back({Sound::revival});
            signs_.push_back({Sign::Kind::call, ghost.slot});
        }
        if (std::optional<SoundEffect> const call = calls_.call_of(ghost, before_, state, level)) {
            sounds.push_back(*call);
            signs_.push_back(
                {call->semitones > 0 ? Sign::Kind::roused : Sign::Kind::call, ghost.slot});
        }
    }
}

/// Each action is heard, and a trait softly, the first time in a life that it matters.
void GameSounds::listen_to_gear(State const& state, Level const& level, Events const& events,
                                std::vector<SoundEffect>& sounds) {
    if (state.phase == Phase::ready) traits_heard_.reset();
    FittingSet const acted = events.acted[0] | events.acted[1];
    FittingSet const fresh = traits_at_work(before_, state, level) & ~traits_heard_;
    traits_heard_ |= fresh;
    std::span const fittings = level.gear().fittings();
    for (std::size_t slot = 0; slot < fittings.size(); ++slot) {
        Emblem const look = fittings[slot]->look;
        if (look >= emblems_with_sound || !(acted[slot] || fresh[slot])) continue;
        sounds.push_back({.sound = static_cast<Sound>(static_cast<int>(Sound::flash) + look),
                          .gain = acted[slot] ? 1 : 0.6F});
    }
}

/// One bare tile, as where a corridor crosses one that is cleared, does not break it.
bool GameSounds::run_is_broken(Level const& level) const {
    Units const speed =
        std::min(level.difficulty().player_speed, level.difficulty().fright_player_speed);
    Ticks const stall =
        std::max(level.rules().player.dot_stall, level.rules().player.power_dot_stall);
    return (since_dot_ - stall) * speed > 5 * half_tile;
}

} // namespace ghostreef
