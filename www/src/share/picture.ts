/** Turns a drawing on the page into a file that stands alone. */

/** All that the drawings take from the style sheets, apart from opacity and transforms. */
const INHERITED = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
].concat("paint-order", "font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline");
const PNG_WIDTH = 1600;
const LARGEST_SIDE = 8000;
const MARGIN = 16;

function standalone(drawing: SVGSVGElement): SVGSVGElement {
  for (const animation of drawing.getAnimations({ subtree: true })) animation.finish();
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>("*");
  drawing.querySelectorAll<SVGElement>("*").forEach((original, index) => {
    const element = copies[index];
    if (!element) return;
    const style = getComputedStyle(original);
    const parentStyle =
      original.parentNode === drawing ? undefined : getComputedStyle(original.parentElement ?? original);
    for (const name of INHERITED) {
      const value = style.getPropertyValue(name);
      const isInherited = value === parentStyle?.getPropertyValue(name) && name !== "dominant-baseline";
      if (!isInherited) element.setAttribute(name, value);
    }
    if (style.opacity !== "1") element.setAttribute("opacity", style.opacity);
    if (original.style.transform) element.setAttribute("transform", style.transform);
    for (const name of ["class", "style", "role", "tabindex", "aria-label"]) element.removeAttribute(name);
  });

  const { x, y, width, height } = drawing.viewBox.baseVal;
  const box = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const paper = document.createElementNS(drawing.namespaceURI, "rect");
  for (const [name, value] of Object.entries(box)) paper.setAttribute(name, String(value));
  paper.setAttribute("fill", getComputedStyle(document.body).backgroundColor);
  copy.prepend(paper);
  copy.setAttribute("viewBox", Object.values(box).join(" "));
  copy.setAttribute("width", String(box.width));
  copy.setAttribute("height", String(box.height));
  return copy;
}

export function toSvg(drawing: SVGSVGElement): Blob {
  return new Blob([new XMLSerializer().serializeToString(standalone(drawing))], { type: "image/svg+xml" });
}

export async function toPng(drawing: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await toSvg(drawing).text())}`;
  await image.decode();
  const scale = Math.min(Math.max(2, PNG_WIDTH / image.width), LARGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
