#pragma once

#include "ghostreef/maze/editing/drawing.hpp"
#include "ghostreef/maze/format/map_reader.hpp"

#include <deque>
#include <vector>

namespace ghostreef {

/// A small playable map to start drawing from.
Map starter_map();

/// A map that is being edited: always checked, and with every change open to undo.
class Draft {
public:
    static constexpr int smallest_side = 3;

    explicit Draft(Map map, CastIds cast = {})
        : cast_(std::move(cast)), checked_(check_map(std::move(map), cast_)) {}

    [[nodiscard]] CastIds const& cast() const { return cast_; }

    [[nodiscard]] Map const& map() const { return checked_.maze.map; }
    [[nodiscard]] CheckedMap const& checked() const { return checked_; }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

    /// All painting until the next stroke begins is undone as one.
    void begin_stroke() { stroke_is_noted_ = false; }

    /// Paints the tiles on the way from `from` to `to`. What is scarce is dragged along instead.
    void paint(Tile from, Tile to, Cell cell, Symmetry symmetry);

    /// Lays the marks as `spread` says, in one step.
    void lay(std::span<Mark const> marks, Symmetry symmetry);

    /// Puts a dot on all empty floor that the player can reach.
    void fill_with_dots();

    /// Adds or removes columns and rows just inside the right and bottom edges, which stay.
    void resize(int width, int height);

    template <class Value>
    void set(Value Map::* key, Value value) {
        Map changed = map();
        changed.*key = std::move(value);
        replace(std::move(changed));
    }

    void replace(Map map);
    void undo();
    void redo();

private:
    CastIds cast_;
    CheckedMap checked_;
    std::deque<Map> past_;
    std::vector<Map> future_;
    bool stroke_is_noted_ = false;
};

} // namespace ghostreef
