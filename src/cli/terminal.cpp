#include "terminal.hpp"

#include "ghostreef/game/hash.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ghostreef {
namespace {

constexpr std::chrono::milliseconds progress_interval{500};
constexpr std::string_view table_row = "{:>8} {:>10} {:>6} {:>6} {:>9}  {:<10} {}";

void check_output() {
    if (std::ferror(stdout) == 0) return;
    throw std::system_error{errno != 0 ? errno : EIO, std::generic_category(),
                            "cannot write the result to standard output"};
}

} // namespace

void write_output(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    check_output();
}

void flush_output() {
    std::fflush(stdout);
    check_output();
}

void print_warning(std::string const& text) {
    fmt::print(stderr, "{}\n", text);
}

std::string json_line(OrderedJson const& object) {
    return object.dump(-1, ' ', true, OrderedJson::error_handler_t::replace);
}

std::string table_heading() {
    return fmt::format(table_row, "seed", "score", "level", "lives", "ticks", "end", "hash");
}

std::string table_line(GameResult const& result) {
    State const& state = result.state;
    auto const [first, second] = hunt_scores(state);
    std::string const score =
        state.has_hunter() ? fmt::format("{}:{}", first, second) : std::to_string(result.score);
    return fmt::format(table_row, result.seed, score, state.level, state.lives, state.tick,
                       name_of(result.ending), hash_of(state));
}

ProgressLine::ProgressLine()
    : has_terminal_(isatty(fileno(stderr)) != 0),
      due_(std::chrono::steady_clock::now() + progress_interval) {}

bool ProgressLine::is_due() const {
    return has_terminal_ && std::chrono::steady_clock::now() >= due_;
}

void ProgressLine::show(std::string const& text) {
    clear();
    due_ = std::chrono::steady_clock::now() + progress_interval;
    length_ = static_cast<int>(text.size());
    std::fputs(text.c_str(), stderr);
}

void ProgressLine::clear() {
    if (length_ > 0) std::fprintf(stderr, "\r%*s\r", length_, "");
    length_ = 0;
}

} // namespace ghostreef
