// The run of that name in tests/same_bits/main.cpp.
using System;
using System.IO;

namespace Surefoot.Tests
{
    internal sealed partial class Cases
    {
        private readonly string hashesFile;

        internal Cases(string hashesFile) => this.hashesFile = hashesFile;

        public void TheRecordedHashesHold()
        {
            const float dt = 1f / 64;
            Vec3[] ways = { new(1, 0, 0), new(0, 0, 1), new(-1, 0, 0), new(0, 0, -1) };
            using var world = new World();
            BodyId lift = BuildCourtyard(world);
            using var hero = new Character(default, locomotion: LocomotionParams.EveryMove);
            world.AddCharacter(hero);
            var people = new Character[12];
            var pads = new Controls[people.Length];
            for (int i = 0; i < people.Length; ++i) world.AddCharacter(people[i] = new Character(new(i - 8, 0, 4)));

            ulong hash = 0;
            int collisions = 0, landings = 0, mantles = 0, triggers = 0;
            for (int tick = 0; tick < 384; ++tick)
            {
                world.MoveTo(lift, new Pose(-4, tick / 256f - 1, 4));
                world.Step(dt);
                var pad = new Controls { Dt = dt, Direction = ways[tick / 128], Jump = tick % 64 >= 40, Dash = tick == 300 };
                MoveReport report = hero.Tick(world, pad);
                if (report.Landed) ++landings;
                if (report.Mode == ModeId.Mantle) ++mantles;
                for (int i = 0; i < people.Length; ++i) pads[i] = new() { Dt = dt, Direction = ways[(tick / 32 + i) % 4] };
                world.TickCrowd(people, pads);
                collisions += world.CollisionEvents().Length;
                triggers += world.TriggerEvents().Length;
                hash = Mix(Mix(Mix(hash, world.Hash()), hero.Hash()), hero.HashLocomotion());
            }
            foreach (Character person in people) person.Dispose();

            Check.Equal($"courtyard {hash:x16} collisions={collisions} landings={landings} mantles={mantles} triggers={triggers}",
                Array.Find(File.ReadAllLines(hashesFile), line => line.StartsWith("courtyard ", StringComparison.Ordinal)));
        }

        // Gives the lift.
        private static BodyId BuildCourtyard(World world)
        {
            Vec3[] corners = { new(-32, 2, -32), new(32, 2, -32), new(32, 2, 32), new(-32, 2, 32), new(0, -1, 0) };
            int[] faces = { 0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4 };
            using Shape ground = Shape.Mesh(corners, faces);
            world.AddBody(new() { Shape = ground });
            Yard.AddBox(world, new(1, 1, 2), new() { Pose = new(7, 0, 0) });
            Yard.AddBox(world, new(1, 2, 8), new() { Pose = new(2, 0, 0), Trigger = true });
            BodyId lift = Yard.AddBox(world, new(2, 0.25f, 2), new() { Pose = new(-4, -1, 4), Type = BodyType.Kinematic });
            for (int i = 0; i < 6; ++i)
            {
                Yard.AddBox(world, new(0.25f, 0.25f, 0.25f),
                    new() { Pose = new(3, 1, i - 2), Type = BodyType.Dynamic, Dynamics = new() { Mass = 10 } });
            }
            return lift;
        }

        // As `base::Hash` adds a whole number.
        private static ulong Mix(ulong hash, ulong number)
        {
            hash ^= number;
            for (int round = 0; round < 2; ++round)
            {
                hash = unchecked((hash + 1) * 0x9E3779B97F4A7C15);
                hash ^= hash >> 32;
            }
            return hash;
        }
    }
}
