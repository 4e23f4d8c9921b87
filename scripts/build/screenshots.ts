const PHONE = { width: 390, height: 844, scale: 2 };
const TABLET = { width: 1280, height: 800, scale: 1 };

/** The manifest lists these, and `npm run screenshots` takes them. */
export const SCREENSHOTS = [
  { ...PHONE, name: 'klondike', label: 'A game of Klondike', hash: '#/play/klondike' },
  { ...PHONE, name: 'games', label: 'The catalogue of games', hash: '#/games' },
  { ...PHONE, name: 'pyramid', label: 'A game of Pyramid', hash: '#/play/pyramid' },
  { ...PHONE, name: 'rules', label: 'The rules of Crossroads', hash: '#/rules/crossroads' },
  { ...TABLET, name: 'freecell', label: 'FreeCell on a tablet', hash: '#/play/freecell' },
];
