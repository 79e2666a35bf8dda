#include "edited_rules.hpp"

#include <set>

namespace ghostreef {
namespace {

constexpr char const* least_ghost = R"(
[[ghost]]
id = "Jelly"
name = "Moon jelly #1"
look = "squid"
color = "#102030"
scatter = { target = "random" }
chase = { target = "pincer", tiles = 1, partner = "jelly" }
)";

Rules six_and(std::string const& more) {
    return *parse_rules(six_toml() + more, "my.toml").values;
}

TEST(Cast, ARowNeedsFewKeys) {
    Character const expected{
        {.id = "jelly", .scatter = {Target::Kind::random}, .chase = {Target::Kind::pincer, 1, 6}},
        "Moon jelly #1",
        Look::squid,
        {0x10, 0x20, 0x30},
        ""};
    EXPECT_TRUE(six_and(least_ghost).cast.at(6) == expected);
}

TEST(Cast, ABadRowGetsItsLineAndCause) {
    expect_rules_mistake(R"(id = "eel")", R"(id = "shark")", "is that of an earlier row");
    expect_rules_mistake(R"(id = "eel")", R"(id = "moray eel")", "must be one word");
    expect_rules_mistake(R"(id = "eel")", R"(id = "none")", "not 'none'");
    expect_rules_mistake(R"(id = "eel")", R"(id = "inky")", "what older maps call 'crab'");
    expect_rules_mistake(R"(name = "Eel")", R"(name = " ")", "must not be empty");
    expect_rules_mistake(R"(name = "Eel")", "name = 7", "must be text in quotes");
    expect_rules_mistake(R"(look = "eel")", R"(look = "whale")", R"(one of "shark", "eel")");
    expect_rules_mistake("#b4ec51", "lime", "#rrggbb");
    expect_rules_mistake("Aims ahead", std::string(200, 'a'), "at most 120 characters");
    expect_rules_mistake("seat = 2", "seat = 9", "from 1 to 8");
    expect_rules_mistake("seat = 2", "seet = 2", "unknown key 'seet'; did you mean 'seat'");
    expect_rules_mistake(R"("ahead", tiles = 6)", R"("ahead")", "'ghost.chase.tiles' is missing");
    expect_rules_mistake(R"("ahead", tiles = 6)", R"("behind")", R"(one of "player", "ahead")");
    expect_rules_mistake(R"("ahead", tiles = 6)", R"("player", tiles = 6)", "unknown key 'tiles'");
    expect_rules_mistake(R"("ahead", tiles = 6)", R"("bait")", "gone once it is eaten");
    expect_rules_mistake(R"({ target = "corner" })", R"("corner")", "must be a table");
    expect_rules_mistake(R"({ target = "corner" })", R"({ target = "bait" })", "only with a line");
    expect_rules_mistake(R"(partner = "shark")", R"(partner = "ray")", "the id of a ghost");
    expect_rules_mistake("speed_percent = 200", "speed_percent = 201", "from 100 to 200");
    expect_rules_mistake("dots_left = 99", "dots_left = 99, dots_eaten = 1", "stands alone");
    expect_rules_mistake("[[ghost]]\nid = \"shark\"", "[[ghost]]", "'ghost.id' is missing");
}

TEST(Cast, HasEightRowsAtMost) {
    std::string text = six_toml();
    for (char const letter : {'a', 'b'}) {
        text += std::string{least_ghost}
                    .replace(17, 1, 1, letter)
                    .replace(std::string{least_ghost}.rfind("jelly"), 5, "shark");
    }
    EXPECT_EQ(rules_refusal(text), "accepted");
    EXPECT_THAT(rules_refusal(text + least_ghost), testing::HasSubstr("eight is the most"));
}

TEST(Cast, RowsInFormatOneAreToldToRaiseIt) {
    EXPECT_THAT(rules_refusal(test_rules("plain").text + least_ghost),
                testing::HasSubstr("need 'format = 2'"));
}

TEST(Fingerprint, IgnoresHowAGhostLooks) {
    for (std::string const more : {"", least_ghost}) {
        Rules rules = six_and(more);
        std::string const before = fingerprint_of(rules);
        rules.cast[1] = {static_cast<Behaviour>(rules.cast[1]), "Moray", Look::crab, {}, "Bites."};
        EXPECT_EQ(fingerprint_of(rules), before);
    }
}

TEST(Fingerprint, FollowsEveryTraitOfEveryGhost) {
    using Change = void (*)(Behaviour&);
    std::vector<Change> const changes{
        [](Behaviour& row) { row.id += "x"; },
        [](Behaviour& row) { ++row.from_level; },
        [](Behaviour& row) {
            row.start = row.start == Start::inside ? Start::outside_left : Start::inside;
        },
        [](Behaviour& row) { --row.seat; },
        [](Behaviour& row) { ++row.releases.back().dots_eaten; },
        [](Behaviour& row) { ++row.releases.back().after_death; },
        [](Behaviour& row) { row.releases.back().dots_left = 7; },
        [](Behaviour& row) { row.releases.push_back({99}); },
        [](Behaviour& row) { row.corner = static_cast<Corner>(static_cast<int>(row.corner) ^ 1); },
        [](Behaviour& row) { ++row.corner_offset.y; },
        [](Behaviour& row) { row.scatter.kind = Target::Kind::shy; },
        [](Behaviour& row) { ++row.chase.tiles; },
        [](Behaviour& row) { ++row.chase.partner; },
        [](Behaviour& row) { ++row.temper.length; },
        [](Behaviour& row) { --row.temper.speed_percent; },
        [](Behaviour& row) { row.fears_flare = !row.fears_flare; },
        [](Behaviour& row) { row.holds_back_frenzy = !row.holds_back_frenzy; },
        [](Behaviour& row) { --row.speed_percent; },
        [](Behaviour& row) { ++row.length; }};
    Rules const six = six_and("");
    std::set fingerprints{fingerprint_of(six)};
    for (std::size_t role = 0; role < six.cast.size(); ++role) {
        for (Change const change : changes) {
            Rules changed = six;
            change(changed.cast[role]);
            fingerprints.insert(fingerprint_of(changed));
        }
    }
    EXPECT_EQ(fingerprints.size(), 1 + six.cast.size() * changes.size());
}

} // namespace
} // namespace ghostreef
