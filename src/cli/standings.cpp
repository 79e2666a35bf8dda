#include "standings.hpp"

#include "ghostreef/base/text.hpp"
#include "terminal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ghostreef {
namespace {

constexpr double no_score = std::numeric_limits<double>::infinity();

/// The score that this share of the games lies below, interpolated between two of them.
double quantile(Standing const& standing, double share) {
    std::vector<double> sorted;
    sorted.reserve(standing.scores.size());
    for (auto const& [game, score] : standing.scores)
        sorted.push_back(score ? static_cast<double>(*score) : no_score);
    std::ranges::sort(sorted);
    double const place = share * static_cast<double>(sorted.size() - 1);
    double const below = sorted[static_cast<std::size_t>(place)];
    double const above = sorted[static_cast<std::size_t>(std::ceil(place))];
    return std::isinf(above) ? no_score : std::lerp(below, above, place - std::floor(place));
}

} // namespace

std::vector<Standing> ranked(std::vector<Standing> standings, Side side) {
    auto const merit = [side](Standing const& one) {
        double const median = quantile(one, 0.5);
        return std::pair{side == Side::divers ? median : -median, -std::ssize(one.errors)};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (int place = 1; place < std::ssize(standings); ++place) {
        Standing const& above = standings[place - 1];
        standings[place].rank = merit(standings[place]) == merit(above) ? above.rank : place + 1;
    }
    return standings;
}

std::string standings_table(std::vector<Standing> const& standings, Side side) {
    constexpr std::string_view row = "{:>4} {:>10} {:>14} {:>14} {:>6}  {}\n";
    std::string table = fmt::format(row, "rank", "median", "lower quartile", "upper quartile",
                                    "errors", side == Side::divers ? "bot" : "ghosts");
    for (Standing const& standing : standings) {
        auto const score = [&](double share) {
            double const value = quantile(standing, share);
            return std::isinf(value) ? "-" : std::to_string(std::llround(value));
        };
        table += fmt::format(row, standing.rank, score(0.5), score(0.25), score(0.75),
                             standing.errors.size(), printable(standing.entry));
    }
    return table;
}

std::string standing_json(Standing const& standing) {
    auto const score = [&](double share) {
        double const value = quantile(standing, share);
        if (std::isinf(value)) return OrderedJson{};
        return value == std::floor(value) ? OrderedJson(std::llround(value)) : OrderedJson(value);
    };
    OrderedJson scores = OrderedJson::array();
    for (auto const& [game, points] : standing.scores)
        scores.push_back(points ? OrderedJson(*points) : OrderedJson{});
    OrderedJson first_error;
    if (!standing.errors.empty()) first_error = standing.errors.begin()->second;
    return json_line({{"rank", standing.rank},
                      {"bot", printable(standing.entry)},
                      {"median", score(0.5)},
                      {"lower_quartile", score(0.25)},
                      {"upper_quartile", score(0.75)},
                      {"lowest", score(0)},
                      {"highest", score(1)},
                      {"errors", standing.errors.size()},
                      {"games", standing.scores.size()},
                      {"scores", scores},
                      {"first_error", first_error}});
}

} // namespace ghostreef
