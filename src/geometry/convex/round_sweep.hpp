// A sphere or a capsule swept against four triangles at once, in closed form and in floats. The
// solid is made larger by more than floats can lose, so each distance is just short of the true
// one, and the exact cast that starts there has one step left.
#pragma once

#include "geometry/convex/convex.hpp"
#include "geometry/simd/four_triangles.hpp"

namespace surefoot::geometry {

class RoundSweep {
public:
    /// The triangles will be scaled by `scale`.
    RoundSweep(const Convex& round, const Sweep& sweep, Vec3 scale);

    /// Gives a bit for each triangle that may be met within the limit, and for those how far the
    /// solid can go before that. No lane's result depends on the others or on the limit.
    unsigned free_distances(const FourTriangles& triangles, float limit, Four& distances) const;

private:
    FourPoints scale_;
    FourPoints centre_;

    /// Its z is the way that the solid moves, and the solid's axis lies in x and z.
    std::array<FourPoints, 3> frame_;
    float axis_x_ = 1;
    float axis_z_ = 0;

    float half_length_ = 0;
    float radius_ = 0;
};

}  // namespace surefoot::geometry
