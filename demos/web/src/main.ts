// Starts the playground, and wires up the page's buttons and dropped files.
import { init } from "surefoot";
import { buildCourse } from "./course.ts";
import { Game } from "./game.ts";
import { buildLevel, mainFile, readModel, type Fit, type Model } from "./levels.ts";
import { complain, element, reasonOf } from "./page.ts";
import { makeTuning } from "./tuning.ts";

function onFiles(take: (files: File[]) => Promise<void>): void {
  const picker = element("files") as HTMLInputElement;
  const give = (files?: FileList | null) => {
    if (files?.length) void take([...files]);
  };
  element("open").onclick = picker.click.bind(picker);
  picker.onchange = () => {
    give(picker.files);
    picker.value = "";
  };
  for (const name of ["dragover", "dragleave", "drop"] as const)
    addEventListener(name, (event) => {
      event.preventDefault();
      element("drop").hidden = name !== "dragover";
      if (name === "drop") give(event.dataTransfer?.files);
    });
}

// A level that cannot be opened leaves the one before it as it is.
function offerLevels(game: Game, panel: ReturnType<typeof makeTuning>): void {
  const fit: Fit = { scale: 1, zIsUp: false };
  const folder = panel.addFolder("Your level").hide();
  let shown: Model | undefined;
  const back = () => {
    game.enter(buildCourse());
    folder.hide();
  };
  const show = (model: Model, how: Fit) => {
    game.enter(buildLevel(model, how, game.player.character), { "The course": back });
    shown = model;
    Object.assign(fit, how);
    for (const control of folder.show().controllers) control.updateDisplay();
    complain();
  };
  folder.add(fit, "scale").min(0.0001).name("Metres to a unit");
  folder.add(fit, "zIsUp").name("Z is up");
  folder.onFinishChange(() => {
    try {
      if (shown) show(shown, fit);
    } catch (error) {
      complain(`The level cannot take that scale: ${reasonOf(error)}.`);
    }
  });
  onFiles(async (files) => {
    try {
      show(await readModel(files), { scale: 1, zIsUp: false });
    } catch (error) {
      complain(`Could not open ${mainFile(files).name}: ${reasonOf(error)}.`);
    }
  });
}

async function start(): Promise<void> {
  await init();
  const game = new Game(buildCourse());
  offerLevels(game, makeTuning(game.player.character));
  element("switch-view").onclick = game.switchView.bind(game);
  element("message").onclick = complain.bind(null, "");
  element("tune").onclick = () => {
    element("tuning").hidden = !element("tuning").hidden;
    element("tune").ariaExpanded = String(!element("tuning").hidden);
  };

  let last = performance.now();
  const frame = (now: number) => {
    requestAnimationFrame(frame);
    game.frame(Math.max(now - last, 1) / 1000);
    last = now;
  };
  requestAnimationFrame(frame);
}

addEventListener("error", ({ message }) => {
  complain(message);
});
start().catch((error: unknown) => {
  complain(`The playground needs WebGL 2 and WebAssembly SIMD: ${reasonOf(error)}`);
});
