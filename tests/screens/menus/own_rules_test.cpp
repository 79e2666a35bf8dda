#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// The shipped `six` with nine hulls.
std::string rules_with_nine_hulls() {
    std::string text = load_rules("six", checkout()).text;
    return text.replace(text.find("lives = 3"), 9, "lives = 9");
}

/// Opens New game, turns the rules on from Six, and goes back up to Dive.
void turn_rules(Desk& desk, int turns) {
    desk.launch(ShowNewGame{&single_kind});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
    for (; turns > 0; --turns) desk.tap({SDL_SCANCODE_RIGHT});
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
}

void dive_for_a_moment(Desk& desk) {
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(2);
}

TEST(OwnRules, FollowTheShippedOnesAndAreContinuedWithoutTheirFile) {
    Desk desk;
    desk.home.write("user/rules/a broken one.toml", "lives = many");
    desk.home.write("user/rules/notes.txt", "");
    desk.home.write("user/rules/six.TOML", rules_with_nine_hulls());
    turn_rules(desk, 4);
    dive_for_a_moment(desk);
    EXPECT_EQ(last_state(desk.saved_game()).lives, 9);

    std::filesystem::remove_all(own_rules_folder(desk.folders));
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(2);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, 4);
    EXPECT_NE(table_for(game.setup).key.rules, load_rules("six", desk.folders).fingerprint);
}

TEST(OwnRules, ABrokenOneStartsNoGameUntilItIsMended) {
    Desk desk;
    Path const file = desk.home.write("user/rules/mine.toml", "lives = many");
    turn_rules(desk, 3);
    dive_for_a_moment(desk);
    EXPECT_THAT(list_saved_games(desk.folders), testing::IsEmpty());

    desk.home.write("user/rules/mine.toml", rules_with_nine_hulls());
    last_write_time(file, last_write_time(file) + std::chrono::seconds{2});
    desk.wait(16);
    dive_for_a_moment(desk);
    EXPECT_EQ(desk.saved_game().setup.rules.name, "mine");
}

TEST(OwnRules, ACopyOfAShippedSetDoesNotTrapTheChoice) {
    Desk desk;
    desk.home.write("user/rules/copy.toml", load_rules("six", checkout()).text);
    turn_rules(desk, 4);
    dive_for_a_moment(desk);
    EXPECT_EQ(desk.saved_game().setup.rules.name, "gentle");
}

TEST(OwnRules, AreKnownByNameButNeverHideAShippedSet) {
    Desk desk;
    desk.home.write("user/rules/Mine.toml", rules_with_nine_hulls());
    desk.home.write("user/rules/six.toml", rules_with_nine_hulls());
    EXPECT_EQ(load_rules("mine", desk.folders).values->lives, 9);
    EXPECT_EQ(load_rules("Mine.toml", desk.folders).values->lives, 9);
    EXPECT_EQ(load_rules("six", desk.folders).values->lives, 3);
}

} // namespace
} // namespace ghostreef
