#include "ghostreef/view/sprites/ghost_figure.hpp"

#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/play/figure_places.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// On their seats they lie level, and face left and right by turns.
Direction shown_heading(Ghost const& ghost) {
    if (!is_seated(ghost)) return ghost.heading;
    return ghost.slot % 2 == 0 ? Direction::left : Direction::right;
}

/// Whether a ghost is near a submarine and making off.
bool is_retreating(State const& state, Level const& level, Ghost const& ghost) {
    constexpr int near_tiles = 9;
    Position const gap =
        gap_between(ghost.position, nearest_submarine(state, level.maze(), ghost.position).position,
                    level.maze());
    Tile const step = offset(ghost.heading);
    return ghost.house_state == HouseState::roaming && gap.x * step.x + gap.y * step.y <= 0 &&
           std::abs(gap.x) + std::abs(gap.y) < near_tiles * tile_units;
}

bool moves_as(Look look, Character const& character) {
    return character.look == look && !character.picture;
}

} // namespace

GhostState shown_state(State const& state, Level const& level, Ghost const& ghost,
                       DisplayOptions display_options) {
    if (!ghost.afraid) {
        bool const is_last_phase =
            ghost.body.phase > 0 && ghost.body.phase == level.character(ghost).later_phases.size();
        return is_last_phase || is_roused(state, level, ghost) ? GhostState::roused
                                                               : GhostState::swimming;
    }
    // A rules file can ask for more than three flashes a second.
    bool const is_steady =
        display_options.reduced_flashing || 3 * level.rules().ghosts.flash < ticks_per_second;
    bool const warns = is_steady ? fright_is_ending(state, level) : fright_flashes(state, level);
    return warns ? GhostState::recovering : GhostState::frightened;
}

bool fright_is_ending(State const& state, Level const& level) {
    return state.life.fright <= level.difficulty().flashes * level.rules().ghosts.flash;
}

int ghost_alpha(State const& state) {
    constexpr Ticks linger = 20;
    if (state.phase == Phase::dying)
        return std::clamp(255 - 20 * (state.phase_age - linger), 0, 255);
    return state.phase == Phase::cleared || state.phase == Phase::game_over ? 0 : 255;
}

void GhostFigure::jump_to(Ghost const& ghost) {
    Bearing const bearing = bearing_.settled(shown_heading(ghost));
    *this = {};
    bearing_ = bearing;
    last_ = ghost;
}

void GhostFigure::follow(State const& state, Level const& level, Ghost const& ghost) {
    steer(state, level, ghost);
    Form const form = form_of(state, level, ghost);
    form_age_ = form_.value_or(form) == form ? std::min(form_age_ + 1, long_ago) : 0;
    form_ = form;
    since_school_ = form == Form::school ? 0 : std::min(since_school_ + 1, long_ago);
}

std::optional<Sprite> GhostFigure::sprite(State const& state, Level const& level,
                                          Ghost const& ghost,
                                          DisplayOptions display_options) const {
    Color const color = color_of(level.rules().cast, ghost.role, display_options);
    if (ghost.mode == GhostMode::eaten) {
        if (form_age_ < sheets::burst.duration() / 2) return std::nullopt;
        return animated({&sheets::school, 0, {bearing_.faces_left(), bearing_.tilt(90, 2)}, color},
                        state.tick);
    }
    Character const& character = level.character(ghost);
    // Each keeps its own time, a shrimp flicks faster to get away, and a shiver can be a flicker.
    std::int64_t tick = state.tick * (backs_away_ ? 2 : 1) + 7 * std::int64_t{ghost.slot};
    if (ghost.afraid && display_options.reduced_flashing) tick /= 6;
    if (state.life.sonar > 0 || ghost.stun > 0) tick = 0;
    GhostState const shown = shown_state(state, level, ghost, display_options);
    Sprite sprite = pieces_left(level, ghost) > 0
                        ? head_sprite(character, color, bearing_, tick, shown)
                        : ghost_sprite(character, color, bearing_, tick, shown);
    Pose const settled = ghost_sprite(character, color, bearing_.settled(facing(ghost)), tick).pose;
    if (!display_options.still_water) swell(sprite.pose, character);
    // It holds its stroke through a pose that is soon over, or there would be no end of pictures.
    if (sprite.pose != settled) sprite.frame = 0;
    if (moves_as(Look::eel, character) && !ghost.afraid) slither(sprite);
    return sprite;
}

std::optional<Sprite> GhostFigure::gathering(Color color) const {
    Ticks const left = sheets::burst.duration() - since_school_;
    if (since_school_ == 0 || left < sheets::burst.frame_time) return std::nullopt;
    return animated({&sheets::burst, 0, {}, color}, left);
}

GhostFigure::Form GhostFigure::form_of(State const& state, Level const& level, Ghost const& ghost) {
    if (ghost.mode == GhostMode::eaten) return Form::school;
    if (ghost.afraid) return Form::afraid;
    return is_roused(state, level, ghost) ? Form::roused : Form::plain;
}

void GhostFigure::steer(State const& state, Level const& level, Ghost const& ghost) {
    Character const& character = level.character(ghost);
    Position const gap = gap_between(last_.position, ghost.position, level.maze());
    past_corner_ = std::min(past_corner_ + std::abs(gap.x) + std::abs(gap.y), long_ago);
    if (ghost.heading != last_.heading) {
        bool const is_corner = ghost.heading != opposite(last_.heading);
        past_corner_ =
            is_corner && ghost.house_state == HouseState::roaming ? ghost.past_centre() : long_ago;
        tail_tilt_ = 90 * offset(last_.heading).y;
        backs_away_ = moves_as(Look::shrimp, character) && character.length == 0 &&
                      is_retreating(state, level, ghost);
        // Upright, an eel or a long ghost can roll over unseen, and so flows round a corner to
        // either side.
        if (is_corner && (moves_as(Look::eel, character) || character.length > 0))
            bearing_.side = bearing_.settled(ghost.heading).side;
    }
    if (ghost.mode == GhostMode::eaten) backs_away_ = false;
    last_ = ghost;
    bearing_.follow(facing(ghost));
}

Direction GhostFigure::facing(Ghost const& ghost) const {
    return backs_away_ ? opposite(ghost.heading) : shown_heading(ghost);
}

void GhostFigure::slither(Sprite& sprite) const {
    constexpr int step = 15;
    constexpr int tail_length = 130;
    int const behind = past_corner_ * 100 / tile_units / step * step;
    // Its waves go by the way that it has come, so each step of a bend has just one picture.
    if (past_corner_ < long_ago) sprite.frame = behind / (3 * step) % sprite.sheet->frames;
    if (behind > tail_length) return;
    sprite.pose.bend = std::clamp(tail_tilt_ - sprite.pose.tilt, -90, 90);
    sprite.pose.bend_at = behind;
}

void GhostFigure::swell(Pose& pose, Character const& character) const {
    // Percent of its new size, for three ticks each.
    using Sizes = std::array<int, 5>;
    constexpr Sizes shrinking{116, 108, 102, 94, 100};
    constexpr Sizes growing{80, 90, 100, 112, 106};
    constexpr Sizes gulping{80, 105, 120, 125, 112};
    std::size_t const step = form_age_ / 3;
    if (step >= growing.size()) return;
    if (form_ == Form::roused && moves_as(Look::squid, character)) {
        pose.girth = gulping[step];
        return;
    }
    pose.girth = (form_ == Form::afraid ? shrinking : growing)[step];
    pose.length = pose.length * pose.girth / 100;
}

} // namespace ghostreef
