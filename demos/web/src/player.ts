// The player's character, and the camera that follows it in first or third person.
import { AnimationInfo, CameraBoom, Character, LocomotionParams, MoveReport } from "surefoot";
import { ViewSmoother, type World } from "surefoot";
import * as THREE from "three";
import { Avatar } from "./avatar.ts";
import type { Input } from "./input.ts";

const up = new THREE.Vector3(0, 1, 0);
const steepestLook = 1.45;

/** In metres: the eyes under the top of the head, and the nearest that the camera shows the robot. */
const eyeDepth = 0.15;
const nearestView = 0.7;

export class Player {
  readonly character = new Character([0, 0, 0], null, LocomotionParams.everyMove());
  readonly report = new MoveReport();
  readonly animation = new AnimationInfo();
  readonly avatar = new Avatar();
  readonly camera = new THREE.PerspectiveCamera(60, 1, 0.08, 1000);
  firstPerson = false;

  private readonly boom = new CameraBoom({ length: 5.5, pivotShare: 0.9 });
  private readonly smoother = new ViewSmoother();
  private readonly angles = new THREE.Euler(0, 0, 0, "YXZ");
  private eyeHeight = 0;

  // The feet after the last two ticks, and the smoother's offsets for them.
  private readonly feet = [new THREE.Vector3(), new THREE.Vector3()];
  private readonly offsets = [new THREE.Vector3(), new THREE.Vector3()];
  private readonly aim = {
    dt: 0,
    look: new THREE.Vector3(0, 0, -1),
    feet: new THREE.Vector3(),
    offset: new THREE.Vector3(),
  };
  private readonly controls = {
    dt: 0,
    direction: new THREE.Vector3(),
    aim: this.aim.look,
    jump: false,
    sprint: false,
    crouch: false,
    dash: false,
    fly: false,
  };

  place(world: World, feet: ArrayLike<number>): void {
    if (!this.character.place(world, { feet, searchDistance: 4 })) {
      this.character.setState({ feet, velocity: [0, 0, 0] });
      this.character.sync(world);
    }
    this.character.setFacing([0, 0, -1]);
    this.character.getReport(this.report);
    this.eyeHeight = this.report.height - eyeDepth;
    this.angles.set(this.firstPerson ? 0 : -0.24, 0, 0);
    this.avatar.root.rotation.y = Math.PI;
    this.boom.reset();
    this.smoother.reset();
    for (const point of this.feet) point.copy(this.report.feet);
    for (const offset of this.offsets) offset.setScalar(0);
  }

  tick(world: World, input: Input, dt: number): void {
    const { controls } = this;
    controls.dt = dt;
    controls.direction.set(input.stick.x, 0, -input.stick.y).applyAxisAngle(up, this.angles.y);
    controls.jump = input.isDown("jump");
    controls.sprint = input.isDown("sprint");
    controls.crouch = input.isDown("crouch");
    controls.dash = input.isDown("dash");
    controls.fly = input.isDown("fly");
    this.character.tick(world, controls, null, this.report);
    this.angles.y += this.report.groundTurn;
    this.feet.reverse()[1].copy(this.report.feet);
    this.offsets.reverse()[1].copy(this.smoother.follow(this.character, dt));
  }

  draw(world: World, input: Input, blend: number, dt: number): void {
    const { aim, angles, camera } = this;
    angles.y -= input.look.x;
    angles.x = THREE.MathUtils.clamp(angles.x - input.look.y, -steepestLook, steepestLook);
    input.look.set(0, 0);
    camera.quaternion.setFromEuler(angles);
    camera.fov = this.firstPerson || camera.aspect < 1 ? 75 : 60;

    aim.dt = dt;
    aim.look.set(0, 0, -1).applyEuler(angles);
    aim.feet.lerpVectors(this.feet[0], this.feet[1], blend);
    aim.offset.lerpVectors(this.offsets[0], this.offsets[1], blend);
    const { position, length } = this.boom.follow(world, this.character, aim);
    const { root } = this.avatar;
    root.position.addVectors(aim.feet, aim.offset);
    root.visible = !this.firstPerson && length > nearestView;
    this.avatar.pose(this.character.getAnimation(world, this.animation), this.report, dt);

    this.eyeHeight = THREE.MathUtils.damp(this.eyeHeight, this.report.height - eyeDepth, 20, dt);
    if (this.firstPerson) camera.position.copy(root.position).addScaledVector(up, this.eyeHeight);
    else camera.position.copy(position);
  }
}
