// Light or dark. This runs before the page is drawn, so that it never flashes.
"use strict";

(() => {
    const root = document.documentElement;
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

    /** @param {(storage: Storage) => void} action */
    function withStorage(action) {
        try {
            action(localStorage);
        } catch {
            // Storage is switched off, so a choice lasts for this page only.
        }
    }

    function otherTheme() {
        const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
        return isDark ? "light" : "dark";
    }

    /** @param {HTMLElement} button */
    function label(button) {
        button.textContent = otherTheme() === "dark" ? "Dark" : "Light";
        button.setAttribute("aria-label", `${button.textContent} theme`);
    }

    withStorage((storage) => {
        const chosen = storage.getItem("data-first-theme");
        if (chosen === "light" || chosen === "dark") {
            root.dataset.theme = chosen;
        }
    });

    addEventListener("DOMContentLoaded", () => {
        const button = /** @type {HTMLElement} */ (document.getElementById("theme"));
        button.hidden = false;
        label(button);
        systemIsDark.addEventListener("change", () => label(button));
        button.addEventListener("click", () => {
            const theme = otherTheme();
            root.dataset.theme = theme;
            withStorage((storage) => storage.setItem("data-first-theme", theme));
            label(button);
        });
    });
})();
