// A little arithmetic, and conversions to and from each engine's own vectors.
#nullable enable

namespace Surefoot
{
    public partial struct Vec3
    {
        /// <summary>The sum.</summary>
        public static Vec3 operator +(Vec3 a, Vec3 b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        /// <summary>The difference.</summary>
        public static Vec3 operator -(Vec3 a, Vec3 b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        /// <summary>The opposite.</summary>
        public static Vec3 operator -(Vec3 v) => new(-v.X, -v.Y, -v.Z);

        /// <summary>Each part times a number.</summary>
        public static Vec3 operator *(Vec3 v, float by) => new(v.X * by, v.Y * by, v.Z * by);

        /// <summary>From .NET's vector.</summary>
        public static implicit operator Vec3(System.Numerics.Vector3 v) => new(v.X, v.Y, v.Z);

        /// <summary>To .NET's vector.</summary>
        public static implicit operator System.Numerics.Vector3(Vec3 v) => new(v.X, v.Y, v.Z);
#if UNITY_2021_2_OR_NEWER

        /// <summary>From Unity's vector.</summary>
        public static implicit operator Vec3(UnityEngine.Vector3 v) => new(v.x, v.y, v.z);

        /// <summary>To Unity's vector.</summary>
        public static implicit operator UnityEngine.Vector3(Vec3 v) => new(v.X, v.Y, v.Z);
#endif
#if GODOT

        /// <summary>From Godot's vector.</summary>
        public static implicit operator Vec3(Godot.Vector3 v) => new((float)v.X, (float)v.Y, (float)v.Z);

        /// <summary>To Godot's vector.</summary>
        public static implicit operator Godot.Vector3(Vec3 v) => new(v.X, v.Y, v.Z);
#endif
    }

    public partial struct Quat
    {
        /// <summary>No rotation.</summary>
        public static Quat Identity => new(0, 0, 0, 1);

        /// <summary>From .NET's quaternion.</summary>
        public static implicit operator Quat(System.Numerics.Quaternion q) => new(q.X, q.Y, q.Z, q.W);

        /// <summary>To .NET's quaternion.</summary>
        public static implicit operator System.Numerics.Quaternion(Quat q) => new(q.X, q.Y, q.Z, q.W);
#if UNITY_2021_2_OR_NEWER

        /// <summary>From Unity's quaternion.</summary>
        public static implicit operator Quat(UnityEngine.Quaternion q) => new(q.x, q.y, q.z, q.w);

        /// <summary>To Unity's quaternion.</summary>
        public static implicit operator UnityEngine.Quaternion(Quat q) => new(q.X, q.Y, q.Z, q.W);
#endif
#if GODOT

        /// <summary>From Godot's quaternion.</summary>
        public static implicit operator Quat(Godot.Quaternion q) =>
            new((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        /// <summary>To Godot's quaternion.</summary>
        public static implicit operator Godot.Quaternion(Quat q) => new(q.X, q.Y, q.Z, q.W);
#endif
    }

    public partial struct Pose
    {
        /// <summary>At a position, with no rotation.</summary>
        public Pose(Vec3 position) : this(position, Quat.Identity) { }

        /// <summary>At a position, with no rotation.</summary>
        public Pose(float x, float y, float z) : this(new Vec3(x, y, z)) { }
    }

    public partial struct Layers
    {
        /// <summary>On these layers, and meeting all.</summary>
        public Layers(ulong group) : this(group, Library.AllLayers) { }
    }
}
