#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "widgets/menu.hpp"
#include "widgets/warnings.hpp"

#include <string>

namespace ghostreef {

/// A list of mazes with a few actions on the selected one, and beside it that maze's picture.
class MapList {
public:
    struct Entry {
        std::string name;
        std::string detail;         ///< Under the name, in the list.
        std::string about{};        ///< Under the picture.
        Maze const* maze = nullptr; ///< None for a map that is yet to be drawn.
        std::optional<int> stars{};
        std::string mark{}; ///< A word or a date, in the place of the stars.
        bool is_broken = false;
        bool has_actions = true; ///< A row that makes something new does only that.
        Warnings warnings{};
    };

    MapList(Mixer& mixer, std::vector<std::string> actions);

    [[nodiscard]] std::vector<Hint> hints() const;

    /// The dialog with the selected row's warnings, if the event asks for it.
    [[nodiscard]] std::optional<Ask> warnings_for(WindowEvent const& event) const;

    /// The entry for a map with an error, which it names.
    static std::optional<Entry> if_broken(CheckedMap const& checked, std::string const& name);

    /// The file's name, and its author if it has one.
    static std::string credit(Path const& file, std::string const& author);

    /// Returns whether an action is chosen for the selected row.
    bool handle(WindowEvent const& event, int count);

    /// Only the entries in view are asked for.
    void draw(Stage const& stage, int count, std::function<Entry(int index)> const& entry_at);

    ListCursor cursor;
    int action = 0; ///< Which of them is lit.

private:
    void draw_row(Stage const& stage, int index, Entry const& entry) const;
    [[nodiscard]] int widest_action(Stage const& stage) const;
    [[nodiscard]] Rect button(int index) const;
    [[nodiscard]] int action_count() const { return static_cast<int>(actions_.size()); }

    Mixer& mixer_;
    std::vector<std::string> actions_;
    int button_width_ = 0; ///< As last drawn.
    Warnings warnings_;    ///< Likewise, of the selected row.
    Rect warnings_box_;
};

} // namespace ghostreef
