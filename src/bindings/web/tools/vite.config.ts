// Makes the package's one script from its TypeScript. `tsc` adds the types, with the comments.
import type { UserConfig } from "vite";

const declared = /(?<=^function )[\w$]+/gm;

export default {
  logLevel: "error",
  plugins: [
    {
      // lzma1 makes an encoder even to decode, and a page would download 10 KB for it.
      name: "without-encoder",
      load: (id) => (id.endsWith("/lzma1/lib/encoder.js") ? "export class Encoder {}" : null),
    },
    {
      // A minifier, ours or a game's, moves a function that is used once to where it is called, and
      // each call then leaves a closure as garbage. So each function gets a second use.
      name: "functions-in-place",
      renderChunk: (code) => `${code}\ninit.parts = [${code.match(declared)?.join() ?? ""}];`,
    },
  ],
  build: {
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" },
    target: "es2022",
    rolldownOptions: {
      external: "./binary.js",
      makeAbsoluteExternalsRelative: false,
      output: {
        comments: false,
        minify: { mangle: { keepNames: { class: true, function: false } }, codegen: true },
      },
    },
  },
} satisfies UserConfig;
