#include "files/handing_over.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"

namespace ghostreef {
namespace {

class MapChooserScreen final : public MapListScreen {
public:
    MapChooserScreen(ChooseMap request, Context& context)
        : MapListScreen(context, phrase("Take a map"), {tr("Take")}), request_(std::move(request)) {
    }

    Next choose(int index) override {
        request_.take(request_.files[index]);
        return go_back();
    }

    Entry entry_at(int index) override {
        Path const& file = request_.files[index];
        CheckedMap const& checked = maps_.get(file);
        std::string const name = tr_data(checked.maze.map.name);
        return if_broken(checked, name)
            .value_or(Entry{.name = name,
                            .detail = shown(file.filename()),
                            .about = shown_place(file, context_.host),
                            .maze = &checked.maze,
                            .warnings = warnings_of(checked.problems)});
    }

private:
    [[nodiscard]] int rows() const override { return static_cast<int>(request_.files.size()); }

    ChooseMap request_;
    MapCache maps_;
};

} // namespace

ScreenPtr screen_for(ChooseMap request, Context& context) {
    return std::make_unique<MapChooserScreen>(std::move(request), context);
}

} // namespace ghostreef
