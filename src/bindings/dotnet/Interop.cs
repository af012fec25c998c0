// What the generated code stands on: the library's name, errors, handles and lists.
#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Surefoot
{
    /// <summary>A call was refused, and changed nothing. The message names the field.</summary>
    public sealed class SurefootException : Exception
    {
        internal SurefootException(ErrorCode code) : base(Library.ErrorMessage) => Code = code;

        /// <summary>What kind of error it is.</summary>
        public ErrorCode Code { get; }

        internal static void Check(ErrorCode code)
        {
            if (code != ErrorCode.None) throw new SurefootException(code);
        }
    }

    /// <summary>
    /// Something that lives in the native library until it is disposed of. It has no finalizer, as
    /// ending a character changes its world, which the collector's thread must not do.
    /// </summary>
    public abstract class NativeObject : IDisposable
    {
        private protected NativeObject() { }

        internal uint Id { get; set; }

        private protected abstract ErrorCode Destroy();

        /// <summary>Ends it. Any later use is refused, but for another call of this.</summary>
        public void Dispose()
        {
            ErrorCode code = Id == 0 ? ErrorCode.None : Destroy();
            if (code != ErrorCode.StaleId) SurefootException.Check(code);
            Id = 0;
            GC.SuppressFinalize(this);
        }
    }

    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Name = "__Internal";
#else
        private const string Name = "surefoot_c";
#endif
    }

    // Between C#'s null and C's SF_UNSET.
    internal static class Optional
    {
        private static readonly Vec3 NoVector = new(Library.Unset, Library.Unset, Library.Unset);
        private static readonly Mat3 NoMatrix = new(NoVector, NoVector, NoVector);

        internal static float? Read(float value) => value == Library.Unset ? null : value;
        internal static Vec3? Read(Vec3 value) => value == NoVector ? null : value;
        internal static Mat3? Read(Mat3 value) => value == NoMatrix ? null : value;

        internal static float Write(float? value) => value ?? Library.Unset;
        internal static Vec3 Write(Vec3? value) => value ?? NoVector;
        internal static Mat3 Write(Mat3? value) => value ?? NoMatrix;
    }

    // Lists as C takes them. A copy lasts until the thread's next one of that type.
    internal static class Lists
    {
        private static class Scratch<T>
        {
            [ThreadStatic]
            private static T[]? items;

            internal static Span<T> Take(int count)
            {
                if (items == null || items.Length < count) items = new T[2 * count];
                return new Span<T>(items, 0, count);
            }
        }

        internal static ReadOnlySpan<uint> Ids<T>(ReadOnlySpan<T> objects) where T : NativeObject
        {
            // Debian's Mono declares the indexer of a ReadOnlySpan in a way that C# 9 cannot call.
            Span<T> items = MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(objects), objects.Length);
            Span<uint> ids = Scratch<uint>.Take(items.Length);
            for (int i = 0; i < ids.Length; ++i) ids[i] = items[i]?.Id ?? 0;
            return ids;
        }

        // A struct of which nothing was set still has a size of zero, and stands for the defaults.
        internal static unsafe ReadOnlySpan<T> Started<T>(ReadOnlySpan<T> items, in T defaults)
            where T : unmanaged
        {
            Span<T> copy = default;
            fixed (T* start = &MemoryMarshal.GetReference(items))
            {
                for (int i = 0; i < items.Length; ++i)
                {
                    if (*(uint*)(start + i) != 0) continue;
                    if (copy.IsEmpty) items.CopyTo(copy = Scratch<T>.Take(items.Length));
                    copy[i] = defaults;
                }
            }
            return copy.IsEmpty ? items : copy;
        }

        internal static byte[]? Text(string? text) =>
            text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
    }
}
