import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["generated", ".python"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  // Maps and URLs here are never state that the page draws from.
  { rules: { "svelte/prefer-svelte-reactivity": "off" } },
  // The games import these, so importing the games here would make a circle.
  {
    files: ["src/{ui,cards}/*", "src/device/{preferences,storage}.svelte.ts", "src/table/{sound,motion}.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: ["**/games", "**/device/choices.svelte", "./choices.svelte"] },
      ],
    },
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
);
