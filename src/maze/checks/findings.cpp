#include "checks/findings.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ghostreef {

void Findings::add(Problem problem, std::string const& kind) {
    auto const [known, is_new] =
        entry_of_kind_.try_emplace(kind.empty() ? problem.message : kind, entries_.size());
    if (is_new) {
        entries_.push_back({std::move(problem)});
        return;
    }
    Entry& first = entries_[known->second];
    ++first.count;
    first.problem.tiles.insert(first.problem.tiles.end(), problem.tiles.begin(),
                               problem.tiles.end());
}

void Findings::error(Place place, std::string message, std::string const& kind) {
    add({Severity::error, place, std::move(message)}, kind);
}

void Findings::warn(Place place, std::string message, std::string const& kind) {
    add({Severity::warning, place, std::move(message)}, kind);
}

void Findings::add_at(std::vector<Tile> tiles, Severity severity, std::string message) {
    if (tiles.empty()) return;
    std::size_t const count = tiles.size();
    Place const place = place_of(tiles.front());
    entries_.push_back({{severity, place, std::move(message), std::move(tiles)}, count});
}

Place Findings::place_of(Tile tile) const {
    if (rows.empty()) return {};
    CellRow const& row = rows[tile.y];
    bool const spelled_out = std::cmp_less(tile.x, row.cells.size());
    return {row.line, spelled_out ? row.cells[tile.x].column : row.cells.back().column + 1};
}

bool Findings::has_error() const {
    return std::ranges::any_of(
        entries_, [](Entry const& entry) { return entry.problem.severity == Severity::error; });
}

std::vector<Problem> Findings::sorted() const {
    std::vector<Problem> problems;
    for (auto const& [problem, count] : entries_) {
        problems.push_back(problem);
        if (count > 1) {
            // Translators: {1} is a problem of a map.
            problems.back().message =
                tr_n("{1} (and {0} more like it)", "{1} (and {0} more like it)", count - 1,
                     problem.message);
        }
    }
    std::ranges::stable_sort(problems, {}, &Problem::place);
    return problems;
}

std::string quoted(std::u32string_view text) {
    constexpr std::size_t longest = 30;
    return fmt::format("'{}{}'", printable(to_utf8(text.substr(0, longest))),
                       text.size() > longest ? "..." : "");
}

} // namespace ghostreef
