import { h, render } from 'preact';
import { isLargeTable } from '../../src/core/layout/fit';
import type { Size } from '../../src/core/layout/geometry';
import { TABLES } from '../../src/table/art/look';
import { artReady, paintTable } from '../../src/table/art/paint';
import { newPen } from '../../src/table/art/pen';
import { PrintedFelt } from '../../src/table/places';
import { boxStyle } from '../../src/table/table-view';
import type { Tile } from './tile';

export interface Sheet {
  readonly tiles: readonly Tile[];
  readonly screen: Size;
  readonly easyToSee: boolean;
}

const LOOK = { table: 'green', back: 'blue', faces: 'auto', fourColour: false } as const;

function tileElement(tile: Tile, { screen, easyToSee }: Sheet): HTMLElement {
  const { id, area, card, cards, dimmed } = tile;
  const [frame, room] = [document.createElement('div'), document.createElement('div')];
  frame.style.cssText = `position:relative;width:${screen.width}px;height:${screen.height}px;background:#0a3626`;
  room.style.cssText = `position:absolute;${boxStyle(area)};background:${TABLES.green.felt}`;
  render(h(PrintedFelt, { ...tile, cardWidth: card.width, look: { ...LOOK, easyToSee } }), room);
  const pen = newPen(area.width, area.height);
  pen.canvas.style.position = 'absolute';
  paintTable(
    pen,
    cards,
    card,
    { ...LOOK, easyToSee, isLargeTable: isLargeTable(area) },
    new Set(dimmed),
  );
  room.append(pen.canvas);
  frame.append(`${id}, cards ${card.width} × ${card.height}`, room);
  return frame;
}

/** Runs in the browser, and fills the page with the sheet. */
export async function paintSheet(sheet: Sheet): Promise<void> {
  await artReady('russian');
  const { ink } = TABLES.green;
  document.body.style.cssText = `display:flex;flex-wrap:wrap;gap:8px;margin:0;background:#000;color:${ink};--on-felt:${ink};font:18px sans-serif`;
  document.body.replaceChildren(...sheet.tiles.map((tile) => tileElement(tile, sheet)));
}
