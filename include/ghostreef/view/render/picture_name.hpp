#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace ghostreef {

/// Tells one kept picture from all others. It is a digest, since dozens are named in every frame.
enum class PictureName : std::uint64_t {};

/// The parts are words and numbers: the kind of picture first, then whatever makes this one differ.
template <class... Parts>
PictureName picture_name(Parts const&... parts) {
    std::uint64_t digest = 0;
    auto const add = [&digest]<class Part>(Part const& part) {
        if constexpr (std::is_integral_v<Part>) {
            digest += static_cast<std::uint64_t>(part);
        } else {
            digest += std::hash<std::string_view>{}(part);
        }
        digest = (digest ^ digest >> 31U) * 0x9E3779B97F4A7C15U;
    };
    (add(parts), ...);
    return PictureName{digest};
}

} // namespace ghostreef
