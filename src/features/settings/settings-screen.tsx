import type { JSX } from 'preact';
import { useTranslator } from '../../i18n/use-translator';
import { isFirefox } from '../../platform/browsers';
import { Later } from '../../ui/later';
import { MenuItem } from '../../ui/menu-item';
import { Screen } from '../../ui/screen';
import { Flag, OneOf } from '../../ui/setting-controls';
import { useSession } from '../../ui/use-session';
import { BackupSection } from '../backup/backup-section';
import { InstallButton } from '../install/install-button';
import { DealChoices } from '../options/deal-choices';
import { Group } from './group';
import { LanguageSetting } from './language-setting';
import { LookSettings } from './look-settings';
import './settings.css';

/** Firefox and desktop browsers have the function, but it does nothing there. */
const canVibrate = (): boolean =>
  'vibrate' in navigator && navigator.maxTouchPoints > 0 && !isFirefox();

function Volume(): JSX.Element {
  const t = useTranslator();
  const { preferences, table } = useSession();
  const { sound, volume } = preferences.settings.value;
  return (
    <label class="volume">
      <span class="control-label">{t('settings.volume')}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={volume}
        aria-valuetext={t.number(volume, { style: 'percent' })}
        disabled={!sound}
        onInput={(event) => {
          preferences.change({ volume: event.currentTarget.valueAsNumber });
        }}
        onChange={() => {
          table.cue({ kind: 'sound', name: 'place' });
        }}
      />
    </label>
  );
}

type Explained =
  | 'easyToSee'
  | 'dimUnmovable'
  | 'autoPlay'
  | 'leftHanded'
  | 'oneThumb'
  | 'fairHints'
  | 'liveVerdict'
  | 'showToday'
  | 'vegasBalance';

export function SettingsScreen(): JSX.Element {
  const t = useTranslator();
  const { preferences } = useSession();
  const explained = (name: Explained): JSX.Element => (
    <Flag name={name} label={t(`settings.${name}`)} says={t(`settings.${name}.says`)} />
  );
  return (
    <Screen title={t('menu.settings')} actions={<InstallButton />}>
      <div class="panel settings-group">
        {/* First, where no longer or shorter words can move it from under the finger. */}
        <LanguageSetting />
        {explained('easyToSee')}
        <OneOf
          name="theme"
          label={t('settings.theme')}
          labels={{
            auto: t('settings.theme.auto'),
            light: t('settings.theme.light'),
            dark: t('settings.theme.dark'),
          }}
        />
        {explained('showToday')}
      </div>
      <Later>
        <Group title={t('settings.looks')}>
          <LookSettings />
        </Group>
        <Group title={t('settings.moving')} lag={1}>
          <OneOf
            name="tap"
            label={t('settings.tap')}
            says={t('settings.tap.says')}
            labels={{ move: t('settings.tap.move'), select: t('settings.tap.select') }}
          />
          {explained('autoPlay')}
          <Flag name="showMovable" label={t('settings.showMovable')} />
          {explained('dimUnmovable')}
          {explained('leftHanded')}
          {explained('oneThumb')}
        </Group>
        <Group title={t('settings.dealing')} lag={2}>
          <p class="muted">{t('settings.dealing.says')}</p>
          <DealChoices
            dealing={preferences.settings.value}
            onChange={(change) => {
              preferences.change(change);
            }}
          />
          {explained('fairHints')}
          {explained('liveVerdict')}
        </Group>
        <Group title={t('settings.clockAndScore')} lag={3}>
          <Flag name="showClock" label={t('settings.showClock')} />
          <Flag name="showScore" label={t('settings.showScore')} />
          {explained('vegasBalance')}
        </Group>
        <Group title={t('settings.soundAndTouch')} lag={4}>
          <Flag name="sound" label={t('settings.sound')} />
          <Volume />
          {canVibrate() && <Flag name="vibration" label={t('settings.vibration')} />}
        </Group>
        <BackupSection />
        <div class="panel">
          <MenuItem icon="info" label={t('settings.about')} href="#/about" />
        </div>
      </Later>
    </Screen>
  );
}
