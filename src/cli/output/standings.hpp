#pragma once

#include "ghostreef/session/game_result.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// How the games of one entry of an arena went, by their numbers.
struct EntryResults {
    std::string entry;
    std::map<std::int64_t, std::int64_t> scores{};
    std::map<std::int64_t, std::string> errors{};

    /// A game that ended in an error counts with the score that it had.
    void add(std::int64_t game, GameResult const& result);
};

struct Standing {
    int rank = 1;
    std::string entry;
    std::vector<std::int64_t> scores; ///< In the order of their seeds.
    int errors = 0;
    std::optional<std::string> first_error;

    /// The score that this share of the games lies below, interpolated between two of them.
    [[nodiscard]] double quantile(double share) const;
};

/// By median, then by fewer errors. Entries that are level in both share a rank.
std::vector<Standing> ranked(std::vector<EntryResults> const& all_results);

std::string standings_table(std::vector<Standing> const& standings);

} // namespace ghostreef
