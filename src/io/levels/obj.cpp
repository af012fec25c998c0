// An OBJ file, a statement at a time. Whatever is not understood is refused with its line, since a
// statement that was passed over, or a number that was read in part, would be a hole in the level.
#include "io/levels/obj.hpp"

#include "io/files/digits.hpp"
#include "io/files/spelling.hpp"
#include "io/files/text_file.hpp"
#include "io/levels/polygon.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace surefoot::io {
namespace {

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

void skip_blanks(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string_view take_word(std::string_view& text) {
    skip_blanks(text);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

std::string_view without_plus(std::string_view number) {
    return number.substr(number.starts_with('+') && !number.starts_with("+-") ? 1 : 0);
}

[[noreturn]] void refuse_corner(std::size_t line, std::int64_t written, const std::string& reason) {
    refuse(line, "a face names vertex " + std::to_string(written) + ", but " + reason);
}

class ObjReader {
public:
    explicit ObjReader(Origin& origin) : origin_(origin) {}

    void read_statements(std::string_view text, Progress& progress) {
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
    }

    /// A face may come before its vertices, so it is cut into triangles only when all are read.
    Level triangulated(Progress& progress) && {
        const bool has_materials = level_.material_names != std::vector<std::string>{""};
        if (!has_materials) level_.material_names.clear();
        std::size_t work_left = max_clipping_work;
        std::span<const std::uint32_t> rest = corners_;
        for (const Face& face : faces_) {
            progress.reach(corners_.size() - rest.size(), corners_.size());
            const std::span<const std::uint32_t> corners = rest.first(face.corners);
            rest = rest.subspan(face.corners);
            for (const std::uint32_t corner : corners)
                if (corner >= level_.vertices.size())
                    refuse_corner(face.line, corner + 1,
                                  "the file has only " + std::to_string(level_.vertices.size()));
            work_left += max_clipping_work_per_corner * corners.size();
            triangulate(level_.vertices, corners, level_.triangles, work_left);
            if (work_left == 0)
                refuse(face.line,
                       "its concave faces are past the limit on work: export it as triangles",
                       ErrorCode::past_limit);
            if (has_materials) level_.materials.resize(level_.triangles.size(), face.material);
        }
        return std::move(level_);
    }

private:
    struct Face {
        std::size_t line = 0;
        std::uint32_t corners = 0;
        std::uint32_t material = 0;
    };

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
            skip_blanks(rest);
            material_name_ = rest;
            material_.reset();
        } else if (keyword == "p") {
            while (!take_word(rest).empty())
                ++level_.dropped.points;
        } else if (among(keyword, line_statements)) {
            ++level_.dropped.lines;
        } else if (!keyword.empty() && !among(keyword, known_statements)) {
            refuse(line_, in_quotes(word) +
                              " is not a statement of an OBJ file: a vertex starts "
                              "with \"v \", a face with \"f \", a comment with \"#\"");
        }
    }

    // A weight or a colour may follow the three coordinates.
    void add_vertex(std::string_view rest) {
        if (level_.vertices.size() == max_vertices)
            refuse(line_,
                   "has more than the limit of " + std::to_string(max_vertices) + " vertices",
                   ErrorCode::past_limit);
        glm::dvec3 vertex(0.0);
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = take_word(rest);
            if (word.empty())
                refuse(line_, "a vertex needs 3 numbers, but has " + std::to_string(axis));
            const char point = word.find(',') == std::string_view::npos ? '.' : ',';
            const std::optional<double> number = finite_number(without_plus(word), point);
            if (!number) refuse(line_, in_quotes(word) + " is not a finite number");
            if (std::abs(*number - origin_.point[axis]) > std::numeric_limits<float>::max())
                refuse(line_, "a coordinate is too large to be a finite number");
            check_separators(word);
            vertex[axis] = *number;
        }
        level_.vertices.push_back(origin_.place(vertex));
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

    // What follows a slash is for textures and normals.
    [[nodiscard]] int vertex_number(std::string_view word) const {
        const std::size_t slash = word.find('/');
        const std::optional<int> number = whole_number<int>(without_plus(word.substr(0, slash)));
        if (!number || word.find_first_not_of("0123456789/+-", slash) != std::string_view::npos)
            refuse(line_, in_quotes(word) + " is not the number of a vertex");
        return *number;
    }

    // A negative number counts back from here.
    [[nodiscard]] std::uint32_t corner_of(int written) const {
        const auto so_far = static_cast<std::int64_t>(level_.vertices.size());
        const std::int64_t index = written < 0 ? so_far + written : written - 1;
        if (index < 0)
            refuse_corner(line_, written,
                          written == 0 ? "vertices are counted from 1"
                                       : "only " + std::to_string(so_far) + " come before it");
        return static_cast<std::uint32_t>(index);
    }

    void add_face(std::string_view rest) {
        written_.clear();
        for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
            written_.push_back(vertex_number(word));
            if (written_.size() > max_face_corners)
                refuse(line_,
                       "a face has more than the limit of " + std::to_string(max_face_corners) +
                           " corners",
                       ErrorCode::past_limit);
        }
        if (written_.size() < 3) {
            ++level_.dropped.faces;
            return;
        }
        triangles_ += written_.size() - 2;
        if (triangles_ > max_triangles)
            refuse(line_,
                   "has more than the limit of " + std::to_string(max_triangles) + " triangles",
                   ErrorCode::past_limit);
        for (const int written : written_)
            corners_.push_back(corner_of(written));
        faces_.push_back({line_, static_cast<std::uint32_t>(written_.size()), material()});
    }

    std::uint32_t material() {
        if (material_) return *material_;
        const auto [entry, is_new] =
            materials_.try_emplace(material_name_, static_cast<std::uint32_t>(materials_.size()));
        if (is_new) level_.material_names.push_back(material_name_);
        return material_.emplace(entry->second);
    }

    Origin& origin_;
    Level level_;
    std::vector<Face> faces_;

    // Of every face in turn, and of the one in hand as the file has them.
    std::vector<std::uint32_t> corners_;
    std::vector<int> written_;

    std::map<std::string, std::uint32_t> materials_;
    std::string material_name_;
    std::optional<std::uint32_t> material_;
    std::size_t triangles_ = 0;
    std::size_t line_ = 0;
    bool has_points_ = false;
    std::size_t doubtful_line_ = 0;
};

}  // namespace

Level read_obj(std::string bytes, Origin& origin, Progress& progress) {
    ObjReader reader(origin);
    progress.begin_stage(0.85F);
    reader.read_statements(decode_text(std::move(bytes)), progress);
    progress.begin_stage(0.98F);
    return std::move(reader).triangulated(progress);
}

}  // namespace surefoot::io
