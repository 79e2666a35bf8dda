#include "descent/zone_chart.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "screens.hpp"
#include "widgets/map_list.hpp"
#include "widgets/table_names.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <map>

namespace ghostreef {
namespace {

/// The hour if that was today, or else the date, by the local clock. Empty if the file is gone.
std::string time_saved(Path const& file) {
    using namespace std::chrono;
    std::error_code gone;
    auto const written = std::filesystem::last_write_time(file, gone);
    if (gone) return "";
    std::time_t const time = system_clock::to_time_t(floor<seconds>(file_clock::to_sys(written)));
    std::tm const* const local = std::localtime(&time);
    if (local == nullptr) return "";
    std::string const hour = fmt::format("{:%H:%M}", *local);
    std::string const date = fmt::format("{:%Y-%m-%d}", *local);
    return date == date_text(today()) ? hour : date;
}

/// Every unfinished game is kept until it is finished or thrown away here.
class SavedGamesScreen final : public MapListScreen {
public:
    explicit SavedGamesScreen(Context& context)
        : MapListScreen(context, phrase("Continue"), {tr("Go on"), tr("Discard")}),
          files_(list_saved_games(context.folders)) {}

    [[nodiscard]] int rows() const override { return static_cast<int>(files_.size()); }

    Next choose(int index) override {
        Path const file = files_[index];
        if (action_ == 0) return replace_with(ContinueGame{file});
        return go_to(question(
            tr("Discard it?"), tr("This game will be gone for good."),
            {{tr("Keep it"), stay}, {tr("Discard it"), [this, file] { return discard(file); }}}));
    }

    bool watch_files() override {
        if (std::exchange(refreshes_seen_, context_.refreshes) == context_.refreshes) return false;
        // It only gains games, so the cursor stays on its own.
        for (Path const& file : list_saved_games(context_.folders)) {
            if (std::ranges::count(files_, file) == 0) files_.push_back(file);
        }
        return true;
    }

    Entry entry_at(int index) override {
        Summary const& game = summary_of(files_[index]);
        return {.name = game.name,
                .detail = game.progress,
                .about = game.about,
                .maze = &game.maze,
                .mark = time_saved(files_[index])};
    }

private:
    struct Summary {
        std::string name;
        std::string progress;
        std::string about{};
        Maze maze{};
    };

    static std::string name_of_game(Replay const& game) {
        return shown_course_name(table_for(game.setup)) +
               (game.notes.practice ? ", " + tr("practice") : "");
    }

    /// It is played through, since its file states neither its haul nor its hulls.
    static Summary summary_of_descent(Replay const& game, Path const& file) {
        Timeline const timeline = play_through(game, file);
        GameRun const& run = timeline.run();
        Level const& level = run.level();
        return {name_of_game(game), depth_in_words(level),
                fmt::format("{}  ·  {}\n{}  ·  {}", tr_data(level.maze().map.name),
                            tr("A haul of {}", grouped(run.state().score)),
                            tr_data(game.setup.mode->submarine(level.rules())->name),
                            tr_n("{} hull", "{} hulls", run.state().lives)),
                level.maze()};
    }

    Summary const& summary_of(Path const& file) {
        if (auto const known = summaries_.find(file); known != summaries_.end())
            return known->second;
        try {
            Replay const game = load_replay(file);
            if (game.setup.is_descent()) return summaries_[file] = summary_of_descent(game, file);
            DiveTerms const* const dive = game.setup.dive();
            std::string place =
                dive != nullptr
                    ? tr_in("of a pack", "Dive {} of {}", dive->number, tr_data(dive->pack)) + '\n'
                    : "";
            if (context_.dives.stars(game.setup).count() == most_stars)
                place += tr("You have all its stars") + '\n';
            return summaries_[file] = {
                       name_of_game(game),
                       dive != nullptr
                           ? tr("Dive {}, at {}", dive->number, as_time(game.recording.ticks))
                           : tr("Depth {}, {} points", game.level, grouped(game.score)),
                       place + tr("{} under water, on the rules “{}”",
                                  as_time(game.recording.ticks),
                                  shown_rules_name(game.setup.rules.name)),
                       game.setup.maze(game.level)};
        } catch (UserError const&) {
            return summaries_[file] = {shown(file.filename()), tr("It cannot be read")};
        }
    }

    Next discard(Path const& file) {
        discard_saved_game(file);
        std::erase(files_, file);
        action_ = 0;
        return files_.empty() ? go_back() : stay();
    }

    std::vector<Path> files_;
    std::map<Path, Summary> summaries_;
    int refreshes_seen_ = context_.refreshes;
};

} // namespace

ScreenPtr make_saved_games(Context& context) {
    return std::make_unique<SavedGamesScreen>(context);
}

} // namespace ghostreef
