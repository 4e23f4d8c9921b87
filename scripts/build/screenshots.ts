const PHONE = { width: 390, height: 844, scale: 2 };
const TABLET = { width: 1280, height: 800, scale: 1 };

/** The manifest lists these, and `npm run screenshots` takes them. `steps` are moves played first. */
export const SCREENSHOTS = [
  { ...PHONE, name: 'klondike', label: 'A game of Klondike', hash: '#/play/klondike?deal=617' },
  { ...PHONE, name: 'games', label: 'The catalogue of games', hash: '#/games' },
  { ...PHONE, name: 'pyramid', label: 'A game of Pyramid', hash: '#/play/pyramid?deal=7' },
  { ...TABLET, name: 'spider', label: 'Spider on a tablet', hash: '#/play/spider?deal=7' },
];
