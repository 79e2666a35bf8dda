#include "ghostreef/game/step.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "ghostreef/view/play/shafts.hpp"
#include "ghostreef/view/render/camera.hpp"
#include "ghostreef/view/scenery/walls.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "ghostreef/view/sprites/ghost_figure.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ghostreef {
namespace {

/// How far to the right, or down, a ghost stands of a start that it shares with others.
Units place_in_huddle(Level const& level, Ghost const& ghost) {
    constexpr Units elbow_room = tile_units * 3 / 2;
    auto const rank = [](GhostSpawn const& spawn) {
        Tile const step = offset(spawn.start.heading);
        return std::pair{step.x + step.y, &spawn};
    };
    GhostSpawn const& own = level.spawn(ghost);
    int others = 0;
    int before = 0;
    for (GhostSpawn const& other : level.spawns()) {
        if (&other == &own || other.start.position != own.start.position) continue;
        ++others;
        before += int{rank(other) < rank(own)};
    }
    return others == 0 ? 0 : (2 * before - others) * std::min(elbow_room / 2, elbow_room / others);
}

/// A flare or a fitting needs a dozen sheets at once, which would hold up its first frame. So one
/// is loaded, or kept, in each tick.
void prepare_sheets(Canvas& canvas, Camera const& camera, State const& state, Level const& level) {
    if (level.maze().power_dots == 0 && level.is_plain()) return;
    constexpr std::array of_flare{&sheets::blaze, &sheets::ring, &sheets::burst, &sheets::school};
    constexpr std::array of_gear{&sheets::shield, &sheets::decoy,  &sheets::ink_wall,
                                 &sheets::streak, &sheets::rubble, &sheets::daze};
    constexpr std::array states{GhostState::swimming, GhostState::roused, GhostState::frightened,
                                GhostState::recovering};
    std::vector<Sheet const*> all(of_flare.begin(), of_flare.end());
    if (!level.gear().empty()) all.insert(all.end(), of_gear.begin(), of_gear.end());
    for (Ghost const& ghost : state.life.ghosts()) {
        Character const& character = level.character(ghost);
        for (GhostState const shown : states) {
            all.push_back(ghost_sprite(character, {}, Direction::right, 0, shown).sheet);
            if (character.length == 0) continue;
            for (BodyPart::Kind const kind : {BodyPart::Kind::plain, BodyPart::Kind::tail})
                all.push_back(part_sprite({kind}, {}, 0, shown).sheet);
        }
    }
    canvas.prepare_sheet(*all[state.tick % all.size()], camera.cell());
}

} // namespace

Position GameView::submarine_position(Maze const& maze, int index, float blend) const {
    auto const position_of = [&](int which) {
        return between(before_.life.submarine(which).position, now_.life.submarine(which).position,
                       blend, maze);
    };
    Position const own = position_of(index);
    if (!now_.has_mate()) return own;

    // So that neither hides the other, they wait side by side and pass one above the other.
    constexpr Units near = tile_units * 3 / 2;
    Position const gap = gap_between(own, position_of(1 - index), maze);
    Units const overlap = std::max(near - std::abs(gap.x) - std::abs(gap.y), 0) * (2 * index - 1);
    Units const aside = maze.second_start ? 0 : overlap * parting_ / parting_time;
    Units const passing = (overlap - aside) / 5;
    return {own.x + aside / 2 + passing, own.y + passing};
}

Position GameView::ghost_position(Level const& level, Ghost const& ghost, float blend) const {
    Maze const& maze = level.maze();
    Position position =
        between(before_.life.ghost_slots[ghost.slot].position, ghost.position, blend, maze);
    if (parting_ > 0) {
        Direction const along =
            is_horizontal(level.spawn(ghost).start.heading) || level.spawn(ghost).starts_inside
                ? Direction::right
                : Direction::down;
        position =
            moved(position, along, place_in_huddle(level, ghost) * parting_ / parting_time, maze);
    }
    return position;
}

Position GameView::figure_of_seat(Level const& level, int seat, float blend) const {
    Ghost const* const ghost = seat == now_.diver ? nullptr : steered_ghost(now_);
    if (ghost != nullptr) return ghost_position(level, *ghost, blend);
    return submarine_position(level.maze(), now_.has_mate() ? seat : 0, blend);
}

void GameView::draw_actors(Canvas& canvas, Camera const& camera, Level const& level,
                           float blend) const {
    prepare_sheets(canvas, camera, now_, level);
    bool const trims = canvas.display_options.has_trimmings();
    if (int const spotlight = spotlight_on_culprit(now_, level); spotlight > 0) {
        Rect const clip = canvas.clip_area();
        canvas.clip(camera.pane);
        canvas.fill(camera.window(canvas), ink::abyss.with_alpha(spotlight / 2));
        canvas.clip(clip);
    }
    if (trims) effects_.draw(canvas, camera, level.rules().cast);
    if (!canvas.display_options.still_water) streaks_.draw(canvas, camera);
    if (trims && now_.phase == Phase::cleared && !shaft_left_by(now_, level.maze())) {
        draw_celebration(canvas, camera, level.maze(), now_.life.player.position, now_.phase_age,
                         level.rules().pauses.cleared);
    }
    draw_lamps(canvas, camera, level, blend);
    moments_.draw(canvas, camera, level.rules().cast, blend);
    draw_ghost_control(canvas, camera, level, blend);
    // The player passes over the ghosts that are harmless, and under those that can sink it.
    auto const draw_ghosts = [&](bool harmless) {
        for (int slot = now_.life.ghost_count - 1; slot >= 0; --slot) {
            Ghost const& ghost = now_.life.ghost_slots[slot];
            if ((!ghost.is_deadly() || now_.phase == Phase::dying) == harmless &&
                ghost.slot != culprit_)
                draw_ghost(canvas, camera, level, ghost, blend, ghosts_alpha(level.maze()));
        }
    };
    draw_ghosts(true);
    draw_culprit(canvas, camera, level);
    draw_submarines(canvas, camera, level, blend);
    draw_ghosts(false);
    bursts_.draw(canvas, camera, level.rules().cast);
    if (!canvas.display_options.still_water) draw_ping(canvas, camera, ping_, ping_age_);
}

void GameView::draw_words(Stage const& stage, Camera const& camera) const {
    Canvas& canvas = stage.canvas();
    for (FloatingScore const& score : scores_) {
        int const em = stage.to_pixels(TextSize::body) * (5 + std::min(score.size, 6)) / 6;
        if (!camera.shows(camera.pixel(score.position))) continue;
        int const rise = static_cast<int>(canvas.display_options.idle(now_.tick - score.tick)) *
                         camera.tile / score_float_time;
        int const width = canvas.text_width(score.text, em);
        canvas.text(score.text,
                    camera.label_above(score.position, {width, em}, rise) - Point{width / 2, 0}, em,
                    score.color, Rim::dark);
    }
}

Image render_map(Level const& level, std::filesystem::path const& assets) {
    constexpr int tile = 16;
    Maze const& maze = level.maze();
    int const rim = 2 * wall_margin(maze);
    Rect const field{0, 0, (maze.width() + rim) * tile, (maze.height() + rim) * tile};
    return draw_offscreen(field.size(), assets, [&](Canvas& canvas) {
        Camera const camera = frame_maze(maze, field, tile, {});
        if (maze.is_puzzle) {
            draw_puzzle_maze(canvas, camera, maze);
            canvas.sprite(sprites::submarine, camera.centre(maze.player_start.first),
                          camera.cell());
            return;
        }
        GameView const view{new_game(level, 1, maze.second_start ? Seating::crew : Seating::alone)};
        view.draw_maze(canvas, camera, level, 1);
        view.draw_actors(canvas, camera, level, 1);
    });
}

} // namespace ghostreef
