using System;
using Surefoot;
using UnityEngine;

public sealed class UnityWalker : MonoBehaviour
{
    public Transform level;
    private World world;
    private Character hero;

    private void Start()
    {
        world = new World();
        foreach (MeshFilter part in level.GetComponentsInChildren<MeshFilter>())
        {
            Vec3[] vertices = Array.ConvertAll(part.sharedMesh.vertices,
                v => (Vec3)part.transform.TransformPoint(v));
            using Shape shape = Shape.Mesh(vertices, part.sharedMesh.triangles);
            world.AddBody(new BodyParams { Shape = shape });
        }
        hero = new Character(transform.position, locomotion: LocomotionParams.ThirdPerson);
        world.AddCharacter(hero);
    }

    private void FixedUpdate()
    {
        world.Step(Time.fixedDeltaTime);
        hero.Tick(world, new Controls
        {
            Dt = Time.fixedDeltaTime,
            Direction = new Vec3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical")),
            Jump = Input.GetButton("Jump"),
        });
    }

    private void Update()
    {
        float blend = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
        transform.position = world.GetPose(hero.Body, blend).Position;
    }

    private void OnDestroy()
    {
        hero?.Dispose();
        world?.Dispose();
    }
}
