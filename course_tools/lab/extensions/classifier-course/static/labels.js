const LABELS = {
  en: { present: "Present", back: "Back", forward: "Next", close: "Leave the slides (Esc)" },
  ko: { present: "슬라이드 쇼", back: "이전", forward: "다음", close: "슬라이드 쇼 끝내기 (Esc)" },
};

/** Return a label in the language of JupyterLab's menus. */
export const getLabel = (name) =>
  (LABELS[document.documentElement.lang.slice(0, 2)] ?? LABELS.en)[name];
