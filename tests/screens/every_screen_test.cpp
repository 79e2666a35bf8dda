#include "ghostreef/base/text.hpp"
#include "proofreader.hpp"
#include "scenes.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <set>
#include <sstream>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Proofreader, NamesEachKindOfOverflow) {
    using Kind = Drawn::Kind;
    std::vector<Drawn> const frame{
        {Kind::text, {10, 10, 50, 16}, "covered"}, {Kind::panel, {0, 0, 100, 100}},
        {Kind::text, {10, 10, 50, 16}, "fine"},    {Kind::text, {55, 12, 30, 16}, "near"},
        {Kind::text, {60, 40, 50, 16}, "wide"},    {Kind::cut_text, {10, 70, 50, 16}, "lon…"},
        {Kind::text, {180, 70, 50, 16}, "far"},    {Kind::panel, {170, 60, 20, 20}}};
    EXPECT_THAT(overflows_in(frame, {200, 100}),
                ElementsAre("'near' runs into 'fine'", "'wide' crosses the edge of a panel",
                            "'lon…' is cut short", "'far' leaves the window",
                            "a button runs into 'far'"));
}

TEST(Proofreader, FindsEnglishButNotFileNames) {
    std::vector<Drawn> const frame{{Drawn::Kind::text, {}, "Sáàvéè reef.txt now."}};
    EXPECT_THAT(english_in(frame), ElementsAre(testing::StartsWith("'now.'")));
}

struct Reader {
    std::string language;
    bool large_text;

    [[nodiscard]] std::string name() const { return language + (large_text ? "_large" : ""); }
};

/// Takes one step of a scene, such as `Down*3`, and calls `look` after each press or wait.
void take_step(Desk& desk, std::string const& step, std::function<void()> const& look) {
    if (step.starts_with('+')) {
        desk.wait(std::stoi(step));
        look();
        return;
    }
    std::size_t const star = step.find('*');
    SDL_Scancode const key = SDL_GetScancodeFromName(step.substr(0, star).c_str());
    ASSERT_NE(key, SDL_SCANCODE_UNKNOWN) << step;
    for (int left = star == std::string::npos ? 1 : std::stoi(step.substr(star + 1)); left > 0;
         --left) {
        desk.tap({key});
        look();
    }
}

class EveryScreen : public testing::TestWithParam<Reader> {};

/// Set GHOSTREEF_SCREENSHOTS to a folder to get a picture of each step.
TEST_P(EveryScreen, HasRoomForItsWords) {
    Reader const& reader = GetParam();
    char const* const album = std::getenv("GHOSTREEF_SCREENSHOTS");
    Desk desk;
    desk.keeps_layout = true;
    for (Scene const& scene : scenes_on(desk)) {
        desk.home.write("user/settings.toml",
                        fmt::format("language = '{}'\nlarge_text = {}\nname = 'X'\n{}",
                                    reader.language, reader.large_text, scene.settings));
        std::set<std::string> faults;
        int looks = 0;
        auto const look = [&] {
            std::string const where =
                fmt::format("{}-{}-{:02}", reader.name(), scene.name, looks++);
            std::vector<std::string> found = overflows_in(desk.layout(), stage_size);
            if (reader.language == "pseudo")
                std::ranges::copy(english_in(desk.layout()), std::back_inserter(found));
            for (std::string const& fault : found) {
                if (faults.insert(fault).second) ADD_FAILURE() << where << ": " << fault;
            }
            if (album != nullptr)
                SDL_SaveBMP(SDL_GetWindowSurface(Desk::window()),
                            fmt::format("{}/{}.bmp", album, where).c_str());
        };
        desk.host = scene.host;
        desk.launch(scene.entrance);
        EXPECT_THAT(desk.layout(), testing::Not(IsEmpty())) << scene.name;
        look();
        std::istringstream steps{scene.steps};
        for (std::string step; steps >> step;) take_step(desk, step, look);
        desk.terminate();
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryScreen,
                         testing::Values(Reader{"pseudo", false}, Reader{"pseudo", true},
                                         Reader{"vi", true}, Reader{"es", true}),
                         [](auto const& reader) { return reader.param.name(); });

} // namespace
} // namespace ghostreef
