#include "map_problems.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {
namespace {

// It has what forms get wrong: a non-ASCII letter, separators in values, and floor at both edges.
std::vector<std::string> pond_keys() {
    return {"name: Café, \"old\"; new", "color: #00ff80", "no-up: 1,1 5,1"};
}

std::vector<std::string> pond_rows() {
    return {"#######", "#o...G#", "#.###.#", "  .P.  ", "#.###.#", "#.....#", " ##### "};
}

std::string joined_lines(std::vector<std::string> const& lines, std::string_view before = "",
                         std::string_view after = "\n") {
    std::string text;
    for (std::string const& line : lines) text.append(before).append(line).append(after);
    return text;
}

std::string pond_file() {
    return joined_lines(pond_keys()) + joined_lines(pond_rows());
}

std::string with_each(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string pond_in_latin() {
    return with_each(pond_file(), "é", "\xE9");
}

std::string as_utf16(std::string_view latin, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (char const byte : latin) {
        bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
    }
    return bytes;
}

/// `quote` stands around every cell of the grid. Floor is an empty cell.
std::string pond_rows_in_cells(std::string const& separator, std::string const& quote = "") {
    std::string text;
    for (std::string const& row : pond_rows()) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x > 0) text += separator;
            text.append(quote).append(row[x] == ' ' ? "" : row.substr(x, 1)).append(quote);
        }
        text += "\r\n";
    }
    return text;
}

std::string pond_spreadsheet(std::string const& separator, std::string const& quote = "") {
    std::string const padding = with_each("||||||", "|", separator) + "\r\n";
    std::string text;
    for (std::string const& key : pond_keys()) {
        text.append("\"").append(with_each(key, "\"", "\"\"")).append("\"").append(padding);
    }
    return text + padding + pond_rows_in_cells(separator, quote);
}

void expect_the_pond(std::string const& file) {
    EXPECT_EQ(flawless(file).map, flawless(pond_file()).map) << file;
}

TEST(SavedForms, TheCleanFile) {
    Map const map = flawless(pond_file()).map;
    EXPECT_EQ(map.name, "Café, \"old\"; new");
    EXPECT_EQ(map.cells.width(), 7);
    EXPECT_EQ(map.cells.height(), 7);
    EXPECT_TRUE(map.cells.holds({3, 3}, Cell::player));
}

TEST(SavedForms, LineEndings) {
    expect_the_pond(with_each(pond_file(), "\n", "\r\n"));
    expect_the_pond(with_each(pond_file(), "\n", "\r"));
    expect_the_pond(pond_file().substr(0, pond_file().size() - 1));
}

TEST(SavedForms, Encodings) {
    expect_the_pond("\xEF\xBB\xBF" + pond_file());
}

TEST(SavedForms, ACodePagePlaysWithAWarningAndIsNeverGuessed) {
    EXPECT_TRUE(
        reports("// Mine\r\n" + pond_in_latin(), {warning_at(2, 10, "save the file as UTF-8")}));
    Map const map = read_map(pond_in_latin()).maze.map;
    EXPECT_THAT(map.name, testing::StartsWith("Caf\uFFFD,"));
    EXPECT_EQ(map.cells, flawless(pond_file()).map.cells);
}

TEST(SavedForms, Utf16IsAnErrorThatSaysWhatToDo) {
    for (bool const big_endian : {false, true})
        EXPECT_TRUE(
            reports(as_utf16(pond_in_latin(), big_endian), {error_at(1, 1, "save it as UTF-8")}));
}

TEST(SavedForms, NoBreakSpaces) {
    expect_the_pond(with_each(pond_file(), " ", "\u00A0"));
}

TEST(SavedForms, SpacesAddedToRowsOrTrimmedFromThem) {
    expect_the_pond(with_each(pond_file(), "\n", "   \n"));
    expect_the_pond(with_each(pond_file(), "G#\n", "G# \t\n"));
    expect_the_pond(with_each(with_each(pond_file(), "  \n", "\n"), " \n", "\n"));
}

TEST(SavedForms, AnIndent) {
    expect_the_pond(joined_lines(pond_keys()) + joined_lines(pond_rows(), "    "));
    expect_the_pond(joined_lines(pond_keys(), "\t") + joined_lines(pond_rows(), "\t"));
}

TEST(SavedForms, EmptyLinesAndCommentsAnywhere) {
    expect_the_pond("\n" + with_each(pond_file(), "\n", "\n\n  \n"));
    expect_the_pond(with_each(pond_file(), "\n", "\n// ### a, b: c\n"));
}

TEST(SavedForms, ATitleWithOrWithoutAHash) {
    Grid<Cell> const cells = flawless(pond_file()).map.cells;
    for (std::string const title : {"Pond", "Level 1", "Go", "Page 2", "A rare ape", "Mr. Pac",
                                    "Étang", "Level 2: the pond", "Pond, at night"}) {
        for (std::string const hash : {"", "# "}) {
            Map const map = flawless(hash + title + '\n' + joined_lines(pond_rows())).map;
            EXPECT_EQ(map.name, title);
            EXPECT_EQ(map.cells, cells) << hash << title;
        }
    }
}

TEST(SavedForms, ADecoratedTitle) {
    for (std::string const title : {"#Pond\n", "*** Pond ***\n", "Pond\n====\n", "-- Pond --\n"}) {
        EXPECT_EQ(flawless(title + clean_grid).map.name, "Pond");
    }
}

TEST(SavedForms, ATopRowNeedNotBeMostlyWall) {
    EXPECT_EQ(flawless("#.P.G#\n#....#\n").height(), 2);
    EXPECT_EQ(flawless("# PP #\n#.G..#\n").height(), 2);
}

TEST(SavedForms, Spreadsheets) {
    for (std::string const separator : {"\t", ",", ";"}) {
        expect_the_pond(pond_spreadsheet(separator));
        expect_the_pond(pond_spreadsheet(separator, "\""));
        expect_the_pond(joined_lines(pond_keys()) + pond_rows_in_cells(separator));
    }
    expect_the_pond("\xEF\xBB\xBFsep=;\r\n" + pond_spreadsheet(";"));
}

TEST(SavedForms, SeparatorsInAKeyMakeNoSpreadsheet) {
    EXPECT_EQ(flawless("name: a;#;#\n#P.G#\n#...#\n").map.name, "a;#;#");
}

TEST(SavedForms, ASpreadsheetsTitleStandsInItsFirstCell) {
    Map const map = flawless("My pond;;;;;;\n" + pond_rows_in_cells(";")).map;
    EXPECT_EQ(map.name, "My pond");
    EXPECT_EQ(map.cells, flawless(pond_file()).map.cells);
}

} // namespace
} // namespace ghostreef
