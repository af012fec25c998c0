#pragma once

#include "scenes/judge/distance.hpp"

#include <surefoot/io/scene.hpp>

#include <vector>

namespace surefoot::judge {

/// One shape, in its own axes.
class Solid {
public:
    /// Any kind but `parts`.
    explicit Solid(const io::SceneShape& shape);

    /// At most `reach`. Zero or less inside a convex shape; a mesh has no inside.
    [[nodiscard]] double distance_to(const Segment& segment, double reach) const;

    /// No point of it is further from its origin.
    [[nodiscard]] double extent() const { return extent_; }

    /// None for a sphere or a capsule.
    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }

private:
    // The box round a range of the triangles. Node n's halves are nodes 2n + 1 and 2n + 2.
    struct Box {
        Vector low{0.0};
        Vector high{0.0};
    };

    void split(std::size_t node, std::size_t begin, std::size_t end);
    void search(std::size_t node, std::size_t begin, std::size_t end, const Segment& segment,
                double& least) const;

    std::vector<Triangle> triangles_;
    std::vector<Box> boxes_;
    bool convex_ = true;
    Segment core_{};
    double radius_ = 0;
    double extent_ = 0;
};

}  // namespace surefoot::judge
