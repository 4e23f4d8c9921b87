/** A list in order, `across` at a time. The last row may be short. */
export const rowsOf = <Item>(items: readonly Item[], across: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / across) }, (_, row) =>
    items.slice(row * across, (row + 1) * across),
  );
