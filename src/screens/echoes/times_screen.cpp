#include "echoes/bottle_card.hpp"
#include "echoes/pilot_work.hpp"
#include "echoes/race_words.hpp"
#include "echoes/sharing.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// One's own best, friends' bottles and the maker's run, each of which can be raced.
class TimesScreen final : public Screen {
public:
    TimesScreen(ShowTimes request, Context& context)
        : Screen(context), request_(std::move(request)), maze_(setup().maze(setup().level)),
          cursor_(context.mixer, board.inset(10), row_height) {
        std::optional<DivePlace> const place = find_place();
        if (!request_.dive) request_.dive = dive_at(place, setup().seating());
        title_ = title_of(setup(), place, context.folders);
        list_rows();
        for (int index = 0; index < std::ssize(rows_); ++index) {
            if (rows_[index].kind == Row::Kind::sent &&
                rows_[index].entry.bottle == request_.selected)
                cursor_.select(index, static_cast<int>(rows_.size()));
        }
    }

    std::vector<Hint> hints() override {
        return {{{Button::up, Button::down}, tr("Move")},
                {{Button::confirm}, tr("Choose")},
                {{}, tr("Open a bottle"), "Ctrl+V"},
                {{Button::back}, tr("Back")}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (!cursor_.handle(event, static_cast<int>(rows_.size()))) return {};
        context_.mixer.play(Sound::menu_choose);
        Row const& row = rows_[cursor_.selected()];
        if (row.kind == Row::Kind::no_echo) return race(Rival{});
        return row.kind == Row::Kind::pilot ? play_pilot() : go_to(card_of(row));
    }

    bool watch_files() override {
        if (context_.times.changes() == changes_listed_) return false;
        list_rows();
        return true;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_page(whole, board, side);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr Rect inside = side.inset(14);
        draw_heading(stage, tr("Echoes"));
        draw_pane(stage, side);
        stage.text(title_.name, {side.centre().x, inside.y + 14},
                   {ink::brass, Align::centre, TextSize::large, inside.width});
        stage.paragraph(title_.place, {side.centre().x, inside.y + 44},
                        {ink::soft, Align::centre, TextSize::small, inside.width}, 2);
        draw_thumbnail(stage, maze_, {inside.x, inside.y + 80, inside.width, 170}, "times");
        stage.sprite(sprites::echo, {side.centre().x, inside.y + 286}, 60);
        stage.paragraph(tr("An echo is a recorded dive that swims beside you. It touches nothing."),
                        {side.centre().x, inside.y + 330},
                        {ink::pearl, Align::centre, TextSize::small, inside.width}, 3);
        draw_pane(stage, board);
        cursor_.draw(stage, static_cast<int>(rows_.size()),
                     [&](int index, Rect row) { draw_row(stage, index, row); });
    }

private:
    struct Row {
        enum class Kind : std::uint8_t { own, sent, maker, pilot, no_echo };

        Kind kind = Kind::sent;
        std::string name;
        std::string remark{};
        TimeEntry entry{};
        std::optional<BottledGame> game{}; ///< A friend's is opened only when it is chosen.
    };

    static constexpr Rect side{page_area.x, page_area.y, 300, page_area.height};
    static constexpr Rect board{344, page_area.y, 584, page_area.height};
    static constexpr int row_height = 50;

    [[nodiscard]] GameSetup const& setup() const { return request_.setup; }

    /// Also takes the maker's run from there.
    std::optional<DivePlace> find_place() {
        std::optional<DivePlace> place =
            request_.dive ? DivePlace{request_.dive->pack, "", request_.dive->index, setup().seed}
                          : find_dive(setup(), context_.folders);
        if (!place || place->is_revised || place->seed != setup().seed) return std::nullopt;
        Pack const pack = load_pack(place->pack, context_.folders);
        place->pack_name = pack.name;
        if (setup().seats() == 1 && place->index < std::ssize(pack.dives) &&
            context_.makers.of(pack.dives[place->index]))
            makers_run_ = makers_run(pack.dives[place->index], context_.folders);
        return place;
    }

    void list_rows() {
        changes_listed_ = context_.times.changes();
        rows_.clear();
        if (std::optional<BottledGame> own = context_.saver.own_best(setup())) {
            TimeEntry const entry = entry_for(*own);
            rows_.push_back(
                {Row::Kind::own, tr("Your best"), aids_of(entry), entry, std::move(own)});
        }
        for (TimeEntry const& entry : context_.times.table(setup()).friends())
            rows_.push_back({Row::Kind::sent, sender_of(entry), aids_of(entry), entry});
        bool const has_pilot = makers_run_ && makers_run_->notes.assisted;
        if (makers_run_) {
            TimeEntry const entry = entry_for(*makers_run_);
            bool const has_medal =
                Performance{context_.dives.best_ticks(setup())}.beats(entry.performance);
            rows_.push_back({Row::Kind::maker, has_pilot ? tr("The pilot") : tr("The maker"),
                             has_medal ? "" : tr("Beat it for a medal"), entry, makers_run_});
        }
        std::ranges::stable_sort(rows_, &Performance::beats,
                                 [](Row const& row) { return row.entry.performance; });
        if (!has_pilot && setup().dive() != nullptr && setup().seats() == 1)
            rows_.push_back(
                {Row::Kind::pilot, tr("The pilot"), tr("It dives first, to leave an echo")});
        rows_.push_back({Row::Kind::no_echo, tr("No echo"), tr("Dive by yourself")});
    }

    [[nodiscard]] Next race(std::optional<Rival> rival) const {
        return {1 + request_.screens_replaced, race_of(setup(), request_.dive, std::move(rival))};
    }

    Next play_pilot() {
        return go_to(pilot_work(setup(), 1, [this](PilotGames const& games) {
            return race(Rival{tr("The pilot"), std::make_shared<Echo const>(games.wins().front())});
        }));
    }

    Ask card_of(Row const& row) {
        BottledGame const game =
            row.game ? *row.game : open_bottled_game(row.entry.bottle, context_.folders);
        bool const is_own = row.kind == Row::Kind::own;
        std::optional<std::string> const sender = is_own ? std::nullopt : std::optional{game.name};
        auto const start = [this, game, is_own, name = row.name] {
            // One's own best is found anew for each try, since it may have been beaten.
            return race(is_own ? std::nullopt : std::optional{Rival{name, rival_in(game).echo}});
        };
        std::vector<MenuItem> items{{tr_in("verb", "Race"), start},
                                    watching_item(game, sender),
                                    copying_item([this, game, sender] {
                                        return copy_as_bottle(game.replay(), sender, context_);
                                    })};
        if (row.kind == Row::Kind::sent) {
            items.push_back({tr("Remove it"), staying([this, entry = row.entry] {
                                 context_.times.remove(setup(), entry);
                             })});
        }
        items.push_back({tr("Back"), stay});
        Ask ask = question(row.name, "", std::move(items));
        ask.picture = picture_of(game, title_);
        return ask;
    }

    void draw_row(Stage const& stage, int index, Rect area) const {
        Row const& row = rows_[index];
        bool const has_result = row.kind < Row::Kind::pilot;
        Color color = row.kind == Row::Kind::own ? ink::glow : ink::pearl;
        if (index == cursor_.selected()) color = ink::brass;
        int const y = area.centre().y;
        constexpr int room = 320;
        stage.text(row.name, {area.x + 56, row.remark.empty() ? y : y - 9},
                   {color, Align::left, TextSize::body, room});
        stage.text(row.remark, {area.x + 56, y + 12},
                   {ink::soft, Align::left, TextSize::small, room});
        if (!has_result) return;
        stage.text(std::to_string(index + 1), {area.x + 38, y},
                   {ink::soft, Align::right, TextSize::body, 34});
        stage.text(in_words(row.entry.performance), {area.right() - 18, y},
                   {color, Align::right, TextSize::large, 165});
    }

    ShowTimes request_;
    Maze maze_;
    RaceTitle title_;
    std::optional<BottledGame> makers_run_;
    std::vector<Row> rows_;
    int changes_listed_ = 0;
    ListCursor cursor_;
};

} // namespace

ScreenPtr screen_for(ShowTimes request, Context& context) {
    return std::make_unique<TimesScreen>(std::move(request), context);
}

} // namespace ghostreef
