#include "ghostreef/game/hash.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/old_names.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// Visits the fields of one part of the state.
struct Fields {
    FieldVisitor const& visit;
    std::string_view owner;

    template <class Value>
    void operator()(std::string_view name, Value value) const {
        visit(owner, name, static_cast<std::int64_t>(value));
    }
};

constexpr std::array<std::string_view, max_ghosts> slot_names{
    "ghost 0", "ghost 1", "ghost 2", "ghost 3", "ghost 4", "ghost 5", "ghost 6", "ghost 7"};

void visit_game(State const& state, Fields field) {
    field("tick", state.tick);
    field("score", state.score);
    field("random", state.random.state);
    field("level", state.level);
    field("lives", state.lives);
    field("phase", state.phase);
    field("phase_age", state.phase_age);
    field("dots_left", state.dots_left);
    for (std::uint64_t const word : state.dots.words()) field("dots", word);
}

void visit_actor(Actor const& actor, Fields field) {
    field("x", actor.position.x);
    field("y", actor.position.y);
    field("heading", actor.heading);
}

void visit_turn_buffer(TurnBuffer const& buffer, Fields field) {
    for (std::optional<Turn> const& turn : {buffer.turn, buffer.second_turn}) {
        field("has_turn", turn.has_value());
        if (!turn) continue;
        field("turn_x", turn->tile.x);
        field("turn_y", turn->tile.y);
        field("turn_direction", turn->direction);
    }
    field("early_press", buffer.early_press ? index_of(*buffer.early_press) : -1);
    field("just_turned", buffer.just_turned);
}

void visit_player(Player const& player, Fields field) {
    visit_actor(player, field);
    visit_turn_buffer(player, field);
    field("stall", player.stall);
    field("gain", player.gain);
}

void visit_ghost(Ghost const& ghost, Fields field) {
    visit_actor(ghost, field);
    field("role", ghost.role);
    field("mode", ghost.mode);
    field("errand", ghost.house_state);
    field("afraid", ghost.afraid);
    field("must_reverse", ghost.must_reverse);
    field("rest", ghost.rest);
}

/// Release 1 kept one bait and two moods among the fields of the life, and there they stay. Any
/// others follow at the end.
void visit_life(Life life, FieldVisitor const& visit) {
    auto const take = [&life](Role role, int Ghost::* member) {
        auto const ghost = std::ranges::find(life.ghosts(), role, &Ghost::role);
        return ghost == life.ghosts().end() ? 0 : std::exchange((*ghost).*member, 0);
    };
    Fields const field{visit, "life"};
    field("wave", life.wave);
    field("wave_age", life.wave_age);
    field("dots_eaten", life.dots_eaten);
    field("since_last_dot", life.since_last_dot);
    field("ghosts_eaten", life.ghosts_eaten);
    field("bait_of_role_4", take(old::squid, &Ghost::bait));
    field("after_death", life.after_death);
    field("frenzy_held_back", life.frenzy_held_back);
    field("fright", life.fright);
    field("mood_of_role_4", take(old::squid, &Ghost::mood));
    field("mood_of_role_5", take(old::puffer, &Ghost::mood));
    field("bonus", life.bonus);

    for (int slot = 0; slot < life.ghost_count; ++slot) {
        Ghost const& ghost = life.ghost_slots[slot];
        if (ghost.mood == 0 && ghost.bait == 0 && ghost.slot == slot) continue;
        Fields const of_ghost{visit, slot_names[slot]};
        of_ghost("slot", ghost.slot);
        of_ghost("mood", ghost.mood);
        of_ghost("bait", ghost.bait);
    }
}

/// These are all zero on a map that release 1 could play.
void visit_later_fields(State const& state, Fields field) {
    Life const& life = state.life;
    if (state.keys_left == 0 && state.goal_progress == 0 && life.sonar == 0 && life.air == 0 &&
        life.power_dot_wait == 0)
        return;
    field("keys_left", state.keys_left);
    field("goal_progress", state.goal_progress);
    field("sonar", life.sonar);
    field("air", life.air);
    field("power_dot_wait", life.power_dot_wait);
}

void visit_two_seats(State const& state, FieldVisitor const& visit) {
    Life const& life = state.life;
    Fields const field{visit, "seats"};
    field("seating", state.seating);
    field("diver", state.diver);
    field("half_age", state.half_age);
    field("first_half_level", state.first_half_level);
    field("first_half_score", state.first_half_score);
    for (Player const& submarine : {life.player, life.mate}) {
        field("disabled", submarine.disabled);
        field("caught_by", submarine.caught_by);
    }
    visit_player(life.mate, {visit, "mate"});

    Fields const of_control{visit, "reins"};
    visit_turn_buffer(life.ghost_control, of_control);
    of_control("slot", life.ghost_control.slot ? *life.ghost_control.slot : -1);
    for (Direction const key : life.ghost_control.held) of_control("held", key);
}

/// These are all zero on a map without a lamp.
void visit_lamp(Life const& life, FieldVisitor const& visit) {
    for (int slot = 0; slot < life.ghost_count; ++slot) {
        if (int const stun = life.ghost_slots[slot].stun) {
            Fields const of_ghost{visit, slot_names[slot]};
            of_ghost("slot", slot);
            of_ghost("stun", stun);
        }
    }
    if (life.lamp == Lamp{}) return;
    Fields const field{visit, "lamp"};
    field("charge", life.lamp.charge);
    field("run", life.lamp.run);
    field("idle", life.lamp.idle);
    field("near_miss_wait", life.lamp.near_miss_wait);
    for (bool const is_threatened : life.lamp.is_threatened) field("is_threatened", is_threatened);
}

/// Each part is left out while it is all zero.
void visit_fittings_and_bodies(State const& state, FieldVisitor const& visit) {
    Life const& life = state.life;
    auto const part = [&](std::string_view owner, std::string_view name, std::int64_t place,
                          std::int64_t value) {
        if (value == 0) return;
        visit(owner, "place", place);
        visit(owner, name, value);
    };
    std::int64_t place = 0;
    for (Ghost const& ghost : life.ghosts()) {
        auto const [trail, neck, laid, bitten, phase] = ghost.body;
        for (auto const& [name, value] :
             std::initializer_list<std::pair<char const*, std::int64_t>>{
                 {"mark", ghost.mark},
                 {"trail", static_cast<std::int64_t>(trail)},
                 {"neck", neck},
                 {"laid", laid},
                 {"bitten", bitten},
                 {"phase", phase}})
            part(slot_names[ghost.slot], name, place++, value);
    }
    for (Player const& submarine : {life.player, life.mate}) {
        part("fittings", "shield", place++, submarine.shield);
        part("fittings", "dash", place++, submarine.dash);
    }
    for (Drop const drop : {life.ink, life.decoy}) {
        for (int const value : {drop.tile.x, drop.tile.y, drop.left})
            part("fittings", "drop", place++, value);
    }
    for (int const rest : life.rests) part("fittings", "rest", place++, rest);
    part("life", "is_bold", place++, int{life.is_bold});
    part("game", "route", place, state.route);
}

} // namespace

void for_each_field(State const& state, FieldVisitor const& visit) {
    visit_game(state, {visit, "game"});
    visit_player(state.life.player, {visit, "player"});
    for (int slot = 0; slot < state.life.ghost_count; ++slot) {
        visit_ghost(state.life.ghost_slots[slot], {visit, slot_names[slot]});
    }
    visit_life(state.life, visit);
    visit_later_fields(state, {visit, "game"});
    if (state.seats() > 1) visit_two_seats(state, visit);
    visit_lamp(state.life, visit);
    visit_fittings_and_bodies(state, visit);
}

std::string hash_of(State const& state) {
    Hasher hasher;
    for_each_field(state, [&](std::string_view /*owner*/, std::string_view /*name*/,
                              std::int64_t value) { hasher.add(value); });
    return hasher.hex();
}

} // namespace ghostreef
