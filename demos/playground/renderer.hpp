#pragma once

#include "camera.hpp"

namespace surefoot::playground {

/// What a surface's grid keeps still against.
enum class Grid : std::uint8_t { none, world, own };

/// One thing to draw.
struct Solid {
    Shape shape{};
    Pose pose{};
    Vec3 scale{1.0F};
    scenes::Colour colour = scenes::Colour::stone;
    Grid grid = Grid::none;
    float opacity = 1;

    /// It takes no light and casts no shadow.
    bool glows = false;

    /// Multiplies the colour.
    float shade = 1;
};

struct Picture {
    std::vector<Solid> solids{};

    /// The character's height over a human's. Shadows and haze reach in proportion.
    float scale = 1;

    /// Of the character.
    Vec3 feet{0.0F};
    float radius = 1;

    bool in_space = false;
};

/// Draws solids under a sun and a sky, with OpenGL 3.3. What it makes goes with the context.
class Renderer {
public:
    /// Throws if the driver will not take the shaders.
    Renderer();

    void draw(const Picture& picture, const Camera& camera, glm::ivec2 size);

private:
    struct Model {
        Shape shape;
        unsigned array = 0;
        unsigned buffer = 0;
        int vertices = 0;
        bool used = false;
    };

    const Model& model_for(const Shape& shape);
    void draw_solid(unsigned program, const Solid& solid, Vec3 origin);
    void draw_shadows(const Picture& picture, const glm::mat4& to_shadow, Vec3 origin);
    void drop_unused_models();

    unsigned sky_;
    unsigned shadow_;
    unsigned lit_;
    unsigned no_vertices_ = 0;
    unsigned shadow_map_ = 0;
    unsigned shadow_target_ = 0;
    Shape cube_ = Shape::box(Vec3(1.0F)).value();
    std::vector<Model> models_;
    std::size_t last_found_ = 0;
};

}  // namespace surefoot::playground
