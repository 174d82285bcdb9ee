// Letter keys for the buttons that declare them. Every page also works without this script.
"use strict";

const switchBox = document.getElementById("shortcuts");
let leaving = false; // a second key press must not decide the same pair again

if (switchBox) {
  switchBox.checked = localStorage.getItem("shortcuts") !== "off";
  switchBox.addEventListener("change", () => localStorage.setItem("shortcuts", switchBox.checked ? "on" : "off"));
  addEventListener("keydown", onKey);
  addEventListener("submit", () => (leaving = true));
  addEventListener("pageshow", () => (leaving = false));
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  if (event.target.matches("input:not([type=checkbox]), select")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.closest(".verdict"))) event.target.blur();
    return;
  }
  const key = CSS.escape(event.key.length === 1 ? event.key.toUpperCase() : event.key);
  const control = document.querySelector(`[aria-keyshortcuts~="${key}"]:not(:disabled)`);
  if (!control || !switchBox.checked || leaving) return;
  event.preventDefault();
  control.click();
}

// A new tab starts with the name that was last given.
document.querySelector("input[name=author]:not([type=hidden])")?.addEventListener("change", ({ target }) => {
  document.cookie = `oneclinic_author=${encodeURIComponent(target.value)}; path=/; max-age=31536000; samesite=lax`;
});

// Say what is wrong with a split before the page is left.
document.getElementById("split")?.addEventListener("submit", (event) => {
  const boxes = [...document.querySelectorAll("input[form=split]")];
  if (boxes.length === 0 || boxes.some((box) => box.checked)) return;
  event.preventDefault();
  boxes[0].setCustomValidity("Tick the listings that belong to another clinic.");
  boxes[0].reportValidity();
  addEventListener("change", () => boxes[0].setCustomValidity(""), { once: true });
});
