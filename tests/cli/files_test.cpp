#include "program.hpp"

namespace ghostreef {
namespace {

using FilesCommand = Program;

TEST_F(FilesCommand, ImportsOnceAndExportsWhatCameIn) {
    std::string const zip = contents_of(checkout().shipped / "tests/store/samples/files-1.zip");
    folder.write("old.zip", zip);
    folder.write("cut.zip", zip.substr(0, zip.size() / 2));
    expect_refusal("files import cut.zip", 1, "Nothing was taken from cut.zip: the zip is cut");
    expect_refusal("files import lost.zip", 1, "lost.zip");
    EXPECT_EQ(output_of("files export new.zip"), "new.zip holds 0 files.\n");

    EXPECT_THAT(output_of("files import old.zip"), HasSubstr("Merged: high scores, stars"));
    EXPECT_EQ(json_of("sim --pack cold-water --dive 1 --ticks 5 --json")["ticks"], 5);
    EXPECT_EQ(output_of("files export new.zip"), "new.zip holds 12 files.\n");
    for (std::string const name : {"old.zip", "new.zip"})
        EXPECT_EQ(output_of("files import " + name), "There was nothing new in it.\n");
}

TEST_F(FilesCommand, ReplacesNoOtherKindOfFile) {
    folder.write("notes.zip", "notes");
    expect_refusal("files export notes.zip", 1, "is not a zip of a player's files");
    EXPECT_EQ(file("notes.zip"), "notes");
}

} // namespace
} // namespace ghostreef
