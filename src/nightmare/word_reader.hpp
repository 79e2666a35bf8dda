#pragma once

#include "ghostreef/maze/checks/problem.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace ghostreef {

/// Reads a file's words, whatever white space lies between them. The bytes must outlive it.
class WordReader {
public:
    explicit WordReader(std::string_view bytes);
    WordReader(WordReader const&) = delete;
    WordReader& operator=(WordReader const&) = delete;

    /// Empty at the end of the file.
    std::string_view next();

    /// An error at the word last read, or just after the last one when the file has ended.
    [[nodiscard]] Problem problem_here(std::string message) const;

private:
    std::string decoded_;
    std::string_view text_;
    std::size_t word_start_ = 0;
    std::size_t word_end_ = 0;
};

} // namespace ghostreef
