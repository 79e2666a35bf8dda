#include "map_problems.hpp"

#include "ghostreef/maze/import/foreign_grid.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

using Spelling = std::map<Cell, std::string>;

/// Makes up maps, and writes them as people and programs do.
class Scribe {
public:
    explicit Scribe(unsigned seed) : random_(seed) {}

    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

    /// A walled map that plays, with pillars and at times a wrap.
    Map playable_map() {
        Map map;
        int const width = 5 + below(9);
        int const height = 4 + below(6);
        map.cells = {width, height, Cell::wall};
        for (int y = 1; y < height - 1; ++y) {
            for (int x = 1; x < width - 1; ++x) {
                map.cells[{x, y}] = any_cell(x % 2 == 0 && y % 2 == 0 ? "#" : ".....  o");
            }
        }
        map.cells[{1, 1}] = Cell::player;
        map.cells[{2, 1}] = Cell::dot;
        map.cells[{3, 1}] = Cell::ghost;
        map.cells[{1, 2}] = map.cells[{3, 2}] = Cell::dot;
        if (below(3) == 0)
            map.cells[{0, 2}] = map.cells[{width - 1, 2}] = map.cells[{width - 2, 2}] = Cell::floor;
        if (below(3) == 0) map.cells[{1, 0}] = map.cells[{1, height - 1}] = Cell::floor;
        return map;
    }

    Cell any_cell(std::string const& characters) {
        return static_cast<Cell>(characters[below(static_cast<int>(characters.size()))]);
    }

    /// For wall, floor, dot, power dot, player and ghost.
    Spelling foreign_spelling() {
        std::vector<std::vector<std::string>> const choices{
            {"1", "0", "2", "3", "7", "8"},
            {"0", "-1", "1", "4", "2", "3"},
            {"10", "0", "11", "100", "1", "21"},
            {"W", "x", "d", "*", "C", "M"},
            {"rock", "sea", "dot", "big", "me", "foe"}};
        std::vector<std::string> const& words = choices[below(5)];
        Spelling spelling;
        std::size_t next = 0;
        for (char const ours : std::string{"# .oPG"})
            spelling[static_cast<Cell>(ours)] = words[next++];
        return spelling;
    }

    /// Cells that `spelling` lacks are written as ours.
    std::string written(Grid<Cell> const& cells, Spelling const& spelling) {
        std::size_t widest = 1;
        for (auto const& [cell, word] : spelling) widest = std::max(widest, word.size());
        std::string separator = any_of({"", " ", "  ", "\t", ",", ", ", ";", "; "});
        if (separator.empty() && widest > 1) separator = " ";
        std::string const quote = separator.empty() ? "" : any_of({"", "", "", "\"", "'"});
        std::string const brackets =
            separator.empty() ? any_of({"", "\"\"", "''"}) : any_of({"", "", "[]", "{}", "()"});
        std::string const ending = brackets.empty() ? "\n" : any_of({",\n", "\n", ", // row\n"});
        std::size_t const padded = below(2) == 0 ? widest : 0;

        std::string text = any_of({"", "", "Level 1\n", "# My map\n", "grid = [\n"});
        cells.for_each_tile([&](Tile tile) {
            auto const found = spelling.find(cells[tile]);
            std::string const word = found == spelling.end()
                                         ? std::string(1, static_cast<char>(cells[tile]))
                                         : found->second;
            text += tile.x == 0 ? brackets.substr(0, 1) : separator;
            text.append(std::max(padded, word.size()) - word.size(), ' ')
                .append(quote)
                .append(word)
                .append(quote);
            if (tile.x == cells.width() - 1)
                text.append(brackets.substr(brackets.size() / 2)).append(ending);
        });
        return text + any_of({"", "", "];\n", "Drawn by Ann in June\n", "99\n"});
    }

private:
    std::string any_of(std::vector<std::string> const& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

    std::mt19937 random_;
};

std::string legend_for(Spelling const& spelling) {
    std::string line = "legend:";
    for (auto const& [cell, word] : spelling) {
        line += ' ' + word + '=' + (cell == Cell::floor ? '_' : static_cast<char>(cell));
    }
    return spelling.empty() ? "" : line + '\n';
}

std::vector<std::string> errors_of(CheckedMap const& checked) {
    std::vector<std::string> errors;
    for (Problem const& problem : checked.problems) {
        if (problem.severity == Severity::error) errors.push_back(problem.message);
    }
    std::ranges::sort(errors);
    return errors;
}

constexpr unsigned cases = 1000;

TEST(CellProperties, AMapInAnyFormReadsAsItselfWithItsOwnFaults) {
    for (unsigned seed = 0; seed < cases; ++seed) {
        Scribe scribe{seed};
        Map map = scribe.playable_map();
        if (scribe.below(3) == 0)
            map.cells[{1 + scribe.below(3), 1 + scribe.below(2)}] = scribe.any_cell("#P");
        Spelling const spelling = scribe.below(3) == 0 ? Spelling{} : scribe.foreign_spelling();
        std::string const file = legend_for(spelling) + scribe.written(map.cells, spelling);
        CheckedMap const read = read_map(file);
        ASSERT_TRUE(read.maze.map.cells == map.cells) << file << read.maze.map;
        ASSERT_EQ(errors_of(read), errors_of(check_map(map))) << file;

        Map edited = read.maze.map;
        edited.cells[{1, 2}] = Cell::power_dot;
        ASSERT_EQ(read_map(rewrite_map(file, read.maze.map, edited)).maze.map, edited) << file;
    }
}

TEST(CellProperties, WithoutItsLegendAMapIsRefusedUntilEachCellIsAnswered) {
    for (unsigned seed = 0; seed < cases; ++seed) {
        Scribe scribe{seed};
        Grid<Cell> const cells = scribe.playable_map().cells;
        Spelling const spelling = scribe.foreign_spelling();
        std::string const file = scribe.written(cells, spelling);
        ASSERT_FALSE(read_map(file).ok()) << file;
        std::optional<ForeignGrid> const found = ForeignGrid::find(file);
        ASSERT_TRUE(found) << file;
        ForeignGrid grid = found.value_or(ForeignGrid{});
        for (LegendRow& row : grid.rows) {
            for (auto const& [cell, word] : spelling) {
                if (word == row.name) row.answer = cell;
            }
        }
        std::string const mended = grid.text();
        CheckedMap const read = read_map(mended);
        ASSERT_TRUE(read.ok()) << mended << describe(*read.first_error(), "map");
        ASSERT_TRUE(read.maze.map.cells == cells) << mended;
    }
}

TEST(CellProperties, AMapWithColumnsOfFloorIsReadBackAsItWasWritten) {
    for (unsigned seed = 0; seed < cases; ++seed) {
        Scribe scribe{seed};
        Map map;
        map.cells = {1 + scribe.below(12), 1 + scribe.below(6), Cell::floor};
        int const step = 2 + scribe.below(2);
        int const first = scribe.below(std::min(step, map.cells.width()));
        map.cells.for_each_tile([&](Tile tile) {
            if (tile.x % step == first || scribe.below(40) == 0)
                map.cells[tile] = scribe.any_cell("## .o=-PG");
        });
        map.cells[{first, 0}] = Cell::wall;
        ASSERT_EQ(read_map(write_map(map)).maze.map, map);
        ASSERT_EQ(read_recorded_map(write_map(map)).maze.map, map);
    }
}

} // namespace
} // namespace ghostreef
