#pragma once

#include "ghostreef/base/date.hpp"
#include "ghostreef/store/io/versioned_file.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <set>
#include <string>

namespace ghostreef {

/// The daily Descents of so many days are offered, today's included.
inline constexpr int days_offered = 7;

/// How deep the player has been, in which submarine last, and which daily Descents were played. It
/// never throws: what cannot be saved is complained of, still shows, and is tried again at the end.
class DescentProgress {
public:
    DescentProgress(Folders const& folders, Complain complain);
    // NOLINTNEXTLINE(bugprone-exception-escape): `VersionedFile` catches what `merge` throws.
    ~DescentProgress() { flush(); }
    DescentProgress(DescentProgress const&) = delete;
    DescentProgress& operator=(DescentProgress const&) = delete;

    /// The file with the best of two. Throws what reading either would.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// Tries again to write what could not be written.
    void flush();

    /// Takes in what other windows have saved.
    void refresh();

    /// 0 before the first run.
    [[nodiscard]] int deepest() const { return deepest_; }

    /// Its id, or nothing if none was ever chosen.
    [[nodiscard]] std::string const& submarine() const { return submarine_; }
    void choose(std::string const& submarine);

    [[nodiscard]] bool has_played(Date day) const { return days_.contains(day_number(day)); }

    /// The days played in a row. It holds until the end of a day that is not yet played.
    [[nodiscard]] int streak(Date today) const;

    /// Enters a game if it is a Descent from the top, on the shipped rules and not assisted. A
    /// daily one counts for its day while that day is offered.
    void record(Replay const& game, Date today);

private:
    void merge(std::string_view bytes);
    [[nodiscard]] std::string write() const;
    void save();

    VersionedFile file_;
    int deepest_ = 0;
    std::string submarine_;
    bool has_unsaved_choice_ = false;
    std::set<int> days_; ///< By `day_number`.
};

} // namespace ghostreef
