#include "editor/map_saving.hpp"

#include "editor/star_offer.hpp"
#include "files/handing_over.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/maps/map_filing.hpp"

#include <cstdio>

namespace ghostreef {

Next MapSaving::save(Next const& then) {
    auto const write = [this, then] {
        auto const [file, why_a_copy] = document_.save(draft_.map());
        if (!why_a_copy.empty()) context_.notices.complain(why_a_copy);
        return saved(file, then);
    };
    auto const in_place = [this, write] {
        return save_and_offer_stars(document_.file().value_or(Path{}), write, context_.folders,
                                    context_.dives);
    };
    if (!document_.changed_on_disk()) return in_place();
    return go_to(
        question(tr("The file has changed"), tr("Another window or program has changed this file."),
                 {{tr("Save mine as a copy"),
                   [this, then] { return saved(document_.save_copy(draft_.map()), then); }},
                  {tr("Overwrite it"), in_place},
                  {tr("Keep editing"), stay}},
                 stay));
}

Ask MapSaving::ask_to_save(Next const& then) {
    return question(tr("Save?"), tr("The map has changes that are not saved."),
                    {{tr("Save them"), [this, then] { return save(then); }},
                     {tr("Throw them away"),
                      [this, then] {
                          abandoned_ = true;
                          return then;
                      }},
                     {tr("Keep editing"), stay}},
                    stay);
}

Next MapSaving::save_as() {
    constexpr std::size_t longest = 40;
    std::optional<Path> const& file = document_.file();
    return go_to(AskText{tr("Save as"),
                         context_.host.download
                             ? tr("The name of a file among your maps")
                             : tr("The name of a file in\n{}", shown(document_.home())),
                         file ? shown(file->stem()) : file_stem_for(draft_.map().name), longest,
                         [this](std::string const& name) { return save_under(name); }});
}

void MapSaving::rescue() {
    try {
        if (is_due()) {
            context_.notices.complain(
                tr("the unsaved map was kept as {}",
                   shown_place(document_.save_copy(draft_.map()), context_.host)));
        }
        guard_.discard();
    } catch (UserError const& error) {
        guard_.catch_up();
        context_.notices.complain(error.what());
        std::fputs(write_map(draft_.map()).c_str(), stderr);
    }
}

Next MapSaving::save_under(std::string const& name) {
    Path const file = document_.file_called(name);
    std::error_code error;
    std::optional<Path> const& own = document_.file();
    if (own && std::filesystem::equivalent(file, *own, error)) return save();
    if (!std::filesystem::exists(std::filesystem::symlink_status(file, error)))
        return write_to(file);
    return go_to(question(tr("Replace it?"),
                          tr("There is a file {} already.", shown(file.filename())),
                          {{tr("Choose another name"), [this] { return save_as(); }},
                           {tr("Replace it"), [this, file] { return write_to(file); }},
                           {tr("Keep editing"), stay}},
                          stay));
}

Next MapSaving::write_to(Path const& file) {
    auto const write = [&] {
        document_.save_as(draft_.map(), file);
        draft_.replace(document_.map());
        return saved(file);
    };
    return save_and_offer_stars(file, write, context_.folders, context_.dives);
}

Next MapSaving::saved(Path const& file, Next const& then) {
    guard_.discard();
    context_.notices.tell(tr("Saved as {}", shown_place(file, context_.host)));
    return then;
}

} // namespace ghostreef
