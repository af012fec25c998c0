// How things look: the sky, the light, the grid that shows distances, and signs.
import * as THREE from "three";

export const colours = {
  ground: 0xd3dbe4,
  stone: 0xfdf6e9,
  slate: 0x53657f,
  wood: 0xd99a55,
  yellow: 0xffc445,
  orange: 0xff7a3d,
  red: 0xef5350,
  green: 0x62c370,
  teal: 0x22b8b0,
  blue: 0x2f9be8,
  violet: 0x8d78ee,
};

const horizon = 0xe3f0fa;
const toSun = new THREE.Vector3(-26, 44, 30);

/** Half the width of the square round the player in which there are shadows, in metres. */
const shadowReach = 36;
const shadowTexels = 2048;

/** A colour with a line at every metre of the mesh's own coordinates. */
export function gridMaterial(color: number): THREE.Material {
  const material = new THREE.MeshLambertMaterial({ color });
  material.onBeforeCompile = (shader) => {
    const shared = "varying vec3 gridAt, gridNormal;\n";
    shader.vertexShader =
      shared +
      shader.vertexShader.replace(
        "#include <begin_vertex>",
        "#include <begin_vertex>\ngridAt = position; gridNormal = abs(normal);",
      );
    shader.fragmentShader =
      shared +
      shader.fragmentShader.replace(
        "#include <color_fragment>",
        `vec3 n = gridNormal;
        vec2 at = n.y > 0.4 ? gridAt.xz : n.x > n.z ? gridAt.zy : gridAt.xy;
        vec2 pixel = fwidth(at);
        vec2 line = 1.0 - smoothstep(vec2(0.0), pixel * 1.2 + 0.008, abs(fract(at) - 0.5));
        float near = 1.0 - smoothstep(0.05, 0.5, max(pixel.x, pixel.y));
        float checker = mod(floor(at.x + 0.5) + floor(at.y + 0.5), 2.0);
        diffuseColor.rgb *= 1.0 - near * (0.16 * max(line.x, line.y) + 0.05 * checker);`,
      );
  };
  return material;
}

export function makeSign(text: string): THREE.Sprite {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw text");
  const font = "600 56px system-ui, sans-serif";
  pen.font = font;
  canvas.width = pen.measureText(text).width + 72;
  canvas.height = 96;
  pen.fillStyle = "#1b2740";
  pen.roundRect(0, 0, canvas.width, canvas.height, 48);
  pen.fill();
  pen.font = font;
  pen.fillStyle = "white";
  pen.fillText(text, 36, 67);
  const map = new THREE.CanvasTexture(canvas);
  map.colorSpace = THREE.SRGBColorSpace;
  const sign = new THREE.Sprite(new THREE.SpriteMaterial({ map, fog: false, alphaTest: 0.1 }));
  sign.scale.set(canvas.width / canvas.height, 1, 1);
  return sign;
}

function makeSky(): THREE.Mesh {
  const dome = new THREE.SphereGeometry(900, 16, 48);
  const places = dome.getAttribute("position");
  const zenith = new THREE.Color(0x4b9be6);
  const shades = Array.from({ length: places.count }, (_, i) => {
    const height = Math.min(1, Math.max(0, places.getY(i) / 450));
    return new THREE.Color(horizon).lerp(zenith, height ** 0.6).toArray();
  });
  dome.setAttribute("color", new THREE.Float32BufferAttribute(shades.flat(), 3));
  const paint = { vertexColors: true, side: THREE.BackSide, fog: false, depthWrite: false };
  return new THREE.Mesh(dome, new THREE.MeshBasicMaterial(paint));
}

export class Scenery {
  readonly scene = new THREE.Scene();
  private readonly renderer: THREE.WebGLRenderer;
  private readonly sun = new THREE.DirectionalLight(0xfff1dc, 2.1);
  private readonly sky = makeSky();
  private readonly sunFrame = new THREE.Quaternion();
  private readonly size = new THREE.Vector2();

  constructor(canvas: HTMLElement) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;

    const { shadow } = this.sun;
    this.sun.castShadow = true;
    shadow.mapSize.setScalar(shadowTexels);
    shadow.camera.left = shadow.camera.bottom = -shadowReach;
    shadow.camera.right = shadow.camera.top = shadowReach;
    shadow.camera.far = 140;
    shadow.normalBias = 0.05;
    shadow.bias = -0.0002;
    shadow.radius = 1.5;
    const towardSun = new THREE.Matrix4().lookAt(toSun, new THREE.Vector3(), this.sun.up);
    this.sunFrame.setFromRotationMatrix(towardSun);

    this.scene.fog = new THREE.Fog(horizon, 45, 190);
    const skyLight = new THREE.HemisphereLight(0xd6e8ff, 0xa39c94, 1.75);
    this.scene.add(this.sky, this.sun, this.sun.target, skyLight);
  }

  draw(camera: THREE.PerspectiveCamera): void {
    this.renderer.getSize(this.size);
    if (this.size.x !== innerWidth || this.size.y !== innerHeight)
      this.renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();

    // The shadows move by whole texels, or their edges would crawl.
    const texel = (2 * shadowReach) / shadowTexels;
    const centre = camera.getWorldDirection(this.sun.target.position).setY(0);
    centre.multiplyScalar(shadowReach / 2).add(camera.position);
    centre.applyQuaternion(this.sunFrame.conjugate()).divideScalar(texel).round();
    centre.multiplyScalar(texel).applyQuaternion(this.sunFrame.conjugate());
    this.sun.position.addVectors(centre, toSun);
    this.sky.position.copy(camera.position);
    this.renderer.render(this.scene, camera);
  }
}
