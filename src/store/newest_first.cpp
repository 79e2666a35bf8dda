#include "newest_first.hpp"

#include "ghostreef/store/change_stamp.hpp"

#include <algorithm>
#include <functional>

namespace ghostreef {

std::vector<Path> newest_first(Path const& folder, Path const& extension) {
    namespace fs = std::filesystem;
    std::vector<std::pair<std::int64_t, Path>> found;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code gone;
        if (entry->path().extension() == extension && entry->is_regular_file(gone)) {
            found.emplace_back(change_stamp(entry->path()), entry->path());
        }
    }
    std::ranges::sort(found, std::greater{});
    std::vector<Path> files(found.size());
    std::ranges::transform(found, files.begin(), [](auto const& entry) { return entry.second; });
    return files;
}

} // namespace ghostreef
