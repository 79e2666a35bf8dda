#pragma once

#include "ghostreef/base/json.hpp"
#include "ghostreef/session/game_result.hpp"

#include <chrono>
#include <string>
#include <string_view>

namespace ghostreef {

/// Each throws if standard output takes no more, so that no work goes on for nobody.
void write_output(std::string_view text);
void flush_output();

/// As a line on standard error.
void print_warning(std::string const& text);

/// All in ASCII, so that no control character in a user's text reaches a terminal. Without its end.
std::string json_line(OrderedJson const& object);

// The lines of the table of results, without their ends.
std::string table_heading();
std::string table_line(GameResult const& result);

/// A line on standard error that tells how far long work has come. Only a terminal gets it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    ProgressLine(ProgressLine const&) = delete;
    ProgressLine& operator=(ProgressLine const&) = delete;

    /// Twice a second, and never for work that is done sooner.
    [[nodiscard]] bool is_due() const;
    void show(std::string const& text);
    void clear();

private:
    bool has_terminal_;
    std::chrono::steady_clock::time_point due_;
    int length_ = 0;
};

} // namespace ghostreef
