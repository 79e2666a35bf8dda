#pragma once

#include "ghostreef/session/echo.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/profile/scores.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// A game in a table. All that it says of its bottle was worked out by playing that.
struct TimeEntry {
    std::string bottle;
    std::string name{};
    bool is_own = false;
    Performance performance{};
    bool assisted = false;
    int speed = 100;
    bool junction_assist = false;

    friend bool operator==(TimeEntry const&, TimeEntry const&) = default;
};

TimeEntry entry_for(BottledGame const& game);

struct TimeTable {
    ScoreTable names;                 ///< Without scores.
    std::vector<TimeEntry> entries{}; ///< The best first.

    [[nodiscard]] TimeEntry const* own() const;

    /// Of each friend only the best, and any better one with other aids.
    [[nodiscard]] std::vector<TimeEntry> friends() const;
};

/// For each `race_id`, the player's best game and the bottles that were kept. It never throws: what
/// cannot be saved is complained of, still shows, and is tried again at the end.
class TimeTables {
public:
    TimeTables(Folders folders, Complain complain)
        : folders_(std::move(folders)), complain_(std::move(complain)) {}
    ~TimeTables() { flush(); }
    TimeTables(TimeTables const&) = delete;
    TimeTables& operator=(TimeTables const&) = delete;

    /// The file with the entries of two. Throws what reading either would.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// With what other windows have saved.
    TimeTable const& table(GameSetup const& setup);

    /// Those that have a friend's bottle, the last changed first.
    std::vector<TimeTable> with_friends();

    // These return whether the change is on disk.

    /// Of the player's own games only the best stays.
    bool keep(GameSetup const& setup, TimeEntry const& entry);
    bool remove(GameSetup const& setup, TimeEntry const& entry);

    /// How many this window has made or been told of.
    [[nodiscard]] int changes() const { return changes_; }
    void note_change_on_disk() { ++changes_; }

    /// Tries again to write what could not be written.
    void flush();

private:
    struct Stored {
        VersionedFile file;
        TimeTable table{};
        std::vector<TimeEntry> added{}; ///< Changes that the file does not have yet.
        std::vector<TimeEntry> removed{};

        void read(std::string_view bytes);
        void apply_changes();
        bool save();
    };

    Stored& load(std::string const& id);
    Stored& load(GameSetup const& setup);

    Folders folders_;
    Complain complain_;
    std::map<std::string, Stored> tables_;
    int changes_ = 0;
};

} // namespace ghostreef
