#include "editor/drawing_guard.hpp"
#include "editor/editor_brush.hpp"
#include "editor/editor_tools.hpp"
#include "ghostreef/blocks/generator.hpp"
#include "ghostreef/maze/fuse.hpp"
#include "ghostreef/maze/map_writer.hpp"
#include "ghostreef/store/map_document.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/notices.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace ghostreef {
namespace {

class EditorScreen final : public Screen {
public:
    EditorScreen(EditMap const& request, Choices const& choices, Folders const& folders,
                 Controls const& controls, Notices& notices)
        : choices_(choices), notices_(notices),
          document_(request.opened ? *request.opened : MapDocument{folders, request.file}),
          draft_(document_.map()), brush_(draft_, controls),
          guard_(document_, draft_, folders, notices) {}

    [[nodiscard]] Layout layout() const override { return Layout::maze; }

    /// It ticks only to put its question.
    [[nodiscard]] int speed() const override { return guard_.has_offer() ? 100 : 0; }
    Next tick() override { return guard_.offer(); }

    bool watch_files() override {
        guard_.watch();
        return false;
    }

    std::vector<Hint> hints() override {
        return {{{Button::confirm}, "Paint", "Space"},
                {{Button::step}, "Erase", "Del"},
                {{Button::minds}, "Brush"},
                {{Button::rewind}, "Undo"},
                {{Button::slow}, "Redo"},
                {{Button::hint}, "Mirror"},
                {{Button::pause}, "Play"},
                {{}, "Save", "Ctrl+S"},
                {{Button::back}, "Menu"}};
    }

    Next handle(WindowEvent const& event) override {
        if (guard_.has_offer()) return guard_.offer();
        // A dropped file may cover the editor, which is then no longer called to watch.
        if (event.kind == WindowEvent::Kind::interrupted) guard_.catch_up();
        std::vector<Tool> const all = tools();
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].answers(event) || event.clicks(tool_button(i))) return all[i].use();
        }
        brush_.handle(event);
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        brush_.draw(stage, summary());
        stage.text(draft_.map().name, {editor_side.x + 10, 21},
                   {ink::pearl, Align::left, TextSize::large, editor_side.width - 12});
        std::vector<Tool> const all = tools();
        for (std::size_t i = 0; i < all.size(); ++i) {
            draw_button(stage, tool_button(i), all[i].label, all[i].lit);
        }
    }

    std::optional<Ask> ask_before_quitting() override {
        if (!is_unsaved()) return std::nullopt;
        return ask_to_save(go_to(Quit{}));
    }

    /// A signal leaves no time to ask, so the drawing is put where it can be found.
    void leave() override {
        try {
            if (is_unsaved()) {
                notices_.complain("the unsaved map was kept as " +
                                  shown(document_.save_copy(draft_.map())));
            }
            guard_.discard();
        } catch (UserError const& error) {
            guard_.catch_up();
            notices_.complain(error.what());
            std::fputs(write_map(draft_.map()).c_str(), stderr);
        }
    }

private:
    struct Tool {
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

    static Rect tool_button(std::size_t index) {
        return {editor_field.x + static_cast<int>(index) * 118, 6, 112, 30};
    }

    template <class Action>
    static std::function<Next()> staying(Action action) {
        return [action] {
            action();
            return stay();
        };
    }

    [[nodiscard]] bool is_unsaved() const { return !abandoned_ && draft_.map() != document_.map(); }

    std::vector<Tool> tools() {
        return {
            {"Menu", Button::back, 0,
             [this] {
                 return go_to(Ask{.title = "Map",
                                  .items = [this] { return menu_items(); },
                                  .cancel = stay,
                                  .dock = editor_side});
             }},
            {"Save", Button::none, U's', [this] { return save(stay()); }, is_unsaved()},
            {"Undo", Button::rewind, U'z', staying([this] { draft_.undo(); })},
            {"Redo", Button::slow, U'y', staying([this] { draft_.redo(); })},
            {"Mirror", Button::hint, 0, staying([this] { brush_.mirrored = !brush_.mirrored; }),
             brush_.mirrored},
            {"Play", Button::pause, 0, [this] { return try_out(); }},
        };
    }

    std::vector<MenuItem> menu_items() {
        std::vector<MenuItem> items{
            {.label = "Save", .choose = [this] { return save(stay()); }, .with_control = U's'},
            {"Fill with pearls", staying([this] { draft_.fill_with_dots(); })},
            {"Generate a reef", staying([this] { generate(); })}};
        for (MenuItem& item : map_property_items(draft_)) items.push_back(std::move(item));
        items.push_back({"Close the editor", [this] {
                             return is_unsaved() ? go_to(ask_to_save(go_back())) : go_back();
                         }});
        return items;
    }

    [[nodiscard]] std::string summary() const {
        Maze const& maze = draft_.checked().maze;
        std::string const content = maze.is_puzzle
                                        ? fmt::format("par {}", fewest_fuse_steps(maze).value_or(0))
                                        : fmt::format("{} pearls", maze.dots);
        return fmt::format("✓ Ready to play: {} × {}, {}", maze.width(), maze.height(), content);
    }

    void generate() {
        Map map = generate_maze(fresh_seed(), MazeShape::reef).map;
        map.name = draft_.map().name;
        map.author = draft_.map().author;
        draft_.replace(std::move(map));
    }

    Next try_out() {
        guard_.catch_up();
        if (Problem const* const error = draft_.checked().first_error())
            throw UserError{"This cannot be played yet: " + error->message + "."};
        Request request = play_map(draft_.checked().maze, std::nullopt, choices_.rules,
                                   choices_.level, fresh_seed());
        if (auto* const game = std::get_if<PlayGame>(&request))
            game->purpose = PlayGame::Purpose::trial;
        return go_to(std::move(request));
    }

    Ask ask_to_save(Next const& then) {
        return question("Save?", "The map has changes that are not saved.",
                        {{"Save them", [this, then] { return save(then); }},
                         {"Throw them away",
                          [this, then] {
                              abandoned_ = true;
                              return then;
                          }},
                         {"Keep editing", stay}},
                        stay);
    }

    Next save(Next const& then) {
        auto const saved = [this, then](Path const& file) {
            guard_.discard();
            notices_.tell("Saved as " + shown(file));
            return then;
        };
        if (!document_.changed_on_disk()) return saved(document_.save(draft_.map()));
        return go_to(question(
            "The file has changed", "Another window or program has changed this file.",
            {{"Save mine as a copy",
              [this, saved] { return saved(document_.save_copy(draft_.map())); }},
             {"Overwrite it", [this, saved] { return saved(document_.save(draft_.map())); }},
             {"Keep editing", stay}},
            stay));
    }

    Choices const& choices_;
    Notices& notices_;
    MapDocument document_;
    Draft draft_;
    EditorBrush brush_;
    DrawingGuard guard_;
    bool abandoned_ = false;
};

} // namespace

ScreenPtr make_editor(EditMap const& request, Choices const& choices, Folders const& folders,
                      Controls const& controls, Notices& notices) {
    return std::make_unique<EditorScreen>(request, choices, folders, controls, notices);
}

} // namespace ghostreef
