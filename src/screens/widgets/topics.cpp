#include "widgets/topics.hpp"

namespace ghostreef {

std::array<Point, 3> draw_topics(Stage const& page, int top, int bottom,
                                 std::array<Topic, 3> const& topics) {
    constexpr TextStyle title_style{ink::brass, Align::centre, TextSize::large, 270};
    constexpr TextStyle text_style{ink::pearl, Align::centre, TextSize::body, 262};
    int const height = bottom - top - 132;
    std::array const texts{topics[0].text, topics[1].text, topics[2].text};
    Stage const stage = page.fitted_to_paragraphs(texts, {text_style.max_width, height});
    std::array<Point, 3> pictures;
    for (int column = 0; column < 3; ++column) {
        int const x = stage_middle + (column - 1) * topic_pitch;
        page.text(topics[column].title, {x, top + 112}, title_style);
        stage.paragraph_within(topics[column].text, {x, top + 132}, text_style, height);
        pictures[column] = {x, top + 42};
    }
    return pictures;
}

} // namespace ghostreef
