// Tests HASHES_FILE: runs each public method of `Cases`, and fails if any throws.
using System;
using System.Reflection;

namespace Surefoot.Tests
{
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            var cases = new Cases(arguments[0]);
            MethodInfo[] all = typeof(Cases).GetMethods(
                BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly);
            int failed = 0;
            foreach (MethodInfo test in all)
            {
                try
                {
                    test.Invoke(cases, null);
                }
                catch (TargetInvocationException failure)
                {
                    Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                    ++failed;
                }
            }
            Console.WriteLine($"{all.Length - failed} of {all.Length} C# tests passed.");
            return failed == 0 && all.Length > 0 ? 0 : 1;
        }
    }

    internal static class Check
    {
        internal static void Equal<T>(T found, T expected)
        {
            if (!Equals(found, expected)) throw new InvalidOperationException($"{found} is not {expected}");
        }

        internal static void Near(double found, double expected, double margin)
        {
            if (!(Math.Abs(found - expected) <= margin))
                throw new InvalidOperationException($"{found} is not within {margin} of {expected}");
        }

        internal static void Refused(ErrorCode code, string words, Action call)
        {
            try
            {
                call();
            }
            catch (SurefootException refusal) when (refusal.Code == code && refusal.Message.Contains(words))
            {
                return;
            }
            throw new InvalidOperationException($"It was not refused with \"{words}\"");
        }
    }

    // The floor's top is at zero, and the hero stands at the origin.
    internal sealed class Yard : IDisposable
    {
        internal const float Dt = 1f / 60;

        internal Yard(bool hasBody = true)
        {
            AddBox(World, new(50, 0.5f, 50), new() { Pose = new(0, -0.5f, 0) });
            if (hasBody) World.AddCharacter(Hero);
        }

        internal World World { get; } = new();
        internal Character Hero { get; } = new(default);

        internal static BodyId AddBox(World world, Vec3 half, BodyParams body)
        {
            using Shape box = Shape.Box(half);
            body.Shape = box;
            return world.AddBody(body);
        }

        internal MoveReport Walk(Vec3 direction, int ticks)
        {
            for (int tick = 0; tick < ticks; ++tick)
            {
                World.Step(Dt);
                Hero.Tick(World, new() { Dt = Dt, Direction = direction });
            }
            return Hero.Report;
        }

        public void Dispose()
        {
            World.Dispose();
            Hero.Dispose();
        }
    }
}
