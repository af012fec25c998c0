// The few types of Unity's and Godot's that the manual's scripts and the vector conversions name.
// They let that code be compiled where neither editor is installed, and are never run.
using System;

namespace UnityEngine
{
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) => throw null; }
    public struct Quaternion { public float x, y, z, w; public Quaternion(float x, float y, float z, float w) => throw null; }
    public class Component { public Transform transform; public T[] GetComponentsInChildren<T>() => throw null; }
    public class MonoBehaviour : Component { }
    public class Transform : Component { public Vector3 position; public Vector3 TransformPoint(Vector3 v) => throw null; }
    public class Mesh { public Vector3[] vertices; public int[] triangles; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public static class Time { public static float time, fixedTime, fixedDeltaTime; }

    public static class Input
    {
        public static float GetAxis(string name) => throw null;
        public static bool GetButton(string name) => throw null;
    }
}

namespace Godot
{
    public struct Vector2 { public float X, Y; }
    public struct Vector3 { public float X, Y, Z; public Vector3(float x, float y, float z) => throw null; }
    public struct Quaternion { public float X, Y, Z, W; public Quaternion(float x, float y, float z, float w) => throw null; }
    public struct Transform3D { public static Vector3 operator *(Transform3D by, Vector3 v) => throw null; }
    public class ExportAttribute : Attribute { }
    public class Node3D : Node { public Vector3 GlobalPosition; public Transform3D GlobalTransform; }
    public class Mesh { public Vector3[] GetFaces() => throw null; }
    public class MeshInstance3D : Node3D { public Mesh Mesh; }

    public class Node
    {
        public Node[] FindChildren(string pattern, string type, bool recursive, bool owned) => throw null;
        public virtual void _Ready() { }
        public virtual void _PhysicsProcess(double delta) { }
        public virtual void _ExitTree() { }
    }

    public static class Input
    {
        public static Vector2 GetVector(string left, string right, string up, string down) => throw null;
        public static bool IsActionPressed(string action) => throw null;
    }
}
