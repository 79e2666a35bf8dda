#pragma once

#include "ghostreef/store/io/versioned_file.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ghostreef {

/// So many unwon dives of a pack are open at a time.
inline constexpr int open_unwon_dives = 3;

/// What the player has won in all packs, and the cards seen. A dive is known by its `dive_id`, so
/// it keeps its stars wherever it moves. It never throws: what cannot be saved is complained of,
/// still shows, and is tried again at the end.
class DiveProgress {
public:
    DiveProgress(Folders const& folders, Complain complain);
    ~DiveProgress() { flush(); }
    DiveProgress(DiveProgress const&) = delete;
    DiveProgress& operator=(DiveProgress const&) = delete;

    /// The file with the best of two. Throws what reading either would.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// Tries again to write what could not be written. Returns whether all is on disk now.
    bool flush();

    /// Takes in what other windows have saved.
    void refresh();

    /// Whether no dive has been won and no card seen, as at a first launch.
    [[nodiscard]] bool is_empty() const { return records_.empty() && cards_.empty(); }

    /// All that it and its earlier versions have earned, in one game or in several.
    [[nodiscard]] Stars stars(GameSetup const& dive) const;

    /// Of this version alone, since a time on another map or at other speeds is none to beat.
    [[nodiscard]] std::optional<std::int64_t> best_ticks(GameSetup const& dive) const;

    /// Of the quickest game that lost no life, or else of the quickest, on the newest version that
    /// has one. None if its file is gone.
    [[nodiscard]] std::optional<Path> best_replay(GameSetup const& dive) const;

    /// For each dive, whether it may be played. A broken one may not, and holds up no other.
    /// What is won alone opens the way for a crew too.
    [[nodiscard]] std::vector<bool> open_dives(Pack const& pack) const;

    /// Enters a dive if it is won and was not assisted. Returns whether nothing is left to save.
    bool record(Timeline const& game, GameNotes const& notes);

    /// Takes away all that was won in these dives and their earlier versions, also in other
    /// windows. It first writes a copy of the file to `deleted`, and returns that. Unlike the rest,
    /// this throws a `UserError`.
    Path reset(Pack const& pack);

    /// A card has any name that its screen gives it, such as `ghost:eel` or `tile:current`.
    [[nodiscard]] bool has_seen(std::string const& card) const { return cards_.contains(card); }
    void mark_seen(std::string const& card);

private:
    struct Record {
        std::int64_t fewest_ticks = 0; ///< Of any game.
        Win best;
        std::string replay; ///< The id that names the best game's file.
    };

    [[nodiscard]] Record const* record_of(std::string const& dive) const;
    [[nodiscard]] bool met_its_own_par(Record const& record) const;
    void merge(std::string const& dive, Record other);
    void read(std::string_view bytes);
    [[nodiscard]] std::string write() const;
    void write_replays();
    bool save();

    Folders folders_;
    VersionedFile file_;
    std::map<std::string, Record> records_; ///< By `dive_id`.
    std::map<std::string, Record>
        unsaved_; ///< Wins of this window that the file does not have yet.
    std::set<std::string> cards_;
    std::map<std::string, Replay> unwritten_;
    std::set<std::string> beaten_; ///< Replays that go, once the file no longer names them.
    mutable std::map<std::string, std::optional<int>> pars_; ///< Of the replays read so far.
};

} // namespace ghostreef
