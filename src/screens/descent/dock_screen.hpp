#pragma once

#include "context.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {

/// A row of submarines to choose from. Under it stand all about the chosen one, and a menu.
class DockScreen : public Screen {
public:
    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override;
    Next handle(WindowEvent const& event) override;
    Next tick() override;
    [[nodiscard]] Stage framed(Stage const& whole) override;
    void draw(Stage const& stage, float blend) override;

protected:
    struct Berth {
        Submarine const* submarine = nullptr;
        std::string title;
        bool is_locked = false;
    };

    struct Tally {
        std::string figure;
        std::string name;
    };

    explicit DockScreen(Context& context);

    [[nodiscard]] virtual std::string heading() const = 0;
    /// What left and right choose.
    [[nodiscard]] virtual std::string subject() const = 0;
    [[nodiscard]] virtual Rules const& rules() const = 0;
    [[nodiscard]] virtual std::vector<Berth> berths() const = 0;
    [[nodiscard]] virtual std::array<Tally, 2> tallies() const = 0;
    virtual std::vector<MenuItem> items() = 0;

    /// What a berth says under its submarine.
    virtual void draw_foot(Stage const& stage, int index, Rect area) const = 0;

    int chosen_ = 0;

private:
    void draw_berth(Stage const& stage, Berth const& berth, int index, Rect area) const;
    void draw_details(Stage const& stage, Submarine const& submarine, Rect area) const;

    Menu menu_;
    bool is_upright_ = false; ///< As last drawn.
    std::int64_t age_ = 0;
};

/// A score, or a dash for none.
std::string score_or_dash(std::int64_t score);

} // namespace ghostreef
