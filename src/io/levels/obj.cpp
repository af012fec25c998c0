// tinyobjloader reads the numbers, but it takes any word for one and names no lines. So each
// statement is first checked and written out again in its plainest form, and its line is kept.
#include "io/levels/obj.hpp"

#include "io/files/digits.hpp"
#include "io/files/spelling.hpp"
#include "io/files/text_file.hpp"
#include "io/finite.hpp"
#include "io/levels/polygon.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace surefoot::io {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view blanks = " \t\f\v";

constexpr auto line_statements = std::to_array<std::string_view>({"l", "curv", "surf"});

constexpr auto naming_statements =
    std::to_array<std::string_view>({"usemtl", "mtllib", "usemap", "maplib", "g", "o"});

// With those for things that do not shape the level.
constexpr auto known_statements = std::to_array<std::string_view>(
    {"v",        "f",        "vt",         "vn",       "vp",     "vc",     "vw",     "g",
     "o",        "s",        "t",          "mg",       "usemtl", "mtllib", "usemap", "maplib",
     "cstype",   "deg",      "bmat",       "step",     "curv2",  "parm",   "trim",   "hole",
     "scrv",     "sp",       "end",        "con",      "bevel",  "lod",    "ctech",  "stech",
     "c_interp", "d_interp", "shadow_obj", "trace_obj"});

template <std::size_t Count>
bool among(std::string_view word, const std::array<std::string_view, Count>& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// Takes letters of this set from the front, and says how many.
std::size_t take(std::string_view& text, std::string_view set,
                 std::size_t most = std::string_view::npos) {
    const std::size_t count = std::min({text.find_first_not_of(set), text.size(), most});
    text.remove_prefix(count);
    return count;
}

std::string_view take_word(std::string_view& text) {
    take(text, blanks);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

bool is_decimal(std::string_view word) {
    take(word, "+-", 1);
    std::size_t count = take(word, digits);
    if (take(word, ".,", 1) > 0) count += take(word, digits);
    if (take(word, "eE", 1) > 0) {
        take(word, "+-", 1);
        if (take(word, digits, 3) == 0) return false;
    }
    return count > 0 && word.empty();
}

// Whether it plainly has at most three digits before its point, so that a float holds it well.
bool is_small(std::string_view decimal) {
    take(decimal, "+-", 1);
    return take(decimal, digits) <= 3 && decimal.find_first_of("eE") == std::string_view::npos;
}

// Nine digits cannot overflow an int, and are more than the limit on vertices needs.
bool is_corner(std::string_view word) {
    take(word, "+-", 1);
    if (take(word, digits, 9) == 0) return false;
    if (word.starts_with('/')) take(word, "0123456789/+-");
    return word.empty();
}

struct Face {
    std::size_t line = 0;
    std::uint32_t material = 0;
};

// The file's vertices and faces in plain form, and what that form leaves out.
struct Statements {
    std::stringstream plain;
    std::vector<std::size_t> vertex_lines;
    std::vector<Face> faces;
    std::vector<std::string> material_names;
    Dropped dropped;
};

class Tidier {
public:
    explicit Tidier(Origin& origin) : origin_(origin) { exact_.imbue(std::locale::classic()); }

    Statements tidy(std::string_view text, Progress& progress) && {
        const std::size_t size = text.size();
        std::string joined;
        for (std::size_t number = 1; !text.empty(); ++number) {
            std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            progress.reach(size - text.size(), size);
            if (joined.empty()) line_ = number;

            line = without_comment(line);
            const bool continues =
                line.ends_with('\\') && !ends_a_name(joined.empty() ? line : joined, text);
            joined.append(line.substr(0, line.size() - (continues ? 1 : 0)));
            if (continues && !text.empty()) {
                joined += ' ';
                continue;
            }
            add_statement(joined);
            joined.clear();
        }
        return std::move(out_);
    }

private:
    // A name may hold a '#', as in "Material #25", and so does "1.#INF".
    static std::string_view without_comment(std::string_view line) {
        std::string_view rest = line;
        const std::size_t mark = line.find('#');
        if (mark != std::string_view::npos && !same_word(take_word(rest), "usemtl") &&
            !(mark > 0 && line[mark - 1] == '.'))
            line = line.substr(0, mark);
        return line.substr(0, line.find_last_not_of(blanks) + 1);
    }

    // A name may end in a backslash, as a folder's does, or in that byte, as some in Shift JIS do.
    // Then what follows is a statement of its own, or nothing.
    static bool ends_a_name(std::string_view statement, std::string_view rest) {
        if (!among(lower_case(take_word(statement)), naming_statements)) return false;
        rest = rest.substr(0, rest.find('\n'));
        const std::string next = lower_case(take_word(rest));
        return next.empty() || next.starts_with('#') || next == "p" || next == "fo" ||
               among(next, known_statements) || among(next, line_statements);
    }

    void add_statement(std::string_view rest) {
        const std::string_view word = take_word(rest);
        const std::string keyword = lower_case(word);
        if (keyword == "v") {
            add_vertex(rest);
        } else if (keyword == "f" || keyword == "fo") {
            add_face(rest);
        } else if (keyword == "usemtl") {
            take(rest, blanks);
            material_name_ = rest;
            material_.reset();
        } else if (keyword == "p") {
            while (!take_word(rest).empty())
                ++out_.dropped.points;
        } else if (among(keyword, line_statements)) {
            ++out_.dropped.lines;
        } else if (!keyword.empty() && !among(keyword, known_statements)) {
            refuse(line_, in_quotes(word) +
                              " is not a statement of an OBJ file: a vertex starts "
                              "with \"v \", a face with \"f \", a comment with \"#\"");
        }
    }

    // A weight or a colour may follow the three coordinates.
    void add_vertex(std::string_view rest) {
        if (out_.vertex_lines.size() == max_vertices)
            refuse(line_,
                   "has more than the limit of " + std::to_string(max_vertices) + " vertices",
                   ErrorCode::past_limit);
        std::string plain = "v";
        bool is_far = origin_.point != glm::dvec3(0.0);
        for (int count = 0; count < 3; ++count) {
            const std::string_view word = take_word(rest);
            if (word.empty())
                refuse(line_, "a vertex needs 3 numbers, but has " + std::to_string(count));
            if (!is_decimal(word)) refuse(line_, in_quotes(word) + " is not a finite number");
            check_separators(word);
            is_far = is_far || !is_small(word);
            plain.append(" ").append(word);
        }
        std::replace(plain.begin(), plain.end(), ',', '.');
        if (is_far) place(plain);
        out_.plain << plain << '\n';
        out_.vertex_lines.push_back(line_);
    }

    // Takes off the origin in double precision. A number out of range is left for the later check.
    void place(std::string& vertex) {
        exact_.clear();
        exact_.str(vertex.substr(1));
        glm::dvec3 read(0.0);
        if (!(exact_ >> read.x >> read.y >> read.z) || !(glm::length(read - origin_.point) < 1e30))
            return;
        const Vec3 placed = origin_.place(read);
        if (origin_.point == glm::dvec3(0.0)) return;
        vertex = "v";
        for (const double part : {placed.x, placed.y, placed.z})
            vertex.append(" ").append(digits_of(part));
    }

    // "1,500" is 1.5 in a file of decimal commas, but may be 1500 in one that has decimal points.
    void check_separators(std::string_view number) {
        has_points_ = has_points_ || number.find('.') != std::string_view::npos;
        if (doubtful_line_ == 0 && number.size() > 4 && number[number.size() - 4] == ',')
            doubtful_line_ = line_;
        if (has_points_ && doubtful_line_ != 0)
            refuse(doubtful_line_,
                   "a comma here may mark decimals or thousands, since the file also "
                   "has decimal points: write every number with a point only");
    }

    void add_face(std::string_view rest) {
        std::string plain = "f";
        std::size_t count = 0;
        for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
            if (!is_corner(word)) refuse(line_, in_quotes(word) + " is not the number of a vertex");
            if (++count > max_face_corners)
                refuse(line_,
                       "a face has more than the limit of " + std::to_string(max_face_corners) +
                           " corners",
                       ErrorCode::past_limit);
            plain.append(" ").append(word.substr(0, word.find('/')));
        }
        if (count < 3) {
            ++out_.dropped.faces;
            return;
        }
        triangles_ += count - 2;
        if (triangles_ > max_triangles)
            refuse(line_,
                   "has more than the limit of " + std::to_string(max_triangles) + " triangles",
                   ErrorCode::past_limit);
        out_.plain << plain << '\n';
        out_.faces.push_back({line_, material()});
    }

    std::uint32_t material() {
        if (material_) return *material_;
        const auto [entry, is_new] =
            materials_.try_emplace(material_name_, static_cast<std::uint32_t>(materials_.size()));
        if (is_new) out_.material_names.push_back(material_name_);
        return material_.emplace(entry->second);
    }

    Origin& origin_;
    std::istringstream exact_;
    Statements out_;
    std::map<std::string, std::uint32_t> materials_;
    std::string material_name_;
    std::optional<std::uint32_t> material_;
    std::size_t triangles_ = 0;
    std::size_t line_ = 0;
    bool has_points_ = false;
    std::size_t doubtful_line_ = 0;
};

struct Numbers {
    std::vector<Vec3> vertices;

    // Of every face in turn, as written, and where each face's end.
    std::vector<int> corners;
    std::vector<std::size_t> face_ends;

    // A negative index counts back from here.
    std::vector<std::size_t> vertices_before_face;
};

Numbers read_numbers(std::istream& plain) {
    using tinyobj::real_t;
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* out, real_t x, real_t y, real_t z, real_t /*weight*/) {
        static_cast<Numbers*>(out)->vertices.emplace_back(x, y, z);
    };
    callbacks.index_cb = [](void* out, tinyobj::index_t* corners, int count) {
        Numbers& numbers = *static_cast<Numbers*>(out);
        for (int i = 0; i < count; ++i)
            numbers.corners.push_back(corners[i].vertex_index);
        numbers.face_ends.push_back(numbers.corners.size());
        numbers.vertices_before_face.push_back(numbers.vertices.size());
    };
    Numbers numbers;
    tinyobj::LoadObjWithCallback(plain, callbacks, &numbers);
    return numbers;
}

std::vector<std::uint32_t> corners_of(std::size_t face, const Numbers& numbers, std::size_t line) {
    const auto total = static_cast<std::int64_t>(numbers.vertices.size());
    const auto so_far = static_cast<std::int64_t>(numbers.vertices_before_face[face]);
    std::vector<std::uint32_t> corners;
    for (auto i = face == 0 ? 0 : numbers.face_ends[face - 1]; i < numbers.face_ends[face]; ++i) {
        const int written = numbers.corners[i];
        const std::int64_t index = written < 0 ? so_far + written : written - 1;
        if (index < 0 || index >= total)
            refuse(line, "a face names vertex " + std::to_string(written) + ", but " +
                             (written == 0  ? "vertices are counted from 1"
                              : written < 0 ? "only " + std::to_string(so_far) + " come before it"
                                            : "the file has only " + std::to_string(total)));
        corners.push_back(static_cast<std::uint32_t>(index));
    }
    return corners;
}

}  // namespace

Level read_obj(std::string bytes, Origin& origin, Progress& progress) {
    progress.begin_stage(0.6F);
    Statements statements = Tidier(origin).tidy(decode_text(std::move(bytes)), progress);
    progress.begin_stage(0.85F);
    Numbers numbers = read_numbers(statements.plain);
    if (numbers.vertices.size() != statements.vertex_lines.size() ||
        numbers.face_ends.size() != statements.faces.size())
        throw std::bad_alloc();  // A stream that cannot grow says nothing, and ends early.
    for (std::size_t i = 0; i < numbers.vertices.size(); ++i)
        if (const auto& at = numbers.vertices[i];
            !(is_finite(at.x) && is_finite(at.y) && is_finite(at.z)))
            refuse(statements.vertex_lines[i], "a coordinate is too large to be a finite number");

    progress.begin_stage(0.98F);
    Level level{.dropped = statements.dropped};
    const bool has_materials = statements.material_names != std::vector<std::string>{""};
    std::size_t work_left = max_clipping_work;
    for (std::size_t i = 0; i < statements.faces.size(); ++i) {
        progress.reach(i, statements.faces.size());
        const Face& face = statements.faces[i];
        const std::vector<std::uint32_t> corners = corners_of(i, numbers, face.line);
        work_left += max_clipping_work_per_corner * corners.size();
        triangulate(numbers.vertices, corners, level.triangles, work_left);
        if (work_left == 0)
            refuse(face.line,
                   "its concave faces are past the limit on work: export it as triangles",
                   ErrorCode::past_limit);
        if (has_materials) level.materials.resize(level.triangles.size(), face.material);
    }
    level.vertices = std::move(numbers.vertices);
    if (has_materials) level.material_names = std::move(statements.material_names);
    return level;
}

}  // namespace surefoot::io
