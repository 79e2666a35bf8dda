#include "program.hpp"

namespace ghostreef {
namespace {

using Solve = Program;

TEST_F(Solve, RouteGivesStepsTurnsAndWaypoints) {
    EXPECT_EQ(json_of("solve route reef --from 3,1 --to 1,3"),
              Json::parse(R"({"steps": 4, "turns": 1, "waypoints": [[3, 1], [1, 1], [1, 3]]})"));
    EXPECT_THAT(output_of("solve route reef --from 3,1 --to 1,3"), HasSubstr("#v<S"));
    expect_refusal("solve route reef --from 0,0 --to 1,3", 1, "a wall");
}

TEST_F(Solve, AGhostsRouteCannotReverse) {
    EXPECT_EQ(json_of("solve route reef --from 3,1 --to 1,3 --heading right")["steps"], 26);
}

TEST_F(Solve, RouteObeysCurrentsWhirlpoolsAndGates) {
    folder.write("m.txt", "ghosts: none\n#########\n#P.>.K|.#\n#.###.###\n#.@#@.###\n#########\n");
    EXPECT_EQ(json_of("solve route m.txt --from 2,1 --to 4,1")["steps"], 2);
    EXPECT_EQ(json_of("solve route m.txt --from 4,1 --to 2,1"),
              Json::parse(R"({"steps": 8, "turns": 4,
        "waypoints": [[4, 1], [5, 1], [5, 3], [1, 3], [1, 1], [2, 1]]})"));
    expect_refusal("solve route m.txt --from 1,1 --to 7,1", 1, "try --open");
    expect_refusal("solve route m.txt --from 1,1 --to 6,1", 1, "a gate");
    EXPECT_THAT(output_of("solve route m.txt --from 1,1 --to 7,1 --open"), HasSubstr("#S>>>>>X#"));
}

TEST_F(Solve, NightmareReadsAFileOrStandardInput) {
    folder.write("cases.txt", "2\n1 6\n2 1 1 1 1 3\n1 7\n2 1 1 1 1 1 3\n");
    EXPECT_EQ(output_of("solve nightmare cases.txt"), "5\n-1\n");
    EXPECT_EQ(output_of("solve nightmare <cases.txt"), "5\n-1\n");
    folder.write("cases.txt", "1\n1 3\n2 7 3\n");
    expect_refusal("solve nightmare cases.txt", 1, "case 1");
}

TEST_F(Solve, DropGivesMovesAndWaypoints) {
    folder.write("well.txt", "@###\nS###\n..TT\n..##\n");
    EXPECT_EQ(json_of("solve drop well.txt"), Json::parse(R"({
        "moves": ["down", "down", "ccw", "right", "right"],
        "waypoints": [{"x": 0, "y": 2, "rotation": 0}, {"x": 0, "y": 2, "rotation": 3},
                      {"x": 2, "y": 2, "rotation": 3}]})"));
    EXPECT_THAT(output_of("solve drop well.txt"), HasSubstr("down down ccw right right"));
}

TEST_F(Solve, DropWithNoWayHasNullMovesAndExitsWithOne) {
    folder.write("well.txt", "@.\n##\nT.\n");
    Outcome const outcome = run("solve drop well.txt --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(Json::parse(outcome.out).at("moves"), nullptr);
    folder.write("well.txt", "@.\n?.\nT.\n");
    expect_refusal("solve drop well.txt", 1, "well.txt:2:1: error:");
}

} // namespace
} // namespace ghostreef
