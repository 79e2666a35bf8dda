#include "echoes/sharing.hpp"
#include "editor/drawing_board.hpp"
#include "editor/map_menus.hpp"
#include "editor/map_saving.hpp"
#include "editor/map_trials.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"

namespace ghostreef {
namespace {

/// The bar of commands and the menu. The parts that they call do the work.
class EditorScreen final : public Screen {
public:
    EditorScreen(EditMap const& request, PlayTerms const& terms, Context& context)
        : Screen(context),
          document_(request.opened ? *request.opened : MapDocument{context.folders, request.file}),
          draft_(document_.map(), terms.rules.values->ghost_ids()),
          board_(draft_, context.clipboard, context.controls),
          guard_(document_, draft_, context.folders, context.notices),
          saving_(document_, draft_, guard_, context), trials_(draft_, document_, terms) {}

    [[nodiscard]] Layout layout() const override { return Layout::maze; }

    /// It ticks only to put its question.
    [[nodiscard]] int speed() const override { return guard_.has_offer() ? 100 : 0; }
    Next tick() override { return guard_.offer(); }

    bool watch_files() override {
        guard_.watch();
        return false;
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = board_.hints();
        if (board_.can_cancel()) return hints;
        hints.insert(hints.end(), {{{Button::rewind}, tr("Undo")},
                                   {{Button::slow}, tr("Redo")},
                                   {{Button::pilot}, tr("Pilot")},
                                   {{Button::pause}, tr("Play")},
                                   {{}, tr("Save"), "Ctrl+S"},
                                   {{Button::back}, tr("Menu")}});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (guard_.has_offer()) return guard_.offer();
        // A dropped file may cover the editor, which is then no longer called to watch.
        if (event.kind == WindowEvent::Kind::interrupted) guard_.catch_up();
        if (event.control && event.shift && event.character == U's' && !event.repeat)
            return saving_.save_as();
        bool const cancels = event.presses(Button::back) && board_.can_cancel();
        std::vector<Command> const all = commands();
        for (std::size_t i = 0; i < all.size() && !cancels; ++i) {
            if (all[i].answers(event) || event.clicks(command_button(i))) return all[i].use();
        }
        board_.handle(event);
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        board_.draw(stage, trials_.remark(), trials_.rules());
        stage.text(draft_.map().name, {editor_side.x + 10, 21},
                   {ink::pearl, Align::left, TextSize::large, editor_side.width - 12});
        std::vector<Command> const all = commands();
        for (std::size_t i = 0; i < all.size(); ++i)
            draw_button(stage, command_button(i), all[i].label, all[i].lit);
    }

    std::optional<Ask> ask_before_quitting() override {
        if (!saving_.is_due()) return std::nullopt;
        return saving_.ask_to_save(go_to(Quit{}));
    }

    void leave() override { saving_.rescue(); }

private:
    struct Command {
        std::string label;
        Button button;
        char32_t with_control;
        std::function<Next()> use;
        bool lit = false;

        [[nodiscard]] bool answers(WindowEvent const& event) const {
            if (event.kind != WindowEvent::Kind::press) return false;
            bool const may_repeat = button == Button::rewind || button == Button::slow;
            if (event.repeat && !may_repeat) return false;
            if (!event.control) return button != Button::none && event.button == button;
            return with_control != 0 &&
                   (event.shift && event.character == U'z' ? U'y' : event.character) ==
                       with_control;
        }
    };

    static Rect command_button(std::size_t index) {
        return {editor_field.x + static_cast<int>(index) * 118, 6, 112, 30};
    }

    /// The editor does not watch while a game covers it, so the recovery copy must be up to date.
    Next covered_by(Next game) {
        guard_.catch_up();
        return game;
    }

    std::vector<Command> commands() {
        return {
            {tr("Menu"), Button::back, 0, menu(tr("Map"), [this] { return main_items(); })},
            {tr("Save"), Button::none, U's', [this] { return saving_.save(); }, saving_.is_due()},
            {tr("Undo"), Button::rewind, U'z', staying([this] { draft_.undo(); })},
            {tr("Redo"), Button::slow, U'y', staying([this] { draft_.redo(); })},
            {tr("Pilot"), Button::pilot, 0, [this] { return covered_by(trials_.let_pilot_try()); }},
            {tr("Play"), Button::pause, 0, [this] { return covered_by(trials_.play()); }},
        };
    }

    /// Opens the rows in the kit's place. Any menu can save.
    std::function<Next()> menu(std::string const& title,
                               std::function<std::vector<MenuItem>()> const& rows) {
        auto const items = [this, rows] {
            std::vector<MenuItem> all = rows();
            if (std::ranges::count(all, U's', &MenuItem::with_control) == 0)
                all.push_back(save_item());
            return all;
        };
        return [=] {
            return go_to(Ask{.title = title, .items = items, .cancel = stay, .dock = editor_side});
        };
    }

    MenuItem save_item() {
        return {
            .label = tr("Save"), .choose = [this] { return saving_.save(); }, .with_control = U's'};
    }

    /// Two ways to share go into a menu of their own, as there is no room for another row.
    MenuItem sharing_item() {
        MenuItem copy{tr("Copy as bottle"),
                      [this] { return copy_as_bottle(trials_.playable_maze().map, context_); },
                      tr("The map as one line of text, to paste to a friend.")};
        if (!context_.host.download) return copy;
        MenuItem const download{tr("Download the map"),
                                [this] { return download_map(draft_.map(), context_); },
                                tr("A text file, to keep or to send.")};
        return {tr("Share…"), menu(tr("Share"), [=] { return std::vector{copy, download}; }),
                tr("Copy the map as a bottle, or download it.")};
    }

    std::vector<MenuItem> main_items() {
        auto const challenge = [this] {
            return challenge_items(draft_, trials_.rules(), trials_.level());
        };
        std::vector<MenuItem> items{
            save_item(),
            {.label = tr("Save as…"),
             .choose = [this] { return saving_.save_as(); },
             .help =
                 tr("Goes on in another file, and leaves this one as it was. Also Ctrl+Shift+S."),
             .with_control = U'S'},
            {tr("Name and look…"), menu(tr("Name and look"), [this] { return look_items(draft_); }),
             tr("Name, author, note, water, colour and size.")},
            {tr("Goal and ghosts…"), menu(tr("Goal and ghosts"), challenge),
             tr("What wins, air, darkness, fittings and the line-up.")},
            {tr("Fill with pearls"), staying([this] { draft_.fill_with_dots(); }),
             tr("Puts one on all open water within reach.")},
            {tr("Generate a reef"), staying([this] { generate(); }),
             tr("A new maze in place of the drawing.")},
            {tr("Let the pilot try it"), [this] { return covered_by(trials_.let_pilot_try()); },
             tr("Watch it play, and learn whether it wins and how fast.")},
            sharing_item(),
            {tr("Close the editor"),
             [this] {
                 return saving_.is_due() ? go_to(saving_.ask_to_save(go_back())) : go_back();
             }},
        };
        if (Warnings const warnings = trials_.warnings(); !warnings.empty()) {
            items.insert(items.end() - 1,
                         {tr("Warnings…"), [warnings] { return go_to(warnings_dialog(warnings)); },
                          tr("All that is doubtful in the map and its file.")});
        }
        return items;
    }

    void generate() {
        Map const reef = generate_maze(fresh_seed(), MazeShape::reef).map;
        Map map = draft_.map();
        map.cells = reef.cells;
        map.no_up = reef.no_up;
        map.color = reef.color;
        draft_.replace(std::move(map));
    }

    MapDocument document_;
    Draft draft_;
    DrawingBoard board_;
    DrawingGuard guard_;
    MapSaving saving_;
    MapTrials trials_;
};

} // namespace

ScreenPtr make_editor(EditMap const& request, Context& context) {
    std::optional<PlayTerms> dive = request.terms;
    if (!dive && request.file) dive = DiveFinder{context.folders}.terms_for(*request.file);
    PlayTerms terms = dive.value_or(PlayTerms{context.choices.rules, context.choices.level});
    if (request.rules) terms.rules = *request.rules;
    return std::make_unique<EditorScreen>(request, terms, context);
}

} // namespace ghostreef
