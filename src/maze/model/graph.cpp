#include "ghostreef/maze/model/graph.hpp"

namespace ghostreef {

std::vector<int> Graph::flood(std::vector<Steps> const& links, int start) {
    auto const for_each_next = [&links](int tile, auto const& visit) {
        for (int const next : links[tile]) {
            if (next != nowhere) visit(next);
        }
    };
    return ghostreef::steps_from(start, static_cast<int>(links.size()), for_each_next);
}

} // namespace ghostreef
