import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
    globalIgnores(["build", "cmake", "tests", "bindings/js/dist", "bindings/js/src/abi.ts"]),
    js.configs.recommended,
    typescript.configs.recommended,
    {
        rules: {
            "no-undef": "off", // tsc knows the globals.
            "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            eqeqeq: ["error", "smart"],
        },
    },
);
