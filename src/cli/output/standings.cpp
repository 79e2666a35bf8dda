#include "output/standings.hpp"

#include "ghostreef/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ghostreef {

void EntryResults::add(std::int64_t game, GameResult const& result) {
    scores[game] = result.state.score;
    if (result.fault) errors[game] = fmt::format("seed {}, {}", result.seed, result.fault->cause);
}

double Standing::quantile(double share) const {
    std::vector<double> sorted{scores.begin(), scores.end()};
    std::ranges::sort(sorted);
    double const place = share * static_cast<double>(sorted.size() - 1);
    auto const below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - std::floor(place));
}

std::vector<Standing> ranked(std::vector<EntryResults> const& all_results) {
    std::vector<Standing> standings;
    for (EntryResults const& results : all_results) {
        Standing& standing = standings.emplace_back();
        standing.entry = results.entry;
        for (auto const& [game, score] : results.scores) standing.scores.push_back(score);
        standing.errors = static_cast<int>(results.errors.size());
        if (standing.errors > 0) standing.first_error = results.errors.begin()->second;
    }
    auto const merit = [](Standing const& one) {
        return std::pair{one.quantile(0.5), -one.errors};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (int place = 1; place < std::ssize(standings); ++place) {
        Standing const& above = standings[place - 1];
        standings[place].rank = merit(standings[place]) == merit(above) ? above.rank : place + 1;
    }
    return standings;
}

std::string standings_table(std::vector<Standing> const& standings) {
    constexpr std::string_view row = "{:>4} {:>10} {:>14} {:>14} {:>6}  {}\n";
    std::string table =
        fmt::format(row, "rank", "median", "lower quartile", "upper quartile", "errors", "bot");
    for (Standing const& standing : standings) {
        auto const score = [&](double share) { return std::llround(standing.quantile(share)); };
        table += fmt::format(row, standing.rank, score(0.5), score(0.25), score(0.75),
                             standing.errors, printable(standing.entry));
    }
    return table;
}

} // namespace ghostreef
