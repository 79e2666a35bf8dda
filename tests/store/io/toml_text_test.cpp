#include "ghostreef/store/io/toml_text.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <toml++/toml.h>

#include <map>
#include <random>

namespace ghostreef {
namespace {

std::string with_value(std::string_view bytes, TomlText::Table table, std::string_view key,
                       std::optional<TomlText::Value> const& value) {
    TomlText text{bytes};
    text.set(table, key, value);
    return text.bytes();
}

TEST(TomlText, ChangesOnlyTheValue) {
    EXPECT_EQ(with_value("\xEF\xBB\xBF# Caf\xE9\r  'a'\t=  0x10  # n\r\nb = '#'", {}, "a",
                         std::int64_t{3}),
              "\xEF\xBB\xBF# Caf\xE9\r  'a'\t=  3  # n\r\nb = '#'");
    EXPECT_EQ(with_value("a = [ # one\n 1,\n] # two\n", {}, "a", true), "a = true # two\n# one\n");
    EXPECT_EQ(with_value("a = 1 # why\nb = 2\n", {}, "a", std::nullopt), "# why\nb = 2\n");
}

TEST(TomlText, LeavesMistakesButThoseInTheValueThatItSets) {
    std::string const file = "a: 1\nb = [1,\nc = loud # very\nd = \"open\n";
    EXPECT_EQ(with_value(file, {}, "c", true), "a: 1\nb = [1,\nc = true # very\nd = \"open\n");
    EXPECT_EQ(with_value(file, {}, "a", true), file + "a = true\n");
}

TEST(TomlText, FindsATableHoweverItIsWritten) {
    for (auto const& [before, after] :
         {std::pair{"", "[t]\nb = true\n"},
          {"[t] # c\na = 1\n\n[u]\n", "[t] # c\na = 1\nb = true\n\n[u]\n"},
          {"t.a = 1\n", "t.a = 1\nt.b = true\n"},
          {"t = { a = ',' } # c\n", "t = { a = ',', b = true } # c\n"},
          {"t = {b=[1,2],a=1}\n", "t = {b=true,a=1}\n"}})
        EXPECT_EQ(with_value(before, {"t"}, "b", true), after);
}

TEST(TomlText, TheFirstValueOfTheTopGoesUnderTheOpeningRemarks) {
    EXPECT_EQ(with_value("# Mine\n\n# First\n[[d]]\n", {}, "a", true),
              "# Mine\n\na = true\n\n# First\n[[d]]\n");
}

/// Writes a file with comments wherever TOML allows them, and keeps what it must say beside it.
class RandomToml {
public:
    using Values = std::map<std::string, std::string>;

    explicit RandomToml(unsigned seed) : random_(seed), line_end_(seed % 3 == 0 ? "\r\n" : "\n") {
        write_values(top);
        for (int count = below(5); count > 0; --count) {
            write_remarks();
            write_line(any_of({"[[d]]", " [[ d ]]", "[['d']]"}));
            write_values(tables.emplace_back());
        }
        write_remarks();
        if (below(3) == 0 && !bytes.empty()) bytes.resize(bytes.size() - line_end_.size());
    }

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    std::string any_of(std::vector<std::string> const& texts) { return texts[below(texts.size())]; }

    std::string bytes;
    std::vector<std::string> comments;
    Values top;
    std::vector<Values> tables;

private:
    std::string comment() {
        return comments.emplace_back(
            fmt::format("#{}<{}>", any_of({"", " it's ", " [[d]] ", R"( a = """ )", " é ## "}),
                        comments.size()));
    }

    void write_line(std::string const& text) {
        bytes += text + (below(2) == 0 ? " " + comment() : "") + line_end_;
    }

    void write_remarks() {
        for (int count = below(4); count > 0; --count) write_line("");
    }

    void write_values(Values& values) {
        for (std::string const key : {"a", "b", "c"}) {
            if (below(3) == 0) continue;
            write_remarks();
            std::string const head = any_of({key + " = ", "  " + key + '=', '"' + key + "\" = "});
            if (int const form = below(4); form == 0) {
                write_line(head + '[');
                write_line("'#]',");
                write_line("]");
                values[key] = "a list";
            } else if (form == 1) {
                write_line(head + "'''x" + line_end_ + "[[d]] # y'''");
                values[key] = "x\n[[d]] # y";
            } else {
                write_line(head + R"("\" # z")");
                values[key] = "\" # z";
            }
        }
    }

    std::minstd_rand random_;
    std::string line_end_;
};

RandomToml::Values values_in(toml::table const& table) {
    RandomToml::Values values;
    for (auto const& [key, value] : table) {
        if (key != "d") values[std::string{key.str()}] = value.value_or(std::string{"a list"});
    }
    return values;
}

void edit_at_random(TomlText& text, RandomToml& model) {
    std::vector<RandomToml::Values>& tables = model.tables;
    int const kind = tables.empty() ? model.below(2) : model.below(5);
    int const index = tables.empty() ? 0 : model.below(tables.size());
    if (kind == 0 || kind == 2) {
        RandomToml::Values& values = kind == 0 ? model.top : tables[index];
        std::string const key = model.any_of({"a", "b", "c", "e f"});
        std::string const value = model.any_of({"", "new", "# \"Zoë\"\n\\"});
        text.set(kind == 0 ? TomlText::Table{} : TomlText::Table{"d", index}, key,
                 value.empty() ? std::nullopt : std::optional<TomlText::Value>{value});
        values[key] = value;
        if (value.empty()) values.erase(key);
    } else if (kind == 1) {
        text.append_table("d");
        tables.emplace_back();
    } else if (kind == 3) {
        int const other = model.below(tables.size());
        text.swap_tables("d", index, other);
        std::swap(tables[index], tables[other]);
    } else {
        text.remove_table("d", index);
        tables.erase(tables.begin() + index);
    }
}

TEST(TomlText, RandomEditsSayWhatWasAskedAndLoseNoComment) {
    for (unsigned seed = 1; seed <= 300; ++seed) {
        RandomToml model{seed};
        std::string bytes = model.bytes;
        ASSERT_EQ(TomlText{bytes}.bytes(), bytes);
        for (int edits = 0; edits < 8; ++edits) {
            TomlText text{bytes};
            edit_at_random(text, model);
            std::string const before = std::exchange(bytes, text.bytes());
            SCOPED_TRACE(fmt::format("seed {}\n{}\nbecame\n{}", seed, before, bytes));

            toml::table const document = toml::parse(bytes);
            std::vector<RandomToml::Values> tables;
            for (std::size_t i = 0; document["d"][i].is_table(); ++i)
                tables.push_back(values_in(*document["d"][i].as_table()));
            ASSERT_EQ(values_in(document), model.top);
            ASSERT_EQ(tables, model.tables);
            for (std::string const& comment : model.comments)
                ASSERT_THAT(bytes, testing::HasSubstr(comment));
        }
    }
}

} // namespace
} // namespace ghostreef
