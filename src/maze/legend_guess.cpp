#include "legend_guess.hpp"

#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/maze/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace ghostreef {
namespace {

constexpr std::size_t most_guesses = 64;

bool has_any(Grid<Cell> const& cells, Cell cell) {
    return !cells.find_all(cell).empty();
}

/// Tiles that cannot be meant as they stand: gates with no key, and in a map that lacks walls or a
/// start, whirlpools that are no pair.
std::vector<Cell> doubtful_tiles(Grid<Cell> const& known, bool has_basics) {
    std::vector<Cell> doubtful;
    if (!has_any(known, Cell::key)) doubtful.push_back(Cell::gate);
    for (Cell const cell : {Cell::whirlpool, Cell::second_whirlpool}) {
        if (!has_basics && known.find_all(cell).size() != 2) doubtful.push_back(cell);
    }
    return doubtful;
}

std::vector<Guess> open_cells(MapOutline const& outline, std::vector<Cell> const& doubtful,
                              bool with_digits, bool is_foreign) {
    std::vector<Guess> guesses;
    for (int y = 0; y < std::ssize(outline.rows); ++y) {
        std::vector<Fragment> const& cells = outline.rows[y].cells;
        for (int x = 0; x < std::ssize(cells); ++x) {
            std::u32string const& text = cells[x].text;
            std::optional<Cell> const cell = outline.legend.cell(text);
            bool const is_digit =
                cell == Cell::ghost && is_number(text) && !outline.legend.names(text);
            bool const is_added = cell && !is_basic(*cell) && !outline.legend.names(text);
            bool const is_open = !cell || (with_digits && is_digit) ||
                                 (is_foreign && (is_added || text == U"-")) ||
                                 (is_added && std::ranges::count(doubtful, *cell) > 0);
            if (!is_open || !can_be_named(text)) continue;
            auto const guess = std::ranges::find(guesses, text, &Guess::text);
            if (guess != guesses.end()) {
                guess->tiles.push_back({x, y});
            } else if (guesses.size() < most_guesses) {
                guesses.push_back({text, {{x, y}}, cell && !is_added ? *cell : Cell::dot});
            }
        }
    }
    return guesses;
}

std::ptrdiff_t count_on_edge(Guess const& guess, Grid<Cell> const& cells) {
    return std::ranges::count_if(guess.tiles, [&](Tile tile) {
        return !cells.contains(tile - Tile{1, 1}) || !cells.contains(tile + Tile{1, 1});
    });
}

/// Box-drawing characters, blocks, and the bar that stands in for them.
bool draws_a_line(std::u32string_view text) {
    return text == U"|" || (text.size() == 1 && text[0] >= U'\u2500' && text[0] <= U'\u259F');
}

/// A cell that stands alone or as a pair. Letters that other games use for the start come first.
Guess* likely_start(std::vector<Guess>& guesses) {
    Guess* best = nullptr;
    auto const rank = [](Guess const& guess) {
        bool const is_usual = guess.text.size() == 1 && is_one_of(guess.text[0], U"CcSs@");
        return std::tuple{!is_usual, guess.tiles.size(), guess.text.size(), guess.text};
    };
    for (Guess& guess : guesses) {
        std::vector<Tile> const& tiles = guess.tiles;
        bool const is_spot =
            tiles.size() == 1 || (tiles.size() == 2 && tiles[1] == tiles[0] + Tile{1, 0});
        if (!is_spot || guess.cell == Cell::wall) continue;
        if (best == nullptr || rank(guess) < rank(*best)) best = &guess;
    }
    return best;
}

/// In a grid that is all foreign, the commonest cell left is the dot, and a rare one a ghost.
void guess_dots_and_ghosts(std::vector<Guess>& guesses, Grid<Cell> const& known) {
    std::vector<Guess*> left;
    for (Guess& guess : guesses) {
        if (guess.cell == Cell::dot || guess.cell == Cell::ghost) left.push_back(&guess);
    }
    std::ranges::stable_sort(left, {}, [](Guess const* guess) { return guess->tiles.size(); });
    for (Guess* const guess : left) guess->cell = Cell::dot;
    constexpr std::size_t most_ghosts = 6;
    bool const can_spare_one = left.size() > (has_any(known, Cell::dot) ? 0U : 1U);
    if (can_spare_one && left.front()->tiles.size() <= most_ghosts)
        left.front()->cell = Cell::ghost;
}

/// How far the map is from playing under these guesses.
std::size_t faults_with(std::vector<Guess> const& guesses, Map map) {
    for (Guess const& guess : guesses) {
        for (Tile const tile : guess.tiles) map.cells[tile] = guess.cell;
    }
    std::size_t const whole_grid = map.cells.size();
    std::size_t faults = 0;
    for (Problem const& problem : check_map(std::move(map)).problems) {
        if (problem.severity != Severity::error) continue;
        faults += problem.tiles.empty() ? whole_grid : problem.tiles.size();
    }
    return faults;
}

/// Tries other meanings for each cell in turn, and keeps those that leave fewer faults.
void mend_guesses(std::vector<Guess>& guesses, Guess const* outer_wall, Map const& map) {
    constexpr std::size_t most_tried = 16; // Each try checks the whole map.
    std::size_t fewest = faults_with(guesses, map);
    for (std::size_t i = 0; i < std::min(guesses.size(), most_tried); ++i) {
        Guess& guess = guesses[i];
        if (&guess == outer_wall) continue;
        for (Cell const other : {Cell::floor, Cell::dot, Cell::wall}) {
            if (fewest == 0) return;
            Cell const before = std::exchange(guess.cell, other);
            std::size_t const faults = faults_with(guesses, map);
            if (faults >= fewest) guess.cell = before;
            fewest = std::min(fewest, faults);
        }
    }
}

} // namespace

bool can_be_named(std::u32string_view cell) {
    constexpr std::size_t longest = 30;
    std::string const text = to_utf8(cell);
    return cell.size() <= longest && printable(text) == text &&
           cell.find(U'=', 1) == std::u32string_view::npos;
}

std::vector<Guess> guess_legend(MapOutline const& outline, Grid<Cell> const& known) {
    bool const has_walls = has_any(known, Cell::wall);
    bool const has_start = has_any(known, Cell::player);
    std::vector<Cell> const doubtful = doubtful_tiles(known, has_walls && has_start);
    std::vector<Guess> guesses = open_cells(outline, doubtful, !has_walls || !has_start, false);
    if (!has_walls && !guesses.empty()) guesses = open_cells(outline, doubtful, true, true);
    if (guesses.empty()) return guesses;

    auto const on_edge = [&](Guess const& guess) { return count_on_edge(guess, known); };
    Guess* const outer_wall =
        has_walls ? nullptr : &*std::ranges::max_element(guesses, {}, on_edge);
    for (Guess& guess : guesses) {
        bool const hugs_edge = 2 * on_edge(guess) > std::ssize(guess.tiles);
        if (&guess == outer_wall || hugs_edge || draws_a_line(guess.text)) guess.cell = Cell::wall;
    }
    if (Guess* const start = has_start ? nullptr : likely_start(guesses))
        start->cell = Cell::player;
    if (!has_walls) guess_dots_and_ghosts(guesses, known);

    Map map = outline.map;
    map.cells = known;
    mend_guesses(guesses, outer_wall, map);
    std::erase_if(guesses, [&](Guess const& guess) {
        return (has_walls || guess.cell == Cell::door) &&
               outline.legend.cell(guess.text) == guess.cell;
    });
    return guesses;
}

std::string legend_line(std::vector<Guess> const& guesses) {
    std::string line = "legend:";
    for (Guess const& guess : guesses) {
        line += fmt::format(" {}={}", to_utf8(legend_name(guess.text)),
                            guess.cell == Cell::floor ? '_' : static_cast<char>(guess.cell));
    }
    return line;
}

} // namespace ghostreef
