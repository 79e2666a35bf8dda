#pragma once

#include <atomic>
#include <chrono>
#include <optional>

union SDL_Event;

namespace ghostreef::audio {

/// SDL2_mixer's device, which may be missing at first, go away and come back.
class SoundDevice {
public:
    SoundDevice() = default;
    ~SoundDevice() { shut_down(); }
    SoundDevice(SoundDevice const&) = delete;
    SoundDevice& operator=(SoundDevice const&) = delete;

    [[nodiscard]] bool is_open() const { return is_open_; }

    /// Only while it is closed. After a failure it does not look again for a few seconds, so it
    /// may be called in every frame.
    bool open();
    void close();
    void close_if_lost();

private:
    static int notice_loss(void* self, SDL_Event* event);
    bool start_driver();
    void shut_down();

    bool has_driver_ = false;
    bool is_open_ = false;
    std::atomic<bool> is_lost_ = false;
    std::optional<std::chrono::steady_clock::time_point> failed_at_;
};

} // namespace ghostreef::audio
