#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// One way in which a file spells its cells, and what that is to stand for.
struct LegendRow {
    std::string name; ///< As a `legend` line writes it.
    std::vector<Tile> tiles;

    std::optional<Cell> answer; ///< None until someone says.
};

/// A map file with cells that nothing explains, for a person to say what each is.
class ForeignGrid {
public:
    /// None if all its cells are known, or if a legend could not mend it.
    static std::optional<ForeignGrid> find(std::string_view bytes);

    /// The file with a `legend` line on top. A cell with no answer is floor in it.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] int unanswered() const;

    /// The unknown cells come first. Those that the file's own legend explains are left out.
    std::vector<LegendRow> rows;

private:
    std::string bytes_;
};

} // namespace ghostreef
