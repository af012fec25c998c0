using System;
using System.Linq;
using Godot;
using Surefoot;

public partial class GodotWalker : Node3D
{
    [Export] public Node3D Level { get; set; }
    private World world;
    private Character hero;

    public override void _Ready()
    {
        world = new World();
        foreach (MeshInstance3D part in Level.FindChildren("*", "MeshInstance3D", true, false))
        {
            Vec3[] corners = Array.ConvertAll(part.Mesh.GetFaces(), v => (Vec3)(part.GlobalTransform * v));
            using Shape shape = Shape.Mesh(corners, Enumerable.Range(0, corners.Length).ToArray());
            world.AddBody(new BodyParams { Shape = shape });
        }
        hero = new Character(GlobalPosition, locomotion: LocomotionParams.ThirdPerson);
        world.AddCharacter(hero);
    }

    public override void _PhysicsProcess(double delta)
    {
        Vector2 stick = Input.GetVector("ui_left", "ui_right", "ui_up", "ui_down");
        world.Step((float)delta);
        GlobalPosition = hero.Tick(world, new Controls
        {
            Dt = (float)delta,
            Direction = new Vec3(stick.X, 0, stick.Y),
            Jump = Input.IsActionPressed("ui_accept"),
        }).Feet;
    }

    public override void _ExitTree()
    {
        hero?.Dispose();
        world?.Dispose();
    }
}
