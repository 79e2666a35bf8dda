#include "ghostreef/view/sprites/serpent.hpp"

#include "ghostreef/game/long_ghost.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

struct Coat {
    Sheet body; ///< Plain, and finned.
    Sheet tail;
};

constexpr Coat coat_named(std::string_view body, std::string_view tail, Bold bold) {
    return {{body, 2, 1, bold}, {tail, 6, 6, bold, Frames::idle}};
}

constexpr Coat deadly_coat = coat_named("leviathan-body", "leviathan-tail", Bold::ghost);
constexpr Coat frightened_coat =
    coat_named("leviathan-body-frightened", "leviathan-tail-frightened", Bold::solid);
constexpr Coat recovering_coat =
    coat_named("leviathan-body-recovering", "leviathan-tail-recovering", Bold::solid);

/// The way that a body lies along, with its corners rounded.
class Trail {
public:
    Trail(Level const& level, Ghost const& ghost)
        : maze_(level.maze()), ghost_(ghost), tiles_(level, ghost) {}

    [[nodiscard]] int size() const { return tiles_.size(); }

    /// How far the head is past the neck. On a centre it has not yet laid that tile.
    [[nodiscard]] Units lead() const {
        bool const has_arrived = ghost_.at_centre() && ghost_.tile() != *tiles_.begin();
        return has_arrived ? tile_units : ghost_.past_centre();
    }

    [[nodiscard]] BodyPart part_at(Units behind_neck) const {
        int const piece = std::clamp((behind_neck + half_tile) / tile_units, 0, size() - 1);
        Units const past = piece * tile_units - behind_neck;
        Tile const tile = tiles_.begin()[piece];
        Direction const in = ghost_.body.heading_into(piece);
        Direction const out = piece == 0 ? ghost_.heading : ghost_.body.heading_into(piece - 1);
        if (maze_.twin(tile) == tile) return part_in(tile, in, out, past);

        // It dwindles into one whirlpool, and swells out of the other.
        BodyPart part =
            past < 0 ? part_in(maze_.twin(tile), in, in, past) : part_in(tile, out, out, past);
        part.pose.length = part.pose.girth =
            std::min(55 + std::abs(past) * 6 / tile_units * 15, 100);
        return part;
    }

private:
    /// On a curve from the middle of one side of a tile to that of another, and straight beyond.
    [[nodiscard]] BodyPart part_in(Tile tile, Direction in, Direction out, Units past) const {
        constexpr int tilt_step = 15; // Each is a picture to keep.
        Units const done = std::clamp(past + half_tile, 0, tile_units);
        Units const left = tile_units - done;
        Units const before = left * left / (2 * tile_units) + std::max(-past - half_tile, 0);
        Units const after = done * done / (2 * tile_units) + std::max(past - half_tile, 0);
        Tile const way = offset(in, left) + offset(out, done);
        double const degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
        return {.place =
                    moved(moved(centre_of(tile), opposite(in), before, maze_), out, after, maze_),
                .pose = {.tilt = static_cast<int>(std::lround(degrees / tilt_step)) * tilt_step}};
    }

    Maze const& maze_;
    Ghost const& ghost_;
    BodyTiles tiles_;
};

constexpr bool is_straight(Pose pose) {
    return pose.tilt % 90 == 0 && pose.girth == 100;
}

} // namespace

std::vector<BodyPart> body_parts(Level const& level, Ghost const& ghost, Position head) {
    Trail const trail{level, ghost};
    if (trail.size() == 0) return {};
    Units const lead = trail.lead() - way_between(head, ghost.position, level.maze());
    // The tail's bubble is then always on the tile where it can be bitten. One that is still
    // growing stays where it is, and the last piece must show behind the head.
    Units const to_last = (trail.size() - 1) * tile_units;
    Units const length = trail.size() < pieces_left(level, ghost) ? std::max(to_last + lead, 0)
                                                                  : std::max(to_last, half_tile);

    std::vector<BodyPart> parts{trail.part_at(length - lead)};
    parts.front().kind = BodyPart::Kind::tail;
    for (int index = (length - 1) / half_tile; index > 0; --index) {
        BodyPart& part = parts.emplace_back(trail.part_at(index * half_tile - lead));
        if (index % 4 == 0 && is_straight(part.pose)) part.kind = BodyPart::Kind::finned;
    }
    return parts;
}

Sprite part_sprite(BodyPart const& part, Color color, std::int64_t tick, GhostState state) {
    Coat const& afraid = state == GhostState::frightened ? frightened_coat : recovering_coat;
    Coat const& coat = is_afraid(state) ? afraid : deadly_coat;
    Sprite sprite{&coat.body, int{part.kind == BodyPart::Kind::finned}, part.pose};
    if (!is_afraid(state)) sprite.tint = color;
    if (part.kind != BodyPart::Kind::tail) return sprite;
    sprite.sheet = &coat.tail;
    // It holds its stroke round a corner, or there would be no end of pictures.
    return animated(sprite, is_straight(part.pose) ? tick : 0);
}

void draw_short_serpent(Stage const& stage, Character const& character, Color color, Point centre,
                        int cell, std::int64_t tick, GhostState state, bool faces_left) {
    struct Link {
        Point at; ///< In percent of a tile.
        int tilt;
    };
    // It is coiled as an S, from the tail up.
    constexpr std::array<Link, 10> links{{{{-70, 112}, 15},
                                          {{-22, 122}, 0},
                                          {{27, 122}, 0},
                                          {{72, 104}, -45},
                                          {{80, 60}, -120},
                                          {{44, 30}, -165},
                                          {{-4, 20}, -165},
                                          {{-48, 0}, -135},
                                          {{-60, -44}, -75},
                                          {{-32, -80}, -30}}};
    constexpr Point head{40, -88};
    int const small = cell * 13 / 25;
    auto const draw = [&](Sprite const& sprite, Point at) {
        stage.sprite(sprite,
                     centre + Point{(faces_left ? -at.x : at.x) * small / 200, at.y * small / 200},
                     small);
    };
    for (Link const& link : links) {
        BodyPart const part{&link == links.data() ? BodyPart::Kind::tail : BodyPart::Kind::plain,
                            {},
                            {faces_left, link.tilt}};
        draw(part_sprite(part, color, tick, state), link.at);
    }
    draw(head_sprite(character, color, Bearing{faces_left ? -1.0F : 1.0F}, tick, state), head);
}

} // namespace ghostreef
