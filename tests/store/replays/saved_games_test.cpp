#include "ghostreef/store/replays/saved_games.hpp"

#include "ghostreef/store/replays/replay_folder.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using testing::UnorderedElementsAre;

class TwoWindows : public UserFolder {
protected:
    static Replay game_at(int ticks) {
        Timeline timeline{setup_for(maze_from("#######\n#P.o..#\n#.###.#\n#....G#\n#######\n"))};
        while (timeline.tick() < ticks) timeline.play({});
        return replay_of(timeline, {"0123456789abcdef"});
    }

    static void save(SavedGames& window, int ticks) {
        Replay game = game_at(ticks);
        window.save(game);
    }

    [[nodiscard]] std::vector<std::int64_t> saved_ticks() const {
        std::vector<std::int64_t> ticks;
        for (Path const& file : list_saved_games(folders)) {
            Replay const game = load_replay(file);
            EXPECT_EQ(file, saved_game_file(folders, game.notes.id));
            ticks.push_back(game.recording.ticks);
        }
        return ticks;
    }

    SavedGames first{folders};
    SavedGames second{folders};
};

TEST_F(TwoWindows, KeepBothStatesOfAGame) {
    save(first, 10);
    second.take_up(game_at(10));
    save(second, 30);
    EXPECT_THAT(saved_ticks(), UnorderedElementsAre(30));

    Replay older = game_at(10);
    first.save(older);
    first.save(older);
    EXPECT_THAT(saved_ticks(), UnorderedElementsAre(10, 30));
}

TEST_F(TwoWindows, ForgetOnlyTheirOwnState) {
    save(first, 10);
    second.take_up(game_at(10));
    save(second, 30);
    first.forget(game_at(0).notes.id);
    EXPECT_THAT(saved_ticks(), UnorderedElementsAre(30));
    second.forget(game_at(0).notes.id);
    EXPECT_THAT(saved_ticks(), testing::IsEmpty());
}

TEST_F(TwoWindows, ASaveThatFailedIsRetriedAndOutlivesGoingBackToAnOlderOne) {
    Path const obstacle = root.write("saved", "no folder");
    EXPECT_THROW(save(first, 30), UserError);
    EXPECT_THROW(first.retry(), UserError);
    remove(obstacle);
    first.take_up(game_at(10));
    save(first, 20);
    first.retry();
    EXPECT_THAT(saved_ticks(), UnorderedElementsAre(20, 30));
}

} // namespace
} // namespace ghostreef
