interface Styles {
  show: () => Promise<void>;
  hide: () => Promise<void>;
}

/** A remote's stylesheet, in force only while a part of it is mounted: every sheet in force slows the styling of every page. */
export function adoptStyles(css: string): Styles {
  const sheet = new CSSStyleSheet({ disabled: true });
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  let mounts = 0;

  const counting = (change: 1 | -1) => (): Promise<void> => {
    mounts += change;
    sheet.disabled = mounts === 0;
    return Promise.resolve();
  };
  return { show: counting(1), hide: counting(-1) };
}
