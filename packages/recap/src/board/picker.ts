import { setTimeout } from "node:timers/promises";
import { DynamicBorder, type KeybindingsManager, keyHint, type Theme } from "@earendil-works/pi-coding-agent";
import { type Component, type Focusable, Input, type TUI, truncateToWidth, visibleWidth } from "@earendil-works/pi-tui";
import { SECOND_MS } from "../../../../shared/src/duration.ts";
import { getErrorMessage, truncateToLine } from "../../../../shared/src/text.ts";
import { createCardView } from "../card/view.ts";
import { formatProject, listStatusParts } from "./format.ts";
import { renderRowList } from "./picker-list.ts";
import { PreviewSource } from "./picker-preview.ts";
import { type BoardRow, sortRows } from "./row.ts";
import type { Scope } from "./session-index.ts";

interface PickerOptions {
  tui: TUI;
  theme: Theme;
  keybindings: KeybindingsManager;
  scope: Scope;
  currentPath: string | undefined;
  loadRows(scope: Scope): Promise<AsyncIterable<BoardRow>>;
  /** Called with undefined if the user cancels. */
  onClose(row: BoardRow | undefined): void;
}

const REFRESH_INTERVAL_MS = 2 * SECOND_MS;
/** The card's heading and five rows. */
const PREVIEW_HEIGHT = 6;
/** The lines around the list and the preview: the picker's borders, header, filter and hints, and pi's footer. */
const FRAME_HEIGHT = 10;
const MIN_LIST_HEIGHT = 6;
const MAX_LIST_HEIGHT = 18;
const PAGE_ROW_COUNT = 10;
const SCOPE_LABELS: Record<Scope, string> = { repository: "This project", projects: "All projects" };

/** The board in the TUI. Rows appear as they are read, and follow their sessions while it is open. */
export class BoardPicker implements Component, Focusable {
  readonly #options: PickerOptions;
  readonly #filterInput: Input;
  readonly #preview = new PreviewSource(() => this.#options.tui.requestRender());
  #scope: Scope;
  #rows: BoardRow[] = [];
  /** Undefined selects the first row. A path keeps the selection on its session when rows move. */
  #selectedPath: string | undefined;
  #isLoading = true;
  #loadError: string | undefined;
  #loadController = new AbortController();

  constructor(options: PickerOptions) {
    this.#options = options;
    this.#scope = options.scope;
    this.#filterInput = new Input({
      placeholder: "Type to filter",
      placeholderStyle: (text) => options.theme.fg("dim", text),
    });
    this.#startLoading();
  }

  get focused(): boolean {
    return this.#filterInput.focused;
  }

  set focused(isFocused: boolean) {
    this.#filterInput.focused = isFocused;
  }

  handleInput(data: string): void {
    const { keybindings, onClose, tui } = this.#options;
    if (keybindings.matches(data, "tui.select.cancel")) onClose(undefined);
    else if (keybindings.matches(data, "tui.select.confirm")) this.#confirmSelection();
    else if (keybindings.matches(data, "tui.select.up")) this.#moveSelection(-1);
    else if (keybindings.matches(data, "tui.select.down")) this.#moveSelection(1);
    else if (keybindings.matches(data, "tui.select.pageUp")) this.#moveSelection(-PAGE_ROW_COUNT);
    else if (keybindings.matches(data, "tui.select.pageDown")) this.#moveSelection(PAGE_ROW_COUNT);
    else if (keybindings.matches(data, "tui.input.tab")) this.#switchScope();
    else this.#editFilter(data);
    tui.requestRender();
  }

  render(width: number): string[] {
    const { theme, tui } = this.#options;
    const { rows, selectedIndex } = this.#getSelection();
    const freeHeight = tui.terminal.rows - FRAME_HEIGHT;
    const previewHeight = freeHeight >= MIN_LIST_HEIGHT + PREVIEW_HEIGHT ? PREVIEW_HEIGHT : 0;
    const height = Math.min(MAX_LIST_HEIGHT, freeHeight - previewHeight);
    const border = new DynamicBorder((text) => theme.fg("accent", text)).render(width);
    const preview = this.#renderPreview(rows[selectedIndex], width);
    return [
      ...border,
      this.#renderHeader(width),
      ...this.#filterInput.render(width),
      ...(rows.length > 0 ? renderRowList(rows, { width, height, selectedIndex }, theme) : [this.#renderEmptyList()]),
      "",
      // A constant height keeps the list from shifting as the selection moves.
      ...Array.from({ length: rows.length > 0 ? previewHeight : 0 }, (_, index) => preview[index] ?? ""),
      this.#renderHints(selectedIndex, rows.length),
      ...border,
    ].map((line) => truncateToWidth(line, width, "…"));
  }

  invalidate(): void {
    this.#filterInput.invalidate();
  }

  dispose(): void {
    this.#preview.dispose();
    this.#loadController.abort();
  }

  #startLoading(): void {
    const { signal } = this.#loadController;
    this.#followSessions(signal).catch((error) => {
      if (signal.aborted) return;
      this.#loadError = getErrorMessage(error);
      this.#isLoading = false;
      this.#showRows([]);
    });
  }

  /** Runs until `signal` aborts. Only the first pass shows partial results. */
  async #followSessions(signal: AbortSignal): Promise<void> {
    while (true) {
      const rows: BoardRow[] = [];
      for await (const row of await this.#options.loadRows(this.#scope)) {
        signal.throwIfAborted();
        rows.push(row);
        if (this.#isLoading) this.#showRows(rows);
      }
      signal.throwIfAborted();
      if (!this.#isLoading) this.#moveSelection(0);
      this.#isLoading = false;
      this.#showRows(rows);
      await setTimeout(REFRESH_INTERVAL_MS, undefined, { signal, ref: false });
    }
  }

  #showRows(rows: BoardRow[]): void {
    this.#rows = sortRows(rows, Date.now());
    this.#options.tui.requestRender();
  }

  #switchScope(): void {
    this.#loadController.abort();
    this.#loadController = new AbortController();
    this.#scope = this.#scope === "repository" ? "projects" : "repository";
    this.#rows = [];
    this.#selectedPath = this.#loadError = undefined;
    this.#isLoading = true;
    this.#startLoading();
  }

  #editFilter(data: string): void {
    const previousQuery = this.#filterInput.getValue();
    this.#filterInput.handleInput(data);
    if (this.#filterInput.getValue() !== previousQuery) this.#selectedPath = undefined;
  }

  #getSelection(): { rows: BoardRow[]; selectedIndex: number } {
    const rows = filterRows(this.#rows, this.#filterInput.getValue());
    return {
      rows,
      selectedIndex: Math.max(
        0,
        rows.findIndex(({ path }) => path === this.#selectedPath),
      ),
    };
  }

  #moveSelection(offset: number): void {
    const { rows, selectedIndex } = this.#getSelection();
    this.#selectedPath = rows[Math.max(0, Math.min(rows.length - 1, selectedIndex + offset))]?.path;
  }

  #confirmSelection(): void {
    const { rows, selectedIndex } = this.#getSelection();
    if (rows.length > 0) this.#options.onClose(rows[selectedIndex]);
  }

  #renderHeader(width: number): string {
    const { theme } = this.#options;
    const title = theme.bold("Resume a session");
    const scopes = Object.entries(SCOPE_LABELS)
      .map(([scope, label]) =>
        scope === this.#scope ? theme.fg("accent", `◉ ${label}`) : theme.fg("muted", `○ ${label}`),
      )
      .join(theme.fg("muted", " | "));
    const gapColumns = width - visibleWidth(title + scopes);
    return gapColumns > 0 ? title + " ".repeat(gapColumns) + scopes : scopes;
  }

  #renderEmptyList(): string {
    const text = this.#isLoading ? "Loading…" : this.#rows.length > 0 ? "No session matches." : "No saved sessions.";
    return this.#options.theme.fg("muted", `  ${truncateToLine(this.#loadError ?? text, 200)}`);
  }

  #renderPreview(row: BoardRow | undefined, width: number): readonly string[] {
    const card = row && this.#preview.getCard(row);
    if (!card) return [];
    const { theme, currentPath } = this.#options;
    const location = row.path === currentPath ? "this session" : row.activity && `open in ${row.activity.location}`;
    const title = [row.state, location, row.cwd].filter(Boolean).join(" · ");
    return createCardView(card, theme, () => false, title).render(width);
  }

  #renderHints(selectedIndex: number, rowCount: number): string {
    const { theme } = this.#options;
    const position = `${Math.min(selectedIndex + 1, rowCount)}/${rowCount}${this.#isLoading ? "…" : ""}`;
    const hints = [
      keyHint("tui.select.confirm", "resume"),
      keyHint("tui.input.tab", "scope"),
      keyHint("tui.select.cancel", "close"),
    ];
    return [theme.fg("muted", position), ...hints].join(theme.fg("muted", " · "));
  }
}

/** Keeps the rows that contain every word of `query`. Fuzzy matching would find any short query in a long goal. */
function filterRows(rows: BoardRow[], query: string): BoardRow[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return rows;
  return rows.filter((row) => {
    const status = listStatusParts(row).map(({ text }) => text);
    const text = [formatProject(row), row.project?.branch, row.name, row.goal, row.state, ...status]
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
