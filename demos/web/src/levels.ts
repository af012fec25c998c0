// The player's own level, from glTF or OBJ files. They are read in the page, and sent nowhere.
import type { Character } from "surefoot";
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { reasonOf } from "./page.ts";
import { colours, gridMaterial } from "./scenery.ts";
import { Stage, type Point } from "./stage.ts";

export interface Model {
  name: string;
  object: THREE.Object3D;
}

/** How a model's coordinates become metres with y up. */
export interface Fit {
  scale: number;
  zIsUp: boolean;
}

// Whatever the file refers to must be among the files given. A missing picture is let pass.
async function readGltf(file: File, files: File[]): Promise<THREE.Object3D> {
  const addresses = new Map(files.map((one) => [one.name, URL.createObjectURL(one)]));
  const missing: string[] = [];
  const manager = new THREE.LoadingManager().setURLModifier((address) => {
    if (/^(data|blob):/.test(address)) return address;
    const name = decodeURIComponent(address.slice(address.lastIndexOf("/") + 1));
    if (!addresses.has(name) && !/\.(png|jpe?g|webp|avif)$/i.test(name)) missing.push(name);
    return addresses.get(name) ?? "data:,";
  });
  const draco = new DRACOLoader();
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);
  try {
    return (await loader.parseAsync(await file.arrayBuffer(), "")).scene;
  } catch (cause) {
    if (missing.length > 0)
      throw new Error(`it needs ${missing.join(" and ")}: drop the files together`, { cause });
    throw new Error(`it is not glTF 2 that can be read (${reasonOf(cause)})`, { cause });
  } finally {
    draco.dispose();
    for (const address of addresses.values()) URL.revokeObjectURL(address);
  }
}

async function readObj(file: File): Promise<THREE.Object3D> {
  const object = new OBJLoader().parse(await file.text());
  const material = gridMaterial(colours.ground);
  material.side = THREE.DoubleSide;
  object.traverse((part) => {
    if (part instanceof THREE.Mesh) part.material = material;
  });
  return object;
}

export function mainFile(files: File[]): File {
  return files.find(({ name }) => /\.(glb|gltf|obj)$/i.test(name)) ?? files[0];
}

export async function readModel(files: File[]): Promise<Model> {
  const file = mainFile(files);
  const { name } = file;
  if (/\.obj$/i.test(name)) return { name, object: await readObj(file) };
  if (/\.(glb|gltf)$/i.test(name)) return { name, object: await readGltf(file, files) };
  throw new Error("a level must be a .glb, .gltf or .obj file");
}

// Near the middle, on the lowest face that looks up and has room: indoors rather than on the roof.
// Failing that, on top of whatever is there, or above it all.
function findStart(stage: Stage, bounds: THREE.Box3, character: Character): Point {
  const size = bounds.getSize(new THREE.Vector3());
  const centre = bounds.getCenter(new THREE.Vector3()).setY(bounds.max.y + 1);
  const down = new THREE.Vector3(0, -1, 0);
  const tries = 40;
  let fallback: Point | undefined;
  for (let i = 0; i < tries; i++) {
    const origin = new THREE.Vector3().setFromCylindricalCoords(i / tries / 2, 2.4 * i, 0);
    origin.multiply(size).add(centre);
    const top = stage.world.cast({ origin, direction: down });
    if (!top) continue;
    fallback ??= [origin.x, top.point.y, origin.z];
    const hits = new THREE.Raycaster(origin, down).intersectObject(stage.group).reverse();
    for (const { point, face, object } of hits) {
      const isFloor = face && face.normal.clone().transformDirection(object.matrixWorld).y > 0.8;
      const feet = [point.x, point.y + 0.15, point.z] as const;
      if (isFloor && character.fits(stage.world, { feet })) return feet;
    }
  }
  return fallback ?? centre.toArray();
}

export function buildLevel({ name, object }: Model, fit: Fit, character: Character): Stage {
  const level = new THREE.Group().add(object.clone());
  level.scale.setScalar(fit.scale);
  if (fit.zIsUp) level.rotation.x = -Math.PI / 2;
  const stage = new Stage();
  try {
    stage.add(level);
    const bounds = new THREE.Box3().setFromObject(level);
    const size = [...bounds.getSize(new THREE.Vector3())].map((side) =>
      Number(side.toPrecision(3)),
    );
    const hint = `${name} is ${size.join(" × ")} m. If that is wrong, set its scale and up under Tune.`;
    stage.stations.push({ name, feet: findStart(stage, bounds, character), hint });
    stage.bottom = bounds.min.y - 20;
    return stage;
  } catch (error) {
    stage.destroy();
    throw error;
  }
}
