import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks run in Node, and send functions to run in the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
