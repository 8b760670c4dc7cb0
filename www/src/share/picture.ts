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
const [LEGEND_WIDTH, LEGEND_ROW, LEGEND_TEXT] = [440, 22, 12];

type Box = Pick<DOMRect, "x" | "y" | "width" | "height">;

export interface Picture {
  drawing: SVGSVGElement;
  /** A list whose items each hold a name, and perhaps the shape that it names. */
  legend?: Element | null;
}

/** A copy that needs no style sheet. */
function styled(drawing: SVGSVGElement): SVGSVGElement {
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
  return copy;
}

function place(element: Element, attributes: Record<string, string | number>): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Sets out the items of a legend in rows under `box`, and says how much room the two take together. */
function addLegend(copy: SVGSVGElement, box: Box, legend: Element): Box {
  const { color, fontFamily } = getComputedStyle(legend);
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return box;
  ruler.font = `${LEGEND_TEXT}px ${fontFamily}`;
  const width = Math.max(box.width, LEGEND_WIDTH);
  const left = box.x - (width - box.width) / 2;
  let [x, y] = [left, box.y + box.height];
  for (const item of legend.children) {
    const [icon, name] = [item.querySelector("svg"), item.textContent];
    const indent = icon ? LEGEND_ROW : 0;
    const length = indent + ruler.measureText(name).width;
    if (x > left && x + length > left + width) [x, y] = [left, y + LEGEND_ROW];
    if (icon) copy.append(place(styled(icon), { x, y: y + 2, width: LEGEND_ROW - 4, height: LEGEND_ROW - 4 }));
    const label = Object.assign(document.createElementNS(copy.namespaceURI, "text"), { textContent: name });
    const look = { fill: color, "font-family": fontFamily, "font-size": LEGEND_TEXT, "dominant-baseline": "central" };
    copy.append(place(label, { x: x + indent, y: y + LEGEND_ROW / 2, ...look }));
    x += length + LEGEND_TEXT;
  }
  return { x: left, y: box.y, width, height: y + LEGEND_ROW - box.y };
}

function standalone({ drawing, legend }: Picture): SVGSVGElement {
  const copy = styled(drawing);
  const own = drawing.viewBox.baseVal;
  const { x, y, width, height } = legend ? addLegend(copy, own, legend) : own;
  const box = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const paper = document.createElementNS(drawing.namespaceURI, "rect");
  copy.prepend(place(paper, { ...box, fill: getComputedStyle(document.body).backgroundColor }));
  place(copy, { viewBox: Object.values(box).join(" "), width: box.width, height: box.height });
  return copy;
}

export function toSvg(picture: Picture): Blob {
  return new Blob([new XMLSerializer().serializeToString(standalone(picture))], { type: "image/svg+xml" });
}

export async function toPng(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await toSvg(picture).text())}`;
  await image.decode();
  const scale = Math.min(Math.max(2, PNG_WIDTH / image.width), LARGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
