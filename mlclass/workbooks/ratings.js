// A list of titles with stars, and a box to find more. The value is a list of [place, stars].
// Titles are only ever set as textContent, so they stay text.
const MOST_FOUND = 6;
const BARE = "border:0;background:none;cursor:pointer;padding:0 .1em;font-size:1.25em;color:";

function element(tag, style, properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.style.cssText = style;
  return made;
}

// So that "cite" finds "Cité"
const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function render({ model, el }) {
  const titles = model.get("titles");
  const label = model.get("label");
  const columns = "display:grid;grid-template-columns:repeat(auto-fill,minmax(min(24em,100%),1fr))";
  const rated = element("div", columns);
  const found = element("div", columns);
  const search = element("input", "width:22em;max-width:95%;margin:.5em 0;padding:.25em", {
    type: "search",
    placeholder: "Type part of a title, then click its stars",
    ariaLabel: label,
    oninput: show,
  });

  function rate(place, stars) {
    const ratings = new Map(model.get("value"));
    if (stars) ratings.set(place, stars);
    else ratings.delete(place);
    model.set("value", [...ratings]);
    model.save_changes();
  }

  function row(place, given) {
    const title = titles[place];
    const button = (sign, colour, stars, ariaLabel) =>
      element("button", BARE + colour, { textContent: sign, ariaLabel, onclick: () => rate(place, stars) });
    const line = element("div", "display:flex;align-items:center");
    for (const stars of [1, 2, 3, 4, 5])
      line.append(button(stars <= given ? "★" : "☆", "#E69F00", stars, `${stars} for ${title}`));
    line.append(element("span", "margin:0 .4em", { textContent: title }));
    if (given) line.append(button("×", "gray", 0, `Remove ${title}`));
    return line;
  }

  function show() {
    const ratings = new Map(model.get("value"));
    const words = plain(search.value).split(/\s+/);
    const fits = place => words.every(word => plain(titles[place]).includes(word));
    const places = [...titles.keys()].filter(place => !ratings.has(place) && fits(place));
    rated.replaceChildren(...[...ratings].map(([place, stars]) => row(place, stars)));
    found.replaceChildren(...places.slice(0, MOST_FOUND).map(place => row(place, 0)));
    if (!places.length) found.textContent = "No other title has those words.";
  }

  el.className += " tex2jax_ignore mathjax_ignore";
  el.style.cssText = "width:100%;color:var(--jp-widgets-color)";
  el.append(element("b", "", { textContent: label }), rated, search, found);
  model.on("change:value", show);
  show();
}

export default { render };
