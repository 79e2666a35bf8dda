#include "ghostreef/game/hash.hpp"

#include "scene.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>

namespace ghostreef {
namespace {

/// With every slot filled and every optional field present.
State full_state() {
    Scene scene{lagoon_board_with({0, 1, 2, 3, 4, 4, 5, 5})};
    Life& life = scene.life();
    for (TurnBuffer* const buffer :
         std::array<TurnBuffer*, 3>{&life.player, &life.mate, &life.ghost_control})
        *buffer = {Turn{}, Turn{}, Direction::up};
    life.ghost_control.slot = 2;
    life.ghost_control.held = {Direction::up, Direction::down};
    scene.state.seating = Seating::crew;
    return scene.state;
}

// `==` is the compiler's, and so knows of every field and of no padding.
TEST(StateHash, ForgetsNoField) {
    State const state = full_state();
    std::string const hash = hash_of(state);
    int fields = 0;
    for (std::size_t at = 0; at < sizeof(State); ++at) {
        auto bytes = std::bit_cast<std::array<unsigned char, sizeof(State)>>(state);
        bytes[at] ^= 1U;
        auto changed = std::bit_cast<State>(bytes);
        changed.life.ghost_count = std::min(
            changed.life.ghost_count, max_ghosts - int{changed.life.ghost_count != max_ghosts});
        if (changed == state) continue;
        ++fields;
        EXPECT_NE(hash_of(changed), hash) << "byte " << at << " of State";
    }
    EXPECT_GT(fields, 800);
}

} // namespace
} // namespace ghostreef
