#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/store/io/versioned_file.hpp"

#include <map>
#include <optional>
#include <string>

namespace ghostreef {

/// The fewest steps in which each puzzle was solved. An edited puzzle is a new one.
class PuzzleProgress {
public:
    PuzzleProgress(Folders const& folders, Complain complain);

    ~PuzzleProgress() { flush(); }
    PuzzleProgress(PuzzleProgress const&) = delete;
    PuzzleProgress& operator=(PuzzleProgress const&) = delete;

    /// The file with the best of two. Throws what reading either would.
    static std::string merged(std::string_view own, std::string_view incoming);

    /// Tries again to write what could not be written.
    void flush();

    /// Takes in what other windows have saved.
    void refresh();

    /// Without hints.
    [[nodiscard]] std::optional<int> best(Map const& puzzle) const;
    void record(Map const& puzzle, int steps);

    /// With hints. It is forgotten once the puzzle has been solved without.
    [[nodiscard]] std::optional<int> best_helped(Map const& puzzle) const;
    void record_helped(Map const& puzzle, int steps);

private:
    void merge(std::string_view bytes);
    std::string write();
    void save();

    VersionedFile file_;
    std::map<std::string, int> solved_; ///< By `map_id`.
    std::map<std::string, int> helped_;
};

} // namespace ghostreef
