#include "ghostreef/i18n/tr.hpp"

#include "ghostreef/i18n/language.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <array>
#include <map>
#include <utility>

namespace ghostreef {
namespace {

/// Finds by `context|english`, and plurals by `english#count`.
class PhraseBook final : public Language {
public:
    std::map<std::string, std::string> entries;

    [[nodiscard]] std::optional<std::string> find(char const* context,
                                                  char const* english) const override {
        return entry(context == nullptr ? english : fmt::format("{}|{}", context, english));
    }

    [[nodiscard]] std::optional<std::string> find_plural(char const* one,
                                                         int count) const override {
        return entry(fmt::format("{}#{}", one, count));
    }

private:
    [[nodiscard]] std::optional<std::string> entry(std::string const& key) const {
        auto const found = entries.find(key);
        return found == entries.end() ? std::nullopt : std::optional{found->second};
    }
};

class Tr : public testing::Test {
protected:
    ~Tr() override { speak(language_of("en")); }

    void speak_with(std::map<std::string, std::string> entries) {
        book_.entries = std::move(entries);
        speak(book_);
    }

private:
    PhraseBook book_;
};

TEST_F(Tr, LeavesInEnglishWhatIsNotTranslated) {
    speak_with({});
    EXPECT_EQ(tr("Depth {} of {:.1f}", 3, 4.5), "Depth 3 of 4.5");
    EXPECT_EQ(tr("one of {}", fmt::join(std::array{1, 2}, ", ")), "one of 1, 2");
    EXPECT_EQ(tr(phrase("Easy")), "Easy");
    EXPECT_EQ(tr_n("{} pearl", "{} pearls", 0), "0 pearls");
    EXPECT_EQ(tr_n("{} pearl", "{} pearls", 1), "1 pearl");
}

TEST_F(Tr, LetsATranslationReorderTheArguments) {
    speak_with({{"{} by {}", "de {1}: {0}"}, {"{} pearl for {}#2", "{1}: {0} perlas"}});
    EXPECT_EQ(tr("{} by {}", "Reef", "Ana"), "de Ana: Reef");
    EXPECT_EQ(tr_n("{} pearl for {}", "{} pearls for {}", 2, "Ana"), "Ana: 2 perlas");
}

TEST_F(Tr, KeepsContextsApart) {
    speak_with({{"Key", "Tecla"}, {"tile|Key", "Llave"}});
    EXPECT_EQ(tr("Key"), "Tecla");
    EXPECT_EQ(tr_in("tile", "Key"), "Llave");
    EXPECT_EQ(tr(phrase_in("tile", "Key")), "Llave");
    EXPECT_EQ(tr_in("music", "Key"), "Key");
    EXPECT_EQ(tr_data("Key"), "Key");
}

TEST_F(Tr, FallsBackOnEnglishForABadPlaceholder) {
    for (char const* const bad : {"Nivel {", "Nivel {} {}", "Nivel {7}", "Nivel {:s}", "{nivel}"}) {
        speak_with({{"Depth {}", bad}, {"{} pearl#2", bad}});
        EXPECT_EQ(tr("Depth {}", 3), "Depth 3") << bad;
        EXPECT_EQ(tr_n("{} pearl", "{} pearls", 2), "2 pearls") << bad;
    }
}

TEST_F(Tr, ChoosesThePluralOfAHugeCountByItsLastDigits) {
    speak_with({{"{} point#1000021", "{} punkt"}});
    EXPECT_EQ(tr_n("{} point", "{} points", std::int64_t{9'000'000'021}), "9000000021 punkt");
}

TEST_F(Tr, TakesTextFromUsersOnlyAsText) {
    speak_with({{"by {}", "de {}"}, {"data|Reef", "Arrecife"}, {"data|", "the header"}});
    EXPECT_EQ(tr_data("Reef"), "Arrecife");
    for (std::string const& own : {std::string{"{} {0:>99} %s"}, std::string{"reef"}, std::string{},
                                   std::string{"Reef\0!", 6}}) {
        EXPECT_EQ(tr_data(own), own);
        EXPECT_EQ(tr("by {}", own), "de " + own);
    }
}

TEST_F(Tr, GivesBothLanguagesForWordsThatAreAlsoStored) {
    speak_with({{"it exited with {}", "terminó con {}"}});
    EXPECT_THAT(tr_both("it exited with {}", 3),
                testing::FieldsAre("it exited with 3", "terminó con 3"));
}

} // namespace
} // namespace ghostreef
