import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/", "work/"] },
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        // Pages must work from file://, where a browser loads no modules.
        files: ["**/*.js"],
        languageOptions: { sourceType: "script", globals: globals.browser },
    },
    {
        // Tests run in Node.js, and hand some of their functions to a page.
        files: ["**/*.mjs", "**/*.cjs", "tests/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
