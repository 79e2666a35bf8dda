#pragma once

#include "ghostreef/bot/bot_command.hpp"

#include <sys/types.h>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Both ends are closed by an exec.
struct Pipe {
    Pipe();
    ~Pipe();
    Pipe(Pipe const&) = delete;
    Pipe& operator=(Pipe const&) = delete;

    static void shut(int& end);

    int reading = -1;
    int writing = -1;
};

struct ProcessEnd {
    bool by_signal = false;
    int number = 0; ///< The exit status, or the signal.
};

/// A program under a guard: a fork of this process that ends it and all its descendants when this
/// object goes, or when this process does, however that comes about.
class GuardedProcess {
    std::unique_lock<std::mutex> starting_; // First, since it must be held before any pipe is made.

public:
    /// Throws `std::system_error`.
    explicit GuardedProcess(std::vector<std::string> words);
    ~GuardedProcess();
    GuardedProcess(GuardedProcess const&) = delete;
    GuardedProcess& operator=(GuardedProcess const&) = delete;

    /// None while the program runs.
    std::optional<ProcessEnd> end_within(Seconds patience);

    Pipe input; ///< Its reading end stays open here too, so that writing never raises SIGPIPE.
    Pipe output;

private:
    [[noreturn]] void guard(char* const* arguments, int failure) const;
    [[noreturn]] void become_program(char* const* arguments, int failure) const;
    void end_guard() const;

    Pipe lifeline_; ///< The guard acts when it can be read.
    Pipe report_;   ///< Brings the program's `ProcessEnd`.
    pid_t guard_ = 0;
    std::optional<ProcessEnd> end_;
};

} // namespace ghostreef
