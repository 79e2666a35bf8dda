#pragma once

#include "ghostreef/pilot/voting/voters.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace ghostreef {

/// The lines of one length that wait to be extended. It hands out the best first, but favours
/// parts of the maze that it has not tried: lines that end close together tend to die together.
class Frontier {
public:
    void add(int line, Worth value, Actor end);
    std::optional<int> take();
    void clear();

    [[nodiscard]] bool empty() const { return waiting_.empty(); }

private:
    struct Entry {
        int line = 0;
        Worth value = 0;
        Tile tile;
        Direction heading = Direction::up;
        int crowd = 0; ///< How many had been taken from its area when it was last looked at.

        /// Never equal for two lines, so that every library's heap gives the same order.
        [[nodiscard]] std::pair<Worth, int> rank() const;
    };

    void push(Entry const& entry);

    std::vector<Entry> waiting_; ///< A heap.
    std::vector<Entry> taken_;
};

} // namespace ghostreef
