#pragma once

#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace ghostreef {

/// A file or a value from the user cannot be used. The message names the place and the cause.
class UserError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    [[nodiscard]] virtual std::string for_window() const { return what(); }
};

/// Its message quotes lines of a file for a terminal. A window shows the same in other words.
class FileError : public UserError {
public:
    FileError(std::string const& for_terminal, std::string for_window)
        : UserError(for_terminal), for_window_(std::move(for_window)) {}

    [[nodiscard]] std::string for_window() const override { return for_window_; }

private:
    std::string for_window_;
};

/// Thrown by a file's reader.
class Damaged : public UserError {
public:
    using UserError::UserError;
};

class FromNewerVersion : public UserError {
public:
    using UserError::UserError;
};

/// The system's words for an error. The usual ones are translated.
std::string in_words(std::error_code error);

} // namespace ghostreef
