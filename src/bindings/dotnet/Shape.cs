// The shapes that are made of several lists, from spans in place of pointers.
#nullable enable
using System;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Surefoot
{
    public sealed unsafe partial class Shape
    {
        /// <summary>
        /// A triangle mesh, with three indices to a triangle. It blocks from both sides, so the
        /// winding does not matter. With surfaces, each triangle has an index into them.
        /// </summary>
        public static Shape Mesh(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> indices,
            ReadOnlySpan<Surface> surfaces = default, ReadOnlySpan<int> surfaceIndices = default)
        {
            if (indices.Length % 3 != 0)
                throw new ArgumentException($"There are {indices.Length}: there must be three to a triangle.", nameof(indices));
            fixed (Vec3* vertexStart = &GetReference(vertices))
            fixed (int* indexStart = &GetReference(indices), surfaceIndexStart = &GetReference(surfaceIndices))
            fixed (Surface* surfaceStart = &GetReference(Lists.Started(surfaces, Defaults.Surface)))
            {
                return Mesh(new MeshParams
                {
                    Vertices = vertexStart,
                    VerticesCount = (uint)vertices.Length,
                    Triangles = (Triangle*)indexStart,
                    TrianglesCount = (uint)indices.Length / 3,
                    Surfaces = surfaceStart,
                    SurfacesCount = (uint)surfaces.Length,
                    SurfaceIndices = (uint*)surfaceIndexStart,
                    SurfaceIndicesCount = (uint)surfaceIndices.Length,
                });
            }
        }

        /// <summary>
        /// Terrain, from heights row after row, with columns along x and rows along z. A hole is the
        /// cell row * (columns - 1) + column. With surfaces, each cell has an index into them.
        /// </summary>
        public static Shape Heightfield(int columns, int rows, ReadOnlySpan<float> heights, Vec2 spacing,
            ReadOnlySpan<int> holes = default, ReadOnlySpan<Surface> surfaces = default,
            ReadOnlySpan<int> surfaceIndices = default)
        {
            fixed (float* heightStart = &GetReference(heights))
            fixed (int* holeStart = &GetReference(holes), surfaceIndexStart = &GetReference(surfaceIndices))
            fixed (Surface* surfaceStart = &GetReference(Lists.Started(surfaces, Defaults.Surface)))
            {
                return Heightfield(new HeightfieldParams
                {
                    Columns = (uint)columns,
                    Rows = (uint)rows,
                    Heights = heightStart,
                    HeightsCount = (uint)heights.Length,
                    Spacing = spacing,
                    Holes = (uint*)holeStart,
                    HolesCount = (uint)holes.Length,
                    Surfaces = surfaceStart,
                    SurfacesCount = (uint)surfaces.Length,
                    SurfaceIndices = (uint*)surfaceIndexStart,
                    SurfaceIndicesCount = (uint)surfaceIndices.Length,
                });
            }
        }

        /// <summary>Makes a new shape: this heightfield with new heights for a rectangle of its samples.</summary>
        public Shape Edit(int column, int row, int columns, int rows, ReadOnlySpan<float> heights)
        {
            fixed (float* start = &GetReference(heights))
            {
                return Edit(new HeightEdit
                {
                    Column = (uint)column,
                    Row = (uint)row,
                    Columns = (uint)columns,
                    Rows = (uint)rows,
                    Heights = start,
                    HeightsCount = (uint)heights.Length,
                });
            }
        }
    }
}
