#include "ghostreef/store/profile/scores.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "io/disk.hpp"
#include "migrations/old_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

namespace ghostreef {
namespace {

constexpr int scores_version = 1;

using Tables = std::map<TableKey, ScoreTable>;

Score read_score(Json const& entry) {
    Score score{text_in(entry, "game"),         text_in(entry, "name"),
                number_in(entry, "score", 0),   int_in(entry, "level", 1),
                int_in(entry, "speed", 1, 100), text_in(entry, "date")};
    if (!is_game_id(score.game)) throw Damaged{tr("a 'game' is not an id")};
    score.junction_assist = entry.contains("junction_assist") && flag_in(entry, "junction_assist");
    return score;
}

Tables read_tables(std::string_view bytes) {
    Json const document = parse_versioned(std::string{bytes}, scores_version);
    Tables tables;
    for (Json const& entry : list_in(document, "tables")) {
        TableKey const key{text_in(entry, "course"), text_in(entry, "rules"),
                           int_in(entry, "level", 1)};
        ScoreTable& table = tables
                                .try_emplace(key, ScoreTable{key, text_in(entry, "course_name"),
                                                             text_in(entry, "rules_name")})
                                .first->second;
        if (entry.contains("mode")) {
            table.seating = stored_seating(entry);
            table.mode = text_in(entry, "mode");
            table.subject = text_in(entry, "subject");
        } else {
            add_mode_to_old_table(table);
        }
        for (Json const& score : list_in(entry, "scores"))
            table.scores.push_back(read_score(score));
        std::ranges::stable_sort(table.scores, std::greater{}, &Score::points);
    }
    return tables;
}

std::string write_tables(Tables const& tables) {
    OrderedJson list = OrderedJson::array();
    for (auto const& [key, table] : tables) {
        OrderedJson scores = OrderedJson::array();
        for (Score const& score : table.scores) {
            scores.push_back({{"name", score.name},
                              {"score", score.points},
                              {"level", score.level},
                              {"speed", score.speed},
                              {"date", score.date},
                              {"game", score.game}});
            if (score.junction_assist) scores.back()["junction_assist"] = true;
        }
        list.push_back({{"course_name", table.course_name},
                        {"rules_name", table.rules_name},
                        {"level", key.level},
                        {"course", key.course},
                        {"rules", key.rules},
                        {"seating", name_of(table.seating)},
                        {"mode", table.mode},
                        {"subject", table.subject},
                        {"scores", scores}});
    }
    return OrderedJson{{"version", scores_version}, {"tables", list}}.dump(1) + '\n';
}

/// A saved game that two windows both finish keeps its better score.
void put_in(std::vector<Score>& scores, Score const& score) {
    auto const same = std::ranges::find(scores, score.game, &Score::game);
    if (same == scores.end()) {
        scores.push_back(score);
    } else if (score.points >= same->points) {
        *same = score;
    }
    std::ranges::stable_sort(scores, std::greater{}, &Score::points);
}

} // namespace

ScoreTable table_for(GameSetup const& setup) {
    GameMode const& mode = *setup.mode;
    std::string const subject = mode.table_subject(setup);
    ScoreTable table{{mode.table_id(setup), setup.rules.fingerprint, setup.level},
                     mode.kind().table_name(subject).english,
                     setup.rules.name,
                     {},
                     mode.seating(),
                     std::string{mode.kind().id()},
                     subject};
    if (setup.seats() > 1) {
        std::string_view const seating = name_of(mode.seating());
        table.key.course = fmt::format("{}-{}", seating, table.key.course);
        table.course_name = fmt::format("{}: {}", capitalised(seating), table.course_name);
    }
    return table;
}

ScoreBook::ScoreBook(Folders const& folders, Complain complain)
    : folders_(folders), file_(folders, "scores.json", std::move(complain)) {
    refresh();
}

std::string ScoreBook::merged(std::string_view own, std::string_view incoming) {
    Tables tables = read_tables(own);
    for (auto const& [key, other] : read_tables(incoming)) {
        std::vector<Score>& scores = tables.try_emplace(key, other).first->second.scores;
        std::size_t const room = std::max(scores.size(), ScoreTable::length);
        for (Score const& score : other.scores) {
            // A game that is here already keeps the name that it was given here.
            auto const same = std::ranges::find(scores, score.game, &Score::game);
            if (same == scores.end() || score.points > same->points) put_in(scores, score);
        }
        std::ranges::stable_sort(scores, {}, [](Score const& score) {
            return std::pair{-score.points, std::string_view{score.date}};
        });
        scores.resize(std::min(scores.size(), room));
    }
    return write_tables(tables);
}

void ScoreBook::refresh() {
    file_.load([this](std::string_view bytes) { tables_ = read_tables(bytes); });
    add_unsaved();
}

std::int64_t ScoreBook::best(TableKey const& key) const {
    auto const table = tables_.find(key);
    return table == tables_.end() ? 0 : table->second.best();
}

std::int64_t ScoreBook::best_on(Map const& map) const {
    std::string const course = map_id(map);
    std::int64_t best = 0;
    for (auto const& [key, table] : tables_) {
        if (key.course == course) best = std::max(best, table.best());
    }
    return best;
}

std::optional<int> ScoreBook::rank(TableKey const& key, std::string const& game) const {
    auto const table = tables_.find(key);
    if (table == tables_.end()) return std::nullopt;
    std::vector<Score> const& scores = table->second.scores;
    auto const found = std::ranges::find(scores, game, &Score::game);
    if (found == scores.end()) return std::nullopt;
    return static_cast<int>(found - scores.begin()) + 1;
}

bool ScoreBook::enter(ScoreTable const& table, Score const& score) {
    unsaved_.emplace_back(table).scores = {score};
    return flush();
}

bool ScoreBook::flush() {
    if (unsaved_.empty()) return true;
    std::vector<std::string> pushed_out;
    bool const saved =
        file_.update([this](std::string_view bytes) { tables_ = read_tables(bytes); },
                     [&] {
                         pushed_out = add_unsaved();
                         return write_tables(tables_);
                     });
    if (!saved) {
        add_unsaved();
        return false;
    }
    unsaved_.clear();
    for (std::string const& game : pushed_out) {
        try_remove(high_score_replay_file(folders_, game));
    }
    return true;
}

std::vector<std::string> ScoreBook::add_unsaved() {
    std::vector<std::string> pushed_out;
    for (ScoreTable const& own : unsaved_) {
        ScoreTable& table = tables_.try_emplace(own.key, own).first->second;
        table.course_name = own.course_name;
        table.subject = own.subject;
        put_in(table.scores, own.scores.front());
        for (; table.scores.size() > ScoreTable::length; table.scores.pop_back()) {
            pushed_out.push_back(table.scores.back().game);
        }
    }
    return pushed_out;
}

} // namespace ghostreef
