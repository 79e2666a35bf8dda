#pragma once

#include "ghostreef/store/io/folders.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace ghostreef {

/// Tells the player of a fault that does not stop the game.
using Complain = std::function<void(std::string const&)>;

/// A versioned file in the user's folder that must never be lost. A damaged one is set aside, one
/// from a newer version is left alone, and changes by other windows are read before each write.
class VersionedFile {
public:
    using Read = std::function<void(std::string_view bytes)>;

    VersionedFile(Folders folders, Path name, Complain complain)
        : folders_(std::move(folders)), name_(std::move(name)), complain_(std::move(complain)) {}

    /// Calls `read` if there is a file.
    void load(Read const& read);

    /// Loads, then writes what `write` returns, with no other window in between. Returns whether
    /// it was saved. `read` is also given the new bytes, which are written only if it takes them.
    bool update(Read const& read, std::function<std::string()> const& write);

    /// Whether the last update failed. Its owner then tries again as it is destroyed.
    [[nodiscard]] bool is_behind() const { return is_behind_; }

    /// The same complaint is made only once in a row, until a save succeeds.
    void complain(std::string const& message);

private:
    void read_or_set_aside(Path const& file, Read const& read);

    Folders folders_;
    Path name_;
    Complain complain_;
    std::string last_complaint_;
    bool is_behind_ = false;
};

} // namespace ghostreef
