#include "ghostreef/screens/ghost_calls.hpp"

#include "ghostreef/game/temper.hpp"
#include "ghostreef/view/play/figure_places.hpp"

namespace ghostreef {
namespace {

constexpr Ticks between_any_calls = 4 * ticks_per_second;
constexpr Ticks between_own_calls = 15 * ticks_per_second;
constexpr Units closing_distance = 4 * tile_units;
constexpr Units far_distance = 8 * tile_units;

Sound voice_of(Look look) {
    switch (look) {
    case Look::shark: return Sound::shark;
    case Look::eel: return Sound::eel;
    case Look::crab: return Sound::crab;
    case Look::shrimp: return Sound::shrimp;
    case Look::squid: return Sound::squid;
    case Look::puffer: return Sound::puffer;
    case Look::leviathan: return Sound::leviathan;
    }
    return Sound::shark;
}

} // namespace

std::optional<SoundEffect> GhostCalls::call_of(Ghost const& ghost, State const& before,
                                               State const& state, Level const& level) {
    if (ghost.mode != GhostMode::scatter && ghost.mode != GhostMode::chase) return std::nullopt;
    Ghost const& earlier = before.life.ghost_slots[ghost.slot];
    Caller& caller = callers_[ghost.slot];

    Player const& nearest = nearest_submarine(state, level.maze(), ghost.position);
    Position const gap = gap_between(ghost.position, nearest.position, level.maze());
    Units const distance = std::abs(gap.x) + std::abs(gap.y);
    Tile const heading = offset(ghost.heading);
    bool const closes_in = caller.has_been_far && distance <= closing_distance &&
                           gap.x * heading.x + gap.y * heading.y > 0;
    caller.has_been_far = (caller.has_been_far && !closes_in) || distance >= far_distance;

    bool const roused = is_roused(state, level, ghost) && !is_roused(before, level, earlier);
    bool const comes_out = earlier.mode == GhostMode::house;
    bool const may_call = state.tick >= std::max(caller.quiet_until, all_quiet_until_);
    if (!roused && !(may_call && (closes_in || comes_out))) return std::nullopt;

    all_quiet_until_ = state.tick + between_any_calls;
    caller.quiet_until = state.tick + between_own_calls;
    // It comes from the ghost's side of the submarine.
    float const pan = std::clamp(static_cast<float>(-gap.x) / far_distance, -0.7F, 0.7F);
    Sound const voice = voice_of(level.character(ghost).look);
    if (roused) return SoundEffect{.sound = voice, .semitones = 5, .pan = pan};
    return SoundEffect{.sound = voice, .gain = closes_in ? 0.85F : 0.6F, .pan = pan};
}

} // namespace ghostreef
