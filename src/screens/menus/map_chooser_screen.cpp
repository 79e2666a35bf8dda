#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"

namespace ghostreef {
namespace {

class MapChooserScreen final : public Screen {
public:
    MapChooserScreen(ChooseMap request, Context& context)
        : Screen(context), request_(std::move(request)), list_(context.mixer, {tr("Take")}) {}

    std::vector<Hint> hints() override { return list_.hints(); }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (std::optional<Ask> warnings = list_.warnings_for(event))
            return go_to(*std::move(warnings));
        if (!list_.handle(event, rows())) return {};
        request_.take(request_.files[list_.cursor.selected()]);
        return go_back();
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("Take a map"));
        list_.draw(stage, rows(), [this](int index) {
            Path const& file = request_.files[index];
            CheckedMap const& checked = maps_.get(file);
            std::string const name = tr_data(checked.maze.map.name);
            return MapList::if_broken(checked, name)
                .value_or(MapList::Entry{.name = name,
                                         .detail = shown(file.filename()),
                                         .about = shown(file),
                                         .maze = &checked.maze,
                                         .warnings = warnings_of(checked.problems)});
        });
    }

private:
    [[nodiscard]] int rows() const { return static_cast<int>(request_.files.size()); }

    ChooseMap request_;
    MapList list_;
    MapCache maps_;
};

} // namespace

ScreenPtr screen_for(ChooseMap request, Context& context) {
    return std::make_unique<MapChooserScreen>(std::move(request), context);
}

} // namespace ghostreef
