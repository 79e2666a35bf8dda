#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/gear_at_work.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/seat_marks.hpp"
#include "ghostreef/view/play/shafts.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Barbs mark those that a sonar holds, and that can still sink the player. They fade just before
/// it wakes.
int barbs_alpha(State const& state, Ghost const& ghost) {
    if (!ghost.is_deadly() || is_seated(ghost)) return 0;
    return std::min(8 * state.life.sonar, 255);
}

/// Draws one ghost, of which dark water leaves only a glow.
struct GhostPainter {
    Canvas& canvas;
    Camera const& camera;
    State const& state;
    Level const& level;
    Ghost const& ghost;
    Darkness dark;
    int opacity;
    Color color = color_of(level.rules().cast, ghost.role, canvas.display_options);
    GhostState shown = shown_state(state, level, ghost, canvas.display_options);

    void draw(Sprite const& sprite, Position place, int alpha) const {
        if (alpha > 0) draw_in_maze(canvas, camera, level.maze(), sprite, place, alpha);
    }

    [[nodiscard]] int glow_at(Position place) const {
        return opacity * dark.hides(place) / Darkness::full;
    }
    [[nodiscard]] int alpha_at(Position place) const { return opacity - glow_at(place); }

    /// A stunned one is sheer, and grows solid again over its last second.
    [[nodiscard]] int flesh_at(Position place, int sheer_percent) const {
        int const dazed = ghost.afraid ? 0 : std::min<int>(ghost.stun, ticks_per_second);
        return alpha_at(place) - alpha_at(place) * dazed * sheer_percent / (100 * ticks_per_second);
    }

    void draw_body(Sprite const& head, Position place) const {
        std::vector<BodyPart> parts = body_parts(level, ghost, place);
        // One that has yet to grow is only a head and a tail.
        if (parts.empty())
            parts.push_back({BodyPart::Kind::tail, place, {head.pose.mirrored, head.pose.tilt}});
        bool const is_still = state.life.sonar > 0 || ghost.stun > 0 ||
                              (ghost.afraid && canvas.display_options.reduced_flashing);
        for (BodyPart const& part : parts) {
            draw({&sheets::aura, 0, {}, color}, part.place, glow_at(part.place) / 2);
            // Parts overlap, so each is sheerer than a head.
            draw(part_sprite(part, color, is_still ? 0 : state.tick, shown), part.place,
                 flesh_at(part.place, 68));
        }
        if (ghost.stun == 0) return;
        constexpr std::size_t parts_to_a_daze = 6;
        for (std::size_t index = 0; index + 3 < parts.size(); index += parts_to_a_daze)
            draw(animated({&sheets::daze}, state.tick), parts[index].place, opacity);
    }

    void draw_head(Sprite const& head, Position place) const {
        int const alpha = alpha_at(place);
        draw({&sheets::aura, 0, {}, color}, place,
             glow_at(place) / (ghost.mode == GhostMode::eaten ? 3 : 1));
        draw(scaled(animated({&sheets::stun}, state.tick), 115), place,
             alpha * barbs_alpha(state, ghost) / 255);
        if (ghost.afraid && has_great_head(level.character(ghost)) &&
            pieces_left(level, ghost) == 0)
            draw(scaled(bubble_sprite(shown), 150), place, alpha);
        draw(head, place, flesh_at(place, 50));
        if (ghost.stun > 0) draw(animated({&sheets::daze}, state.tick), place, opacity);
        if (is_dragged(state, level, ghost))
            draw(animated({&sheets::drag, 0, pointing(ghost.heading)}, state.tick), place, alpha);
    }
};

} // namespace

int GameView::ghosts_alpha(Maze const& maze) const {
    // Those that are left behind have not burst.
    if (shaft_left_by(now_, maze)) return std::max(255 - 255 * now_.phase_age / leaving_time, 0);
    return ghost_alpha(now_);
}

Position GameView::culprit_position(Level const& level, Ghost const& ghost) const {
    Position const wreck = last_caught(now_.life).position;
    // A long one stays as it lies, and what is pointed out is where it was touched.
    if (pieces_left(level, ghost) > 0) return wreck;

    // It backs off, or the wreck would hide it.
    constexpr Ticks backing_time = 12;
    Position const gap = gap_between(wreck, ghost.position, level.maze());
    Tile const back = offset(opposite(ghost.heading));
    Position const away = gap == Position{} ? Position{back.x, back.y} : gap;
    int const length = std::abs(away.x) + std::abs(away.y);
    Units const backed = tile_units * 5 / 4 * std::min(now_.phase_age, backing_time) / backing_time;
    return {wreck.x + gap.x + away.x * backed / length, wreck.y + gap.y + away.y * backed / length};
}

void GameView::draw_culprit(Canvas& canvas, Camera const& camera, Level const& level) const {
    if (!culprit_ || now_.phase != Phase::dying) return;
    Ghost const& ghost = now_.life.ghost_slots[*culprit_];
    Position const position = culprit_position(level, ghost);
    int const spotlight = spotlight_on_culprit(now_, level);
    int const alpha = 2 * now_.phase_age > level.rules().pauses.dying ? spotlight : 255;
    bool const is_long = pieces_left(level, ghost) > 0;
    if (is_long) draw_ghost(canvas, camera, level, ghost, 1, alpha);
    draw_ring(canvas, camera, position, tile_units * 7 / 5, ink::coral, spotlight);
    std::optional<Sprite> const sprite =
        ghosts_[ghost.slot].sprite(now_, level, ghost, canvas.display_options);
    if (sprite && !is_long) {
        canvas.sprite(scaled(*sprite, 100 + 10 * std::min(now_.phase_age / 3, 4)),
                      camera.pixel(position), camera.cell(), alpha);
    }
}

void GameView::draw_ghost_control(Canvas& canvas, Camera const& camera, Level const& level,
                                  float blend) const {
    Ghost const* const steered = steered_ghost(now_);
    int const alpha = ghost_alpha(now_);
    if (steered == nullptr || alpha == 0) return;
    Color const color = seat_color(hunter_of(now_));
    auto const draw = [&](Sprite const& mark, Ghost const& ghost) {
        draw_in_maze(canvas, camera, level.maze(), mark, ghost_position(level, ghost, blend),
                     alpha);
    };
    if (std::optional<std::uint8_t> const next = next_to_steer(now_.life))
        draw({&sheets::next_helm, 0, {}, color}, now_.life.ghost_slots[*next]);
    draw(animated({&sheets::helm, 0, {}, color}, now_.tick), *steered);
    if (swap_age_ < sheets::swap.duration())
        draw(animated({&sheets::swap, 0, {}, color}, swap_age_), *steered);
    if (now_.phase < Phase::dying)
        draw_queued_turns(canvas, camera, now_.life.ghost_control, color);
}

void GameView::draw_ghost(Canvas& canvas, Camera const& camera, Level const& level,
                          Ghost const& ghost, float blend, int opacity) const {
    std::optional<Sprite> const sprite =
        ghosts_[ghost.slot].sprite(now_, level, ghost, canvas.display_options);
    if (!sprite || opacity == 0) return;
    Position position = ghost_position(level, ghost, blend);
    if (is_seated(ghost))
        position.y +=
            bobbing(canvas.display_options.idle(now_.tick + 37 * std::int64_t{ghost.slot}));

    // A sonar's echo shows every ghost for as long as it holds them.
    bool const is_seen =
        now_.life.sonar > 0 || level.gear().traits().shows_turns || ghost.slot == culprit_;
    GhostPainter const painter{
        canvas, camera, now_, level, ghost, is_seen ? Darkness{} : darkness(level, blend), opacity};
    if (ghost.mode != GhostMode::eaten && pieces_left(level, ghost) > 0)
        painter.draw_body(*sprite, position);
    painter.draw_head(*sprite, position);
    if (std::optional<Sprite> const fish = ghosts_[ghost.slot].gathering(painter.color))
        painter.draw(*fish, position, painter.alpha_at(position));
}

} // namespace ghostreef
