import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Component, TuiMainScreen } from "@earendil-works/pi-tui";

type Editor = Component & { isShowingAutocomplete?(): boolean };

const PROBE_WIDGET_KEY = "replay-focus";

/**
 * The TUI's editor, unless a dialog has the focus. pi's own selectors emit no event, so only the focus shows them,
 * and only a widget factory receives the TUI.
 */
export function getFocusedEditor(ctx: ExtensionContext): Editor | undefined {
  let editor: Editor | undefined;
  ctx.ui.setWidget(PROBE_WIDGET_KEY, (tui) => {
    const component = (tui as TuiMainScreen).getFocusedComponent();
    // Other extensions can replace the editor, so it is recognised by its methods and not by its class.
    if (component && "getText" in component && "setText" in component) editor = component;
    return { render: () => [], invalidate() {} };
  });
  ctx.ui.setWidget(PROBE_WIDGET_KEY, undefined);
  return editor;
}
