#pragma once

#include "ghostreef/session/timeline.hpp"
#include "ghostreef/store/io/files.hpp"

#include <memory>
#include <string>

namespace ghostreef {

/// A stretch of a game as a GIF, made a frame at a time with no window. It stays under 8 MB for
/// each ten seconds: where it would not, it starts again smaller.
class Clip {
public:
    Clip(Timeline game, std::int64_t first_tick, std::int64_t last_tick, Path assets);
    ~Clip();
    Clip(Clip const&) = delete;
    Clip& operator=(Clip const&) = delete;

    /// Returns how far it has come, in percent.
    int advance();

    /// Once that is 100.
    [[nodiscard]] std::string const& gif() const { return gif_; }

private:
    class Attempt;

    Timeline game_;
    std::int64_t first_tick_;
    std::int64_t last_tick_;
    Path assets_;
    std::size_t quality_ = 0;
    std::unique_ptr<Attempt> attempt_;
    std::string gif_;
};

} // namespace ghostreef
