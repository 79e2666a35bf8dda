#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace ghostreef {

/// Numbered pieces of work, several at once. If one throws, the rest are called off.
class Jobs {
public:
    void run(std::int64_t pieces, int at_once, std::function<void(std::int64_t)> const& work);

    void call_off() { called_off_ = true; }
    [[nodiscard]] bool are_wanted() const { return !called_off_; }

private:
    std::atomic<bool> called_off_ = false;
};

} // namespace ghostreef
