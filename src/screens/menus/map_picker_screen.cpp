#include "files/handing_over.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"

namespace ghostreef {
namespace {

/// A row for a new map, one for a picker if there is one, then one for each file. Only the files in
/// view are read.
class MapPickerScreen final : public MapListScreen {
public:
    MapPickerScreen(ShowMaps request, Context& context)
        : MapListScreen(context, phrase("Maps"), {tr("Play"), tr("Edit"), tr("More")}),
          opened_to_edit_(request.to_edit),
          maps_(PlayTerms{context.choices.rules, context.choices.level}),
          files_(list_maps(context.folders)) {
        action_ = opened_to_edit_ ? edit : play;
        if (!opened_to_edit_) select_file(context.choices.map);
    }

    Next choose(int index) override {
        if (index == 0) return go_to(EditMap{});
        if (index < first_file_row()) return picking_item(context_.host).choose();
        Path const file = files_[index - first_file_row()];
        if (action_ == edit) return go_to(EditMap{file});
        if (action_ == more) return offer_more(file);
        if (foreign_grid_in(file)) return go_to(AskLegend{file});
        Choices& choices = context_.choices;
        Maze maze = load_sound_maze(file, choices.rules.values->ghost_ids());
        if (!maze.is_puzzle) choices.map = file;
        if (!maze.is_puzzle && !opened_to_edit_) return go_back();
        return go_to(play_map(std::move(maze), file, choices.rules, choices.level, fresh_seed()));
    }

    Next erase(int index) override {
        return index < first_file_row() ? stay() : ask_to_delete(files_[index - first_file_row()]);
    }

    bool watch_files() override {
        bool const changed = maps_.forget_changed();
        std::vector<Path> files = list_maps(context_.folders);
        if (files == files_) return changed;
        int const index = cursor_.selected() - first_file_row();
        Path const selected = index < 0 ? Path{} : files_[index];
        files_ = std::move(files);
        select_file(selected);
        return true;
    }

private:
    static constexpr int play = 0;
    static constexpr int edit = 1;
    static constexpr int more = 2;
    static constexpr std::size_t longest_name = 30;

    [[nodiscard]] std::string name_of_map(Path const& file) {
        return maps_.get(file).maze.map.name;
    }

    Next offer_more(Path const& file) {
        return go_to(question(tr_data(name_of_map(file)), shown_place(file, context_.host),
                              {{tr("Rename it"), [this, file] { return ask_for_name(file); }},
                               {tr("Delete it"), [this, file] { return ask_to_delete(file); }},
                               {tr("Back"), stay}}));
    }

    Next ask_for_name(Path const& file) {
        auto const rename = [this, file](std::string const& name) {
            Path const renamed = rename_map(file, name, context_.folders);
            if (context_.choices.map == file) context_.choices.map = renamed;
            list_again(renamed);
            return stay();
        };
        return go_to(AskText{tr("Rename"), tr("Its file is renamed too, and its scores stay"),
                             name_of_map(file), longest_name, rename});
    }

    Next ask_to_delete(Path const& file) {
        auto const remove = [this, file] {
            delete_map(file, context_.folders);
            if (context_.choices.map == file)
                context_.choices.map = default_map_file(context_.folders);
            list_again({});
            return stay();
        };
        return go_to(question(tr("Delete “{}”?", tr_data(name_of_map(file))),
                              fate_of_deleted(file, context_.host),
                              {{tr("Keep it"), stay}, {tr("Delete it"), remove}}));
    }

    void list_again(Path const& selected) {
        maps_.forget_changed();
        files_ = list_maps(context_.folders);
        select_file(selected);
    }

    [[nodiscard]] int first_file_row() const { return context_.host.pick_file ? 2 : 1; }
    [[nodiscard]] int rows() const override {
        return static_cast<int>(files_.size()) + first_file_row();
    }

    void select_file(Path const& file) {
        int const row = index_of(files_, file) + first_file_row();
        cursor_.select(row < rows() ? row : cursor_.selected(), rows());
    }

    [[nodiscard]] Entry new_map() const {
        Path const folder = context_.folders.user.empty() ? context_.folders.shipped_maps()
                                                          : context_.folders.user / "maps";
        return {.name = tr("Draw a new map"),
                .detail = tr("In the editor"),
                .about =
                    context_.host.download ? "" : tr("Or save a text file in {}", shown(folder)),
                .has_actions = false};
    }

    Entry entry_at(int index) override {
        if (index == 0) return new_map();
        if (index < first_file_row()) return picking_entry();
        Path const& file = files_[index - first_file_row()];
        CheckedMap const& checked = maps_.get(file);
        Maze const& maze = checked.maze;
        std::string const name = tr_data(maze.map.name);
        if (std::optional<Entry> broken = if_broken(checked, name)) return *std::move(broken);
        std::int64_t const best = context_.scores.best_on(maze.map);
        std::string const record = best > 0 ? tr("Best {}", grouped(best)) : tr("No score yet");
        std::string const pearls =
            maze.is_puzzle ? "" : ", " + tr_n("{} pearl", "{} pearls", maze.dots);
        return {.name = name,
                .detail = maze.is_puzzle ? tr("Puzzle") : record,
                .about = tr("{} × {} tiles", maze.width(), maze.height()) + pearls + '\n' +
                         credit(file, maze.map.author),
                .maze = &maze,
                .warnings = warnings_of(checked.problems)};
    }

    bool opened_to_edit_;
    MapCache maps_;
    std::vector<Path> files_;
};

} // namespace

ScreenPtr screen_for(ShowMaps request, Context& context) {
    return std::make_unique<MapPickerScreen>(request, context);
}

} // namespace ghostreef
