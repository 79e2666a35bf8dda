#include "files/handing_over.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "packs/pack_standing.hpp"
#include "packs/pack_watch.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"
#include "widgets/seat_figures.hpp"

#include <map>
#include <set>
#include <utility>

namespace ghostreef {
namespace {

class PacksScreen final : public MapListScreen {
public:
    PacksScreen(ShowPacks request, Context& context)
        : MapListScreen(context, phrase("Packs"), {tr("Open"), tr("Edit"), tr("More")}),
          options_{.seating = request.seating}, paths_(list_packs(context.folders)) {
        if (request.to_edit) action_ = edits;
    }

    Next choose(int index) override {
        if (index == new_pack_row()) return ask_for_new_pack();
        if (index > new_pack_row()) return picking_item(context_.host).choose();
        if (action_ == opens) return go_to(ShowChart{paths_[index], options_});
        return action_ == edits ? edit(pack_at(index)) : offer_more(pack_at(index));
    }

    Next erase(int index) override {
        bool const is_deletable = index < new_pack_row() && can_delete(paths_[index]);
        return is_deletable ? ask_to_delete(pack_at(index)) : stay();
    }

    bool watch_files() override {
        std::vector<Path> const before = std::exchange(paths_, list_packs(context_.folders));
        bool changed = paths_ != before;
        // The cursor stays on its pack, so that no key meant for one acts on another.
        if (int const index = cursor_.selected(); changed)
            select(index < std::ssize(before) ? before[index] : Path{},
                   index < std::ssize(before)
                       ? index
                       : new_pack_row() + index - static_cast<int>(before.size()));
        for (auto& [path, read] : read_) {
            if (!read.watch.look()) continue;
            read.pack = load_pack_for(path, context_.folders, options_);
            changed = true;
        }
        return changed;
    }

    void draw(Stage const& stage, float /*blend*/) override {
        int const heading_end = draw_heading(stage, title_for(options_.seating, tr("Packs")));
        if (!stage.is_upright()) {
            stage.text(
                context_.host.download
                    ? tr("Open a zip of maps to add it")
                    : tr("Drop a folder or a zip of maps on the window to add it"),
                {page_area.right(), 42},
                {ink::soft, Align::right, TextSize::body, page_area.right() - heading_end - 30});
        }
        in_view_.clear();
        draw_list(stage);
        std::erase_if(read_, [&](auto const& read) { return !in_view_.contains(read.first); });
    }

private:
    static constexpr int opens = 0;
    static constexpr int edits = 1;

    struct ReadPack {
        PackWatch watch;
        Pack pack;
    };

    /// The Expedition is part of the game, and stays.
    [[nodiscard]] bool can_delete(Path const& pack) const {
        return pack != expedition_folder(context_.folders);
    }

    void select(Path const& pack, int otherwise) {
        int const row = index_of(paths_, pack);
        cursor_.select(row < new_pack_row() ? row : otherwise, rows());
    }

    Next offer_more(Pack const& pack) {
        std::vector<MenuItem> items;
        if (can_delete(pack.path))
            items.push_back({tr("Delete it"), [this, pack] { return ask_to_delete(pack); }});
        items.push_back({tr("Reset its stars"), [this, pack] { return ask_to_reset(pack); }});
        items.push_back({tr("Back"), stay});
        return go_to(
            question(tr_data(pack.name), shown_place(pack.path, context_.host), std::move(items)));
    }

    Next ask_to_reset(Pack const& pack) {
        PackStanding const standing{pack, context_.dives};
        if (standing.earned == 0)
            return go_to(
                question(tr_data(pack.name), tr("It has no stars to reset."), {{tr("OK"), stay}}));
        auto const reset = [this, pack] {
            Path const copy = context_.dives.reset(pack);
            return go_to(question(tr("The stars are reset"),
                                  context_.host.download
                                      ? fate_of_deleted(copy, context_.host)
                                      : tr("What you had won is kept in\n{}", shown(copy)),
                                  {{tr("OK"), stay}}));
        };
        return go_to(
            question(tr("Reset “{}”?", tr_data(pack.name)),
                     context_.host.download
                         ? tr("Its stars ({}) and best times go, also where another pack has the "
                              "same dives.",
                              standing.earned)
                         : tr("Its stars ({}) and best times go, also where another pack has the "
                              "same dives. "
                              "A copy is kept in the folder “deleted”, beside your scores.",
                              standing.earned),
                     {{tr("Keep the stars"), stay}, {tr("Reset them"), reset}}));
    }

    Next ask_for_new_pack() {
        auto const make = [this](std::string const& name) {
            return edit_new(make_pack(name, context_.folders));
        };
        return go_to(
            AskText{tr("New pack"), tr("What is it called?"), "", longest_pack_name, make});
    }

    Next edit(Pack const& pack) {
        bool const is_shipped = pack.path == expedition_folder(context_.folders);
        std::error_code error;
        if (!is_shipped && is_directory(pack.path, error)) return go_to(EditPack{pack.path});
        auto const copy = [this, pack, is_shipped] {
            return edit_new(
                copy_pack(pack, is_shipped ? "My Expedition" : pack.name, context_.folders));
        };
        return go_to(question(
            tr("Edit a copy?"),
            is_shipped ? tr("The Expedition stays as it is. The copy is a pack of your own.")
                       : tr("The zip stays as it is. The copy is a pack of your own."),
            {{tr("Edit a copy"), copy}, {tr("Back"), stay}}));
    }

    Next edit_new(Path const& folder) {
        paths_ = list_packs(context_.folders);
        select(folder, 0);
        return go_to(EditPack{folder});
    }

    Next ask_to_delete(Pack const& pack) {
        auto const remove = [this, path = pack.path] {
            delete_pack(path, context_.folders);
            paths_ = list_packs(context_.folders);
            action_ = opens;
            cursor_.select(cursor_.selected(), rows());
            return stay();
        };
        std::error_code error;
        std::string const fate = is_symlink(pack.path, error)
                                     ? tr("It leaves this list, and its files stay where they are.")
                                     : fate_of_deleted(pack.path, context_.host);
        return go_to(question(tr("Delete “{}”?", pack.name),
                              fate + ' ' + tr("Your stars are kept."),
                              {{tr("Keep it"), stay}, {tr("Delete it"), remove}}));
    }

    /// A pack is read when it first comes into view.
    Pack const& pack_at(int index) {
        Path const& path = paths_[index];
        if (!read_.contains(path))
            read_.emplace(
                path, ReadPack{PackWatch{path}, load_pack_for(path, context_.folders, options_)});
        return read_.at(path).pack;
    }

    Entry entry_at(int index) override {
        if (index == new_pack_row()) {
            return {.name = tr("Make a new pack"),
                    .detail = tr("In the pack editor"),
                    .about = tr("Draw its dives, put them in order and export a zip"),
                    .has_actions = false};
        }
        if (index > new_pack_row()) return picking_entry();
        in_view_.insert(paths_[index]);
        Pack const& pack = pack_at(index);
        static Maze const unreadable;
        if (pack.dives.empty()) {
            return {.name = pack.name,
                    .detail = tr("It cannot be played"),
                    .about = pack.error(),
                    .maze = &unreadable,
                    .is_broken = true};
        }
        PackStanding const standing{pack, context_.dives};
        auto const dives = static_cast<int>(pack.dives.size());
        std::string detail = tr_n("{} dive", "{} dives", dives);
        if (standing.playable < dives)
            detail += ", " + tr_n("{} broken", "{} broken", dives - standing.playable);
        Maze const& maze = pack.dives[standing.next].maze;
        std::string about = tr("{} of {} won.", standing.won, dives);
        if (standing.won < standing.playable) about += ' ' + tr("Next: {}", tr_data(maze.map.name));
        // Two packs may have one name, as a zip and its copy do.
        if (pack.path != expedition_folder(context_.folders))
            about += '\n' + credit(pack.path, pack.author);
        return {.name = tr_data(pack.name),
                .detail = detail,
                .about = about,
                .maze = &maze,
                .mark = standing.star_text(),
                .warnings = warnings_of(pack)};
    }

    [[nodiscard]] int new_pack_row() const { return static_cast<int>(paths_.size()); }
    [[nodiscard]] int rows() const override {
        return new_pack_row() + (context_.host.pick_file ? 2 : 1);
    }

    DiveOptions options_;
    std::vector<Path> paths_;
    std::map<Path, ReadPack> read_;
    std::set<Path> in_view_; ///< As last drawn.
};

} // namespace

ScreenPtr screen_for(ShowPacks request, Context& context) {
    return std::make_unique<PacksScreen>(request, context);
}

} // namespace ghostreef
