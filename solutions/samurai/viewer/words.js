/* The page speaks the language of its <html> tag: English, or Japanese. */
/* exported say, translatePage */
"use strict";

/**
 * @param {string} english
 * @param {string} japanese
 */
function say(english, japanese) {
  return document.documentElement.lang === "ja" ? japanese : english;
}

/** The page's own words are English. Their Japanese is in data-ja and data-ja-label. */
function translatePage() {
  for (const found of document.querySelectorAll("[data-ja]")) {
    found.textContent = say(found.textContent ?? "", found.getAttribute("data-ja") ?? "");
  }
  for (const found of document.querySelectorAll("[data-ja-label]")) {
    found.setAttribute("aria-label", say(found.getAttribute("aria-label") ?? "", found.getAttribute("data-ja-label") ?? ""));
  }
}
