#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/nightmare/puzzle.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

class PuzzlePickerScreen final : public MapListScreen {
public:
    explicit PuzzlePickerScreen(Context& context)
        : MapListScreen(context, phrase("Mine puzzles"), {tr("Play"), tr("Edit")}),
          files_(list_puzzles(context.folders)) {
        auto const unsolved = std::ranges::find_if(files_, [this](Path const& file) {
            Map const map = load_map(file).maze.map;
            return !context_.progress.best(map) && !context_.progress.best_helped(map);
        });
        if (unsolved != files_.end())
            cursor_.select(static_cast<int>(unsolved - files_.begin()), rows());
    }

    Next choose(int index) override {
        auto const file = files_.begin() + index;
        if (action_ == 1) return go_to(EditMap{*file});
        return go_to(PlayPuzzle{load_puzzle(*file), *file, {file + 1, files_.end()}});
    }

    bool watch_files() override {
        if (std::exchange(refreshes_seen_, context_.refreshes) == context_.refreshes)
            return maps_.forget_changed();
        files_ = list_puzzles(context_.folders);
        cursor_.select(cursor_.selected(), rows());
        return true;
    }

private:
    Entry entry_at(int index) override {
        CheckedMap const& checked = maps_.get(files_[index]);
        Maze const& maze = checked.maze;
        std::string const name = fmt::format("{}. {}", index + 1, tr_data(maze.map.name));
        if (std::optional<Entry> broken = if_broken(checked, name)) return *std::move(broken);
        if (!maze.is_puzzle) return {name, tr("Not a puzzle"), tr("It has no exit."), &maze};
        Puzzle const puzzle{maze};
        std::optional<int> const best = context_.progress.best(maze.map);
        Entry entry{name, tr("Par {}", puzzle.par()),
                    tr_n("Tow a live sea mine to the exit. Its clock runs out in {} step, "
                         "and a winding post resets it.",
                         "Tow a live sea mine to the exit. Its clock runs out in {} "
                         "steps, and a winding post resets it.",
                         puzzle.full_fuse()),
                    &maze, best ? puzzle.stars_for(*best) : 0};
        entry.warnings = warnings_of(checked.problems);
        if (best) entry.detail += ", " + tr("your best {}", *best);
        if (std::optional<int> const helped = context_.progress.best_helped(maze.map)) {
            entry.detail += ", " + tr("solved in {} with hints", *helped);
            entry.stars.reset();
            entry.mark = tr("Helped");
        }
        return entry;
    }

    [[nodiscard]] int rows() const override { return static_cast<int>(files_.size()); }

    MapCache maps_;
    std::vector<Path> files_;
    int refreshes_seen_ = context_.refreshes;
};

} // namespace

ScreenPtr make_puzzle_picker(Context& context) {
    return std::make_unique<PuzzlePickerScreen>(context);
}

} // namespace ghostreef
