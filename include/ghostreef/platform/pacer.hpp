#pragma once

#include <chrono>

namespace ghostreef {

using Clock = std::chrono::steady_clock;

/// Turns the time that passes into whole ticks, whatever the rate of frames.
class Pacer {
public:
    explicit Pacer(int rate) : ticks_per_second_(rate) {}

    /// The ticks to play for a frame that comes `elapsed` after the last one. Time lost in a stall
    /// is not made up, since the player could not react to what would happen in it.
    int ticks_due(Clock::duration elapsed, int speed_percent);

    /// How far it is from the last tick to the next, from 0 to 1.
    [[nodiscard]] float blend() const { return static_cast<float>(progress_); }

private:
    int ticks_per_second_;
    double progress_ = 0;
};

/// Sleeps away the rest of each frame. Vsync cannot be trusted to: it may not wait at all.
class FrameLimiter {
public:
    void wait(int frames_per_second);

private:
    Clock::time_point deadline_;
};

} // namespace ghostreef
