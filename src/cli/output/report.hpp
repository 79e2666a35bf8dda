#pragma once

#include "output/json_lines.hpp"
#include "terminal.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

namespace ghostreef {

// The lines of the table of results, without their ends.
std::string table_heading();
std::string table_line(GameResult const& result);

/// Prints the results of games in their order, whichever thread finishes first.
class Report {
public:
    enum class Form : std::uint8_t { table, json, nothing };

    explicit Report(Form form);

    void add(int game, GameResult const& result);

    /// Shows on a terminal how far a long run has come.
    void show_progress(int game, int games, State const& state);

    /// On standard error, at once.
    void warn(std::string const& message);

    void summarise();

private:
    void print(GameResult const& result);

    Form form_;
    std::mutex mutex_;
    std::map<int, GameResult> waiting_;
    std::vector<std::int64_t> scores_;
    std::optional<int> wins_; ///< Of a dive.
    std::optional<std::array<int, most_seats>> hunts_won_;
    ProgressLine progress_;
};

} // namespace ghostreef
