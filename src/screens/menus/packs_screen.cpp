#include "ghostreef/store/pack_shelf.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/features.hpp"
#include "widgets/map_list.hpp"
#include "widgets/pack_standing.hpp"
#include "widgets/pack_watch.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace ghostreef {
namespace {

class PacksScreen final : public Screen {
public:
    PacksScreen(Folders const& folders, DiveProgress const& progress, Mixer& mixer)
        : folders_(folders), progress_(progress), mixer_(mixer), list_(mixer, {"Open"}),
          paths_(list_packs(folders)) {}

    std::vector<Hint> hints() override { return MapList::hints(); }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        if (!list_.handle(event, rows())) return {};
        return go_to(ShowChart{paths_[list_.cursor.selected()]});
    }

    bool watch_files() override {
        std::vector<Path> const before = std::exchange(paths_, list_packs(folders_));
        bool changed = paths_ != before;
        for (auto& [path, read] : read_) {
            if (!read.watch.look()) continue;
            read.pack = load_pack(path, folders_);
            changed = true;
        }
        return changed;
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, "Packs");
        stage.text("Drop a folder or a zip of maps on the window to add it",
                   {page_area.right(), 42}, {ink::soft, Align::right});
        list_.draw(stage, rows(), [this](int index) { return entry_for(pack_at(index)); });
    }

private:
    struct ReadPack {
        PackWatch watch;
        Pack pack;
    };

    /// A pack is read when it first comes into view.
    Pack const& pack_at(int index) {
        Path const& path = paths_[index];
        if (!read_.contains(path))
            read_.emplace(path, ReadPack{PackWatch{path}, load_pack(path, folders_)});
        return read_.at(path).pack;
    }

    [[nodiscard]] MapList::Entry entry_for(Pack const& pack) const {
        static Maze const unreadable;
        if (pack.dives.empty()) {
            return {.name = pack.name,
                    .detail = "It cannot be played",
                    .about = pack.error(),
                    .maze = &unreadable,
                    .is_broken = true};
        }
        PackStanding const standing{pack, progress_};
        auto const dives = static_cast<int>(pack.dives.size());
        std::string detail = counted(dives, "dive");
        if (standing.playable < dives)
            detail += fmt::format(", {} broken", dives - standing.playable);
        if (!pack.author.empty()) detail += ", by " + pack.author;
        Maze const& maze = pack.dives[standing.next].maze;
        std::string about = fmt::format("{} of {} won.", standing.won, dives);
        if (standing.won < standing.playable) about += " Next: " + maze.map.name;
        return {.name = pack.name,
                .detail = detail,
                .about = about,
                .maze = &maze,
                .mark = standing.star_text()};
    }

    [[nodiscard]] int rows() const { return static_cast<int>(paths_.size()); }

    Folders const& folders_;
    DiveProgress const& progress_;
    Mixer& mixer_;
    MapList list_;
    std::vector<Path> paths_;
    std::map<Path, ReadPack> read_;
};

} // namespace

ScreenPtr make_packs(Folders const& folders, DiveProgress const& progress, Mixer& mixer) {
    return std::make_unique<PacksScreen>(folders, progress, mixer);
}

} // namespace ghostreef
