#include "ghostreef/store/replay_shelf.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/core.h>

namespace ghostreef {
namespace {

/// One table at a time. Its rows are the scores, and then the last game.
class ScoresScreen final : public Screen {
public:
    ScoresScreen(ShowScores const& request, Folders const& folders, ScoreBook& book, Mixer& mixer)
        : folders_(folders), mixer_(mixer),
          cursor_(mixer, {10, 152, 428, 11 * row_height}, row_height) {
        book.refresh();
        for (auto const& [key, table] : book.tables()) tables_.push_back(table);
        std::ranges::stable_sort(tables_, {}, [](ScoreTable const& table) {
            return std::tie(table.course_name, table.rules_name, table.key.level);
        });
        std::error_code error;
        has_last_game_ =
            !folders.user.empty() && std::filesystem::exists(last_game_file(folders), error);
        if (!request.table) return;
        auto const wanted = std::ranges::find(tables_, *request.table, &ScoreTable::key);
        if (wanted != tables_.end()) page_ = static_cast<int>(wanted - tables_.begin());
        cursor_.select(book.rank(*request.table, request.game).value_or(1) - 1, rows());
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints;
        if (tables_.size() > 1) hints.push_back({{Button::left, Button::right}, "Table"});
        if (rows() > 0 && !is_vacant(cursor_.selected()))
            hints.push_back({{Button::confirm}, "Watch"});
        hints.push_back({{Button::back}, "Back"});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        int const step =
            sideways(event) + int{event.clicks(next_arrow)} - int{event.clicks(previous_arrow)};
        if (step != 0 && tables_.size() > 1) {
            page_ = cycled(page_, step, static_cast<int>(tables_.size()));
            cursor_.select(0, rows());
            mixer_.play(Sound::menu_move);
        }
        if (!cursor_.handle(event, rows()) || is_vacant(cursor_.selected())) return {};
        mixer_.play(Sound::menu_choose);
        if (cursor_.selected() == places()) return go_to(WatchReplay{last_game_file(folders_)});
        return go_to(
            WatchReplay{high_score_replay_file(folders_, scores()[cursor_.selected()].game)});
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, "HIGH SCORES");
        if (tables_.empty()) {
            stage.text("No scores yet. Go and eat!", {stage_middle, 100},
                       {ink::soft, Align::centre});
            draw_figure(stage, ghost_figure(Look::puffer, Direction::up, 0), {stage_middle, 290},
                        64);
        } else {
            draw_table_name(stage);
        }
        cursor_.draw(stage, rows(), [&](int index, Rect row) {
            Color const color = index == cursor_.selected() ? ink::yellow : ink::plain;
            if (index < std::ssize(scores())) {
                draw_score(stage, index, row.centre().y, color);
            } else if (is_vacant(index)) {
                stage.text(std::to_string(index + 1), {44, row.centre().y},
                           {ink::faint, Align::right});
                stage.fill({58, row.centre().y, 370, 1}, ink::selection);
            } else {
                stage.text("▶ Watch the last game", row.centre(), {color, Align::centre});
            }
        });
        if (cursor_.selected() < std::ssize(scores())) {
            Score const& score = scores()[cursor_.selected()];
            std::string const slowed =
                score.speed < 100 ? fmt::format(", slowed to {}%", score.speed) : "";
            stage.text("Set on " + score.date + slowed, {stage_middle, 526},
                       {ink::soft, Align::centre});
        }
    }

private:
    static constexpr int row_height = 32;
    static constexpr Rect previous_arrow{10, 60, 44, 56};
    static constexpr Rect next_arrow{394, 60, 44, 56};

    [[nodiscard]] std::span<Score const> scores() const {
        if (tables_.empty()) return {};
        return std::span{tables_[page_].scores}.first(
            std::min(tables_[page_].scores.size(), ScoreTable::length));
    }

    [[nodiscard]] int places() const { return tables_.empty() ? 0 : ScoreTable::length; }
    [[nodiscard]] int rows() const { return places() + (has_last_game_ ? 1 : 0); }
    [[nodiscard]] bool is_vacant(int row) const {
        return row >= std::ssize(scores()) && row < places();
    }

    void draw_table_name(Stage const& stage) const {
        ScoreTable const& table = tables_[page_];
        // An edited map keeps its name, but has tables of its own.
        bool const has_namesake = std::ranges::any_of(tables_, [&](ScoreTable const& other) {
            return other.course_name == table.course_name && other.key.course != table.key.course;
        });
        std::string const& id = table.key.course;
        std::string const version =
            has_namesake
                ? fmt::format(" #{}", id.substr(id.size() - std::min<std::size_t>(id.size(), 4)))
                : "";
        stage.text(table.course_name + version, {stage_middle, 74},
                   {ink::cyan, Align::centre, TextSize::body, 340});
        stage.text(fmt::format("Rules: {}, from level {}", table.rules_name, table.key.level),
                   {stage_middle, 99}, {ink::plain, Align::centre, TextSize::body, 340});
        if (tables_.size() > 1) {
            stage.text("◀", previous_arrow.centre(), {ink::yellow, Align::centre, TextSize::large});
            stage.text("▶", next_arrow.centre(), {ink::yellow, Align::centre, TextSize::large});
        }
        stage.text("NAME", {58, 136}, {ink::soft});
        stage.text("SCORE", {350, 136}, {ink::soft, Align::right});
        stage.text("LEVEL", {428, 136}, {ink::soft, Align::right});
    }

    void draw_score(Stage const& stage, int index, int y, Color color) const {
        Score const& score = scores()[index];
        stage.text(std::to_string(index + 1), {44, y}, {ink::soft, Align::right});
        stage.text(score.name, {58, y}, {color, Align::left, TextSize::body, 156});
        if (score.speed < 100)
            stage.text(fmt::format("{}%", score.speed), {218, y},
                       {ink::amber, Align::left, TextSize::small});
        stage.text(grouped(score.points), {350, y}, {color, Align::right, TextSize::body, 120});
        stage.text(std::to_string(score.level), {428, y},
                   {color, Align::right, TextSize::body, 70});
    }

    Folders const& folders_;
    Mixer& mixer_;
    ListCursor cursor_;
    std::vector<ScoreTable> tables_;
    int page_ = 0;
    bool has_last_game_ = false;
};

} // namespace

ScreenPtr make_scores(ShowScores const& request, Folders const& folders, ScoreBook& scores,
                      Mixer& mixer) {
    return std::make_unique<ScoresScreen>(request, folders, scores, mixer);
}

} // namespace ghostreef
