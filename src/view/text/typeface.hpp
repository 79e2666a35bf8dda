#pragma once

#include "ghostreef/platform/window.hpp"

#include <string>

namespace ghostreef {

/// One font in one size. Text is in UTF-8, and already in the order in which it is shown.
class Typeface {
public:
    Typeface() = default;
    virtual ~Typeface() = default;
    Typeface(Typeface const&) = delete;
    Typeface& operator=(Typeface const&) = delete;

    [[nodiscard]] virtual int width(std::string const& text) const = 0;

    /// From the top of a line to its baseline.
    [[nodiscard]] virtual int ascent() const = 0;

    /// How much of each pixel the letters cover, a byte for each. Null if they have no width.
    [[nodiscard]] virtual SdlOwned<SDL_Surface> coverage(std::string const& text) const = 0;
};

} // namespace ghostreef
