#include "echoes/sharing.hpp"

#include "files/handing_over.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/screens/clip.hpp"
#include "ghostreef/store/bottles/bottle_link.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/view/hud/number_text.hpp"

namespace ghostreef {
namespace {

/// Writes a new file that is named after its subject, and says where.
Next save_to_send(Path const& folder, std::string const& subject, std::string_view ending,
                  FileKind kind, std::string_view bytes, Host const& host) {
    Path const file = free_path(folder / path_from_utf8(file_stem_for(subject).append(ending)));
    write_with_folder(file, kind, bytes);
    return go_to(
        question(tr("Ready to send"), hand_over(file, host), {{tr_in("OK", "Good"), stay}}));
}

Next copy_line(std::string const& line, std::string const& subject, Context& context) {
    std::string const& site =
        context.host.site.empty() ? context.preferences.settings().site : context.host.site;
    std::string const text = bottle_link(site, line);
    bool const is_copied = context.host.copy(text);
    if (is_copied && text.size() <= longest_chat_message) {
        context.notices.tell(site.empty()
                                 ? tr("The bottle is copied. Paste it to a friend.")
                                 : tr("The bottle is copied as a link. Paste it to a friend."));
        return {};
    }
    auto const save = [line, subject, &context] {
        return save_to_send(context.folders.in_user_folder("exports"), subject, bottle_ending,
                            FileKind::bottle, line + '\n', context.host);
    };
    return go_to(question(
        is_copied ? tr("The bottle is copied") : tr("The clipboard cannot be used"),
        is_copied ? tr("It has {} characters, and a chat may cut it. A file arrives whole.",
                       grouped(std::ssize(text)))
                  : "",
        {{tr("Save it as a file"), save}, {tr("Back"), stay}}));
}

MenuItem item_over_dialog(std::string label, char32_t letter, std::function<Next()> const& action) {
    return {.label = std::move(label),
            .choose = [action] { return over_dialog(action().open); },
            .with_control = letter};
}

} // namespace

Next copy_as_bottle(Replay const& game, std::optional<std::string> const& sender,
                    Context& context) {
    auto const copy = [game, &context](std::string const& name) {
        // A name from a settings file may be longer than one that is typed.
        std::string const fitting = to_utf8(to_utf32(name).substr(0, longest_sender));
        return copy_line(bottle_of(game, fitting, context.folders),
                         table_for(game.setup).course_name, context);
    };
    if (sender || !context.saver.lacks_name(game.setup))
        return copy(sender.value_or(context.saver.last_name(game.setup)));
    auto const name_and_copy = [copy, setup = game.setup, &context](std::string const& name) {
        if (!name.empty()) context.saver.set_name(setup, name);
        return copy(name);
    };
    return go_to(AskText{tr("Who is it from?"), tr("Your friend sees this name beside your game."),
                         "", longest_player_name(game.setup.seating()), name_and_copy});
}

Next copy_as_bottle(Map const& map, Context& context) {
    return copy_line(bottle_of(map, context.folders), map.name, context);
}

Next save_clip(Timeline const& game, Context& context) {
    constexpr std::int64_t length = 10 * ticks_per_second;
    Path const folder = context.folders.in_user_folder("clips");
    std::int64_t const first = std::max<std::int64_t>(game.tick() - length, 0);
    auto const clip = std::make_shared<Clip>(game, first, std::min(first + length, game.length()),
                                             context.folders.assets());
    std::string const subject = table_for(game.run().setup()).course_name;
    return go_to(Work{tr("Making the clip"), [clip] { return clip->advance(); },
                      [=, &context] {
                          return save_to_send(folder, subject, ".gif", FileKind::clip, clip->gif(),
                                              context.host);
                      }});
}

Next download_map(Map const& map, Context& context) {
    return save_to_send(context.folders.in_user_folder("exports"), map.name, ".txt", FileKind::map,
                        write_map(map), context.host);
}

MenuItem replay_download_item(Replay const& game, Context& context) {
    return item_over_dialog(tr("Download the replay"), 0, [game, &context] {
        return save_to_send(context.folders.in_user_folder("exports"),
                            table_for(game.setup).course_name, ".replay", FileKind::replay,
                            write_replay(game), context.host);
    });
}

MenuItem copying_item(std::function<Next()> const& copy) {
    return item_over_dialog(tr("Copy as bottle"), U'c', copy);
}

MenuItem clip_item(std::function<Next()> const& save) {
    return item_over_dialog(tr("Save a clip"), U's', save);
}

} // namespace ghostreef
