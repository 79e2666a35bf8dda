#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "widgets/menu.hpp"
#include "widgets/warnings.hpp"

#include <string>

namespace ghostreef {

/// A list of mazes with a few actions on the selected one, and beside it that maze's picture.
class MapListScreen : public Screen {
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

    std::vector<Hint> hints() override;
    [[nodiscard]] Stage framed(Stage const& whole) override;
    Next handle(WindowEvent const& event) override;
    void draw(Stage const& stage, float blend) override;

protected:
    MapListScreen(Context& context, Phrase heading, std::vector<std::string> actions);

    [[nodiscard]] virtual int rows() const = 0;
    /// Only the entries in view are asked for.
    virtual Entry entry_at(int index) = 0;
    /// Does the lit action to a row.
    virtual Next choose(int index) = 0;
    /// What the Delete key does to a row.
    virtual Next erase(int /*index*/) { return stay(); }

    void draw_list(Stage const& stage);

    /// The entry for a map with an error, which it names.
    static std::optional<Entry> if_broken(CheckedMap const& checked, std::string const& name);

    /// The file's name, and its author if it has one.
    static std::string credit(Path const& file, std::string const& author);

    ListCursor cursor_;
    int action_ = 0; ///< Which of them is lit.

private:
    void draw_row(Stage const& stage, int index, Entry const& entry) const;
    [[nodiscard]] int widest_action(Stage const& stage) const;
    [[nodiscard]] Rect button(int index) const;
    [[nodiscard]] int action_count() const { return static_cast<int>(actions_.size()); }

    Phrase heading_;
    std::vector<std::string> actions_;
    int button_width_ = 0; ///< As last drawn.
    Warnings warnings_;    ///< Likewise, of the selected row.
    Rect warnings_box_;
};

} // namespace ghostreef
