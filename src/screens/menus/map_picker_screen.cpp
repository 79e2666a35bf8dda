#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/map_watch.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

/// A row for a new map, then one for each file. Only the files in view are read.
class MapPickerScreen final : public Screen {
public:
    MapPickerScreen(ShowMaps request, Choices& choices, Folders const& folders,
                    ScoreBook const& scores, Mixer& mixer)
        : opened_to_edit_(request.to_edit), choices_(choices), folders_(folders), scores_(scores),
          mixer_(mixer), list_(mixer, "Play", "Edit"), maps_(choices.rules.values->ghost_ids()),
          files_(list_maps(folders)) {
        list_.second_action = opened_to_edit_;
        if (!opened_to_edit_) select_file(choices.map);
    }

    std::vector<Hint> hints() override { return MapList::hints(); }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        if (!list_.handle(event, rows())) return {};
        std::optional<Path> const file = selected_file();
        if (!file || list_.second_action) return go_to(EditMap{file});

        Maze maze = load_sound_maze(*file, choices_.rules.values->ghost_ids());
        if (!maze.is_puzzle) choices_.map = *file;
        if (!maze.is_puzzle && !opened_to_edit_) return go_back();
        return go_to(play_map(std::move(maze), file, choices_.rules, choices_.level, fresh_seed()));
    }

    bool watch_files() override {
        bool const changed = maps_.forget_changed();
        // Listing a full folder is too slow for every look.
        if (++looks_ % 3 != 0) return changed;
        std::vector<Path> files = list_maps(folders_);
        if (files == files_) return changed;
        std::optional<Path> const selected = selected_file();
        files_ = std::move(files);
        select_file(selected.value_or(Path{}));
        return true;
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, "Maps");
        list_.draw(stage, rows(), [this](int index) {
            return index == 0 ? new_map() : entry_of(files_[index - 1]);
        });
    }

private:
    [[nodiscard]] int rows() const { return static_cast<int>(files_.size()) + 1; }

    [[nodiscard]] std::optional<Path> selected_file() const {
        if (list_.cursor.selected() == 0) return std::nullopt;
        return files_[list_.cursor.selected() - 1];
    }

    void select_file(Path const& file) {
        auto const found = std::ranges::find(files_, file);
        list_.cursor.select(found == files_.end() ? list_.cursor.selected()
                                                  : static_cast<int>(found - files_.begin()) + 1,
                            rows());
    }

    [[nodiscard]] MapList::Entry new_map() const {
        Path const folder =
            folders_.user.empty() ? folders_.shipped_maps() : folders_.user / "maps";
        return {"Draw a new map", "In the editor", "Or save a text file in " + shown(folder)};
    }

    MapList::Entry entry_of(Path const& file) {
        CheckedMap const& checked = maps_.get(file);
        Maze const& maze = checked.maze;
        if (std::optional<MapList::Entry> broken = MapList::if_broken(checked, maze.map.name))
            return *std::move(broken);
        std::int64_t const best = scores_.best_on(maze.map);
        std::string const record = best > 0 ? "Best " + grouped(best) : "No score yet";
        std::string const author = maze.map.author.empty() ? "" : ", by " + maze.map.author;
        std::string const pearls = maze.is_puzzle ? "" : fmt::format(", {} pearls", maze.dots);
        return {maze.map.name, maze.is_puzzle ? "Puzzle" : record,
                fmt::format("{} × {} tiles{}\n{}{}", maze.width(), maze.height(), pearls,
                            shown(file.filename()), author),
                &maze};
    }

    bool opened_to_edit_;
    Choices& choices_;
    Folders const& folders_;
    ScoreBook const& scores_;
    Mixer& mixer_;
    MapList list_;
    MapCache maps_;
    std::vector<Path> files_;
    unsigned looks_ = 0;
};

} // namespace

ScreenPtr make_map_picker(ShowMaps request, Choices& choices, Folders const& folders,
                          ScoreBook const& scores, Mixer& mixer) {
    return std::make_unique<MapPickerScreen>(request, choices, folders, scores, mixer);
}

} // namespace ghostreef
