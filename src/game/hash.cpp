#include "ghostreef/game/hash.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

template <class... Values>
void add_all(Hasher& hasher, Values... values) {
    (hasher.add(static_cast<std::int64_t>(values)), ...);
}

void add_actor(Hasher& hasher, Actor const& actor) {
    add_all(hasher, actor.position.x, actor.position.y, actor.heading);
}

void add_player(Hasher& hasher, Player const& player) {
    add_actor(hasher, player);
    for (std::optional<Turn> const& turn : {player.turn, player.second_turn}) {
        add_all(hasher, turn.has_value());
        if (turn) add_all(hasher, turn->tile.x, turn->tile.y, turn->direction);
    }
    add_all(hasher, player.early_press ? index_of(*player.early_press) : -1, player.just_turned,
            player.stall, player.gain);
}

} // namespace

void Hasher::add(std::int64_t value) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> shift));
    }
}

void Hasher::add(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (char const byte : text) add_byte(static_cast<std::uint8_t>(byte));
}

std::string Hasher::hex() const {
    return fmt::format("{:016x}", value_);
}

void Hasher::add_byte(std::uint8_t byte) {
    value_ = (value_ ^ byte) * 0x100000001B3U;
}

std::string hash_of(State const& state) {
    Hasher hasher;
    add_all(hasher, state.tick, state.score, state.random.state, state.level, state.lives,
            state.phase, state.phase_age, state.dots_left);
    for (std::uint64_t const word : state.dots.words()) add_all(hasher, word);

    Life const& life = state.life;
    add_player(hasher, life.player);
    for (Ghost const& ghost : life.ghosts()) {
        add_actor(hasher, ghost);
        add_all(hasher, ghost.name, ghost.mode, ghost.errand, ghost.afraid, ghost.must_reverse,
                ghost.rest);
    }
    add_all(hasher, life.wave, life.wave_age, life.dots_eaten, life.since_last_dot,
            life.ghosts_eaten, life.bait, life.after_death, life.frenzy_held_back, life.fright,
            life.rush, life.anger, life.bonus);
    return hasher.hex();
}

} // namespace ghostreef
