// A convex piece that has a patch lies wholly above that patch's plane, and the solver keeps it
// there for the step. So nothing at or under that plane can really be in its way, and a patch that
// says otherwise has met the side of a seam. This needs no knowledge of which triangles adjoin, so
// it serves unwelded meshes, heightfields and floors of flush boxes alike.
#include "dynamics/contacts/seams.hpp"

#include <algorithm>
#include <limits>

namespace surefoot::dynamics {
namespace {

// Cosines. Normals within a tenth of a degree are the same, and a face within 25 degrees of a plane
// is more of the same ground, not a side.
constexpr float same_normal = 0.999998F;
constexpr float same_ground = 0.9F;

// The deepest planes hide all that the others would, and a fine mesh gives thousands.
constexpr std::size_t max_covers = 12;

struct Level {
    Vec3 normal{0.0F};
    float height = 0;
};

struct Cover {
    Level plane{};
    const Patch* patch = nullptr;
};

class Smoother {
public:
    Smoother(Patches& patches, const Tolerances& tolerances)
        : patches_(patches), tolerances_(tolerances) {}

    // The likeliest to be false go first, so that they are gone before they can hide a true one.
    void run(std::span<Patch> group) {
        count_ = 0;
        for (const bool faces : {true, false})
            for (const Patch& patch : group)
                if (patch.on_face_of_b == faces) add_cover(patch);
        for (const bool faces : {false, true})
            for (std::size_t i = group.size(); i-- > 0;)
                if (group[i].on_face_of_b == faces) smooth(group[i]);
    }

private:
    // Of the point on `b` that a touch will meet.
    [[nodiscard]] static float height_on_b(const Patch& patch, const Touch& touch, Vec3 up) {
        const float gap = touch.gap + glm::dot(patch.ahead, patch.normal);
        return glm::dot(touch.point + patch.ahead - patch.normal * gap, up);
    }

    void add_cover(const Patch& patch) {
        if (count_ == max_covers) return;
        const std::span<Touch> touches = patches_.touches_of(patch);
        const Touch& deepest = *std::min_element(touches.begin(), touches.end(),
                                                 [](auto& a, auto& b) { return a.gap < b.gap; });
        const Level plane{patch.normal, height_on_b(patch, deepest, patch.normal)};
        for (const Cover& cover : std::span(covers_.data(), count_))
            if (glm::dot(cover.plane.normal, plane.normal) > same_normal &&
                plane.height < cover.plane.height + tolerances_.close)
                return;
        covers_[count_++] = {plane, &patch};
    }

    void smooth(Patch& patch) {
        for (const Cover& cover : std::span(covers_.data(), count_)) {
            if (cover.patch == nullptr || cover.patch == &patch) continue;
            const float cosine = glm::dot(cover.plane.normal, patch.normal);
            if (patch.on_face_of_b ? cosine > same_ground
                                   : cosine > same_normal && !cover.patch->on_face_of_b)
                continue;
            if (!bury(patch, cover.plane) && !lay_on_face(patch, cover.plane)) continue;
            for (Cover& own : covers_)
                if (own.patch == &patch) own.patch = nullptr;
            return;
        }
    }

    // For a piece that is all under the plane. One that touches already may be bearing weight.
    bool bury(Patch& patch, const Level& plane) {
        const float top = patch.b->extent(plane.normal);
        if (top > plane.height + tolerances_.seam) return false;
        if (patch.gap > tolerances_.touch)
            patch.count = 0;
        else
            turn(patch, {plane.normal, top});
        return true;
    }

    // For a piece that rises from an edge in the plane, as a ramp does: its face is what is met.
    bool lay_on_face(Patch& patch, const Level& plane) {
        if (patch.on_face_of_b) return false;
        float top = std::numeric_limits<float>::lowest();
        for (const Touch& touch : patches_.touches_of(patch)) {
            // Against a side of `a`, the far points of the piece rise with it, and do not count.
            if (touch.gap <= patch.gap + tolerances_.close)
                top = std::max(top, height_on_b(patch, touch, plane.normal));
        }
        if (top > plane.height + tolerances_.seam) return false;

        const Solid& b = *patch.b;
        const Vec3 up = plane.normal * b.axes;
        const Solid::Face* best = nullptr;
        float cosine = glm::dot(plane.normal, patch.normal);
        for (const Solid::Face& face : b.faces) {
            if (glm::dot(face.normal, up) <= cosine) continue;
            cosine = glm::dot(face.normal, up);
            best = &face;
        }
        if (best == nullptr) return false;

        const Vec3 normal = b.axes * best->normal;
        const Level face{normal, best->offset + glm::dot(normal, b.origin)};
        const bool cuts = least_gap(patch, face) < std::min(patch.gap, 0.0F) - tolerances_.seam;
        turn(patch, cuts ? Level{plane.normal, std::min(top, plane.height)} : face);
        return true;
    }

    [[nodiscard]] static Touch turned(const Patch& patch, const Touch& touch, const Level& plane) {
        const Vec3 point = touch.point + (patch.normal - plane.normal) * patch.radius;
        return {point, glm::dot(point, plane.normal) - plane.height};
    }

    [[nodiscard]] float least_gap(const Patch& patch, const Level& plane) const {
        float least = std::numeric_limits<float>::max();
        for (const Touch& touch : patches_.touches_of(patch))
            least = std::min(least, turned(patch, touch, plane).gap);
        return least;
    }

    void turn(Patch& patch, const Level& plane) {
        patch.gap = least_gap(patch, plane);
        for (Touch& touch : patches_.touches_of(patch))
            touch = turned(patch, touch, plane);
        patch.normal = plane.normal;
    }

    Patches& patches_;
    const Tolerances& tolerances_;
    std::array<Cover, max_covers> covers_{};
    std::size_t count_ = 0;
};

}  // namespace

void smooth_seams(Patches& patches, const Tolerances& tolerances) {
    std::vector<Patch>& list = patches.list;
    if (list.size() < 2) return;
    std::sort(list.begin(), list.end(), [](const Patch& a, const Patch& b) {
        return std::tie(a.piece, a.gap, a.first) < std::tie(b.piece, b.gap, b.first);
    });
    Smoother smoother(patches, tolerances);
    for (auto first = list.begin(); first != list.end();) {
        const auto end = std::find_if(
            first, list.end(), [&](const Patch& patch) { return patch.piece != first->piece; });
        if (end - first > 1) smoother.run({first, end});
        first = end;
    }
}

}  // namespace surefoot::dynamics
