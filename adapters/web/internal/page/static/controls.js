// The controls that need no answer from the server.

import { on, one, onKey } from "./dom.js";
import { ask, tell } from "./show.js";

on("click", "[data-by]", (button) => {
  const input = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  input.stepUp(Number(button.dataset.by));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// A name is for an invitation, though the form's first button plays the computer.
on("keydown", ".setup [name=name]", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("[name=invite]")?.click();
});

// A duel would not keep what has just been chosen.
on("input", "[data-single]", () => {
  const single = one("[name=format][value=single]");
  if (single instanceof HTMLInputElement) single.checked = true;
});

on("input", "fieldset", (field) => {
  const about = one(".about", field);
  if (about) about.textContent = one(":checked", field)?.dataset.about ?? "";
});

// A phone has a sheet of apps to share with. Where nothing can even be copied, the link is shown.
on("click", "[data-share]", async (button) => {
  const { share: url = "", words: text = "" } = button.dataset;
  const whole = `${text}\n${url}`.trim();
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(whole);
    ask(null);
    tell(one("#notice")?.dataset.copied ?? "");
  } catch {
    tell(whole);
  }
});

onKey((key) => {
  if (key === "Escape") tell();
  const step = (key === "ArrowLeft" && one("#previous")) || (key === "ArrowRight" && one("#next"));
  if (step) step.click();
  return Boolean(step);
});
