#pragma once

#include "json_lines.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

namespace ghostreef {

/// Prints the results of games in their order, whichever thread finishes first.
class Report {
public:
    enum class Form : std::uint8_t { table, json, nothing };

    explicit Report(Form form);

    void add(int game, GameResult const& result);

    /// Shows on a terminal how far a long run has come.
    void show_progress(int game, int games, State const& state);

    void summarise();

private:
    void print(GameResult const& result);
    void clear_progress();

    Form form_;
    std::mutex mutex_;
    std::map<int, GameResult> waiting_;
    std::vector<std::int64_t> scores_;
    bool has_terminal_;
    std::chrono::steady_clock::time_point next_progress_;
    std::size_t progress_length_ = 0;
};

} // namespace ghostreef
