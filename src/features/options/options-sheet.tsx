import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg } from '../../core/engine/message';
import { completeOptions } from '../../core/engine/options';
import { setUpGame } from '../../core/engine/variant';
import type { Play } from '../../core/play/play';
import { hasWinnableDeals } from '../../games/deal-pool';
import { hasOptions, listingOf } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { gameHash } from '../../records/links';
import { Icon } from '../../ui/icon';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { useSession } from '../../ui/use-session';
import { chooseOptions } from './choose-options';
import { DealChoices } from './deal-choices';
import { OPEN_DEAL_FORM, OpenDealForm } from './open-deal-form';
import { OptionChoices, SisterGames } from './option-choices';

export function OptionsSheet({ play }: { readonly play: Play }): JSX.Element {
  const t = useTranslator();
  const closing = useClosing();
  const session = useSession();
  const { dealer, preferences, notices, table } = session;
  const listing = listingOf(play.game);
  const options = completeOptions(listing.variant, dealer.optionsFor(listing));
  const dealing = preferences.dealingFor(listing);
  const [atFirst] = useState({ options, dealing });
  const [typed, setTyped] = useState('');
  const differsFromTable = !hasOptions(play.game.options, options);
  const isChanged =
    (differsFromTable && !hasOptions(atFirst.options, options)) ||
    !hasOptions(atFirst.dealing, dealing);

  const deal = (): void => {
    dealer.newDeal();
  };

  function dismiss(): void {
    // The router also calls this when a link or a typed number has closed the sheet already.
    if (isChanged && table.sheet.peek())
      notices.setRemark({
        text: msg('options.fromNextDeal'),
        actions: [dealer.newDealAction()],
      });
    table.closeSheet();
  }

  return (
    <Sheet
      title={t('menu.options')}
      onClose={dismiss}
      keepsHeight
      footer={
        <>
          <a class="button" href={gameHash('rules', listing.id)} onClick={closing()}>
            <Icon name="rules" />
            {t('tool.rules')}
          </a>
          {typed.trim() ? (
            <button key="open" form={OPEN_DEAL_FORM} class="button primary">
              {t('options.open')}
            </button>
          ) : (
            <button key="deal" type="button" class="button primary" onClick={closing(deal)}>
              {t('options.deal')}
            </button>
          )}
        </>
      }
    >
      <OptionChoices
        listing={listing}
        options={options}
        onChange={(changes) => {
          chooseOptions(session, listing, changes);
        }}
      />
      {hasWinnableDeals(listing.variant) && (
        <DealChoices
          game={setUpGame(listing.variant, options)}
          dealing={dealing}
          onChange={(change) => {
            preferences.choose(listing, change);
          }}
        />
      )}
      <OpenDealForm listing={listing} options={options} text={typed} setText={setTyped} />
      <SisterGames listing={listing} screen="play" onLeave={closing()} />
      {/* Its room is kept, so that it comes into view without scrolling. */}
      <p class="muted" style={{ visibility: differsFromTable ? 'visible' : 'hidden' }}>
        {t('options.tableDiffers')}
      </p>
    </Sheet>
  );
}
