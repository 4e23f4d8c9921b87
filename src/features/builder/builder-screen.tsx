import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { attempt, msg, Problem } from '../../core/engine/message';
import { CLASSICS } from '../../core/rules/family/classics';
import { LONGEST_NAME, tidyName } from '../../games/own/names';
import { checkedRecipe, idOf, type Recipe, recipeOf } from '../../games/own/recipe';
import { ownVariant } from '../../games/own/variant';
import { useTranslator } from '../../i18n/use-translator';
import { gameHash } from '../../records/links';
import { Icon } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import { useSession } from '../../ui/use-session';
import { NoSuchGame } from '../catalogue/no-such-game';
import './builder.css';
import { BuildingControls } from './building-controls';
import { DeleteGameSheet, DiscardSheet, ShareGameSheet } from './game-sheets';
import { GolfControls } from './golf-controls';
import { keepOdds, keptWarning } from './kept-odds';
import { DEALS_TRIED, FEWEST_FOR_ODDS, FEWEST_FOR_WARNING, oddsOf, warningOf } from './odds';
import { keepGame, stockDeals } from './own-games';
import { Preview } from './preview';
import { type Start, startingGame, useStarts } from './starts';
import { draftIn, useDraftKeeping, useDraftQuery } from './use-draft';
import { useSurvey } from './use-survey';

const FORM = 'own-game';

/** `given` is the game that the address spells: one of the player's own, or one that was shared. */
function Builder({ given }: { given: Recipe | undefined }): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const { id: givenId, query: linked } = session.router.route.value;
  const query = useDraftQuery();
  const { ownGames, ownNames } = session.preferences.settings.value;
  const isEditing = ownGames.includes(givenId);
  const isReceived = given !== undefined && !(givenId in ownNames);
  const [start, setStart] = useState(() => (given ? undefined : startingGame(query.get('from'))));
  const starts = useStarts(start);
  const draft = useMemo(() => draftIn(query.get('draft')), []);
  const firstRecipe = given ?? start?.recipe ?? { family: 'building', rules: CLASSICS.klondike };
  const firstName = tidyName(
    ownNames[givenId] ?? (linked.has('draft') ? null : linked.get('name')) ?? '',
  );
  const [recipe, setRecipe] = useState<Recipe>(draft ?? firstRecipe);
  const [typed, setTyped] = useState(draft ? tidyName(query.get('name') ?? '') : firstName);
  const [sheet, setSheet] = useState<'share' | 'delete' | 'discard'>();
  /** The game to start from, once the player has agreed to lose the changed rules. */
  const [nextStart, setNextStart] = useState<Start>();
  const [isSaved, setIsSaved] = useState(false);

  const variant = useMemo(
    () => attempt(() => ownVariant(idOf(checkedRecipe(recipe.family, recipe.rules)))),
    [recipe],
  );
  const id = variant instanceof Problem ? undefined : variant.id;
  const survey = useSurvey(id);
  const [isChanged, setIsChanged] = useState(draft !== undefined);
  const hasOwnRules = idOf(recipe) !== idOf(firstRecipe);
  const isUnsaved = !isSaved && (hasOwnRules || typed !== firstName);
  useDraftKeeping(recipe, start?.listing.id ?? '', typed, { isChanged, isUnsaved });
  // It does not come and go with each change, which would move the controls under a finger.
  const [isResumed, setIsResumed] = useState(isUnsaved);
  const usualName = start
    ? t('builder.usualName', { game: start.listing.title })
    : t('own.unnamed');
  const name = tidyName(typed) || tidyName(usualName);
  const twin = id && id !== givenId && ownGames.includes(id) ? tidyName(ownNames[id] ?? '') : '';

  const odds = oddsOf(survey.trials);
  const isMeasured = odds.tried >= FEWEST_FOR_WARNING;
  const keptId = id && ownGames.includes(id) ? id : undefined;
  useEffect(() => {
    if (keptId && isMeasured) keepOdds(session, keptId, odds);
  }, [keptId, isMeasured, warningOf(odds)?.id]);

  // The first deal should be a proven one, so playing waits a little for the solver: long enough
  // for a warning, unless its deals are slow to decide.
  const isSlow = odds.undecided > 0 && odds.tried >= FEWEST_FOR_ODDS;
  const canDeal = odds.won > 0 || isMeasured || isSlow || survey.problem !== undefined;
  useEffect(() => {
    if (!isSaved || !canDeal || variant instanceof Problem) return;
    stockDeals(session, variant, survey.trials);
    session.router.navigate(gameHash('play', variant.id));
    if (odds.won === 0 && !keptWarning(session, variant.id))
      session.notices.notify({ text: [msg('builder.odds.noWin'), msg('builder.randomDeal')] });
  }, [isSaved, canDeal]);

  function change(next: Recipe): void {
    setRecipe(next);
    setIsChanged(true);
    setIsSaved(false);
  }

  const closeSheet = (): void => {
    setSheet(undefined);
    setNextStart(undefined);
  };

  function startFrom(chosen: Start): void {
    setStart(chosen);
    change(chosen.recipe);
    if (hasOwnRules) setIsResumed(false);
    closeSheet();
  }

  function discard(): void {
    change(firstRecipe);
    setTyped(firstName);
    setIsResumed(false);
    closeSheet();
  }

  const saving = (
    <>
      {twin && !isSaved && (
        <p class="muted">
          {t([msg('builder.twin', { name: twin }), isEditing ? msg('builder.merges') : []])}
        </p>
      )}
      {isEditing && id !== givenId && <p class="muted">{t('builder.edited')}</p>}
      <button type="submit" form={FORM} class="button primary large" disabled={!id}>
        {t(isSaved ? 'builder.dealing' : 'builder.save')}
      </button>
    </>
  );

  const keeping = (
    <form
      id={FORM}
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!id) return;
        keepGame(session, id, name, isEditing ? givenId : id);
        setIsSaved(true);
      }}
    >
      {isReceived && <p>{t('builder.received')}</p>}
      <label class="labelled">
        <span class="control-label">{t('builder.name')}</span>
        <input
          class="field"
          maxLength={LONGEST_NAME}
          autocomplete="off"
          placeholder={usualName}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setIsChanged(true);
          }}
        />
      </label>
      {saving}
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={!id}
          onClick={() => {
            setSheet('share');
          }}
        >
          <Icon name="share" /> {t('builder.share')}
        </button>
        {given && id === givenId && (
          <a class="button" href={gameHash('rules', id)}>
            {t('rulesScreen.title')}
          </a>
        )}
        {isEditing && (
          <button
            type="button"
            class="button danger"
            onClick={() => {
              setSheet('delete');
            }}
          >
            {t('builder.delete')}
          </button>
        )}
      </div>
    </form>
  );

  return (
    <Screen title={isReceived ? name : t(isEditing ? 'builder.editing' : 'builder.title')} wide>
      <div class="builder">
        <Preview variant={variant} survey={survey} />
        <div class="stack">
          {isResumed && (
            <div class="panel stack">
              <p>{t('builder.resumed')}</p>
              <button
                type="button"
                class="button"
                onClick={() => {
                  setSheet('discard');
                }}
              >
                {t('builder.discard')}
              </button>
            </div>
          )}
          {given ? (
            keeping
          ) : (
            <label class="panel labelled">
              <span class="control-label">{t('builder.start')}</span>
              <select
                class="field"
                value={start?.listing.id}
                onChange={({ currentTarget }) => {
                  const chosen = starts[currentTarget.selectedIndex];
                  if (hasOwnRules) setNextStart(chosen);
                  else if (chosen) startFrom(chosen);
                }}
              >
                {starts.map(({ listing }) => (
                  <option key={listing.id} value={listing.id}>
                    {t(listing.title)}
                  </option>
                ))}
              </select>
            </label>
          )}
          {recipe.family === 'golf' ? (
            <GolfControls
              game={recipe.rules}
              onChange={(rules) => {
                change({ ...recipe, rules });
              }}
            />
          ) : (
            <BuildingControls
              game={recipe.rules}
              onChange={(rules) => {
                change({ ...recipe, rules });
              }}
            />
          )}
          {given ? saving : keeping}
          <p class="muted">
            {t([
              msg('builder.odds.method', { count: DEALS_TRIED }),
              msg('builder.odds.ordinary.says'),
            ])}
          </p>
        </div>
      </div>
      {sheet === 'share' && id && <ShareGameSheet id={id} name={name} onClose={closeSheet} />}
      {sheet === 'discard' && <DiscardSheet onDiscard={discard} onClose={closeSheet} />}
      {nextStart && (
        <DiscardSheet onDiscard={startFrom.bind(null, nextStart)} onClose={closeSheet} />
      )}
      {sheet === 'delete' && (
        <DeleteGameSheet
          id={givenId}
          name={tidyName(ownNames[givenId] ?? name)}
          onClose={closeSheet}
        />
      )}
    </Screen>
  );
}

/** `#/build` starts a new game, and `#/build/<id>?name=…` opens one. */
export function BuilderScreen(): JSX.Element {
  const t = useTranslator();
  const { id, hash } = useSession().router.route.value;
  const given = useMemo(() => (id ? attempt(() => recipeOf(id)) : undefined), [id]);
  return given instanceof Problem ? (
    <NoSuchGame title={t('builder.title')} problem={given.text} />
  ) : (
    <Builder key={hash} given={given} />
  );
}
