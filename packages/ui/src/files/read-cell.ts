/** Marks what a file leaves out: buttons, and the dash that stands for no value. */
export const NOT_EXPORTED = { 'data-export': '' };

// What a cell repeats for a narrow screen is a column of its own in a file.
const NARROW_ONLY = /(^|\s)(sm|md|lg|xl):hidden(\s|$)/;

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (NARROW_ONLY.test(node.getAttribute('class') ?? '') || node.ariaHidden === 'true') return '';
  if (node instanceof HTMLInputElement) return node.type === 'text' ? node.value : '';
  if (node instanceof HTMLSelectElement) return node.selectedOptions[0]?.text ?? '';
  const stated = node.getAttribute('data-export');
  if (stated !== null) return stated;

  // Elements are set apart by margins, which text has to spell out.
  return [...node.childNodes].reduce((before, child) => {
    const text = textOf(child);
    const isApart = child instanceof Element || child.previousSibling instanceof Element;
    return before + (isApart && /\S$/.test(before) && /^\S/.test(text) ? ' ' : '') + text;
  }, '');
}

/** What a drawn cell says. An element's `data-export` replaces its text. */
export const readCell = (cell: Element): string => textOf(cell).trim().replace(/^—$/, '');
