import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(tseslint.configs.strictTypeChecked, {
  languageOptions: {
    parserOptions: {
      project: ["src/bindings/web/tsconfig.json", "tests/web/tsconfig.json"],
      tsconfigRootDir: process.cwd(),
    },
  },
  rules: {
    "max-lines-per-function": ["error", 90],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
});
