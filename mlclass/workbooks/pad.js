// A square to draw in. It only collects the strokes; common/handwriting.py makes an image of them.
const SIDE = 220;

function render({ model, el }) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 2 * SIDE;
  canvas.className = "mlclass-pad";
  canvas.setAttribute("aria-label", "A square to draw a digit in");
  canvas.style.cssText = `display:block;width:${SIDE}px;height:${SIDE}px;background:#fff;
    border:1px solid #888;touch-action:none;cursor:crosshair`;
  const clear = document.createElement("button");
  clear.textContent = "Clear";
  clear.className = "jupyter-button";
  clear.style.cssText = `width:${SIDE + 2}px;margin:4px 0`;
  el.style.marginRight = "12px";
  el.append(canvas, clear);

  let strokes = structuredClone(model.get("value"));
  let isSample = true; // the first stroke replaces the digit that the pad starts with
  let current = null;

  function paint() {
    const pen = canvas.getContext("2d");
    pen.setTransform(canvas.width, 0, 0, canvas.height, 0, 0);
    pen.clearRect(0, 0, 1, 1);
    Object.assign(pen, { lineWidth: 0.05, lineCap: "round", lineJoin: "round" });
    pen.strokeStyle = isSample ? "#aaa" : "#000";
    for (const stroke of strokes) {
      pen.beginPath();
      pen.moveTo(...stroke[0]);
      stroke.forEach((point) => pen.lineTo(...point));
      pen.stroke();
    }
  }

  function send() {
    paint();
    model.set("value", structuredClone(strokes));
    model.save_changes(); // while Python is busy, only the latest drawing waits for it
  }

  function extend(event) {
    const box = canvas.getBoundingClientRect();
    const place = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    current.push(place.map((share) => Math.min(1, Math.max(0, share))));
    send();
  }

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (isSample) strokes = [];
    isSample = false;
    strokes.push((current = []));
    extend(event);
  };
  canvas.onpointermove = (event) => current && extend(event);
  canvas.onpointerup = canvas.onpointercancel = () => (current = null);
  clear.onclick = () => {
    strokes = [];
    send();
  };
  paint();
}

export default { render };
