// A path through points, kept in a list of a fixed size.
#pragma once

#include "geometry/simd/float3.hpp"

#include <surefoot/short_list.hpp>

namespace surefoot::geometry {

/// How far a path would move if it left out `middle`, squared.
inline float detour2(const Vec3& before, const Vec3& middle, Float3 after) {
    const Float3 way = Float3(middle) - Float3(before);
    const Float3 off = way - part_along(way, after - Float3(before));
    return dot(off, off);
}

/// Ends a path at one more point. Its last point is dropped if that lies within `tolerance` of the
/// straight line, and a full path gives up its slightest turn.
template <std::size_t Capacity>
void extend(ShortList<Vec3, Capacity>& path, Float3 point, float tolerance) {
    const std::size_t size = path.size();
    if (size >= 2 && detour2(path[size - 2], path[size - 1], point) <= tolerance * tolerance) {
        path[size - 1] = Vec3(point);
        return;
    }
    if (path.push_back(Vec3(point))) return;

    const auto detour_at = [&](std::size_t i) {
        return detour2(path[i - 1], path[i], i + 1 < size ? Float3(path[i + 1]) : point);
    };
    std::size_t slightest = 1;
    for (std::size_t i = 2; i < size; ++i)
        if (detour_at(i) < detour_at(slightest)) slightest = i;
    std::copy(path.begin() + slightest + 1, path.end(), path.begin() + slightest);
    path[size - 1] = Vec3(point);
}

}  // namespace surefoot::geometry
