#pragma once

#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/versioned_file.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Games that can be compared: the same maps, seating, rule values and starting level.
struct TableKey {
    std::string course;
    std::string rules;
    int level = 1;

    friend auto operator<=>(TableKey const&, TableKey const&) = default;
};

struct Score {
    std::string game; ///< The game's id, which also names its replay.
    std::string name;
    std::int64_t points = 0;
    int level = 1;
    int speed = 100; ///< The slowest that it was played at, in percent.
    std::string date;
    bool junction_assist = false;

    friend bool operator==(Score const&, Score const&) = default;
};

struct ScoreTable {
    static constexpr std::size_t length = 10;

    TableKey key;
    std::string course_name; ///< In English.
    std::string rules_name;
    std::vector<Score> scores{}; ///< Best first; of two equal, the earlier.
    Seating seating = Seating::alone;
    std::string mode{};    ///< The id of its `ModeKind`, which a newer release may have added.
    std::string subject{}; ///< What that kind names it by.

    [[nodiscard]] std::int64_t best() const { return scores.empty() ? 0 : scores.front().points; }
};

/// The table, without scores, that a game belongs in.
ScoreTable table_for(GameSetup const& setup);

/// All high scores. Those that cannot be saved still show, and are tried again at the end.
class ScoreBook {
public:
    ScoreBook(Folders const& folders, Complain complain);
    ~ScoreBook() { flush(); }
    ScoreBook(ScoreBook const&) = delete;
    ScoreBook& operator=(ScoreBook const&) = delete;

    /// The file with the best of two. Throws what reading either would.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// Takes in what other windows have saved.
    void refresh();

    [[nodiscard]] std::map<TableKey, ScoreTable> const& tables() const { return tables_; }
    [[nodiscard]] std::int64_t best(TableKey const& key) const;

    /// On a map, under any rules and from any level.
    [[nodiscard]] std::int64_t best_on(Map const& map) const;

    /// Where a game stands in its table, from 1.
    [[nodiscard]] std::optional<int> rank(TableKey const& key, std::string const& game) const;

    /// Enters a score, or renames it if its game is there already, and deletes the replays of any
    /// that it pushes out. Returns whether it is on disk.
    bool enter(ScoreTable const& table, Score const& score);

    /// Writes the scores that are not yet on disk. Returns whether they all are now.
    bool flush();

private:
    /// Returns the games that no longer have a place.
    std::vector<std::string> add_unsaved();

    Folders folders_;
    VersionedFile file_;
    std::map<TableKey, ScoreTable> tables_;
    std::vector<ScoreTable> unsaved_;
};

} // namespace ghostreef
