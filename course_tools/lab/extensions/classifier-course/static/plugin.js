import { Deck, hasSlides } from "./deck.js";
import { guardFolds } from "./folds.js";
import { describePictures } from "./pictures.js";
import { getLabel } from "./labels.js";

// JupyterLab waits for this module. The font must be here before any Korean is laid out, because
// Chromium caches the empty boxes of a short text and shows them even once the font has come.
await new Promise((resolve) => {
  const href = new URL("style.css", import.meta.url);
  const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
  document.head.append(Object.assign(document.createElement("link"), link));
});
// An English handout has no such font.
await Promise.allSettled(
  [400, 700].map((weight) => document.fonts.load(`${weight} 1em "Course Hangul"`, "가")),
);

export const plugin = {
  id: "classifier-course:plugin",
  autoStart: true,
  activate(app) {
    guardFolds();
    app.docRegistry.addWidgetExtension("Notebook", { createNew: describePictures });

    let deck;
    app.commands.addCommand("course:present", {
      label: () => getLabel("present"),
      execute() {
        deck?.close();
        const panel = app.shell.currentWidget;
        if (panel?.content?.activeCell && hasSlides(panel)) deck = new Deck(panel);
      },
    });
  },
};
