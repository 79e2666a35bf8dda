#include "echoes/sharing.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/table_names.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

std::string last_played(ScoreTable const& table) {
    return table.scores.empty() ? "" : std::ranges::max(table.scores, {}, &Score::date).date;
}

/// Tells an edited map or rules file from the versions of it that have tables of their own.
std::string version_mark(std::string const& id) {
    return " #" + id.substr(id.size() - std::min<std::size_t>(id.size(), 4));
}

/// A crossing.
void draw_assist_mark(Stage const& stage, Point centre) {
    stage.panel(centred_on(centre, {22, 22}), ink::frame, ink::panel);
    stage.fill(centred_on(centre, {14, 4}), ink::glow);
    stage.fill(centred_on(centre, {4, 14}), ink::glow);
}

void draw_speed_mark(Stage const& stage, Point centre, int speed) {
    stage.panel(centred_on(centre, {48, 22}), ink::frame, ink::panel);
    stage.text(fmt::format("{}%", speed), centre, {ink::glow, Align::centre, TextSize::small, 44});
}

/// A list of all tables, and beside it the chosen one: its scores, and then the last game.
class ScoresScreen final : public Screen {
public:
    ScoresScreen(ShowScores const& request, Context& context)
        : Screen(context), table_cursor_(context.mixer, table_list.inset(10), 50),
          cursor_(context.mixer,
                  {board.x + 10, board.y + 36, board.width - 20, 11 * Menu::row_height},
                  Menu::row_height) {
        list_tables(request);
    }

    bool watch_files() override {
        if (std::exchange(refreshes_seen_, context_.refreshes) == context_.refreshes) return false;
        list_tables(tables_.empty() ? ShowScores{}
                                    : ShowScores{tables_[table_cursor_.selected()].key});
        return true;
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints;
        if (tables_.size() > 1) hints.push_back({{Button::left, Button::right}, tr("Table")});
        if (has_game()) {
            hints.push_back({{Button::confirm}, tr("Watch")});
            hints.push_back({{Button::hint}, tr("Copy as bottle"), "Ctrl+C"});
        }
        hints.push_back({{Button::back}, tr("Back")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (turn_to_table(event)) return {};
        bool const copies = event.is_control_and(U'c') || event.freshly_presses(Button::hint);
        if (!(copies || cursor_.handle(event, rows())) || !has_game()) return {};
        context_.mixer.play(Sound::menu_choose);
        Score const* const score =
            cursor_.selected() < places() ? &scores()[cursor_.selected()] : nullptr;
        Path const file = score != nullptr ? high_score_replay_file(context_.folders, score->game)
                                           : last_game_file(context_.folders);
        if (!copies) return go_to(WatchReplay{file});
        return copy_as_bottle(load_replay(file),
                              score != nullptr ? std::optional{score->name} : std::nullopt,
                              context_);
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        constexpr Rect heading{26, 8, 400, 70};
        constexpr Rect legend{heading.right(), heading.y, page_area.right() - heading.right(),
                              heading.height};
        if (tables_.empty()) return whole;
        return whole.stacking({heading, board.inset(-6), legend, table_list.inset(-6)});
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("High scores"));
        if (tables_.empty()) {
            draw_pane(stage, page_area);
            stage.sprite(sprites::submarine, {stage_middle, 230}, 144);
            stage.text(tr("No scores yet. The pearls are waiting."), {stage_middle, 320},
                       {ink::soft, Align::centre, TextSize::large});
            cursor_.move_to(centred_on({stage_middle, 400}, {300, Menu::row_height}));
        } else {
            draw_pane(stage, table_list);
            table_cursor_.draw(stage, table_count(),
                               [&](int index, Rect row) { draw_table_name(stage, index, row); });
            draw_pane(stage, board);
            draw_legend(stage);
            constexpr std::array<Phrase, seating_names.size()> who{phrase("Name"), phrase("Crew"),
                                                                   phrase("Winner")};
            auto const kind = static_cast<int>(tables_[table_cursor_.selected()].seating);
            draw_line(stage, {"", tr(who[kind]), tr("Score"), tr("Depth"), tr("Date")},
                      board.y + 21, {ink::soft, Align::left, TextSize::small});
        }
        cursor_.draw(stage, rows(), [&](int index, Rect row) { draw_row(stage, index, row); });
    }

private:
    static constexpr Rect table_list{page_area.x, page_area.y, 256, page_area.height};
    static constexpr Rect board{300, page_area.y, 628, page_area.height};
    static constexpr int name_column = 64;

    void list_tables(ShowScores const& request) {
        tables_.clear();
        context_.scores.refresh();
        for (auto const& [key, table] : context_.scores.tables()) tables_.push_back(table);
        std::ranges::stable_sort(tables_, {}, [](ScoreTable const& table) {
            return std::tuple{table.seating, table.course_name, table.rules_name, table.key.level};
        });
        std::error_code error;
        has_last_game_ = !context_.folders.user.empty() &&
                         std::filesystem::exists(last_game_file(context_.folders), error);
        auto const interest = [&](ScoreTable const& table) {
            return std::pair{table.seating == request.seating, last_played(table)};
        };
        auto const wanted = request.table
                                ? std::ranges::find(tables_, *request.table, &ScoreTable::key)
                                : std::ranges::max_element(tables_, {}, interest);
        if (wanted == tables_.end()) return;
        table_cursor_.select(static_cast<int>(wanted - tables_.begin()), table_count());
        cursor_.select(context_.scores.rank(wanted->key, request.game).value_or(1) - 1, rows());
    }

    [[nodiscard]] int table_count() const { return static_cast<int>(tables_.size()); }

    [[nodiscard]] std::span<Score const> scores() const {
        if (tables_.empty()) return {};
        std::span const all{tables_[table_cursor_.selected()].scores};
        return all.first(std::min(all.size(), ScoreTable::length));
    }

    [[nodiscard]] int places() const { return tables_.empty() ? 0 : ScoreTable::length; }
    [[nodiscard]] int rows() const { return places() + (has_last_game_ ? 1 : 0); }
    [[nodiscard]] bool is_vacant(int row) const {
        return row >= std::ssize(scores()) && row < places();
    }

    [[nodiscard]] bool has_game() const { return rows() > 0 && !is_vacant(cursor_.selected()); }

    /// Returns whether the event has chosen another table.
    bool turn_to_table(WindowEvent const& event) {
        if (tables_.empty()) return false;
        int const before = table_cursor_.selected();
        int wanted = cycled(before, sideways(event), table_count());
        if (event.clicks(table_list))
            wanted = table_cursor_.row_at(event.at, table_count()).value_or(before);
        if (event.kind == WindowEvent::Kind::wheel) wanted += event.wheel.y;
        table_cursor_.select(wanted, table_count());
        if (table_cursor_.selected() == before) return false;
        cursor_.select(0, rows());
        context_.mixer.play(Sound::menu_move);
        return true;
    }

    void draw_table_name(Stage const& stage, int index, Rect row) const {
        ScoreTable const& table = tables_[index];
        std::string course = shown_course_name(table);
        std::string rules = shown_rules_name(table.rules_name);
        auto const has_namesake = [&](std::string ScoreTable::* name, std::string TableKey::* id) {
            return std::ranges::any_of(tables_, [&](ScoreTable const& other) {
                return other.*name == table.*name && other.key.*id != table.key.*id;
            });
        };
        if (has_namesake(&ScoreTable::course_name, &TableKey::course))
            course += version_mark(table.key.course);
        if (has_namesake(&ScoreTable::rules_name, &TableKey::rules))
            rules += version_mark(table.key.rules);
        stage.text(course, {row.x + 14, row.y + 16},
                   {index == table_cursor_.selected() ? ink::brass : ink::pearl, Align::left,
                    TextSize::body, row.width - 24});
        stage.text(tr("{}, from depth {}", rules, table.key.level), {row.x + 14, row.y + 36},
                   {ink::soft, Align::left, TextSize::small, row.width - 24});
    }

    static void draw_line(Stage const& stage, std::array<std::string, 5> const& cells, int y,
                          TextStyle const& style) {
        struct Column {
            int x;
            Align align;
            int width;
        };
        constexpr std::array<Column, 5> columns{{{46, Align::right, 30},
                                                 {name_column, Align::left, 230},
                                                 {396, Align::right, 92},
                                                 {468, Align::right, 62},
                                                 {608, Align::right, 120}}};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            stage.text(cells[i], {board.x + columns[i].x, y},
                       {style.color, columns[i].align, style.size, columns[i].width});
        }
    }

    /// The marks stand at the end of its column, and take their room from the name.
    static void draw_name(Stage const& stage, Score const& score, int y, Color color) {
        int const left = board.x + name_column;
        int right = left + 240;
        if (score.speed < 100) {
            draw_speed_mark(stage, {right - 24, y}, score.speed);
            right -= 52;
        }
        if (score.junction_assist) {
            draw_assist_mark(stage, {right - 11, y});
            right -= 26;
        }
        stage.text(score.name, {left, y}, {color, Align::left, TextSize::body, right - left - 2});
    }

    /// Over the table, for the marks that it has.
    void draw_legend(Stage const& stage) const {
        constexpr int y = board.y - 22;
        TextStyle const style{ink::pearl, Align::right, TextSize::small, 170, Rim::dark};
        int right = board.right() - 4;
        auto const explain = [&](std::string const& words) {
            stage.text(words, {right, y}, style);
            right -= std::min(stage.text_width(words, style.size), style.max_width) + 6;
        };
        std::span<Score const> const shown = scores();
        auto const slowed =
            std::ranges::find_if(shown, [](Score const& one) { return one.speed < 100; });
        if (slowed != shown.end()) {
            explain(tr("Lowest speed"));
            draw_speed_mark(stage, {right - 24, y}, slowed->speed);
            right -= 68;
        }
        if (std::ranges::any_of(shown, &Score::junction_assist)) {
            explain(tr("Junction assist"));
            draw_assist_mark(stage, {right - 11, y});
        }
    }

    void draw_row(Stage const& stage, int index, Rect row) const {
        Color const color = index == cursor_.selected() ? ink::brass : ink::pearl;
        std::string const rank = std::to_string(index + 1);
        if (is_vacant(index)) {
            draw_line(stage, {rank, "–"}, row.centre().y, {ink::faint});
        } else if (index == places()) {
            stage.text("▶ " + tr("Watch the last game"), row.centre(), {color, Align::centre});
        } else {
            Score const& score = scores()[index];

            draw_line(stage,
                      {rank, "", grouped(score.points), std::to_string(score.level), score.date},
                      row.centre().y, {color});
            draw_name(stage, score, row.centre().y, color);
        }
    }

    ListCursor table_cursor_;
    ListCursor cursor_;
    std::vector<ScoreTable> tables_;
    bool has_last_game_ = false;
    int refreshes_seen_ = context_.refreshes;
};

} // namespace

ScreenPtr screen_for(ShowScores const& request, Context& context) {
    return std::make_unique<ScoresScreen>(request, context);
}

} // namespace ghostreef
