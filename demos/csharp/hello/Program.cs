using System;
using Surefoot;

using var world = new World();
using var ground = Shape.Box(new Vec3(20, 0.5f, 20));
using var goal = Shape.Sphere(1);
world.AddBody(new BodyParams { Shape = ground, Pose = new Pose(0, -0.5f, 0) });
world.AddBody(new BodyParams { Shape = goal, Pose = new Pose(9, 1, 0), Trigger = true });

using var hero = new Character(new Vec3(0, 0, 0), new CharacterParams { StepHeight = 0.4f },
    new LocomotionParams { Speed = 6, JumpHeight = 1.2f });
world.AddCharacter(hero); // Gives it a body, for triggers, rays and crates to meet.

const float dt = 1f / 60;
for (int tick = 0; tick < 120; ++tick)
{
    world.Step(dt); // Bodies first, characters second.
    var pad = new Controls { Dt = dt, Direction = new Vec3(1, 0, 0), Jump = tick >= 20 };
    MoveReport report = hero.Tick(world, pad);
    if (report.Landed) Console.WriteLine($"Landed at {report.LandingSpeed:F1} m/s.");
    foreach (TriggerEvent passing in world.TriggerEvents())
        if (passing.Phase == Phase.Enter) Console.WriteLine($"Goal at {report.Feet.X:F0} m.");
}
