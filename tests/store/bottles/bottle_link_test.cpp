#include "ghostreef/store/bottles/bottle_link.hpp"

#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

class BottleLink : public UserFolder {
protected:
    std::string line =
        open_bottled_game(contents_of(sample_file("bottles/dive-1.bottle")), folders).line;
};

TEST_F(BottleLink, NeedsNoEscapeAndEndsInALetter) {
    std::string const map = bottle_of(reef_maze().map, folders);
    for (std::string const& bottle : {line, map}) {
        EXPECT_TRUE(
            std::ranges::all_of(bottle, [](unsigned char c) { return std::isalnum(c) != 0; }));
        EXPECT_THAT(bottle, testing::EndsWith("Zz"));
    }
    EXPECT_EQ(bottle_link("https://example.org/a/", line), "https://example.org/a/#" + line);
    EXPECT_EQ(bottle_link("", line), line);
}

TEST_F(BottleLink, OpensWithChatRoundItAndWithPartsEncoded) {
    std::string const link = bottle_link("https://example.org/GhostReef/V2/", line);
    std::string all_encoded;
    for (char const letter : link) all_encoded += fmt::format("%{:02X}", int{letter});
    for (std::string const& text :
         {link, "100% beatable: <" + link + ">. Go!", fmt::format("[{0}]({0})", link),
          replaced(link, "#", "%23"), std::string{link}.insert(70, "%0d%0A%20"),
          std::string{link}.insert(70, "%2520"), all_encoded})
        EXPECT_EQ(open_bottled_game(text, folders).line, line) << text;
}

TEST_F(BottleLink, NeedsAWebAddressWithNoFragment) {
    for (char const* const site : {"https://example.org", "HTTP://localhost:8000/a/index.html?b"})
        EXPECT_TRUE(is_site(site)) << site;
    for (char const* const site : {"", "example.org", "ftp://example.org", "https://", "https:///a",
                                   "https://example.org/#", "https://a b", "https://a\n"})
        EXPECT_FALSE(is_site(site)) << site;

    root.write("settings.toml", "speed = 90\nsite = 'example.org'\n");
    EXPECT_EQ((SettingsFile{folders, complain}.values().site), "");
    EXPECT_THAT(complaints, one_complaint_of("line 2: 'site' must be an address"));
}

} // namespace
} // namespace ghostreef
