// What the C# layer adds to the C API: defaults, nulls, spans, exceptions and disposal.
using System;
using System.Collections.Generic;

namespace Surefoot.Tests
{
    internal sealed partial class Cases
    {
        private static readonly Vec3 East = new(1, 0, 0);

        public static void FieldsThatAreNotSetKeepTheirDefaults()
        {
            Check.Equal(default(CharacterParams).Radius, 0.3f);
            using var hero = new Character(default, new() { MaxDrop = 2, CanBeStoodOn = false },
                new() { Speed = 6, Mantle = new MantleParams(), Water = new WaterParams { Layers = 1UL << 40 } });

            Check.Equal(hero.Params.Height, 1.8f);
            Check.Equal(hero.Params.MaxDrop, 2);
            Check.Equal(hero.Params.RecoverySpeed, null);
            Check.Equal(hero.Params.CanBeStoodOn, false);
            LocomotionParams feel = hero.Locomotion;
            Check.Equal((feel.Speed, feel.Gravity), (6, 20));
            Check.Equal(feel.Mantle?.MaxHeight, 1.5f);
            Check.Equal((feel.Water?.Layers, feel.Water?.Speed), (1UL << 40, 3));
            Check.Equal(feel.Dash.HasValue, false);

            feel.Mantle = null;
            hero.Locomotion = feel.Scaled(2);
            Check.Equal(hero.Locomotion.Mantle.HasValue, false);
            Check.Equal(hero.Locomotion.Speed, 12);
        }

        public static void ABodyReadsBackAsItWasGiven()
        {
            using var yard = new Yard();
            var locks = new Locks { Turn = new Axes { X = true, Z = true } };
            var inertia = new Mat3(new(2, 0, 0), new(0, 3, 0), new(0, 0, 4));
            BodyId crate = Yard.AddBox(yard.World, new(1, 1, 1), new()
            {
                Pose = new(5, 9, 0),
                Type = BodyType.Dynamic,
                Tag = ulong.MaxValue,
                Dynamics = new() { Mass = 4, Locks = locks, Inertia = inertia, CanSleep = false },
            });
            yard.World.ApplyImpulse(crate, new Impulse { Linear = new(8, 0, 0) });

            BodyInfo info = yard.World.GetBody(crate);
            Check.Equal(info.Velocity, new Vec3(2, 0, 0));
            Check.Equal((info.Dynamics.Locks, info.Dynamics.Inertia, info.Dynamics.CanSleep), (locks, inertia, false));
            ColliderId collider = yard.World.Colliders(crate)[0];
            ColliderParams same = yard.World.GetCollider(collider).Params;
            same.Scale = new(2, 2, 2);
            yard.World.SetCollider(collider, same);
            Check.Equal(yard.World.GetCollider(collider).Params.Tag, ulong.MaxValue);
            Check.Near(yard.World.GetCollider(collider).Bounds.Max.X, 7, 0.001);
        }

        public static void RefusalsAreExceptionsThatNameTheField()
        {
            using var yard = new Yard();
            Check.Refused(ErrorCode.BadValue, "radius is -1", () => yard.Hero.Params = new() { Radius = -1 });
            Check.Refused(ErrorCode.BadValue, "dt", () => yard.Hero.Tick(yard.World, new() { Direction = East }));
            Check.Refused(ErrorCode.BadValue, "presence is 9", () => yard.Hero.Params = new() { Presence = (Presence)9 });
            Check.Refused(ErrorCode.StaleId, "world is 0", () => yard.Hero.Tick(null, default));
            Check.Refused(ErrorCode.StaleId, "characters[1]", () => yard.World.TickCrowd(new[] { yard.Hero, null }, new Controls[2]));
            Check.Refused(ErrorCode.BadBytes, "sf_world_decode", () => yard.World.Decode(new byte[40]));
            Check.Near(yard.Walk(East, 60).WorldVelocity.X, 5, 0.001);
        }

        public static void DisposalMayComeTwiceAndInAnyOrder()
        {
            var yard = new Yard();
            BodyId body = yard.Hero.Body;
            yard.Hero.Dispose();
            Check.Equal(yard.World.HasBody(body), false);
            Check.Refused(ErrorCode.StaleId, "character", () => yard.Walk(East, 1));
            var server = new NetServer(yard.World);
            yard.Dispose();
            Check.Refused(ErrorCode.StaleId, "server", () => server.Step());
            server.Dispose();
        }

        public static void MeshesAndTerrainComeFromSpans()
        {
            using var world = new World();
            Span<Vec3> corners = stackalloc Vec3[] { new(0, 1, 0), new(4, 1, 0), new(0, 1, 4), new(4, 1, 4) };
            using Shape mesh = Shape.Mesh(corners, stackalloc[] { 0, 1, 2, 1, 3, 2 },
                new Surface[] { default, new() { Material = 5 } }, stackalloc[] { 0, 1 });
            using Shape flat = Shape.Heightfield(3, 2, new float[6], new Vec2(2, 4));
            using Shape hill = flat.Edit(1, 0, 1, 2, stackalloc[] { -1f, -1f });
            world.AddBody(new() { Shape = mesh });
            world.AddBody(new() { Shape = hill });

            var down = new Cast { Origin = new(3, 5, 3), Direction = new(0, -1, 0) };
            Span<Hit> hits = world.CastAll(down);
            Check.Equal(hits.Length, 2);
            Check.Equal((hits[0].Target.Part, hits[0].Target.Material), (1u, 5u));
            Check.Near(hits[1].Distance, 5.5, 0.001);
            Check.Equal(world.Cast(down, out Hit hit, new Filter { Ignore = hits[0].Target.Body }), true);
            Check.Equal(hit.Point, hits[1].Point);
            Check.Equal(world.Cast(new Cast { Origin = down.Origin, To = new Vec3(3, 2, 3) }), false);
        }

        public static void ListsGrowToHoldAllThatIsFound()
        {
            using var yard = new Yard(hasBody: false);
            for (int i = 0; i < 100; ++i) Yard.AddBox(yard.World, new(0.1f, 0.1f, 0.1f), new() { Pose = new(i, 200, 0) });
            var ball = new Volume { Pose = new(0, 200, 0), Radius = 150 };

            Check.Equal(yard.World.Overlap(ball).Length, 100);
            Check.Equal(yard.World.Overlap(ball, stackalloc Target[4]) > 4, true);
        }

        public static void ACollisionHasItsCorners()
        {
            using var yard = new Yard(hasBody: false);
            BodyId crate = Yard.AddBox(yard.World, new(1, 1, 1), new() { Pose = new(9, 1, 0), Type = BodyType.Dynamic });
            yard.World.Step(Yard.Dt);

            CollisionEvent landing = yard.World.CollisionEvents(new EventFilter { Body = crate })[0];
            var corners = new HashSet<(double, double)>();
            for (int i = 0; i < landing.PointsCount; ++i)
                corners.Add((Math.Round(landing.Points(i).X), Math.Round(landing.Points(i).Z)));
            Check.Equal(corners.SetEquals(new (double, double)[] { (8, -1), (8, 1), (10, -1), (10, 1) }), true);
        }

        public static void ASavedGameGoesOnWithTheSameBits()
        {
            using var yard = new Yard();
            using var other = new Yard(hasBody: false);
            Yard.AddBox(yard.World, new(0.2f, 0.2f, 0.2f), new() { Pose = new(3, 1, 0), Type = BodyType.Dynamic });
            yard.Walk(East, 20);
            other.World.Decode(yard.World.Encode());
            other.Hero.Decode(yard.Hero.Encode());
            other.World.AttachCharacter(other.Hero, yard.Hero.Body);

            Check.Equal(other.Walk(East, 60).Feet, yard.Walk(East, 60).Feet);
            Check.Equal(other.World.Hash(), yard.World.Hash());
        }

        public static void AClientPredictsItsServer()
        {
            using var match = new Match();
            for (int frame = 0; frame < 120; ++frame) match.Frame(default);
            uint corrections = match.Client.Stats.Corrections;
            for (int frame = 0; frame < 180; ++frame) match.Frame(new() { Direction = frame < 120 ? East : default });

            Check.Equal(match.Client.Stats.Corrections, corrections);
            Check.Near(match.There.Hero.State.Feet.X, 10, 0.4);
            Check.Equal(match.Here.Hero.State.Feet, match.There.Hero.State.Feet);
        }

        public static void ATickAllocatesNothing()
        {
            using var yard = new Yard();
            using var match = new Match();
            using var boom = new CameraBoom();
            using var follower = new Character(new(0, 0, 5));
            Yard.AddBox(yard.World, new(0.5f, 1, 1), new() { Pose = new(2, 1, 0), Trigger = true });
            Character[] crowd = { follower };
            var pads = new Controls[1];
            var reports = new MoveReport[1];
            int seen = 0;
            void Lap()
            {
                for (int tick = 0; tick < 120; ++tick)
                {
                    var pad = new Controls { Dt = Yard.Dt, Direction = tick < 60 ? East : -East, Jump = tick == 5 };
                    yard.World.Step(Yard.Dt);
                    Vec3 feet = yard.Hero.Tick(yard.World, pad).Feet;
                    yard.World.TickCrowd(crowd, pads, reports);
                    boom.Follow(yard.World, yard.Hero, new() { Dt = Yard.Dt, Look = East, Feet = feet });
                    yard.World.Cast(new() { Origin = feet, Direction = East }, out _);
                    foreach (BodyId body in yard.World.MovedBodies()) yard.World.GetPose(body, 0.5f);
                    yard.Hero.Contacts();
                    seen += yard.World.TriggerEvents().Length;
                    match.Frame(pad);
                }
            }
            Lap();
            seen = 0;

            long before = GC.GetAllocatedBytesForCurrentThread();
            Lap();
            long after = GC.GetAllocatedBytesForCurrentThread();
            GC.KeepAlive(new byte[100_000]);

            Check.Equal(after - before, 0);
            Check.Equal(seen, 4);
            Check.Equal(GC.GetAllocatedBytesForCurrentThread() > after, true); // The counter works.
        }
    }

    // A server and a client, over a link of 50 ms each way.
    internal sealed class Match : IDisposable
    {
        private readonly SimulatedLink up = new(new() { Delay = 0.05f });
        private readonly SimulatedLink down = new(new() { Delay = 0.05f });
        private readonly NetServer server;
        private readonly PlayerId player;

        internal Match()
        {
            server = new NetServer(There.World);
            player = server.Add(There.Hero);
            Client = new NetClient(Here.World, Here.Hero);
            var door = new BodyParams { Pose = new(0, 1, 9), Type = BodyType.Kinematic };
            server.Name(Yard.AddBox(There.World, new(1, 1, 1), door), "porte d'entrée");
            Client.Name(Yard.AddBox(Here.World, new(1, 1, 1), door), "porte d'entrée");
        }

        internal Yard There { get; } = new(hasBody: false);
        internal Yard Here { get; } = new(hasBody: false);
        internal NetClient Client { get; }

        internal void Frame(Controls controls)
        {
            for (int steps = Client.Advance(Yard.Dt).Steps; steps > 0; --steps)
            {
                Client.Step(controls);
                up.Send(Client.Packet());
            }
            up.Advance(Yard.Dt);
            down.Advance(Yard.Dt);
            for (Span<byte> packet; !(packet = up.Receive()).IsEmpty;) server.Receive(player, packet);
            server.Step();
            down.Send(server.Packet(player));
            for (Span<byte> packet; !(packet = down.Receive()).IsEmpty;) Client.Receive(packet);
        }

        public void Dispose()
        {
            foreach (IDisposable part in new IDisposable[] { up, down, server, Client, There, Here }) part.Dispose();
        }
    }
}
