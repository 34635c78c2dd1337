import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["src/generated", ".python"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  // Maps and URLs here are never state that the page draws from.
  { rules: { "svelte/prefer-svelte-reactivity": "off" } },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
);
