#include "ghostreef/platform/audio/sound_device.hpp"

#include "ghostreef/platform/audio/block.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

namespace ghostreef::audio {

bool SoundDevice::open() {
    // A look that finds nothing takes about 2 ms.
    constexpr std::chrono::seconds between_looks{2};
    auto const now = std::chrono::steady_clock::now();
    if (failed_at_ && now < *failed_at_ + between_looks) return false;

    // A device that is not listed may still open, but ALSA prints eight lines whenever none does.
    bool const may_open = start_driver() && (!failed_at_ || SDL_GetNumAudioDevices(0) != 0);
    // No change is allowed, so SDL converts to whatever the device wants.
    is_open_ = may_open && Mix_OpenAudioDevice(frames_per_second, AUDIO_F32SYS, 2, block_frames,
                                               nullptr, 0) == 0;
    if (is_open_) {
        failed_at_.reset();
    } else {
        failed_at_ = now;
        shut_down();
    }
    return is_open_;
}

void SoundDevice::close() {
    if (!is_open_) return;
    Mix_HookMusic(nullptr, nullptr); // The library would keep it for the next device.
    Mix_CloseAudio();
    is_open_ = false;
}

void SoundDevice::close_if_lost() {
    if (is_lost_) shut_down();
}

/// Runs on whichever thread posts the event. SDL gives the id 0 to a device that was not open.
int SoundDevice::notice_loss(void* self, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0)
        static_cast<SoundDevice*>(self)->is_lost_ = true;
    return 0;
}

bool SoundDevice::start_driver() {
    if (!has_driver_ && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        has_driver_ = true;
        SDL_AddEventWatch(notice_loss, this);
    }
    return has_driver_;
}

/// SDL chooses a driver, and connects to its server, only as it starts. So it cannot tell of a
/// server that comes later, and has to be started again.
void SoundDevice::shut_down() {
    close();
    if (!has_driver_) return;
    SDL_DelEventWatch(notice_loss, this);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    has_driver_ = false;
    is_lost_ = false;
}

} // namespace ghostreef::audio
