import { expect, test } from '@playwright/test';
import { Player } from '../support/player';

let player: Player;
const press = async (...keys: string[]) => {
  for (const key of keys) await player.page.keyboard.press(key);
};
const expectFocus = (name: string) => expect(player.button(name)).toBeFocused();
const expectSaid = (words: string) => expect(player.page.getByRole('log')).toContainText(words);

test.beforeEach(async ({ page }) => {
  player = new Player(page);
  await player.prefer({ introduced: ['klondike'] });
  await player.open('#/play/klondike?deal=617');
});

test('an arrow key reaches the cards from a new page and from the toolbar', async () => {
  await press('ArrowRight');
  await expectFocus('Stock, 24 cards');
  await press('ArrowDown');
  await player.button('More').focus();
  await press('End');
  await expectFocus('Five of clubs, column 7');
});

test('Up and Down keep to a column and the pile over it', async () => {
  await player.button('Four of diamonds, column 6').focus();
  await press('ArrowDown');
  await expectFocus('Four of diamonds, column 6');
  await press('ArrowUp');
  await expect(player.page.locator(':focus')).not.toHaveAccessibleName(/column/);
});

test('arrow keys go by how the cards lie, and Enter picks up and places', async () => {
  await press('Tab', 'Tab');
  await expectFocus('Stock, 24 cards');
  await press('ArrowDown');
  await expectFocus('Five of clubs, column 7');
  await press('ArrowLeft', 'Enter');
  await expectSaid('Picked up the four of diamonds. It has 1 place to go.');
  await expect(player.button('Four of diamonds, column 6')).toHaveAttribute('aria-pressed', 'true');
  await press('ArrowRight', 'Enter');
  await expectSaid('Moved the four of diamonds to column 7. Turned up the seven of diamonds.');
  await expectFocus('Four of diamonds, column 7');
  await press('ArrowUp');
  await expectFocus('Five of clubs, column 7');
  await press('u');
  await expectSaid('You have undone the four of diamonds onto the five of clubs.');
  await expectFocus('Five of clubs, column 7');
});

test('Escape puts a card back, Space plays it, and D draws', async () => {
  await player.button('Four of hearts, column 2').focus();
  await press('Enter', 'Escape');
  await expectSaid('You have put the card back.');
  await press(' ');
  await expectFocus('Seven of spades, column 2');
  await press('d');
  await expectSaid('Turned up the seven of hearts, the ten of clubs and the two of spades.');
  await press('Control+z', 'Control+z', 'Control+Shift+z');
  await player.expectMoves(2);
});

test('the keys, the table and the legal moves can be asked for', async ({ page }) => {
  await press('Tab', 'Tab', '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Undo');
  await press('Escape');
  await expectFocus('Stock, 24 cards');
  await press('s');
  await expect(page.getByRole('dialog')).toContainText(
    'Column 2, 2 cards, 1 face down: four of hearts.',
  );
  await press('Escape', 'm');
  await expect(page.getByRole('dialog')).toContainText('There are 4 moves.');
  await player.button('Move the five of clubs to the six of hearts.').press('Enter');
  await expect(player.button('Five of clubs, column 4')).toBeVisible();
});

test("a screen reader's click, which has no touch, selects and then places", async () => {
  await player.button('Four of hearts, column 2').dispatchEvent('click');
  await player.button('Column 7, 7 cards, 6 face down').dispatchEvent('click');
  await expect(player.button('Four of hearts, column 7')).toBeVisible();
});

test('focus returns to the cards when the button that it was on goes away', async ({ page }) => {
  await player.button('Games').press('Enter');
  await player.button('Back').press('Enter');
  await expectFocus('Stock, 24 cards');
  await player.button('More').press('Enter');
  await player.button('Lesson').press('Enter');
  await player.button('End lesson').press('Enter');
  await expect(page.locator('.mirror :focus')).toHaveCount(1);
});

test('D deals in Wish, whose stock lies under its index cards', async () => {
  await player.open('#/play/wish?deal=1');
  await expect(player.page.getByRole('heading', { name: 'Wish' })).toBeVisible();
  await press('d');
  await player.expectMoves(1);
});

test('in a review the arrows go through the moves, the cards stay in reach, and Escape closes', async ({
  page,
}) => {
  const review = page.getByRole('region', { name: 'Review' });
  await press('d', 'd');
  await player.button('More').press('Enter');
  await player.button('Review').press('Enter');
  await expect(review.getByRole('status')).toBeFocused();
  await press('End', 'ArrowLeft');
  await player.expectMoves(2);
  await press('Home', 'ArrowRight');
  await player.expectMoves(1);
  // The slider has arrows of its own, which must not add a second step.
  await page.getByRole('slider').press('ArrowRight');
  await player.expectMoves(2);

  await review.getByRole('status').press('Shift+Tab');
  await press('End', 'ArrowLeft');
  await expectFocus('Four of diamonds, column 6');
  await player.expectMoves(2);

  await press('?');
  await expect(page.getByRole('dialog')).toContainText('Step through a review');
  await press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(review).toBeVisible();
  await press('Escape');
  await expect(review).toBeHidden();
  await player.expectMoves(3);
});
