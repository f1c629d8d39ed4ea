// A slider only chooses among figures that Python has already drawn.
for (const slider of document.querySelectorAll(".slider")) {
  const input = slider.querySelector("input"), frames = slider.querySelectorAll(".picture");
  input.addEventListener("input", () => {
    frames.forEach((frame, i) => frame.hidden = i !== input.valueAsNumber);
    const step = frames[input.valueAsNumber].dataset.step;
    slider.querySelector("output").value = step;
    input.setAttribute("aria-valuetext", step);
  });
}

for (const block of document.querySelectorAll(":not(.reading) > .code")) {
  const code = block.querySelector("pre"), button = document.createElement("button");
  button.textContent = "Copy";
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {  // a browser may withhold the clipboard
      getSelection().selectAllChildren(code);
      button.textContent = "Selected: now copy it";
    }
    setTimeout(() => button.textContent = "Copy", 2500);
  });
  block.prepend(button);
}
