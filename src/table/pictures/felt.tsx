import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { TABLES } from '../art/look';
import type { CardLook } from '../art/style';
import { paintTablePhoto } from '../art/table-photo';
import type { Size } from '../../core/layout/geometry';
import { useSession } from '../../ui/use-session';
import './felt.css';
import { type Paint, Painting } from './painting';

export type PaintInLook = (context: CanvasRenderingContext2D, size: Size, look: CardLook) => void;

interface FeltProps {
  readonly paint: PaintInLook;
  readonly label?: string | undefined;
}

/** A picture on a piece of the player's own table, which follows the settings for looks. */
export function Felt({ paint, label }: FeltProps): JSX.Element {
  const { settings, photos } = useSession().preferences;
  const { table, back, faces, fourColour, letters, easyToSee } = settings.value;
  const { table: tablePhoto, back: backPhoto } = photos.value;
  const paintInLook = useCallback<Paint>(
    (context, size) => {
      if (table === 'photo' && tablePhoto) paintTablePhoto(context, size, tablePhoto.image);
      paint(context, size, { table, back, backPhoto, faces, fourColour, letters, easyToSee });
    },
    [paint, table, tablePhoto, back, backPhoto, faces, fourColour, letters, easyToSee],
  );
  return (
    <div class="felt-picture" style={{ background: TABLES[table].felt }}>
      <Painting paint={paintInLook} letters={letters} label={label} />
    </div>
  );
}
