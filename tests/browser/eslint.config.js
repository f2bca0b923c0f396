// scripts/lint runs this from the top folder.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["client/**", "server/**"], languageOptions: { globals: globals.browser } },
  // A test's functions run in Node.js, or are sent into the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
