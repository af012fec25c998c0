// Each set of kernels against the judge's plain double-precision distances, and against the others.
#include "geometry/kernels/kernels.hpp"
#include "scenes/judge/distance.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <algorithm>
#include <bit>

using namespace surefoot;
using namespace surefoot::geometry;
using judge::Vector;
using test::Random;

namespace {

// A triangle narrower than this, in metres, has no face. It is a default character's.
constexpr float thin = 2e-4F;

// Rounding at a few metres from the origin, and the half of `thin` that a dropped face may cost.
constexpr double tolerance = 2e-4;

struct Primitive {
    std::array<Vec3, 3> corners;
    float radius = 0;

    [[nodiscard]] double distance(Vector from, Vector to) const {
        return judge::distance({from, to}, {corners[0], corners[1], corners[2]}) - radius;
    }
};

// On a coarse grid, points often coincide, line up, or lie exactly on the capsule's axis.
Vec3 point(Random& random, bool on_grid) {
    const Vec3 free = random.point(1.2F);
    return on_grid ? glm::round(free * 2.0F) / 2.0F : free;
}

Primitive any_primitive(Random& random, bool on_grid) {
    const Vec3 a = point(random, on_grid);
    const Vec3 b = point(random, on_grid);
    const Vec3 c = point(random, on_grid);
    const float radius = random.between(0.05F, 0.6F);
    switch (random.below(12)) {
    case 0:
        return {{a, a, a}};
    case 1:
        return {{a, b, a}};
    case 2:
        return {{a, b, (a + b) / 2.0F}};
    case 3:
        return {{a, b, (a + b) / 2.0F + c * 1e-4F}};
    case 4:
        return {{a, a + b * 1e-3F, a + c * 1e-3F}};
    case 5:
        return {{a, a, a}, radius};
    case 6:
        return {{a, b, b}, radius};
    case 7:
        return {{a, Vec3(a.x, b.y, a.z), c}};
    case 8:
        return {{a, Vec3(b.x, a.y, b.z), Vec3(c.x, a.y, c.z)}};
    case 9:
        return {{a * 20.0F, b * 20.0F, c - (a + b) * 20.0F}};
    default:
        return {{a, b, c}};
    }
}

// Seeded primitives, prepared by one set of kernels. The last block is not full.
struct Sample {
    static constexpr std::size_t count = 61;
    static constexpr std::size_t block_count = 8;

    const Kernels& kernels;
    Random random;
    bool on_grid;
    std::vector<Primitive> primitives;
    std::vector<Block> blocks{block_count};
    std::vector<BlockBounds> bounds{block_count};
    BlockBounds group{};
    Blocks all{blocks.data(), bounds.data(), &group, 1};

    Sample(const Kernels& set, std::uint64_t seed)
        : kernels(set), random(seed), on_grid(seed % 2 == 1) {
        Batch batch{};
        batch.radius.fill(-1);
        for (std::size_t i = 0; i < count; ++i) {
            const Primitive& added = primitives.emplace_back(any_primitive(random, on_grid));
            batch.radius[i] = added.radius;
            for (std::size_t corner = 0; corner < 3; ++corner)
                batch.corners[i][corner] = {Float3(added.corners[corner])};
        }
        kernels.prepare(batch, all, 0, block_count, thin);
    }

    [[nodiscard]] std::vector<Lanes> select(const ContactQuery& query = {Float3(0), 0, 0,
                                                                         99}) const {
        std::vector<Lanes> out(block_count);
        out.resize(kernels.select(all, query, out.data()));
        return out;
    }

    [[nodiscard]] std::vector<ContactPlane> contacts(const ContactQuery& query,
                                                     const std::vector<Lanes>& lanes) const {
        std::vector<ContactPlane> out(block_count * block_width);
        out.resize(kernels.contacts(all, lanes, query, out.data()));
        return out;
    }

    [[nodiscard]] std::vector<VerticalHit> sweep_vertically(const VerticalSweep& query,
                                                            const std::vector<Lanes>& lanes) const {
        std::vector<VerticalHit> out(block_count * block_width);
        out.resize(kernels.sweep_vertically(all, lanes, query, out.data()));
        return out;
    }

    [[nodiscard]] std::vector<VerticalHit> probe_ground(const GroundProbe& query) const {
        std::vector<VerticalHit> out(block_count * block_width + 1);
        out.resize(kernels.probe_ground(all, select(), query, out.data()));
        return out;
    }

    ContactQuery any_capsule() {
        return {Float3(point(random, on_grid)), random.chance(0.2F) ? 0 : 1.0F, 0.31F, 0.4F};
    }

    VerticalSweep any_sweep() {
        const Vec3 at = point(random, on_grid);
        return {at.x, at.z, random.chance(0.5F) ? 0.5F : 0.31F, -2, 2, -2};
    }
};

template <class Answer>
const Answer* answer_for(const std::vector<Answer>& answers, std::size_t primitive) {
    const auto found = std::ranges::find(answers, primitive, &Answer::primitive);
    return found == answers.end() ? nullptr : &*found;
}

// Empty if the answer is right.
std::string_view flaw(const Primitive& primitive, const ContactQuery& query,
                      const ContactPlane* contact) {
    const Vector low = Vec3(query.centre);
    const Vector high = low + Vector(0, query.length, 0);
    const double distance = primitive.distance(low, high);
    const double gap = distance - query.radius;
    if (contact == nullptr) return gap < query.reach - tolerance ? "missed" : "";

    const Vector normal = Vec3(contact->normal);
    const Vector at = Vec3(contact->point);
    if (!(std::abs(glm::length(normal) - 1) < 1e-5)) return "the normal is not of unit length";
    if (!(contact->gap <= query.reach)) return "out of reach";
    const bool axis_meets_it = distance + primitive.radius < tolerance;
    if (axis_meets_it) return contact->gap < gap + 2 * tolerance ? "" : "too shallow";
    if (contact->feature == ContactFeature::pierced) return "not pierced";
    if (std::abs(contact->gap - gap) > tolerance) return "wrong gap";
    if (std::abs(primitive.distance(at, at)) > tolerance) return "the point is off the surface";

    // The plane has the axis in front of it by the distance, and the primitive behind it.
    const double in_front = std::min(glm::dot(low - at, normal), glm::dot(high - at, normal));
    const double lean = tolerance * (1 + 0.1 / (distance + primitive.radius));
    if (std::abs(in_front - distance) > lean) return "the plane cuts the capsule";
    for (const Vec3 corner : primitive.corners) {
        const Vector offset = Vector(corner) - at;
        if (glm::dot(offset, normal) + primitive.radius > lean * (1 + glm::length(offset)))
            return "the plane cuts the primitive";
    }
    return {};
}

// On a steep face a height is far less certain than a distance, so distances are what is judged.
std::string_view flaw(const Primitive& primitive, const VerticalSweep& query,
                      const VerticalHit* hit) {
    const auto gap = [&](double low, double high) {
        return primitive.distance({query.x, low, query.z}, {query.x, high, query.z}) - query.radius;
    };
    if (hit == nullptr) return gap(query.low, query.high) < -tolerance ? "missed" : "";
    if (!(hit->top >= query.low && hit->bottom <= query.high)) return "out of range";
    if (std::abs(gap(hit->top, hit->top)) > tolerance) return "it does not contact at the top";
    if (gap(hit->top, 99) < -tolerance) return "it overlaps above the top";
    if (hit->bottom < -99)
        return hit->top <= query.overhead || gap(-99, query.overhead) < tolerance
                   ? ""
                   : "it is wholly overhead";
    if (std::abs(gap(hit->bottom, hit->bottom)) > tolerance)
        return "it does not contact at the bottom";
    return gap(-99, hit->bottom) < -tolerance ? "it overlaps below the bottom" : "";
}

// Gives how many answers there were.
template <class Query, class Answer>
std::size_t judge_all(const Sample& sample, const Query& query,
                      const std::vector<Answer>& answers) {
    for (std::size_t i = 0; i < Sample::count; ++i) {
        const Primitive& primitive = sample.primitives[i];
        const std::string_view found = flaw(primitive, query, answer_for(answers, i));
        if (found.empty()) continue;
        CAPTURE(i, primitive.corners[0], primitive.corners[1], primitive.corners[2]);
        FAIL_CHECK(found);
    }
    return answers.size();
}

// `trial` makes one query, and gives how many answers it judged.
void try_every_set(std::size_t (*trial)(Sample&)) {
    for (const Kernels* kernels : available_kernels()) {
        std::size_t answers = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            CAPTURE(kernels->name, seed);
            Sample sample(*kernels, seed);
            for (int i = 0; i < 15; ++i)
                answers += trial(sample);
        }
        CHECK(answers > 10'000);
    }
}

bool same_bits(const std::vector<ContactPlane>& a, const std::vector<ContactPlane>& b) {
    const auto bits = [](const ContactPlane& contact) {
        const std::array floats{contact.normal.x(), contact.normal.y(), contact.normal.z(),
                                contact.point.x(),  contact.point.y(),  contact.point.z(),
                                contact.gap};
        return std::tuple(std::bit_cast<std::array<std::uint32_t, 7>>(floats), contact.primitive,
                          contact.feature);
    };
    return std::ranges::equal(a, b, {}, bits, bits);
}

template <class T>
bool same_bits(const std::vector<T>& a, const std::vector<T>& b) {
    return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

}  // namespace

TEST_CASE("The contact kernel finds each primitive in reach, and the plane that separates it") {
    try_every_set([](Sample& sample) {
        const ContactQuery query = sample.any_capsule();
        CAPTURE(Vec3(query.centre), query.length);
        return judge_all(sample, query, sample.contacts(query, sample.select()));
    });
}

TEST_CASE("The vertical sweep finds where a sphere first and last touches each primitive") {
    try_every_set([](Sample& sample) {
        const VerticalSweep query = sample.any_sweep();
        CAPTURE(query.x, query.z, query.radius);
        return judge_all(sample, query, sample.sweep_vertically(query, sample.select()));
    });
}

TEST_CASE("The ground probe finds the highest face in range, and each primitive above it") {
    try_every_set([](Sample& sample) -> std::size_t {
        VerticalSweep query = sample.any_sweep();
        query.overhead = sample.random.between(0, 2);
        const float highest = sample.random.between(-1, query.overhead);
        const std::vector<VerticalHit> hits = sample.probe_ground({query, highest, thin});
        std::vector<float> faces;
        for (const VerticalHit& hit : sample.sweep_vertically(query, sample.select()))
            if (hit.feature == face_feature && hit.top <= highest) faces.push_back(hit.top);
        std::ranges::sort(faces, std::greater{});
        const bool one_is_highest = faces.size() == 1 || (faces.size() > 1 && faces[0] > faces[1]);
        REQUIRE(hits.empty() != one_is_highest);
        if (hits.empty()) return 0;

        CHECK(hits[0].top == faces[0]);
        CHECK(flaw(sample.primitives[hits[0].primitive], query, hits.data()).empty());
        query.low = hits[0].top + thin;
        return judge_all(sample, query, std::vector(hits.begin() + 1, hits.end()));
    });
}

TEST_CASE("An axis through a face is shown the shorter way out") {
    for (const Kernels* kernels : available_kernels()) {
        Sample sample(*kernels, 0);
        Batch batch{};
        batch.corners[0] = {{{{-9, 0, -9}}, {{9, 0, -9}}, {{0, 0, 9}}}};
        kernels->prepare(batch, sample.all, 0, 1, thin);
        for (const float below : {0.25F, 0.75F}) {
            const ContactPlane contact =
                sample.contacts({{0, -below, 0}, 1, 0.5F, 0}, {{0, 1}}).at(0);
            CHECK(contact.feature == ContactFeature::pierced);
            CHECK(contact.normal.y() == (below < 0.5F ? 1 : -1));
            CHECK(contact.gap == -0.75F);
        }
    }
}

TEST_CASE("The select kernel picks just the primitives whose bounds are in reach") {
    for (const Kernels* kernels : available_kernels()) {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Sample sample(*kernels, seed);
            const ContactQuery query = sample.any_capsule();
            const Vec3 centre(query.centre);
            const Vec3 top = centre + Vec3(0, query.length, 0);
            std::uint64_t expected = 0;
            for (std::size_t i = 0; i < Sample::count; ++i) {
                const auto& [corners, radius] = sample.primitives[i];
                const Vec3 least = glm::min(glm::min(corners[0], corners[1]), corners[2]) - radius;
                const Vec3 most = glm::max(glm::max(corners[0], corners[1]), corners[2]) + radius;
                const Vector apart(glm::max(glm::max(least - top, centre - most), 0.0F));
                if (glm::length(apart) <= query.radius + query.reach)
                    expected |= std::uint64_t{1} << i;
            }
            std::uint64_t picked = 0;
            for (const Lanes& lanes : sample.select(query))
                picked |= std::uint64_t{lanes.bits} << (lanes.block * block_width);
            CAPTURE(kernels->name, seed);
            REQUIRE(picked == expected);
        }
    }
}

TEST_CASE("Every set of kernels gives the bits of the scalar one, whichever lanes are selected") {
    for (const Kernels* kernels : available_kernels()) {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            CAPTURE(kernels->name, seed);
            Sample scalar(scalar_kernels, seed);
            const Sample sample(*kernels, seed);
            std::vector<Lanes> lanes = scalar.select();
            for (Lanes& some : lanes)
                some.bits &= static_cast<std::uint32_t>(scalar.random.below(256));
            const ContactQuery capsule = scalar.any_capsule();
            VerticalSweep sweep = scalar.any_sweep();
            sweep.overhead = 0.3F;

            REQUIRE(same_bits(sample.bounds, scalar.bounds));
            REQUIRE(same_bits(sample.contacts(capsule, lanes), scalar.contacts(capsule, lanes)));
            REQUIRE(same_bits(sample.sweep_vertically(sweep, lanes),
                              scalar.sweep_vertically(sweep, lanes)));
            REQUIRE(same_bits(sample.probe_ground({sweep, 0.2F, 1e-4F}),
                              scalar.probe_ground({sweep, 0.2F, 1e-4F})));
        }
    }
}
