#include "files/archive_dialogs.hpp"

#include "files/handing_over.hpp"
#include "ghostreef/screens/merge_words.hpp"
#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/io/user_file.hpp"

#include <fmt/ranges.h>

#include <memory>

namespace ghostreef {
namespace {

Next report_dialog(std::string title, std::vector<std::string> lines) {
    constexpr std::size_t most_lines = 7;
    if (lines.size() > most_lines) {
        std::size_t const more = lines.size() - most_lines + 1;
        lines.resize(most_lines);
        lines.back() = tr_n("And {} more remark.", "And {} more remarks.", more);
    }
    return go_to(question(std::move(title), fmt::to_string(fmt::join(lines, "\n")),
                          {{tr_in("OK", "Good"), stay}}));
}

/// The window shows what has come in however it ends: done, stopped or failed.
class Import {
public:
    Import(IncomingFiles files, Context& context)
        : merger_(std::move(files), context.folders), context_(context) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): the stores complain, and do not throw.
    ~Import() {
        if (!is_finished_) context_.refresh_files();
    }
    Import(Import const&) = delete;
    Import& operator=(Import const&) = delete;

    int advance() { return merger_.advance(); }

    Next finish() {
        is_finished_ = true;
        context_.refresh_files(); // First, since the language may have changed.
        return report_dialog(tr("Your files"), merge_in_words(merger_.report()));
    }

private:
    FileMerger merger_;
    Context& context_;
    bool is_finished_ = false;
};

} // namespace

Work export_work(Context& context) {
    auto const writer = std::make_shared<ArchiveWriter>(context.folders);
    auto const finish = [writer, &context] {
        Path const zip = free_path(context.folders.in_user_folder("exports") /
                                   fmt::format("ghostreef-files-{}.zip", date_text(today())));
        write_with_folder(zip, FileKind::archive, writer->bytes());
        std::vector<std::string> lines{
            hand_over(zip, context.host),
            tr("Open it in the game elsewhere to have your files there.")};
        lines.insert(lines.end(), writer->warnings().begin(), writer->warnings().end());
        return report_dialog(tr("Your files are saved"), std::move(lines));
    };
    return {tr("Saving your files"), [writer] { return writer->advance(); }, finish};
}

Ask import_question(Path const& zip, Context& context) {
    auto const start = [files = std::make_shared<IncomingFiles const>(open_archive(zip)),
                        &context] {
        auto const work = std::make_shared<Import>(*files, context);
        return go_to(Work{tr("Adding the files"), [work] { return work->advance(); },
                          [work] { return work->finish(); }});
    };
    return question(tr("Add these files to yours?"),
                    tr("{} holds a player's files.\nScores and stars are merged, the best staying. "
                       "None of your files is lost.",
                       shown(zip.filename())),
                    {{tr("Add them"), start}, {tr("Back"), stay}});
}

} // namespace ghostreef
