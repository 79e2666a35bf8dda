#include "commands/commands.hpp"

#include "ghostreef/screens/merge_words.hpp"
#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

struct FilesOptions {
    std::string zip;
};

ExitStatus run_export(FilesOptions const& options, Folders const& folders) {
    Path const zip = path_from_utf8(options.zip);
    check_writable(zip, FileKind::archive);
    ArchiveWriter writer{folders};
    while (writer.advance() < 100) {
    }
    write_user_file(zip, FileKind::archive, writer.bytes());
    for (std::string const& warning : writer.warnings())
        fmt::print(stderr, "ghostreef: {}\n", warning);
    int const count = writer.file_count();
    write_output(fmt::format("{} holds {} file{}.\n", shown(zip), count, count == 1 ? "" : "s"));
    return ExitStatus::done;
}

ExitStatus run_import(FilesOptions const& options, Folders const& folders) {
    FileMerger merger{open_archive(path_from_utf8(options.zip)), folders};
    while (merger.advance() < 100) {
    }
    for (std::string const& line : merge_in_words(merger.report())) write_output(line + '\n');
    return ExitStatus::done;
}

} // namespace

void add_files(Command& parent) {
    Command files = parent.subcommand("files", "Take all your files elsewhere as one zip",
                                      "files export mine.zip");

    Command saving = files.subcommand("export", "Write your scores, maps and all else to a zip",
                                      "files export mine.zip");
    saving.text(required({"ZIP", "The file to write"}), saving.runs(run_export).zip);

    Command adding =
        files.subcommand("import", "Merge such a zip into your files", "files import mine.zip");
    adding.text(required({"ZIP", "From 'files export' or the window"}),
                adding.runs(run_import).zip);
}

} // namespace ghostreef
