#include "io/newest_first.hpp"

#include "ghostreef/store/io/change_stamp.hpp"
#include "io/replace_file.hpp"

#include <algorithm>
#include <functional>

namespace ghostreef {

std::vector<Path> newest_first(Path const& folder, Path const& extension) {
    namespace fs = std::filesystem;
    std::vector<std::pair<std::int64_t, Path>> found;
    for (Path const& file : entries_in(folder)) {
        std::error_code gone;
        if (file.extension() == extension && fs::is_regular_file(file, gone))
            found.emplace_back(change_stamp(file), file);
    }
    std::ranges::sort(found, std::greater{});
    std::vector<Path> files(found.size());
    std::ranges::transform(found, files.begin(), [](auto const& entry) { return entry.second; });
    return files;
}

} // namespace ghostreef
