// Four passes: depths as the sun sees them, opaque solids, the sky, and what is seen through.
#include "renderer.hpp"

#include "gl.hpp"
#include "scenes/model.hpp"
#include "shaders.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

namespace surefoot::playground {
namespace {

using scenes::Vertex;

constexpr int shadow_size = 2048;

// For a human, in metres: how far shadows reach from the middle of their map, and the distance at
// which haze hides two thirds.
constexpr float shadow_reach = 30;
constexpr float haze_distance = 260;

GLuint make_program(const char* vertex, const char* fragment) {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    std::string complaints;
    for (const char* source : {vertex, fragment}) {
        const GLuint shader =
            glCreateShader(source == vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        const std::array parts{shaders::shared, source};
        glShaderSource(shader, 2, parts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return program;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error("the graphics driver refused a shader: " + complaints + log.data());
}

void set(GLuint program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}

void set(GLuint program, const char* name, Vec3 value) {
    glUniform3fv(glGetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void set(GLuint program, const char* name, const glm::mat4& value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(value));
}

glm::mat4 matrix_of(const Pose& pose, Vec3 origin) {
    glm::mat4 matrix = glm::mat4_cast(pose.rotation);
    matrix[3] = glm::vec4(pose.position - origin, 1);
    return matrix;
}

// It moves by whole texels, or the edges of shadows would crawl as the camera does.
glm::mat4 shadow_matrix(const Camera& camera, Vec3 sun, float reach) {
    const glm::mat3 to_sun(glm::lookAt(Vec3(0.0F), -sun, camera.horizon() * scenes::z_axis));
    const float texel = 2 * reach / shadow_size;
    const Vec3 middle = camera.focus() + camera.look() * (reach / 3);
    const Vec3 snapped = glm::round(to_sun * middle / texel) * texel;
    return glm::ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach) *
           glm::translate(glm::mat4(1.0F), to_sun * camera.position() - snapped) *
           glm::mat4(to_sun);
}

// Round shapes of one size look the same, so a crowd shares a few models.
bool look_alike(const Shape& a, const Shape& b) {
    if (a == b) return true;
    const ShapeType type = a.type();
    return (type == ShapeType::capsule || type == ShapeType::sphere) && b.type() == type &&
           a.bounds().max == b.bounds().max;
}

bool is_opaque(const Solid& solid) {
    return solid.opacity >= 1;
}

}  // namespace

Renderer::Renderer()
    : sky_(make_program(shaders::sky_vertex, shaders::sky_fragment)),
      shadow_(make_program(shaders::solid_vertex, shaders::shadow_fragment)),
      lit_(make_program(shaders::solid_vertex, shaders::solid_fragment)) {
    glGenVertexArrays(1, &no_vertices_);
    glGenTextures(1, &shadow_map_);
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_size, shadow_size, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &shadow_target_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::draw(const Picture& picture, const Camera& camera, glm::ivec2 size) {
    const Vec3 origin = camera.position();
    const Vec3 sun = camera.horizon() * glm::normalize(Vec3(-0.62F, 0.72F, 0.36F));
    const float reach = shadow_reach * picture.scale;
    const glm::mat4 to_shadow = shadow_matrix(camera, sun, reach);
    const glm::mat4 project =
        camera.projection(static_cast<float>(size.x) / static_cast<float>(size.y));
    const auto use = [&](GLuint program) {
        glUseProgram(program);
        set(program, "up", camera.horizon() * scenes::y_axis);
        set(program, "sun", sun);
        set(program, "space", picture.in_space ? 1.0F : 0.0F);
    };
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadows(picture, to_shadow, origin);

    glViewport(0, 0, size.x, size.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    use(lit_);
    set(lit_, "project", project);
    set(lit_, "to_shadow", to_shadow);
    set(lit_, "shadow_texel", 2 * reach / shadow_size);
    set(lit_, "feet", picture.feet - origin);
    set(lit_, "radius", picture.radius);
    set(lit_, "haze", 1 / (haze_distance * picture.scale));
    for (const Solid& solid : picture.solids)
        if (is_opaque(solid)) draw_solid(lit_, solid, origin);

    glDepthMask(GL_FALSE);
    use(sky_);
    set(sky_, "unproject", glm::inverse(project));
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(lit_);
    for (const Solid& solid : picture.solids)
        if (!is_opaque(solid) && solid.opacity > 0) draw_solid(lit_, solid, origin);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    drop_unused_models();
}

void Renderer::draw_shadows(const Picture& picture, const glm::mat4& to_shadow, Vec3 origin) {
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glViewport(0, 0, shadow_size, shadow_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
    glUseProgram(shadow_);
    set(shadow_, "project", to_shadow);
    for (const Solid& solid : picture.solids)
        if (!solid.glows) draw_solid(shadow_, solid, origin);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
}

void Renderer::draw_solid(GLuint program, const Solid& solid, Vec3 origin) {
    const bool is_box = solid.shape.type() == ShapeType::box;
    const Model& model = model_for(is_box ? cube_ : solid.shape);
    set(program, "pose", matrix_of(solid.pose, origin));
    set(program, "scale", is_box ? solid.scale * solid.shape.bounds().max : solid.scale);
    if (program == lit_) {
        const auto bits = static_cast<std::uint32_t>(solid.colour);
        const Vec3 colour =
            Vec3(bits >> 16U, (bits >> 8U) & 255U, bits & 255U) * (solid.shade / 255);
        glUniform4f(glGetUniformLocation(lit_, "colour"), colour.r, colour.g, colour.b,
                    solid.opacity);
        set(lit_, "to_grid",
            matrix_of(solid.grid == Grid::world ? solid.pose : Pose{}, Vec3(0.0F)));
        set(lit_, "grid", solid.grid == Grid::none ? 0.0F : 1.0F);
        set(lit_, "glow", solid.glows ? 1.0F : 0.0F);
    }
    glBindVertexArray(model.array);
    glDrawArrays(GL_TRIANGLES, 0, model.vertices);
}

// Solids come in much the same order each time, so the search starts where the last one ended.
const Renderer::Model& Renderer::model_for(const Shape& shape) {
    for (std::size_t i = 0; i < models_.size(); ++i) {
        const std::size_t index = (last_found_ + i) % models_.size();
        if (!look_alike(models_[index].shape, shape)) continue;
        last_found_ = index;
        models_[index].used = true;
        return models_[index];
    }

    const std::vector<Vertex> vertices = scenes::model_of(shape);
    Model model{.shape = shape, .vertices = static_cast<int>(vertices.size()), .used = true};
    glGenVertexArrays(1, &model.array);
    glBindVertexArray(model.array);
    glGenBuffers(1, &model.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, model.buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)),
                 vertices.data(), GL_STATIC_DRAW);
    for (GLuint member = 0; member < 3; ++member) {
        glEnableVertexAttribArray(member);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(member * sizeof(Vec3));
        glVertexAttribPointer(member, member < 2 ? 3 : 1, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                              offset);
    }
    return models_.emplace_back(std::move(model));
}

void Renderer::drop_unused_models() {
    for (const Model& model : models_) {
        if (model.used) continue;
        glDeleteVertexArrays(1, &model.array);
        glDeleteBuffers(1, &model.buffer);
    }
    std::erase_if(models_, [](const Model& model) { return !model.used; });
    for (Model& model : models_)
        model.used = false;
}

}  // namespace surefoot::playground
