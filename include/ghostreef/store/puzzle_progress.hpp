#pragma once

#include "ghostreef/maze/map.hpp"
#include "ghostreef/store/kept_file.hpp"

#include <map>
#include <optional>
#include <string>

namespace ghostreef {

/// The fewest steps in which each puzzle was solved. An edited puzzle is a new one.
class PuzzleProgress {
public:
    PuzzleProgress(Folders const& folders, Complain complain);

    [[nodiscard]] std::optional<int> best(Map const& puzzle) const;
    void record(Map const& puzzle, int steps);

private:
    void merge(std::string_view bytes);
    void keep_fewest(std::string const& id, int steps);

    KeptFile file_;
    std::map<std::string, int> steps_; ///< By `map_id`.
};

} // namespace ghostreef
