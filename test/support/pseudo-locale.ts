import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Page } from '@playwright/test';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒğĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁƁÇĐÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ';
const GROWTH = 0.35;

/** Letters are doubled evenly, so that the words grow and the lines break as a translation's would. */
function pseudoWords(words: string) {
  let owed = 0.5;
  return words.replace(/[^]/g, (character) => {
    owed += GROWTH;
    const accented = ACCENTED[PLAIN.indexOf(character)];
    if (!accented) return character;
    if (owed < 1) return accented;
    owed--;
    return accented + accented.toLowerCase();
  });
}

/** How an English message that has no values reads in the pseudo-locale. */
export const pseudoText = (english: string) => `[${pseudoWords(english)}]`;

const pseudoTokens = (tokens: CompiledMessage): CompiledMessage =>
  tokens.map((token) => {
    if (typeof token === 'string') return pseudoWords(token);
    const [name, type, choices] = token;
    if (typeof choices !== 'object' || !choices) return token;
    const branches = Object.entries(choices).map(([key, branch]) => [
      key,
      Array.isArray(branch) ? pseudoTokens(branch as CompiledMessage) : branch,
    ]);
    return [name, type, Object.fromEntries(branches)];
  });

/**
 * Serves the English accented, about 35% longer and in brackets. Call it before the first visit, in
 * a test with `serviceWorkers: 'block'`, because a worker's own downloads cannot be intercepted.
 */
export async function usePseudoLocale(page: Page) {
  await page.route(/\/en-(start|rest)-[^/]+\.json$/, async (route) => {
    const file = join('dist/assets', basename(route.request().url()));
    const catalogue: Record<string, CompiledMessage> = JSON.parse(readFileSync(file, 'utf8'));
    const messages = Object.entries(catalogue).map(([id, tokens]) => [
      id,
      ['[', ...pseudoTokens(tokens), ']'],
    ]);
    await route.fulfill({ json: Object.fromEntries(messages) });
  });
}

/** Words that come from the browser's own dates and lists, and the letters on the cards. */
function wordsOfTheBrowser() {
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  const names = (['long', 'short', 'narrow'] as const).flatMap((width) =>
    days.flatMap((day) => [
      day.toLocaleString('en-GB', { month: width }),
      day.toLocaleString('en-GB', { weekday: width }),
    ]),
  );
  return [...names, 'Sep', 'and', 'or', 'at', 'am', 'pm', 'A', 'J', 'Q', 'K'];
}

/**
 * Every text and accessible name that has a plain Latin word, which no pseudo-message has. Addresses,
 * `allowed` words and what is inside `translate="no"` or an element with its own `lang` are left out.
 */
export const untranslatedText = (page: Page, allowed: readonly string[] = []): Promise<string[]> =>
  page.evaluate(
    (known) => {
      const NAMES = [
        'aria-label',
        'aria-valuetext',
        'aria-description',
        'aria-roledescription',
        'placeholder',
        'title',
        'alt',
        'data-text',
      ];
      const texts = [...document.body.querySelectorAll('*')]
        .filter((element) => !element.closest('script, noscript, [translate=no], body [lang]'))
        .flatMap((element) => [
          ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
          ...NAMES.flatMap((name) => element.getAttribute(name) ?? []),
        ]);
      return [...new Set([document.title, ...texts])].filter((text) =>
        text
          .replace(/https?:\S+/g, '')
          .match(/[A-Za-z]+/g)
          ?.some((word) => !known.includes(word)),
      );
    },
    [...wordsOfTheBrowser(), ...allowed],
  );

/** Every visible text that is cut off, leaves the screen or spills out of its button. Scrolling to it is allowed. */
export const clippedText = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const AXES = [
      // A line's box is taller than its letters.
      { start: 'left', end: 'right', overflow: 'overflowX', slack: 1 },
      { start: 'top', end: 'bottom', overflow: 'overflowY', slack: 3 },
    ] as const;
    const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);

    const isClipped = (text: DOMRect, element: Element) =>
      AXES.some(({ start, end, overflow, slack }) => {
        const leaves = (box: DOMRect) =>
          text[start] < box[start] - slack || text[end] > box[end] + slack;
        for (let at: Element | null = element; at && at !== document.body; at = at.parentElement) {
          const style = getComputedStyle(at);
          const scrolls = ['auto', 'scroll'].includes(style[overflow]);
          // A strip may scroll sideways, but a whole screen or sheet may not.
          if (scrolls && (start === 'top' || !at.matches('.screen, dialog'))) return false;
          const holds = style[overflow] !== 'visible' || at.matches('button, .button, .notice');
          if (holds && leaves(at.getBoundingClientRect())) return true;
          if (style.position === 'fixed') break;
        }
        return leaves(screen);
      });

    function isPlaceholderCut(field: HTMLInputElement) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const pen = document.createElement('canvas').getContext('2d')!;
      pen.font = `${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      // An empty search field keeps a place for its clear button.
      const kept = field.type === 'search' ? parseFloat(fontSize) : 0;
      return pen.measureText(field.placeholder).width > room - kept;
    }

    const found = [...document.body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .filter((element) => !element.closest('.visually-hidden, select'))
      // These are cut on purpose, and a tap on them shows the rest.
      .filter(
        (element) => !element.closest('.strip-words:has(.read-all), .rules-in-force, .next-cards'),
      )
      .flatMap((element) => {
        if (element instanceof HTMLInputElement)
          return isPlaceholderCut(element) ? element.placeholder : [];
        const mark = element.getAttribute('data-text');
        if (mark) return isClipped(element.getBoundingClientRect(), element) ? mark : [];
        return [...element.childNodes].flatMap((node) => {
          if (!(node instanceof Text) || !node.data.trim()) return [];
          const range = new Range();
          range.selectNode(node);
          const box = range.getBoundingClientRect();
          // The graph's title may wrap wholly out of sight, but must not be cut.
          const hasGivenWay =
            element.matches('.graph-title') && box.top > element.getBoundingClientRect().bottom - 3;
          return !hasGivenWay && isClipped(box, element) ? node.data : [];
        });
      });
    return [...new Set(found)];
  });

/** Every visible word that is broken across two lines for want of room. Japanese may break anywhere. */
export const brokenWords = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const found = [...document.body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .filter(
        (element) => !element.closest('.visually-hidden, .cramped .notice-detail, .mirror, select'),
      )
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
      .flatMap((node) =>
        [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}/gu)].flatMap(
          ({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = [...range.getClientRects()];
            return lines.some(({ top }) => top > lines[0]!.top + lines[0]!.height / 2) ? word : [];
          },
        ),
      );
    return [...new Set(found)];
  });
