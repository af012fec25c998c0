// The car of demos/crash, with a yard to wreck it in. It also shows what a game saves to rewind it.
#include "scenes.hpp"

#include "crash/car.hpp"

namespace surefoot::scenes {
namespace {

const Pose parked{{0, crash::Car::ride_height, 30}, turn(y_axis, 180)};

void build_yard(Stage& stage) {
    stage.yard(70);
    stage.box({"wall"}, {-9, 0, -31}, {9, 3, -30});
    stage.signs.push_back({{0, 3.8F, -30}, "a wall"});
    stage.ramp({"jump", Colour::yellow}, {8, 0, 2}, {14, 1.8F, 12});
    for (int i = 0; i < 6; ++i)
        stage.add({"bollard", Colour::blue},
                  {.shape = Shape::cylinder({.radius = 0.4F, .height = 2}).value(),
                   .pose = {{-12, 1, 18 - 9 * i}}});
    for (int row = 0; row < 3; ++row)
        for (int column = row; column < 3; ++column)
            stage.crate({"crate", Colour::wood}, {-6.5 + 1.1 * column - 0.55 * row, row, 8}, 1, 15);
}

// Copied with the script. The car itself is shared, since its dents point into its meshes.
class Driver {
public:
    explicit Driver(Stage& stage) : car_(std::make_shared<crash::Car>(stage.world, parked)) {
        for (std::size_t i = 0; i < car_->parts.size(); ++i) {
            const ColliderId id = stage.world.colliders(car_->parts[i].body)[0];
            ColliderParams collider = stage.world.collider(id)->params;
            collider.tag = stage.tag({std::string(car_->parts[i].name), Colour::none});
            stage.world.set_collider(id, collider).value();
            remodel(i);
        }
        stage.framing = {.yaw = 12, .pitch = -16, .vehicle = car_->wheels.body};
        stage.camera.length = 8;
        state_ = car_->save();
        show(stage);
    }

    void operator()(Stage& stage, const Input& input) {
        if (*car_tick_ != stage.tick) car_->restore(state_);
        if (input.respawn) car_->place(stage.world, parked);
        if (input.use && !stage.last_input.use) remodel(car_->repair(stage.world));

        // Against the way that it rolls, the stick is the brake.
        const BodyInfo chassis = stage.world.body(car_->wheels.body).value();
        const float speed = glm::dot(chassis.velocity, chassis.pose.rotation * z_axis);
        const bool braking = input.stick.y * speed < -0.5F;
        steering_ += (input.stick.x / (1 + std::abs(speed) / 12) - steering_) * 8 * stage.dt;
        const Drive drive{.dt = stage.dt,
                          .throttle = braking ? 0 : input.stick.y,
                          .steering = steering_,
                          .brake = braking ? std::abs(input.stick.y) : 0,
                          .handbrake = input.jump ? 1.0F : 0};
        car_->wheels.drive(stage.world, drive).value();
        stage.step();
        stage.walk(Input());

        const DentReport damage = car_->take_damage(stage.world);
        for (const Dent& dent : damage.dents)
            stage.say("a dent of " + std::to_string(static_cast<int>(100 * dent.strength)) + "%");
        remodel(damage);
        show(stage);
        state_ = car_->save();
        *car_tick_ = stage.tick + 1;
    }

private:
    void remodel(std::size_t part) {
        const crash::Mesh& mesh = car_->parts[part].mesh;
        panels_[part] = Shape::mesh({mesh.positions, mesh.triangles}).value();
    }

    void remodel(const DentReport& report) {
        for (const DentChange& change : report.changes)
            remodel(change.part);
    }

    void show(Stage& stage) const {
        std::vector<Prop>& props = stage.show.props;
        const BodyId chassis = car_->wheels.body;
        for (std::size_t i = 0; i < panels_.size(); ++i)
            props.push_back(
                {panels_[i], {}, i == 0 ? Colour::red : Colour::stone, car_->parts[i].body});
        props.push_back({cabin_, {}, Colour::slate, chassis});

        const Pose body = stage.world.body(chassis)->pose;
        const Quat back = glm::conjugate(body.rotation);
        for (std::size_t i = 0; i < car_->wheels.params.wheels.size(); ++i) {
            const Pose wheel = car_->wheels.wheel_pose(stage.world, i).value();
            const Pose on_car{back * (wheel.position - body.position),
                              back * wheel.rotation * turn(z_axis, 90)};
            props.push_back({tyre_, on_car, Colour::tyre, chassis});
            props.push_back({hub_, on_car, Colour::stone, chassis});
        }
    }

    static Shape make_cabin() {
        std::vector<Vec3> corners;
        for (const float x : {-0.7F, 0.7F})
            corners.insert(
                corners.end(),
                {{1.2F * x, 0.3F, 0.75F}, {1.2F * x, 0.3F, -1.5F}, {x, 0.8F, 0.2F}, {x, 0.8F, -1}});
        return Shape::hull(corners).value();
    }

    std::shared_ptr<crash::Car> car_;

    // The tick that the shared car is ready for. It is another after a rewind.
    std::shared_ptr<std::size_t> car_tick_ = std::make_shared<std::size_t>(0);

    crash::Car::State state_;
    float steering_ = 0;

    std::array<Shape, 4> panels_;
    Shape cabin_ = make_cabin();
    Shape tyre_ = Shape::cylinder({.radius = 0.35F, .height = 0.3F}).value();
    Shape hub_ = Shape::cylinder({.radius = 0.2F, .height = 0.32F, .sides = 5}).value();
};

}  // namespace

Script car(Stage& stage) {
    build_yard(stage);
    stage.start = {-5, 0.01F, 24};
    return Driver(stage);
}

}  // namespace surefoot::scenes
