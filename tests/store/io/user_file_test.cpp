#include "ghostreef/store/io/user_file.hpp"

#include "child_process.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "user_folder.hpp"

#include <map>

namespace ghostreef {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class UserFiles : public UserFolder {
protected:
    void write(FileKind kind) const { write_user_file(file, kind, samples.at(kind)); }

    std::map<FileKind, std::string> samples{
        {FileKind::map, "#####\n#P..#\n#####\n"},
        {FileKind::replay, contents_of(sample_file("six.replay"))},
        {FileKind::picture, contents_of(folders.assets() / "pictures" / "icon.png")}};
    Path file = root.path() / "file";
};

TEST_F(UserFiles, ReplaceOnlyTheirOwnKindOrAnEmptyFile) {
    std::vector<std::string> olds{"Dear diary,\n", contents_of(sample_file("scores.json")),
                                  contents_of(sample_file("six-1.toml")), "# Notes\n\nBuy milk.\n",
                                  std::string(5000, '\n') + "text"};
    for (auto const& [kind, bytes] : samples) olds.push_back(bytes);
    for (auto const& sample : samples) {
        for (std::string const& old : olds) {
            bool const is_same_kind = old == sample.second;
            root.write(file, is_same_kind ? old + '\n' : old);
            if (is_same_kind) {
                write(sample.first);
            } else {
                EXPECT_THROW(check_writable(file, sample.first), UserError) << old;
                EXPECT_THAT([&] { write(sample.first); },
                            ThrowsMessage<UserError>(HasSubstr("exists and is not")));
            }
            EXPECT_EQ(contents_of(file), old);
        }
        root.write(file, "");
        write(sample.first);
        EXPECT_EQ(contents_of(file), sample.second);
    }
}

TEST_F(UserFiles, AreNotWrittenIfTheirReaderWouldRefuseThem) {
    for (auto const& sample : samples) {
        EXPECT_THAT([&] { write_user_file(file, sample.first, "{}"); },
                    ThrowsMessage<UserError>(HasSubstr("could not be read again")));
    }
    VersionedFile kept{folders, "kept", complain};
    EXPECT_FALSE(kept.update([](std::string_view) { throw Damaged{"no"}; }, [] { return "text"; }));
    EXPECT_TRUE(kept.is_behind());
    EXPECT_FALSE(exists(file) || exists(folders.user / "kept"));
}

TEST_F(UserFiles, AreCheckedBeforeTheWorkWithoutATrace) {
    check_writable(file, FileKind::replay);
    EXPECT_TRUE(is_empty(root.path()));
    EXPECT_THAT([&] { check_writable(file / "below", FileKind::replay); },
                ThrowsMessage<UserError>(HasSubstr("no such folder")));
    EXPECT_THROW(check_writable(root.path(), FileKind::replay), UserError);
}

#ifndef _WIN32 // It limits no file's size, and lets only an administrator make a link.
TEST_F(UserFiles, AreNotWrittenThroughALoopOfLinks) {
    create_symlink(file, file);
    EXPECT_THROW(check_writable(file, FileKind::replay), UserError);
}

TEST_F(UserFiles, KeepAChainOfLinksThatDangles) {
    create_symlink("second", file);
    create_symlink("target", root.path() / "second");
    write(FileKind::map);
    EXPECT_TRUE(is_symlink(file) && is_symlink(root.path() / "second"));
    EXPECT_EQ(stored("target"), samples.at(FileKind::map));
}

TEST_F(UserFiles, PastTheSizeLimitGiveAMessageAndNoSignal) {
    pid_t const child = start_child([&] {
        rlimit const limit{512, 512};
        setrlimit(RLIMIT_FSIZE, &limit);
        return testing::Value([&] { write(FileKind::replay); },
                              ThrowsMessage<UserError>(HasSubstr("File too large")));
    });
    EXPECT_EQ(wait_for_child(child), 0);
    EXPECT_TRUE(is_empty(root.path()));
}
#endif

TEST_F(UserFiles, AMapGoesElsewhereIfAnotherKindHasTakenItsName) {
    MapDocument document{folders, file};
    write(FileKind::picture);
    EXPECT_EQ(document.save(document.map()).file.parent_path(), folders.user / "maps");
    EXPECT_EQ(contents_of(file), samples.at(FileKind::picture));
}

} // namespace
} // namespace ghostreef
