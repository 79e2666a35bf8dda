#include "ghostreef/session/state_text.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

TEST(StateText, GivesBackEveryStateOfTheGoldenReplays) {
    int files = 0;
    for (auto const& entry : std::filesystem::directory_iterator{sample_file("")}) {
        if (entry.path().extension() != ".replay") continue;
        ++files;
        play_through(load_replay(entry.path()), entry.path(),
                     [&](Timeline const& game, Events const& /*events*/) {
                         State const& state = game.run().state();
                         bool const is_same = parse_state(state_text(state)) == state;
                         EXPECT_TRUE(is_same) << entry.path() << ", tick " << state.tick;
                         return is_same;
                     });
    }
    EXPECT_GE(files, 19);
}

TEST(StateText, KeepsWhatThoseGamesLack) {
    State state;
    state.score = std::numeric_limits<std::int64_t>::max();
    state.dots.insert(max_walkable - 1);
    Life& life = state.life;
    life.player.position = {-half_tile, -1};
    life.mate.second_turn = Turn{{3, 4}, Direction::right};
    life.mate.shield = life.mate.dash = life.ghost_slots.back().stun = 255;
    life.ghost_slots.back().body = {~std::uint64_t{}, -1, 1, 2, 3};
    life.ghost_slots.back().mark = 5;
    life.ghost_control.held = {Direction::down, Direction::up, Direction::right, Direction::left};
    life.ghost_control.early_press = Direction::up;
    life.ink = {{1, 2}, 3};
    life.decoy = {{4, 5}, 6};
    life.rests.back() = 65'535;
    EXPECT_EQ(parse_state(state_text(state)), state);
}

TEST(StateText, IsRefusedIfCutOrChanged) {
    std::string const text = state_text(GameRun{setup_for(lagoon_maze())}.state());
    for (std::size_t place = 0; place < text.size(); ++place) {
        std::string changed = text;
        changed[place] = text[place] == 'A' ? 'B' : 'A';
        ASSERT_THROW(parse_state(changed), UserError) << place;
        ASSERT_THROW(parse_state(text.substr(0, place)), UserError) << place;
    }
}

TEST(StateText, WithARightChecksumMustStillHaveTheseFields) {
    std::string numbers = state_text(State{});
    numbers.resize(numbers.size() - 16);
    std::string no_phase = numbers;
    no_phase[5] = 'Z';
    for (std::string const& other :
         {numbers + 'A', numbers.substr(1), '!' + numbers, std::string(20, '_'), no_phase}) {
        EXPECT_THAT([&] { parse_state(other + signature_of_bytes(other)); },
                    testing::ThrowsMessage<UserError>(testing::HasSubstr("another release")));
    }
}

} // namespace
} // namespace ghostreef
