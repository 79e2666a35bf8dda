#include "terminal.hpp"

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
