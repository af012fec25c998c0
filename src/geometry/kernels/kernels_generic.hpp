// The kernels, written once for any width. `Simd` supplies the lane type and a few operations.
//
// Only + - * / sqrt, comparisons and select are used, which round alike on every instruction set.
// Everything here depends on `Simd`, which each file that includes this defines in its unnamed
// namespace: so no function compiled for a wide path can be linked into a narrow one.
#pragma once

#include "geometry/kernels/kernels.hpp"
#include "geometry/kernels/lane_vector.hpp"
#include "geometry/kernels/leaf_search_generic.hpp"
#include "geometry/kernels/round_sweep_generic.hpp"
#include "geometry/kernels/tree_search_generic.hpp"

#include <bit>

namespace surefoot::geometry {

template <class Simd>
class GenericKernels {
public:
    static constexpr Kernels table(const char* name) {
        return {name,
                prepare,
                select_near,
                sweep_vertically,
                probe_ground,
                contacts,
                GenericLeafSearch<Simd>::in_box,
                GenericLeafSearch<Simd>::near_line,
                GenericRoundSweep<Simd>::run,
                GenericTreeSearch<Simd>::overlapping,
                GenericTreeSearch<Simd>::swept,
                GenericTreeSearch<Simd>::nearby};
    }

private:
    using F = typename Simd::Float;
    using Mask = decltype(F(0.0F) < F(0.0F));
    using Stored = std::array<float, Simd::width>;

    static constexpr std::uint32_t width = Simd::width;
    static constexpr std::uint32_t all_lanes = (1U << width) - 1;
    static constexpr float huge = 1e30F;
    static constexpr float tiny = 1e-30F;

    // A face narrower than this share of its length has no normal that floats can find.
    static constexpr float min_aspect = 1e-4F;

    // Seen from above, a face or an edge that leans less than this, in radians, is a line or a dot.
    static constexpr float min_lean = 1e-5F;

    // Share of the squared radius by which a sphere may miss an edge and still rest on it. On a
    // steep edge, rounding alone decides that much.
    static constexpr float graze = 2e-4F;

    // A normal whose cosine with the face's is above this is the face's own.
    static constexpr float same_direction = 0.999995F;

    using V = LaneVector<Simd>;
    using Corners = std::array<V, 3>;

    // One register's worth of a block.
    struct Slice {
        const Block& block;
        std::uint32_t first;

        F operator[](const Field& field) const { return Simd::load(field.data() + first); }
        V corner(std::size_t i) const {
            return {(*this)[block.x[i]], (*this)[block.y[i]], (*this)[block.z[i]]};
        }
        Corners corners_from(const V& origin) const {
            return {corner(0) - origin, corner(1) - origin, corner(2) - origin};
        }
        V normal() const {
            return {(*this)[block.normal_x], (*this)[block.normal_y], (*this)[block.normal_z]};
        }
    };

    static F pick(Mask mask, F a, F b) { return Simd::select(mask, a, b); }
    static V pick(Mask mask, const V& a, const V& b) {
        return {pick(mask, a.x, b.x), pick(mask, a.y, b.y), pick(mask, a.z, b.z)};
    }
    static F min(F a, F b) { return Simd::min(a, b); }
    static F max(F a, F b) { return Simd::max(a, b); }
    static F clamp(F value, F high) { return min(max(value, F(0.0F)), high); }
    static F root(F value) { return Simd::sqrt(max(value, F(0.0F))); }
    static F inverse_where(Mask mask, F value) {
        return pick(mask, F(1.0F) / pick(mask, value, F(1.0F)), F(0.0F));
    }
    static constexpr std::size_t next(std::size_t corner) { return corner == 2 ? 0 : corner + 1; }
    static Stored stored(F value) {
        Stored lanes;
        Simd::store(lanes.data(), value);
        return lanes;
    }

    // Calls `visit(slice, bits, first primitive)` for each register that holds a selected lane.
    template <class Visitor>
    static void for_each_slice(const Blocks& all, std::span<const Lanes> selected, Visitor visit) {
        for (const Lanes& lanes : selected) {
            for (std::uint32_t first = 0; first < block_width; first += width) {
                const std::uint32_t bits = (lanes.bits >> first) & all_lanes;
                if (bits == 0) continue;
                visit(Slice{all.blocks[lanes.block], first}, bits,
                      lanes.block * block_width + first);
            }
        }
    }

    static V face_normal(const Corners& p, float thin) {
        V longest = p[1] - p[0];
        for (const V& edge : {p[2] - p[1], p[0] - p[2]})
            longest = pick(dot(edge, edge) > dot(longest, longest), edge, longest);
        const F length2 = dot(longest, longest);

        // Rounding tilts a sliver's normal along its length, where a tilt costs most: undo that.
        V normal = cross(p[1] - p[0], p[2] - p[0]);
        normal = normal - longest * (dot(normal, longest) / max(length2, F(tiny)));

        const F area2 = dot(normal, normal);
        const F min_width2 = max(F(thin * thin), length2 * F(min_aspect * min_aspect));
        return normal * inverse_where(area2 > min_width2 * length2, Simd::sqrt(area2));
    }

    // From lane `first` of the block on, with the batch's primitives from number `from` on.
    static void prepare_slice(const Batch& batch, std::uint32_t from, Block& block,
                              BlockBounds& bounds, std::uint32_t first, float thin) {
        const auto put = [first](Field& field, F value) {
            Simd::store(field.data() + first, value);
        };
        const auto corner = [&](std::size_t i) {
            const auto [x, y, z] = Simd::transpose([&](std::uint32_t lane) {
                return reinterpret_cast<const float*>(&batch.corners[from + lane][i]);
            });
            return V{x, y, z};
        };
        const Corners given{corner(0), corner(1), corner(2)};
        const V normal = face_normal(given, thin);
        const Mask flip = normal.y < F(0.0F);
        const F sign = pick(flip, F(-1.0F), F(1.0F));
        put(block.normal_x, normal.x * sign);
        put(block.normal_y, normal.y * sign);
        put(block.normal_z, normal.z * sign);

        const Corners p{given[0], pick(flip, given[2], given[1]), pick(flip, given[1], given[2])};
        for (std::size_t i = 0; i < 3; ++i) {
            put(block.x[i], p[i].x);
            put(block.y[i], p[i].y);
            put(block.z[i], p[i].z);
            const V edge = p[next(i)] - p[i];
            const F run2 = edge.x * edge.x + edge.z * edge.z;
            const F length2 = run2 + edge.y * edge.y;
            const F inverse_length2 = inverse_where(length2 > F(tiny), length2);
            const Mask leans = run2 > max(length2 * F(min_lean * min_lean), F(tiny));
            const F inverse_run2 = inverse_where(leans, run2);
            put(block.inverse_length2[i], inverse_length2);
            put(block.inverse_run2[i], inverse_run2);
            const F climb = edge.y * Simd::sqrt(inverse_length2) * Simd::sqrt(inverse_run2);
            put(block.climb[i], pick(leans, climb, pick(edge.y > F(0.0F), F(huge), F(-huge))));
        }

        const F radius = Simd::load(&batch.radius[from]);
        put(block.radius, radius);
        const F pad = pick(radius < F(0.0F), F(-far_away), radius);
        const auto bound = [&](std::size_t axis, F a, F b, F c) {
            put(bounds.min[axis], min(min(a, b), c) - pad);
            put(bounds.max[axis], max(max(a, b), c) + pad);
        };
        bound(0, p[0].x, p[1].x, p[2].x);
        bound(1, p[0].y, p[1].y, p[2].y);
        bound(2, p[0].z, p[1].z, p[2].z);
    }

    // The greatest of a field, times `Sign`.
    template <int Sign>
    static float extreme_of(const Field& field) {
        F most(-huge);
        for (std::uint32_t first = 0; first < block_width; first += width)
            most = max(most, Simd::load(field.data() + first) * F(float{Sign}));
        return stored(Simd::max_of_all(most))[0] * Sign;
    }

    static void prepare(const Batch& batch, const Blocks& all, std::uint32_t first_block,
                        std::uint32_t end, float thin) {
        for (std::uint32_t i = first_block; i < end; ++i) {
            BlockBounds& bounds = all.bounds[i];
            for (std::uint32_t first = 0; first < block_width; first += width)
                prepare_slice(batch, (i - first_block) * block_width + first, all.blocks[i], bounds,
                              first, thin);
            BlockBounds& group = all.groups[i / block_width];
            for (std::size_t axis = 0; axis < 3; ++axis) {
                group.min[axis][i % block_width] = extreme_of<-1>(bounds.min[axis]);
                group.max[axis][i % block_width] = extreme_of<1>(bounds.max[axis]);
            }
        }
    }

    // An upright line with a radius.
    struct Axis {
        F x, z, low, high, radius2;

        // A bit for each box of one register that it reaches.
        std::uint32_t reaches(const BlockBounds& boxes, std::uint32_t first) const {
            const auto apart = [&](std::size_t axis, F from, F to) {
                return max(max(Simd::load(boxes.min[axis].data() + first) - to,
                               from - Simd::load(boxes.max[axis].data() + first)),
                           F(0.0F));
            };
            const V gap{apart(0, x, x), apart(1, low, high), apart(2, z, z)};
            return Simd::bits(dot(gap, gap) <= radius2);
        }

        std::uint32_t reaches(const BlockBounds& boxes) const {
            std::uint32_t bits = 0;
            for (std::uint32_t first = 0; first < block_width; first += width)
                bits |= reaches(boxes, first) << first;
            return bits;
        }
    };

    static std::size_t select_near(const Blocks& all, const ContactQuery& query, Lanes* out) {
        const float radius = query.radius + query.reach;
        const Axis axis{F(query.centre.x()), F(query.centre.z()), F(query.centre.y()),
                        F(query.centre.y() + query.length), F(radius * radius)};
        const BlockBounds* const bounds = all.bounds;
        Lanes* end = out;
        std::uint32_t first = 0;
        for (const BlockBounds* group = all.groups; group != all.groups + all.group_count;
             ++group) {
            for (std::uint32_t blocks = axis.reaches(*group); blocks != 0; blocks &= blocks - 1) {
                const auto block = first + static_cast<std::uint32_t>(std::countr_zero(blocks));
                const std::uint32_t bits = axis.reaches(bounds[block]);
                *end = {block, bits};
                end += bits != 0 ? 1 : 0;
            }
            first += block_width;
        }
        return static_cast<std::size_t>(end - out);
    }

    struct Resting {
        F height;  // -huge for a miss
        F feature;
        F overlapping;  // A height, as low as came to hand, at which the sphere still touches.
    };

    // Where a sphere on the y axis comes to rest from above, if that is `inside` the face. With
    // `Sign` -1 it comes from below, and the height is negated.
    template <int Sign>
    static F rest_in_face(const V& n, const Corners& p, F radius, Mask& inside) {
        const auto signed_as_asked = [](F value) { return Sign > 0 ? value : -value; };
        const F touch_x = -signed_as_asked(radius * n.x);
        const F touch_z = -signed_as_asked(radius * n.z);
        inside = n.y > F(min_lean);
        F peak(-huge);
        for (std::size_t i = 0; i < 3; ++i) {
            const V edge = p[next(i)] - p[i];
            inside = inside && edge.z * (touch_x - p[i].x) > edge.x * (touch_z - p[i].z);
            peak = max(peak, signed_as_asked(p[i].y));
        }
        const F above_corner =
            (signed_as_asked(n.x * p[0].x + n.z * p[0].z) + radius) / max(n.y, F(min_lean));
        return min(signed_as_asked(p[0].y) + above_corner, peak + radius);
    }

    // The same on any part of the primitive.
    template <int Sign>
    static Resting rest_on(const Slice& slice, const Corners& p, F radius, std::uint32_t bits) {
        const auto signed_as_asked = [](F value) { return Sign > 0 ? value : -value; };
        Mask inside{};
        const F on_face = rest_in_face<Sign>(slice.normal(), p, radius, inside);
        if ((Simd::bits(inside) & bits) == bits) return {on_face, F(float{face_feature}), on_face};

        // An edge's upright plane cuts the sphere in a circle, which rests on the edge's line. The
        // height is concave along the line, so clamping to the edge's ends also finds its corners.
        const F radius2 = radius * radius;
        Resting best{F(-huge), F(0.0F), F(huge)};
        for (std::size_t i = 0; i < 3; ++i) {
            const V edge = p[next(i)] - p[i];
            const F inverse_run2 = slice[slice.block.inverse_run2[i]];
            const F aside = p[i].x * edge.z - p[i].z * edge.x;
            const F circle = root(radius2 - aside * aside * inverse_run2);
            const F nearest = (p[i].x * edge.x + p[i].z * edge.z) * inverse_run2;
            const F uphill = signed_as_asked(circle * slice[slice.block.climb[i]]);
            const V point = p[i] + edge * clamp(uphill - nearest, F(1.0F));
            const F rise2 = radius2 - (point.x * point.x + point.z * point.z);
            const F rise = root(rise2);
            const F height = signed_as_asked(point.y) + rise;
            const Mask met = rise2 > radius2 * F(-graze);
            const Mask better = met && height > best.height;
            best = {pick(better, height, best.height),
                    pick(better, F(static_cast<float>(i)), best.feature),
                    min(best.overlapping, pick(met, signed_as_asked(point.y) - rise, F(huge)))};
        }
        return {pick(inside, on_face, best.height),
                pick(inside, F(float{face_feature}), best.feature),
                pick(inside, on_face, best.overlapping)};
    }

    static VerticalHit* add_hits(const Slice& slice, std::uint32_t bits, std::uint32_t base,
                                 const VerticalSweep& query, VerticalHit* end) {
        const Corners p = slice.corners_from({F(query.x), F(0.0F), F(query.z)});
        const F radius = F(query.radius) + slice[slice.block.radius];
        const Resting top = rest_on<1>(slice, p, radius, bits);
        bits &= Simd::bits(top.height >= F(query.low));
        if (bits == 0) return end;
        F bottom(-huge);
        const Mask overhead = min(top.height, top.overlapping) > F(query.overhead);
        if (const std::uint32_t high = Simd::bits(overhead) & bits; high != 0) {
            bottom = pick(overhead, -rest_on<-1>(slice, p, radius, high).height, bottom);
            bits &= Simd::bits(bottom <= F(query.high));
        }
        const Stored tops = stored(top.height);
        const Stored bottoms = stored(bottom);
        const Stored features = stored(top.feature);
        for (; bits != 0; bits &= bits - 1) {
            const auto lane = static_cast<std::uint32_t>(std::countr_zero(bits));
            *end++ = {tops[lane], bottoms[lane], base + lane,
                      static_cast<std::uint32_t>(static_cast<int>(features[lane]))};
        }
        return end;
    }

    // Most primitives near a vertical sweep are ruled out by their bounds or their planes, which is
    // far quicker than trying their edges. `matters(slice)` may rule out more.
    template <class Filter>
    static std::size_t sweep_among(const Blocks& all, std::span<const Lanes> selected,
                                   const VerticalSweep& query, VerticalHit* out, Filter matters) {
        const F reach(query.radius * (1 + graze));
        const Axis axis{F(query.x), F(query.z), F(query.low), F(query.high), reach * reach};
        VerticalHit* end = out;
        for_each_slice(all, selected, [&](Slice slice, std::uint32_t bits, std::uint32_t base) {
            const V n = slice.normal();
            const F in_front = dot(n, V{axis.x, axis.low, axis.z} - slice.corner(0));
            const F behind = -in_front - n.y * (axis.high - axis.low);
            bits &= Simd::bits(max(in_front, behind) <= reach) & matters(slice);
            if (bits == 0) return;
            bits &= axis.reaches(all.bounds[base / block_width], slice.first);
            if (bits != 0) end = add_hits(slice, bits, base, query, end);
        });
        return static_cast<std::size_t>(end - out);
    }

    static std::size_t sweep_vertically(const Blocks& all, std::span<const Lanes> selected,
                                        const VerticalSweep& query, VerticalHit* out) {
        return sweep_among(all, selected, query, out, [](const Slice&) { return all_lanes; });
    }

    // False if there is none, or if two are as high.
    static bool find_highest_face(const Blocks& all, std::span<const Lanes> selected,
                                  const GroundProbe& query, VerticalHit& out) {
        const V line{F(query.sweep.x), F(0.0F), F(query.sweep.z)};
        F best(-huge);
        F second(-huge);
        F places(0.0F);
        for_each_slice(all, selected, [&](Slice slice, std::uint32_t, std::uint32_t base) {
            Mask inside{};
            const F top = rest_in_face<1>(slice.normal(), slice.corners_from(line),
                                          F(query.sweep.radius), inside);
            const F height = pick(inside && top <= F(query.highest), top, F(-huge));
            places = pick(height > best, F(std::bit_cast<float>(base)), places);
            second = max(second, min(best, height));
            best = max(best, height);
        });
        const F top = Simd::max_of_all(best);
        const std::uint32_t lanes = Simd::bits(best >= top);
        const Mask doubtful = second >= top || top < F(query.sweep.low);
        if (Simd::bits(doubtful) != 0 || (lanes & (lanes - 1)) != 0) return false;
        const auto lane = static_cast<std::uint32_t>(std::countr_zero(lanes));
        out = {stored(best)[lane], -huge, std::bit_cast<std::uint32_t>(stored(places)[lane]) + lane,
               face_feature};
        return true;
    }

    static std::size_t probe_ground(const Blocks& all, std::span<const Lanes> selected,
                                    const GroundProbe& query, VerticalHit* out) {
        if (!find_highest_face(all, selected, query, *out)) return 0;
        VerticalSweep above = query.sweep;
        above.low = out->top + query.margin;

        // What lies under the plane of that face cannot hold the sphere any higher.
        const Block& block = all.blocks[out->primitive / block_width];
        const std::uint32_t lane = out->primitive % block_width;
        const V n{F(block.normal_x[lane]), F(block.normal_y[lane]), F(block.normal_z[lane])};
        const F level =
            dot(n, V{F(above.x), F(out->top + query.margin / 2), F(above.z)}) - F(above.radius);
        const auto pokes_out = [&](const Slice& slice) {
            const F peak =
                max(max(dot(n, slice.corner(0)), dot(n, slice.corner(1))), dot(n, slice.corner(2)));
            return Simd::bits(peak + slice[slice.block.radius] > level);
        };
        return 1 + sweep_among(all, selected, above, out + 1, pokes_out);
    }

    // The closest points of a primitive and of the axis from the origin up to `length`.
    struct Closest {
        V normal;
        V point;
        F distance;
    };

    static Closest closest_on_edges(const Slice& slice, const Corners& p, F length) {
        V best{F(0.0F), F(0.0F), F(0.0F)};
        F best2(huge);
        for (std::size_t i = 0; i < 3; ++i) {
            const V edge = p[next(i)] - p[i];
            const F flat = p[i].x * edge.x + p[i].z * edge.z;
            const F from_above = clamp(-flat * slice[slice.block.inverse_run2[i]], F(1.0F));
            const F on_axis = clamp(p[i].y + edge.y * from_above, length);
            const F along =
                ((on_axis - p[i].y) * edge.y - flat) * slice[slice.block.inverse_length2[i]];
            const V point = p[i] + edge * clamp(along, F(1.0F));
            const V offset{point.x, point.y - clamp(point.y, length), point.z};
            const F distance2 = dot(offset, offset);
            best = pick(distance2 < best2, point, best);
            best2 = min(distance2, best2);
        }
        const F distance = Simd::sqrt(best2);
        const Mask apart = best2 > F(tiny);
        const V away{-best.x, clamp(best.y, length) - best.y, -best.z};

        // An edge that meets the axis shows no way out: take the face's normal, or else any side.
        V fallback = slice.normal();
        fallback.x = pick(dot(fallback, fallback) > F(0.0F), fallback.x, F(1.0F));
        return {pick(apart, away * inverse_where(apart, distance), fallback), best, distance};
    }

    // The distance is negative where the axis goes through the face's plane.
    static Closest closest_on_face(const Slice& slice, const Corners& p, F length, Mask& inside) {
        const V n = slice.normal();
        const F lower = -dot(n, p[0]);
        const F upper = lower + n.y * length;
        const Mask in_front = lower + upper >= F(0.0F);
        const F distance = pick(in_front, lower, -upper);
        const Mask through = distance < F(0.0F);
        const F crossing = -lower / max(n.y, F(tiny));
        const V on_axis{F(0.0F), pick(through, crossing, pick(in_front, F(0.0F), length)), F(0.0F)};
        inside = dot(n, n) > F(0.0F);
        for (std::size_t i = 0; i < 3; ++i)
            inside = inside && dot(cross(p[next(i)] - p[i], on_axis - p[i]), n) >= F(0.0F);
        const V normal = n * pick(in_front, F(1.0F), F(-1.0F));
        return {normal, on_axis - normal * max(distance, F(0.0F)), distance};
    }

    static std::size_t contacts(const Blocks& all, std::span<const Lanes> selected,
                                const ContactQuery& query, ContactPlane* out) {
        const V centre{F(query.centre.x()), F(query.centre.y()), F(query.centre.z())};
        ContactPlane* end = out;
        for_each_slice(all, selected, [&](Slice slice, std::uint32_t bits, std::uint32_t base) {
            const Corners p = slice.corners_from(centre);
            const F radius = slice[slice.block.radius];
            const auto gap_of = [&](F distance) { return distance - radius - F(query.radius); };
            const F lower = -dot(slice.normal(), p[0]);
            const F upper = lower + slice.normal().y * F(query.length);
            bits &= Simd::bits(gap_of(max(lower, -upper)) <= F(query.reach));
            if (bits == 0) return;

            Mask inside{};
            Closest closest = closest_on_face(slice, p, F(query.length), inside);
            if ((Simd::bits(inside) & bits) != bits) {
                const Closest edge = closest_on_edges(slice, p, F(query.length));
                closest = {pick(inside, closest.normal, edge.normal),
                           pick(inside, closest.point, edge.point),
                           pick(inside, closest.distance, edge.distance)};
            }
            const F gap = gap_of(closest.distance);
            bits &= Simd::bits(gap <= F(query.reach));
            if (bits == 0) return;

            const F facing = dot(closest.normal, slice.normal());
            const std::uint32_t faces = Simd::bits(max(facing, -facing) > F(same_direction));
            const std::uint32_t pierced = Simd::bits(closest.distance < F(0.0F));
            const V point = centre + closest.point + closest.normal * radius;
            const std::array<Stored, 7> lanes{stored(closest.normal.x), stored(closest.normal.y),
                                              stored(closest.normal.z), stored(gap),
                                              stored(point.x),          stored(point.y),
                                              stored(point.z)};
            for (; bits != 0; bits &= bits - 1) {
                const auto i = static_cast<std::uint32_t>(std::countr_zero(bits));
                const auto kind =
                    static_cast<ContactFeature>(((faces >> i) & 1U) + ((pierced >> i) & 1U));
                *end++ = {Float3(lanes[0][i], lanes[1][i], lanes[2][i]),
                          Float3(lanes[4][i], lanes[5][i], lanes[6][i]), lanes[3][i], base + i,
                          kind};
            }
        });
        return static_cast<std::size_t>(end - out);
    }
};

}  // namespace surefoot::geometry
