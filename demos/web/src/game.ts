// The loop: a fixed clock steps the world and then the characters, and each frame is drawn between
// the last two ticks.
import { Clock, ClockParams } from "surefoot";
import { Input } from "./input.ts";
import { element, label, setText } from "./page.ts";
import { Player } from "./player.ts";
import { Scenery } from "./scenery.ts";
import type { Stage, Station } from "./stage.ts";

/** A station's hint shows within this many metres of it. */
const hintReach = 4;

/** In seconds. After a longer frame, the game slows down rather than leaps. */
const longestFrame = 0.25;

export class Game {
  readonly player = new Player();
  private readonly scenery = new Scenery(element("view"));
  private readonly input = new Input(element("view"));
  private readonly dt = new ClockParams().stepTime;
  private readonly clock = new Clock({ maxSteps: Math.ceil(longestFrame / this.dt) });
  private stage: Stage;
  private station: Station;
  private time = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.station = stage.stations[0];
    this.scenery.scene.add(this.player.avatar.root);
    this.enter(stage);
  }

  /** `more` are further buttons for the list of stations. */
  enter(stage: Stage, more: Record<string, () => void> = {}): void {
    if (stage !== this.stage) this.stage.destroy();
    this.stage = stage;
    this.time = 0;
    this.scenery.scene.add(stage.group);
    stage.world.addCharacter(this.player.character);
    const stops = stage.stations.map((one) => [one.name, this.goTo.bind(this, one)] as const);
    const buttons = [...stops, ...Object.entries(more)].map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    element("stations").replaceChildren(...buttons);
    this.goTo(stage.stations[0]);
  }

  switchView(): void {
    this.player.firstPerson = !this.player.firstPerson;
    setText("switch-view", this.player.firstPerson ? "Third person" : "First person");
  }

  frame(seconds: number): void {
    const { input, player, stage, dt } = this;
    const frameTime = Math.min(seconds, longestFrame);
    input.poll(frameTime);
    if (input.wasPressed("view")) this.switchView();
    if (input.wasPressed("restart") || player.report.feet.y < stage.bottom) this.goTo(this.station);

    const { steps, blend } = this.clock.advance(frameTime);
    for (let step = 0; step < steps; step++) {
      this.time += dt;
      for (const actor of stage.actors) actor.beforeStep?.(this.time);
      stage.world.step(dt);
      player.tick(stage.world, input, dt);
      for (const actor of stage.actors) actor.afterStep?.(dt);
    }

    player.draw(stage.world, input, blend, frameTime);
    stage.draw(blend, player.camera.position);
    this.scenery.draw(player.camera);
    this.showStatus();
  }

  private goTo(station: Station): void {
    this.player.place(this.stage.world, station.feet);
    this.showStation(station);
  }

  private showStation(station: Station): void {
    this.station = station;
    setText("hint", station.hint);
    for (const button of element("stations").children)
      button.ariaCurrent = String(button.textContent === station.name);
  }

  private showStatus(): void {
    const { mode, grounded, feet, worldVelocity: velocity } = this.player.report;
    const speed = Math.hypot(velocity.x, velocity.y, velocity.z);
    const walking = !grounded ? "In the air" : speed < 0.05 ? "Standing" : "Walk";
    setText("status", `${mode === "walk" ? walking : label(mode)} · ${speed.toFixed(1)} m/s`);
    element("status").dataset.feet = [feet.x, feet.y, feet.z].map((part) => part.toFixed(2)).join();

    const distance = ({ feet: [x, y, z] }: Station) =>
      Math.hypot(x - feet.x, y - feet.y, z - feet.z);
    const nearest = this.stage.stations.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (nearest !== this.station && distance(nearest) < hintReach) this.showStation(nearest);
  }
}
