#pragma once

#include "ghostreef/bot/programs.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/platform/geometry.hpp"
#include "ghostreef/session/echo.hpp"
#include "ghostreef/session/winnable.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ghostreef {

class MapDocument;
class Stage;
struct Next;

struct MenuItem {
    std::string label;
    std::function<Next()> choose{};
    std::string help{};
    std::string value{};
    std::function<void(int)> change{}; ///< Called with -1 or 1, for left and right.
    char32_t with_control = 0; ///< The letter that chooses it with Ctrl; a capital needs Shift.
};

// What a screen can ask for. No screen knows another; `App` makes them from these.

/// A picture at the left of a dialog, with its top left corner at the given point.
struct SidePicture {
    Size size;
    std::function<void(Stage const&, Point)> draw;
    std::function<bool()> tick{}; ///< For one that moves. Returns whether it still does.
};

/// A box over the screen that asks. It closes itself before what is chosen takes effect.
struct Ask {
    std::string title;
    std::string text{};
    std::function<std::vector<MenuItem>()> items;
    std::function<Next()> cancel{};
    SidePicture picture{};
    std::optional<Rect> dock{};    ///< Its place, if it is to leave the rest of the screen in view.
    bool ends_game = false;        ///< It opens by itself, under hands that may still be steering.
    std::function<Next()> retry{}; ///< What the key for another try does.
    int* row = nullptr; ///< Where the selected row is kept, if it is to open there again.
};

struct AskText {
    std::string title;
    std::string text;
    std::string answer;
    std::size_t longest = 0;
    std::function<Next(std::string const&)> accept;
    SidePicture picture{};
    bool ends_game = false;
};

/// Long work that is done a little in each frame, under a box that shows how far it has come.
struct Work {
    std::string title;
    std::function<int()> step; ///< Returns the percent that is done.
    std::function<Next()> finish;
};

enum class Page : std::uint8_t { title, options, keys, saved_games, puzzles, bottles, files };

/// Asks two players who sits where.
struct Join {
    Seating seating = Seating::crew;
    std::shared_ptr<Rules const> rules; ///< For a ghost to show.
    int diver = 0;
    bool anew = true; ///< Or else those who are still there keep their seats.
    std::function<void()> seated{};
    std::optional<Ask> instead{}; ///< What opens if they back out.
};

struct ShowPacks {
    Seating seating = Seating::alone;
    bool to_edit = false;
};

struct ShowHelp {
    std::optional<RuleSet> rules{}; ///< Those of the next game, unless a game is in play.
    Seating seating = Seating::alone;
};

struct ShowNewGame {
    ModeKind const* mode = &single_kind;
    bool practice = false;
    Seating seating = Seating::alone;
};

/// The submarines of the Descent.
struct ShowDescent {
    Seating seating = Seating::alone;
};

struct ShowDailies {
    Seating seating = Seating::alone;
};

struct ShowFittings {
    Gear gear;
    std::shared_ptr<Rules const> rules; ///< Which that points into.
};

/// The way up, after a Descent is won.
struct ShowAscent {
    std::shared_ptr<GameRun const> run;
};

struct ShowMaps {
    bool to_edit = false;
};

struct ShowScores {
    std::optional<TableKey> table{};
    std::string game{};               ///< The row to select.
    Seating seating = Seating::alone; ///< Without a table, the latest of these comes first.
};

/// Those that the command line named, in the order of their seats.
struct CommandLineBots {
    std::vector<BotCommand> commands{};
    std::function<void(std::string const&)> report{}; ///< Is told of each one's failure.
    std::optional<BotCommand> of_ghosts{};

    [[nodiscard]] bool has_any() const { return !commands.empty() || of_ghosts; }
};

/// Whose echo is raced.
struct Rival {
    std::string name{};                 ///< As it is shown.
    std::shared_ptr<Echo const> echo{}; ///< Null for a game with none.
};

struct PlayGame {
    /// Only a real one is kept. A demo ends at any key, and a trial goes back to the editor.
    enum class Purpose : std::uint8_t { real, demo, trial };

    GameSetup setup;
    std::optional<Path> file{}; ///< The map's, if the catalogue may not know it.
    bool practice = false;
    PilotName pilot = PilotName::none;
    Purpose purpose = Purpose::real;
    CommandLineBots bots{};
    std::optional<Rival> rival{}; ///< By default the player's own best, where one is kept.

    /// Whether programs set out to play it alone.
    [[nodiscard]] bool is_only_watched() const {
        return pilot != PilotName::none || std::ssize(bots.commands) == setup.seats();
    }

    /// Bots fill the seats from the first, as in `sim`, unless a person sits there.
    [[nodiscard]] ProgramChoice programs() const {
        return {.bots = bots.commands,
                .first_bot_seat = is_only_watched() ? 0 : 1,
                .pilots = {pilot, pilot},
                .ghost_bot = bots.of_ghosts};
    }
};

/// How the dives of a pack are to be played.
struct DiveOptions {
    PilotName pilot = PilotName::none;
    bool practice = false;
    std::optional<std::uint64_t> seed{}; ///< Without it, each has its own.
    Seating seating = Seating::alone;
    CommandLineBots bots{};
};

// A chart, its dives and its ending take one another's place.

struct ShowChart {
    Path pack;
    DiveOptions options{};
    std::optional<int> chosen{}; ///< The stop to come back to. By default the first unwon.
};

struct PlayDive {
    Path pack;
    int index = 0; ///< From 0. The dive need not be open.
    DiveOptions options{};
    std::optional<Rival> rival{};
};

struct ShowEnding {
    ShowChart chart;
};

/// The table of one dive or day, from which an echo is chosen.
struct ShowTimes {
    GameSetup setup;
    std::optional<PlayDive> dive{}; ///< By default wherever a listed pack has it.
    int screens_replaced = 0;       ///< How many under it a race takes the place of.
    std::string selected{};         ///< A bottle of the table. By default the first is selected.
};

struct OpenBottle {
    std::string text;
    int screens_replaced = 0; ///< Likewise.
};

struct PlayedReplay;

struct ContinueGame {
    Path file;
    std::shared_ptr<PlayedReplay> played{}; ///< The file, once it has been played through.
    bool is_confirmed = false; ///< The player knows what has changed since it was saved.
};

struct WatchReplay {
    Path file;
    std::shared_ptr<PlayedReplay> played{};
};

struct PlayPuzzle {
    Maze maze;
    std::optional<Path> file{};
    std::vector<Path> later{}; ///< The puzzles that come after it.
    bool is_trial = false;     ///< From the editor.
};

/// The next generated maze being built.
struct ShowBuilding {
    std::uint64_t seed = 0;
    int level = 1;
    std::shared_ptr<GeneratedMaze const> maze;
    std::optional<int> last_level{}; ///< Only a Descent has one.
};

struct EditMap {
    std::optional<Path> file{};
    std::shared_ptr<MapDocument const> opened{}; ///< The file, if it has been read already.
    /// By default those of its dive if it is in a pack, or else those of the next game.
    std::optional<PlayTerms> terms{};
    std::optional<RuleSet> rules{}; ///< In place of those of the terms.
};

/// Asks what the unknown cells of a map file are, and goes on with a copy that has the answers.
struct AskLegend {
    Path file;
    std::optional<EditMap> edit{}; ///< Without it, the copy is played if it can be.
};

struct PilotVerdict {
    enum class End : std::uint8_t { won, lost, gave_up, stopped };

    End end = End::stopped;
    std::int64_t ticks = 0;
    int lives_lost = 0;
};

/// One level, flown by the search pilot for a level maker to watch.
struct TryWithPilot {
    GameSetup setup;
    std::function<void(PilotVerdict)> report; ///< Called as it closes.
};

struct EditPack {
    Path folder;
};

/// A list of maps, which closes when one is taken.
struct ChooseMap {
    std::vector<Path> files;
    std::function<void(Path const&)> take;
};

/// A zip of all of a player's files, which is merged after a question.
struct ImportFiles {
    Path zip;
};

struct Quit {};

using Request =
    std::variant<std::monostate, Ask, AskText, Work, Page, Join, ShowPacks, ShowHelp, ShowNewGame,
                 ShowDescent, ShowDailies, ShowFittings, ShowAscent, ShowMaps, ShowScores, PlayGame,
                 ShowChart, PlayDive, ShowEnding, ShowTimes, OpenBottle, ContinueGame, WatchReplay,
                 PlayPuzzle, ShowBuilding, EditMap, AskLegend, TryWithPilot, EditPack, ChooseMap,
                 ImportFiles, Quit>;

/// What follows an event or a tick: screens to close, then one to open. By default, nothing.
struct Next {
    int close = 0;
    Request open{};

    [[nodiscard]] bool changes_screen() const {
        return close > 0 || !std::holds_alternative<std::monostate>(open);
    }
};

inline Next stay() {
    return {};
}
inline Next go_back() {
    return {1};
}
inline Next go_to(Request request) {
    return {0, std::move(request)};
}
inline Next replace_with(Request request) {
    return {1, std::move(request)};
}

/// For a dialog's item: the dialog, which would close, is there again afterwards.
inline Next over_dialog(Request request) {
    return {-1, std::move(request)};
}

/// A question with fixed answers.
inline Ask question(std::string title, std::string text, std::vector<MenuItem> answers,
                    std::function<Next()> cancel = {}) {
    return {std::move(title), std::move(text), [answers = std::move(answers)] { return answers; },
            std::move(cancel)};
}

/// The dialog that shows an error.
Ask error_dialog(UserError const& error);

/// A game of dots or a puzzle, whichever the playable map is.
Request play_map(Maze maze, std::optional<Path> file, RuleSet rules, int level, std::uint64_t seed);

/// Throws a `UserError` for a Hunt with no ghost to steer.
void check_seats(GameSetup const& setup);

/// The first level at which every ghost that the rules bring in has come.
int level_of_full_cast(Rules const& rules);

/// Short enough to tell a friend.
std::uint64_t fresh_seed();

} // namespace ghostreef
