#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// A map in the editor, with what is needed to save it where it belongs.
struct Drawing {
    Map map;
    std::optional<Path> file{};   ///< Absolute. None for a map that has never had one.
    std::string file_signature{}; ///< Of what the file held when the drawing began.

    friend bool operator==(Drawing const&, Drawing const&) = default;
};

/// One editor's copy of its unsaved work. It is locked while in use, and the system lets go of the
/// lock when a process dies: that is how a copy that was left behind is told from a live one.
class RecoveryCopy {
public:
    explicit RecoveryCopy(Folders folders) : folders_(std::move(folders)) {}
    ~RecoveryCopy() { let_go(); }
    RecoveryCopy(RecoveryCopy const&) = delete;
    RecoveryCopy& operator=(RecoveryCopy const&) = delete;

    /// Takes over the newest copy that was left behind of `file`, or of anything if none is given.
    std::optional<Drawing> adopt(std::optional<Path> const& file);

    /// Throws a `UserError` if it cannot be written.
    void keep(Drawing const& drawing);

    void discard();

    /// Leaves it on disk, for another editor to adopt.
    void let_go();

private:
    bool hold(Path const& copy);

    Folders folders_;
    Path copy_;
    int lock_ = -1;
};

} // namespace ghostreef
