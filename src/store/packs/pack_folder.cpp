#include "ghostreef/i18n/tr.hpp"

#include "ghostreef/base/text.hpp"
#include "io/replace_file.hpp"
#include "packs/pack_source.hpp"

namespace ghostreef {
namespace {

class PackFolder final : public PackSource {
public:
    explicit PackFolder(Path const& folder) {
        using Walk = std::filesystem::recursive_directory_iterator; // It follows no link.
        std::uint64_t count = 0;
        std::error_code error;
        for (Walk walk{folder, std::filesystem::directory_options::skip_permission_denied, error};
             !error && walk != Walk{}; walk.increment(error)) {
            check_entry_count(++count);
            if (is_clutter(path_to_utf8(walk->path().filename()))) {
                walk.disable_recursion_pending();
            } else {
                add_file(*walk, folder);
            }
        }
        if (error) throw UserError{tr("it cannot be read: {}", in_words(error))};
    }

    [[nodiscard]] std::string read(std::size_t entry) const override {
        return read_whole_file(files_[entry], most_pack_file_bytes);
    }

    [[nodiscard]] std::optional<Path> file_on_disk(std::size_t entry) const override {
        return files_[entry];
    }

private:
    void add_file(std::filesystem::directory_entry const& entry, Path const& folder) {
        std::error_code gone;
        std::filesystem::file_status const status = entry.symlink_status(gone);
        if (std::filesystem::is_directory(status)) return;
        bool const is_ordinary = std::filesystem::is_regular_file(status);
        std::uint64_t const size = is_ordinary ? entry.file_size(gone) : 0;
        if (gone) return;
        std::string const name = path_to_utf8(entry.path().lexically_relative(folder));
        add({name, size, is_ordinary, is_utf8(name)});
        files_.push_back(entry.path());
    }

    std::vector<Path> files_;
};

} // namespace

std::unique_ptr<PackSource> open_pack_folder(Path const& folder) {
    return std::make_unique<PackFolder>(folder);
}

} // namespace ghostreef
