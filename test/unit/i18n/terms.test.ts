import { expect, test } from 'vitest';
import { catalogueOf, entriesOf } from '../../../scripts/messages/read';

const english = catalogueOf(entriesOf('en'));
const german = entriesOf('de');

test('the German screens call a deal a Partie, and keep Spiel for a game', () => {
  const aboutDeals = german.filter(({ id, file }) => {
    const words = JSON.stringify(english[id]);
    const isShared = /^(features|records|session|table)\//.test(file);
    return isShared && /\bdeals?\b/i.test(words) && !/\bgame/i.test(words);
  });
  expect(aboutDeals.length).toBeGreaterThan(40);
  const wrong = aboutDeals.filter(({ tokens }) => /Spiel|sspiel/.test(JSON.stringify(tokens)));
  expect(wrong.map(({ id }) => id)).toEqual([]);
});

test('German has one label for a new deal and another for a redeal', () => {
  const texts = catalogueOf(german);
  expect(texts['menu.newDeal']).not.toEqual(texts['ending.redeal']);
});
