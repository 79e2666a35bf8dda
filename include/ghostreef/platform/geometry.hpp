#pragma once

#include <algorithm>

namespace ghostreef {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    [[nodiscard]] constexpr Rect inset(int margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
    friend constexpr Rect operator+(Rect area, Point by) {
        return {area.x + by.x, area.y + by.y, area.width, area.height};
    }
};

constexpr Rect centred_on(Point centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

/// It has no width or no height if they do not overlap.
constexpr Rect intersection(Rect a, Rect b) {
    int const x = std::max(a.x, b.x);
    int const y = std::max(a.y, b.y);
    return {x, y, std::max(std::min(a.right(), b.right()) - x, 0),
            std::max(std::min(a.bottom(), b.bottom()) - y, 0)};
}

constexpr bool overlaps(Rect a, Rect b) {
    return std::max(a.x, b.x) < std::min(a.right(), b.right()) &&
           std::max(a.y, b.y) < std::min(a.bottom(), b.bottom());
}

constexpr Rect bounding_box(Rect a, Rect b) {
    int const x = std::min(a.x, b.x);
    int const y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

} // namespace ghostreef
