#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/overview.hpp"
#include "ghostreef/view/play/pointers.hpp"
#include "ghostreef/view/play/shafts.hpp"
#include "ghostreef/view/play/sound_waves.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <algorithm>
#include <tuple>

namespace ghostreef {

namespace {

/// The seconds that a submarine has left: for its rescue, of air, or of its half of a Hunt. Two
/// that are close share one.
std::optional<std::string> warning_over(State const& state, Maze const& maze, int index) {
    Life const& life = state.life;
    Player const& own = life.submarine(index);
    if (own.disabled > 0) {
        if (state.phase == Phase::dying) return std::nullopt;
        // Translators: over a disabled submarine, with the seconds left to save it.
        return tr("Help! {}", seconds_left(own.disabled));
    }
    bool const gasps = air_is_low(state, maze.map);
    if (Ticks const half = time_left_in_half(state);
        state.has_hunter() && half <= (gasps ? life.air : last_of_half)) {
        // Translators: over the submarine, with the seconds left in this half of a Hunt.
        return tr("Time {}", seconds_left(half));
    }
    if (!gasps) return std::nullopt;
    Player const& other = life.submarine(1 - index);
    bool const yields = index == 1 || other.disabled > 0;
    if (yields && squared_distance(own.tile(), other.tile()) < 16) return std::nullopt;
    // Translators: over the submarine, with the seconds of air that are left.
    return life.air > 0 ? tr("Air {}", seconds_left(life.air)) : tr("Out of air");
}

template <class Wanted>
std::optional<Position> nearest_tile_that(Maze const& maze, Position to, Wanted const& is_wanted) {
    std::optional<Tile> nearest;
    Tile const from = tile_at(to);
    for (Tile const tile : maze.walkable) {
        if (is_wanted(tile) &&
            (!nearest || squared_distance(tile, from) < squared_distance(*nearest, from)))
            nearest = tile;
    }
    if (!nearest) return std::nullopt;
    return centre_of(*nearest);
}

/// Something that a sign or a pointer is about.
struct Subject {
    Position place;
    Sprite figure;
    Color color = ink::brass;
};

Subject open_shaft_at(Level const& level, Tile shaft) {
    ShaftOffer const* const offer = level.offer_at(shaft);
    return {centre_of(shaft),
            offer != nullptr ? scaled(sprites::emblem(offer->reward->look), 60)
                             : shaft_sprite(level, shaft, true),
            ink::glow};
}

std::optional<Subject> subject_of(Sign::Kind kind, State const& state, Level const& level,
                                  Position watcher) {
    Maze const& maze = level.maze();
    if (kind == Sign::Kind::salvage) {
        if (state.life.bonus == 0) return std::nullopt;
        return Subject{centre_of(maze.bonus), sprites::bonus(level.difficulty().bonus)};
    }
    if (kind == Sign::Kind::shaft) {
        std::optional<Position> const shaft = nearest_tile_that(
            maze, watcher, [&](Tile tile) { return maze.map.cells[tile] == Cell::exit; });
        return shaft ? std::optional{open_shaft_at(level, tile_at(*shaft))} : std::nullopt;
    }
    bool const is_gate = kind == Sign::Kind::gate;
    std::optional<Position> const place = nearest_tile_that(maze, watcher, [&](Tile tile) {
        return is_gate ? maze.map.cells[tile] == Cell::gate
                       : maze.map.cells[tile] == Cell::power_dot &&
                             state.dots.contains(maze.number(tile));
    });
    if (!place) return std::nullopt;
    return Subject{*place, is_gate ? sprites::gate : sprites::power_dot};
}

/// What a pointer shows of a ghost: its tail if that can be bitten.
Sprite badge_of(Level const& level, Ghost const& ghost, Color color, GhostState shown) {
    if (ghost.afraid && pieces_left(level, ghost) > 0)
        return scaled(part_sprite({BodyPart::Kind::tail}, color, 0, shown), 60);
    Character const& character = level.character(ghost);
    return scaled(ghost_sprite(character, color, Direction::right, 0, shown),
                  has_great_head(character) ? 70 : 100);
}

/// The nearest of what the player needs next, if none of it is in view.
std::optional<Subject> goal_out_of_view(Camera const& camera, State const& state, Maze const& maze,
                                        Position watcher) {
    bool const needs_dots = maze.map.goal.kind == Goal::Kind::dots || !maze.shafts.empty();
    Cell wanted = needs_dots ? Cell::dot : Cell::power_dot;
    if (state.keys_left > 0) wanted = Cell::key;
    auto const is_wanted = [&](Tile tile) {
        Cell const cell = maze.map.cells[tile];
        return (wanted == Cell::dot ? is_dot(cell) : cell == wanted) &&
               state.dots.contains(maze.number(tile));
    };
    if (std::ranges::any_of(maze.walkable, [&](Tile tile) {
            return is_wanted(tile) && camera.field.contains(camera.centre(tile));
        }))
        return std::nullopt;
    std::optional<Position> const place = nearest_tile_that(maze, watcher, is_wanted);
    if (!place) return std::nullopt;
    return Subject{*place, sprite_of(maze.map.cells[tile_at(*place)]).value_or(sprites::dot),
                   ink::soft};
}

} // namespace

/// Draws the signs of one frame, for one camera.
struct GameView::SignPainter {
    GameView const& view;
    Stage const& stage;
    Camera const& camera;
    Level const& level;
    float blend;
    Canvas& canvas = stage.canvas();
    State const& state = view.now_;
    Maze const& maze = level.maze();
    Position watcher = view.figure_of_seat(level, camera.seat, blend);

    void draw_countdowns() const {
        bool const flare_wanes =
            state.phase != Phase::dying && state.life.fright > 0 && fright_is_ending(state, level);
        // The player's eyes are on the hull, and not on the gauge. Bare words would be lost on
        // coral.
        for (int index = 0; index < submarine_count(state); ++index) {
            Position const position = view.submarine_position(maze, index, blend);
            if (flare_wanes && !is_down(state, state.life.submarine(index)))
                draw_sound_waves(canvas, camera.pixel(position), camera.tile, 1, ink::coral, 255);
            std::optional<std::string> const words = warning_over(state, maze, index);
            if (!words || (camera.pane && !camera.shows(camera.pixel(position)))) continue;
            int const em = stage.to_pixels(TextSize::body);
            Point const middle =
                camera.label_above(position, {canvas.text_width(*words, em) + em, em * 3 / 2});
            draw_tag(stage, stage.from_pixels(middle), *words, ink::coral, TextSize::small);
        }
    }

    /// Below the two, since the float goes up.
    void name_culprit(Ghost const& ghost) const {
        Position const place = view.culprit_position(level, ghost);
        Position const wreck = last_caught(state.life).position;
        Point at = camera.pixel({place.x, std::max(place.y, wreck.y) + 2 * tile_units}) +
                   Point{0, stage.to_pixels(8)};
        if (at.y + stage.to_pixels(16) > camera.field.bottom())
            at.y = camera.pixel({place.x, std::min(place.y, wreck.y) - 4 * tile_units}).y;
        if (camera.shows(at))
            draw_tag(stage, stage.from_pixels(at),
                     tr("Caught by {}", tr_data(level.character(ghost).name)), ink::coral,
                     TextSize::body);
    }

    void draw_pointers() const {
        auto const point = [this](auto const& target) { std::ignore = point_to(target); };
        // Without a zoom only a threat or a tail gets a pointer. The overview has the rest.
        constexpr Units threatening = 16 * tile_units;
        bool const points_to_all = canvas.display_options.zoom > 100;
        auto const is_threat = [&](Ghost const& ghost) {
            return ghost.is_deadly() &&
                   approach_of(nearest_part(ghost), watcher, maze).distance <= threatening;
        };
        auto const can_be_bitten = [&](Ghost const& ghost) {
            return ghost.afraid && pieces_left(level, ghost) > 0;
        };
        if (points_to_all && !state.is_hunter(camera.seat)) {
            point(shafts_are_open(state, maze) && state.keys_left == 0
                      ? subject_of(Sign::Kind::shaft, state, level, watcher)
                      : goal_out_of_view(camera, state, maze, watcher));
            point(subject_of(Sign::Kind::salvage, state, level, watcher));
        }
        // Those that can sink the player lie on top.
        for (bool const deadly : {false, true}) {
            for (Ghost const& ghost : state.life.ghosts()) {
                if (ghost.is_deadly() == deadly && ghost.mode != GhostMode::eaten &&
                    !is_seated(ghost) &&
                    (points_to_all || is_threat(ghost) || can_be_bitten(ghost)))
                    point(ghost);
            }
        }
    }

    void draw_sign(ShownSign shown) const {
        int const alpha = std::min(16 * (sign_time - shown.age), 255);
        int const arcs = shown.sign.kind == Sign::Kind::roused ? 3 : 2;
        auto const draw_waves = [&](Position place, std::optional<Pointer> pointer, Color color) {
            draw_sound_waves(canvas, pointer ? pointer->middle : camera.pixel(place),
                             pointer ? pointer->radius * 5 / 4 : camera.tile * 4 / 5, arcs, color,
                             alpha);
        };
        if (shown.sign.is_of_ghost()) {
            Ghost const& ghost = state.life.ghost_slots[shown.sign.ghost];
            if (ghost.mode == GhostMode::eaten) return;
            draw_waves(view.ghost_position(level, ghost, blend), point_to(ghost),
                       legible(color_of(level.rules().cast, ghost.role, canvas.display_options)));
        } else if (shown.sign.kind == Sign::Kind::shaft) {
            for (Tile const shaft : maze.shafts)
                draw_waves(centre_of(shaft), point_to(open_shaft_at(level, shaft)), ink::glow);
        } else if (auto const subject = subject_of(shown.sign.kind, state, level, watcher)) {
            draw_waves(subject->place, point_to(subject), subject->color);
        }
    }

    /// Its head, or a piece of its body.
    [[nodiscard]] Position nearest_part(Ghost const& ghost) const {
        Position nearest = view.ghost_position(level, ghost, blend);
        for (Tile const tile : BodyTiles{level, ghost}) {
            if (way_between(centre_of(tile), watcher, maze) < way_between(nearest, watcher, maze))
                nearest = centre_of(tile);
        }
        return nearest;
    }

    /// A tail that can be bitten, or else the head of a body that is in view, or else its nearest
    /// part.
    [[nodiscard]] Position part_to_watch(Ghost const& ghost) const {
        if (BodyTiles const body{level, ghost}; ghost.afraid && !body.empty())
            return centre_of(body.tail());
        Position const nearest = nearest_part(ghost);
        return camera.field.contains(camera.pixel(nearest))
                   ? view.ghost_position(level, ghost, blend)
                   : nearest;
    }

    // Both draw a pointer to what is out of view, and return it.
    [[nodiscard]] std::optional<Pointer> point_to(std::optional<Subject> const& subject) const {
        if (!subject || camera.field.contains(camera.pixel(subject->place))) return std::nullopt;
        Pointer const pointer = pointer_to(stage, camera, camera.pixel(watcher),
                                           camera.pixel(subject->place), Nearness::far);
        draw_pointer(canvas, pointer, subject->figure, subject->color);
        return pointer;
    }

    [[nodiscard]] std::optional<Pointer> point_to(Ghost const& ghost) const {
        constexpr Units near = 9 * tile_units;
        Position const position = part_to_watch(ghost);
        if (camera.field.contains(camera.pixel(position))) return std::nullopt;
        Approach const approach = approach_of(position, watcher, maze);
        Pointer const pointer =
            pointer_to(stage, camera, camera.pixel(watcher), camera.pixel(approach.place),
                       approach.distance <= near ? Nearness::near : Nearness::far);
        Color const color = color_of(level.rules().cast, ghost.role, canvas.display_options);
        draw_pointer(
            canvas, pointer,
            badge_of(level, ghost, color, shown_state(state, level, ghost, canvas.display_options)),
            ghost.afraid ? ink::faint : legible(color));
        return pointer;
    }
};

void GameView::show(Sign sign) {
    std::erase_if(signs_, [sign](ShownSign const& shown) {
        return shown.sign == sign ||
               (sign.is_of_ghost() && shown.sign.is_of_ghost() && shown.sign.ghost == sign.ghost);
    });
    signs_.push_back({sign});
}

void GameView::draw_overview(Stage const& stage, Camera const& camera, Level const& level) const {
    if (!camera.scrolls || now_.phase >= Phase::cleared) return;
    Rect const area = overview_area(stage, camera, level.maze(), place_of_seat(now_, camera.seat));
    Rect const clip = stage.canvas().clip_area();
    stage.canvas().clip(camera.field);
    ghostreef::draw_overview(stage, camera, area, now_, level, lit_lanes_);
    stage.canvas().clip(clip);
}

void GameView::draw_signs(Stage const& stage, Camera const& camera, Level const& level,
                          float blend) const {
    if (now_.phase >= Phase::cleared) return;
    SignPainter const painter{*this, stage, camera, level, blend};
    if (now_.phase != Phase::dying) {
        if (camera.scrolls) painter.draw_pointers();
        for (ShownSign const& shown : signs_) painter.draw_sign(shown);
    } else if (culprit_) {
        painter.name_culprit(now_.life.ghost_slots[*culprit_]);
    }
    if (now_.phase != Phase::ready) painter.draw_countdowns();
}

} // namespace ghostreef
