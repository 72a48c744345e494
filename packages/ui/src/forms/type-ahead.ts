import { focusNextField } from './focus';

type Stroke = Pick<KeyboardEventInit, 'ctrlKey' | 'metaKey' | 'shiftKey'> & { key: string; text?: string };

const MAX_HELD_KEYS = 5000;
const MAX_WAIT_MS = 15_000;
const COMMAND_KEYS = /^(Enter|Tab|Backspace|Arrow(Up|Down|Left|Right))$/;

let held: Stroke[] = [];
let waits = 0;
let isReplaying = false;
let listening: AbortController | null = null;

/** Lets React render. A message, unlike a timer, is not slowed down when many follow one another. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Holds what is typed until `work` ends, then types it wherever the cursor has gone. If `work` gives false the
 * cursor has not moved on, so the keys have nowhere to go and are dropped. Resolves to whether any were.
 */
export async function holdKeysDuring(work: Promise<boolean>): Promise<boolean> {
  listen();
  waits++;
  const tooLate = new Promise<false>((resolve) => setTimeout(resolve, MAX_WAIT_MS, false));
  const hasMovedOn = await Promise.race([work.catch(() => false), tooLate]);
  waits--;
  const isAnyDropped = !hasMovedOn && held.splice(0).length > 0;
  void replay();
  return isAnyDropped;
}

function listen(): void {
  if (listening) return;
  listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKeyDown, options);
  // Phones and input methods insert text without a key.
  window.addEventListener(
    'beforeinput',
    (event) => event.inputType === 'insertText' && hold(event, { key: 'Process', text: event.data ?? '' }),
    options,
  );
  window.addEventListener('pointerdown', giveUp, options);
}

function giveUp(): void {
  held = [];
  listening?.abort();
  listening = null;
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey, isTrusted } = event;
  if (!isTrusted) return;
  // Windows reports AltGr as Ctrl+Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  if (key === 'Escape') giveUp();
  else if (key.length === 1 && !isShortcut) hold(event, { key, text: key });
  else if (key === 'Enter' || (COMMAND_KEYS.test(key) && !isShortcut))
    hold(event, { key, ctrlKey, metaKey, shiftKey });
}

function hold(event: Event, stroke: Stroke): void {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (held.length < MAX_HELD_KEYS) held.push(stroke);
}

async function replay(): Promise<void> {
  if (isReplaying) return;
  isReplaying = true;
  // A replayed Enter may start the next wait, which takes over what is left.
  while (waits === 0) {
    const stroke = held.shift();
    if (!stroke) break;
    press(stroke);
    await nextTask();
  }
  isReplaying = false;
  if (waits === 0) giveUp();
}

/** The browser does nothing by itself for a scripted key, so its usual effect follows here. */
function press({ text, ...key }: Stroke): void {
  const target = document.activeElement;
  if (!(target instanceof HTMLElement)) return;
  if (!target.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })))
    return;

  if (key.key === 'Tab') focusNextField(target, key.shiftKey ? -1 : 1);
  else if (target instanceof HTMLButtonElement && key.key === 'Enter') target.click();
  else if (target instanceof HTMLSelectElement && text) chooseByText(target, text);
  else if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
    edit(target, key.key, text);
}

function edit(box: HTMLInputElement | HTMLTextAreaElement, key: string, text: string | undefined): void {
  const { selectionStart: start, selectionEnd: end } = box;
  if (start === null || end === null) return;
  if (text !== undefined) box.setRangeText(text, start, end, 'end');
  else if (key === 'Backspace') box.setRangeText('', start === end ? Math.max(start - 1, 0) : start, end);
  else return;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

const typedInto = new WeakMap<HTMLSelectElement, string>();

function chooseByText(select: HTMLSelectElement, text: string): void {
  if (!typedInto.has(select)) select.addEventListener('blur', () => typedInto.delete(select), { once: true });
  const typed = (typedInto.get(select) ?? '') + text.toLocaleLowerCase('tr');
  typedInto.set(select, typed);
  const match = [...select.options].find(({ label }) => label.toLocaleLowerCase('tr').startsWith(typed));
  if (!match) return;
  select.value = match.value;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}
