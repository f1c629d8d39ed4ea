// A button that takes a picture. The value is the file's bytes.
// Jupyter drops its connection at a message of 10 MB, so a large picture is made smaller here.
const MOST_BYTES = 4e6;
const LONGEST = 1000;

async function smaller(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(scale * picture.width), Math.ceil(scale * picture.height));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function render({ model, el }) {
  const label = document.createElement("label");
  const input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  const trouble = Object.assign(document.createElement("div"), { role: "alert" });
  input.onchange = async () => {
    const [file] = input.files;
    trouble.textContent = "";
    if (!file) return;
    try {
      const sent = file.size > MOST_BYTES ? await smaller(file) : file;
      model.set("value", new DataView(await sent.arrayBuffer()));
      model.save_changes();
    } catch {
      trouble.textContent = "The browser cannot read that file. Save it as JPEG or PNG.";
    }
  };
  label.append(`${model.get("label")} `, input);
  el.style.cssText = "margin:.3em 1em .3em 0;color:var(--jp-widgets-color)";
  el.append(label, trouble);
}

export default { render };
