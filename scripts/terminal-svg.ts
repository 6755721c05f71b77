const CELL_PIXELS = { width: 8.4, height: 18 };
const MARGIN_PIXELS = 12;
const DEFAULT_STYLE = { color: "#d4d4d4", background: "", bold: false };

type Style = typeof DEFAULT_STYLE;

/** Draws a screen that tmux captured in 24-bit color. Every character is taken to be one cell wide. */
export function renderTerminalSvg(screen: string, columns: number, title: string): string {
  const rows = screen.replace(/\n$/, "").split("\n");
  const shapes: string[] = [];
  let style = DEFAULT_STYLE;
  for (const [row, line] of rows.entries()) {
    let column = 0;
    for (const [index, text] of line.split("\u001b[").entries()) {
      const [, codes = "", run = ""] = index === 0 ? ["", "", text] : (/^([\d;:]*)m(.*)$/.exec(text) ?? []);
      if (index > 0) style = applyStyleCodes(style, codes);
      shapes.push(...drawRun(run, column, row, style));
      column += [...run].length;
    }
  }
  const size = `width="${Math.ceil(columns * CELL_PIXELS.width) + 2 * MARGIN_PIXELS}" height="${rows.length * CELL_PIXELS.height + 2 * MARGIN_PIXELS}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14" xml:space="preserve">
<title>${title}</title>
<rect ${size} rx="6" fill="#18181e"/>
${shapes.join("\n")}
</svg>
`;
}

function applyStyleCodes(style: Style, codes: string): Style {
  const next = { ...style };
  for (const [code, layer, ...rgb] of codes.matchAll(/([34])8;2;(\d+);(\d+);(\d+)|\d+/g)) {
    if (layer) next[layer === "3" ? "color" : "background"] = `rgb(${rgb.join()})`;
    else if (code === "0") Object.assign(next, DEFAULT_STYLE);
    else if (code === "1" || code === "22") next.bold = code === "1";
    else if (code === "39") next.color = DEFAULT_STYLE.color;
    else if (code === "49") next.background = DEFAULT_STYLE.background;
  }
  return next;
}

function drawRun(run: string, column: number, row: number, { color, background, bold }: Style): string[] {
  const toPixels = (cells: number): string => (cells * CELL_PIXELS.width).toFixed(1);
  const getX = (offset: number): string => toPixels(column + offset + MARGIN_PIXELS / CELL_PIXELS.width);
  const y = MARGIN_PIXELS + row * CELL_PIXELS.height;
  const text = run.trim();
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return [
    background &&
      run &&
      `<rect x="${getX(0)}" y="${y}" width="${toPixels([...run].length)}" height="${CELL_PIXELS.height}" fill="${background}" shape-rendering="crispEdges"/>`,
    text &&
      `<text x="${getX(run.search(/\S/))}" y="${y + 14}" textLength="${toPixels([...text].length)}" fill="${color}"${bold ? ' font-weight="bold"' : ""}>${escaped}</text>`,
  ].filter(Boolean);
}
